"""Only the support vectors matter: the problem solved again without some points."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from solver import Solution
from svmgui.document import edits
from svmgui.document.document import BALANCED, ClassPair, Document
from svmgui.lesson import images
from svmgui.lesson.controls import Toggle
from svmgui.lesson.scene import BackgroundTask, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, point, remarks, weighted
from svmgui.models.analysis import Analysis, analysing
from svmgui.models.work import Work
from svmgui.text.language import tr_noop
from svmgui.view.view import MULTIPLIERS, Flag, Overlay


def _without(scene: Scene, ids: Collection[int]) -> tuple[object, ...]:
    """The arguments of `_solving`. Each class keeps its C, which balancing again would change."""
    document = scene.document
    if document.class_weights == BALANCED:
        document = replace(document, class_weights=tuple(map(float, document.weights)))
    return edits.delete(document, ids), scene.task.pair, scene.analysis.start


def _solving(document: Document, pair: ClassPair, start: Solution | None) -> Work[Analysis]:
    return analysing(document, start, pair=pair)


def _without_selection(scene: Scene) -> tuple[object, ...] | None:
    return _without(scene, scene.view.selection) if scene.selected else None


# The problem without the selected points.
GHOST = BackgroundTask(_solving, _without_selection, drawn_by=Overlay.GHOST)


def ghost_moves(scene: Scene) -> bool:
    """Whether f changes when the selected points go."""
    ghost = scene.result_of(GHOST)
    if not ghost or not ghost.optimum or not scene.optimum:
        return True
    scores = ghost.optimum.solution.decision_function(scene.task.points)
    return not np.allclose(scores, scene.optimum.solution.scores, rtol=1e-9, atol=1e-9)


def _support_alone(scene: Scene) -> tuple[object, ...] | None:
    if Flag.ONLY_SUPPORT not in scene.view.flags:
        return None
    return _without(scene, set(scene.task.ids[~scene.visible].tolist()))


def _solved_again(document: Document, pair: ClassPair, start: Solution | None) -> Work[Values]:
    analysis = yield from _solving(document, pair, start)
    return classifier(analysis.optimum) if analysis.optimum else {}


SUPPORT_ALONE = BackgroundTask(_solved_again, _support_alone)


def _values(scene: Scene) -> Values | None:
    optimum, ghost = scene.optimum, scene.result_of(GHOST)
    if not optimum:
        return None
    values = weighted(scene, optimum) | remarks(optimum) | classifier(optimum)
    values |= {"objective": optimum.best.primal_objective, "without": None}
    values["images"] = images.of_model(scene)
    values["alone"] = scene.result_of(SUPPORT_ALONE) or None
    if ghost:
        after, first = ghost.optimum, scene.selected[0]
        values["without"] = {
            "count": len(scene.selected),
            "first": point(scene, first, weight=optimum.lambdas[first]),
            "after": after and classifier(after) | {"objective": after.best.primal_objective},
            "outcome": ghost.outcome.value,
            "moves": ghost_moves(scene),
        }
    return values


_ONLY_SUPPORT = Toggle(tr_noop("Hide all other points"), Flag.ONLY_SUPPORT, lambda s: s.optimum)

STEP = Step(
    id="support-vectors",
    chapter=Chapter.KKT,
    title=tr_noop("Support vectors"),
    values=_values,
    overlays=MULTIPLIERS | {Overlay.MARKS, Overlay.GHOST},
    controls=(_ONLY_SUPPORT,),
    background_tasks=(GHOST, SUPPORT_ALONE),
)
