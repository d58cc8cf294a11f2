"""The studies that steps ask for. The store has them done, and puts the findings in the scene."""

import numpy as np

from svmgui.document import edits
from svmgui.kernels.parameter import GAMMA
from svmgui.kernels.registry import entry_of
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import BackgroundTask
from svmgui.models import model_selection
from svmgui.models.analysis import analysing


def _of_points(scene: Scene, *settings: object) -> tuple[object, ...] | None:
    document = scene.document
    few = len(document) <= model_selection.MOST_POINTS
    return (document.points, document.labels, *settings) if few else None


def _of_problem(scene: Scene) -> tuple[object, ...] | None:
    return _of_points(scene, scene.document.C, scene.document.kernel)


def _of_kernel_family(scene: Scene) -> tuple[object, ...] | None:
    """The map stays as it is when a click on it changes C and gamma."""
    kernel = scene.document.kernel
    if typical := entry_of(kernel).typical_gamma:
        kernel = GAMMA.set_on(kernel, typical(scene.document.points))
    return _of_points(scene, kernel)


def _without_selection(scene: Scene) -> tuple[object, ...] | None:
    if not scene.selected:
        return None
    return edits.delete(scene.document, scene.view.selection), scene.analysis.start


GHOST = BackgroundTask(analysing, _without_selection)  # the problem without the selected points
PATH = BackgroundTask(model_selection.path, lambda scene: _of_points(scene, scene.document.kernel))
TRIALS = BackgroundTask(model_selection.trials, _of_problem)
ERROR_MAP = BackgroundTask(model_selection.error_map, _of_kernel_family)
PIVOTS = BackgroundTask(model_selection.pivots, _of_problem)


def ghost_moves(scene: Scene) -> bool:
    """Whether f changes when the selected points go."""
    ghost = scene.result_of(GHOST)
    if not ghost or not ghost.optimum or not scene.optimum:
        return True
    scores = ghost.optimum.solution.decision_function(scene.document.points)
    return not np.allclose(scores, scene.optimum.solution.scores, rtol=1e-9, atol=1e-9)
