"""What the steps' background tasks share. The store runs them, and puts results in the scene."""

from svmgui.lesson.scene import Scene
from svmgui.lesson.values import Values
from svmgui.models import model_selection


def of_points(scene: Scene, *settings: object) -> tuple[object, ...] | None:
    few = len(scene.task) <= model_selection.MOST_POINTS
    return (scene.task.points, scene.task.labels, *settings) if few else None


def of_problem(scene: Scene) -> tuple[object, ...] | None:
    return of_points(scene, scene.document.C, scene.document.kernel)


def waiting(scene: Scene) -> Values:
    """The limit on points, if that is why no task was started."""
    return {"most": None if scene.task_results else model_selection.MOST_POINTS}
