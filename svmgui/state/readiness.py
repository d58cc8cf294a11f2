"""Whether a scene has all that an export uses, so that the export waits for nothing else."""

from collections.abc import Callable

from svmgui.core.analysis import Outcome
from svmgui.core.view import Overlay
from svmgui.lesson import research
from svmgui.lesson.scene import Scene

Ready = Callable[[Scene], bool]

_DRAWN_BY = {
    research.GHOST: Overlay.GHOST,
    research.TRIALS: Overlay.HELD_OUT,
    research.PIVOTS: Overlay.REPLAY,
}


def for_handout(scene: Scene) -> bool:
    """It uses the solution, and no study."""
    return scene.analysis.outcome not in (Outcome.PENDING, Outcome.CANCELLED)


def for_figure(scene: Scene) -> bool:
    """It also uses the studies that a visible layer draws."""
    missing = (study for study, finding in scene.findings.items() if finding is None)
    return for_handout(scene) and not any(
        study in _DRAWN_BY and scene.shows(_DRAWN_BY[study]) for study in missing
    )


def for_window(scene: Scene) -> bool:
    return not scene.unfinished
