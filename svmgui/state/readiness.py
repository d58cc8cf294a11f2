"""Whether a scene has all that an export uses, so that the export waits for nothing else."""

from collections.abc import Callable

from svmgui.lesson.scene import Scene
from svmgui.models.analysis import Outcome

Ready = Callable[[Scene], bool]


def for_handout(scene: Scene) -> bool:
    """A handout needs the solution, and no background task."""
    return scene.analysis.outcome not in (Outcome.PENDING, Outcome.CANCELLED)


def for_figure(scene: Scene) -> bool:
    """A figure also needs the background tasks whose results a visible layer draws."""
    missing = (task for task, result in scene.task_results.items() if result is None)
    return for_handout(scene) and not any(
        task.drawn_by and scene.shows(task.drawn_by) for task in missing
    )


def for_window(scene: Scene) -> bool:
    return not scene.unfinished
