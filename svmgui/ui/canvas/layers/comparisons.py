"""Several classifiers' boundaries at once, each with its name and its own kind of line."""

from typing import NamedTuple

from svmgui.evaluation.baselines import BASELINES
from svmgui.geometry.score_function import ScoreFunction
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.lesson.steps.baselines import FITS, MOST_VOTERS_DRAWN
from svmgui.lesson.steps.imbalance import CURVE, UNWEIGHTED, Unweighted
from svmgui.lesson.steps.scaling import COMPARISON
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers.lines import level_set
from svmgui.ui.canvas.layers.regions import tint_sides
from svmgui.ui.canvas.painter import DASHED, DOTTED, Stroke
from svmgui.view.palette import GOOD, INK, MINE, MUTED
from svmgui.view.view import Overlay

# resources/lessons/steps/baselines.typ draws their losses alike.
_BASELINE_STROKES = {
    "logistic": Stroke(MINE, 2, DASHED),
    "perceptron": Stroke(GOOD, 2, (6.0, 2.0, 1.0, 2.0)),
    "knn": Stroke(MUTED, 2, DOTTED),
}
_EARLIER = 0.55  # the opacity of a boundary whose successor is still being worked out


class _Boundary(NamedTuple):
    name: str
    score: ScoreFunction | None
    stroke: Stroke
    current: bool = True


def _scalings(scene: Scene) -> list[_Boundary]:
    if not (found := scene.latest(COMPARISON)):
        return []
    current = found is scene.result_of(COMPARISON)
    fits = (
        (tr("standardised"), found.standardised, Stroke(INK, 2)),
        (tr("raw units"), found.raw, Stroke(MINE, 2.4, DASHED)),
    )
    return [_Boundary(name, fit.score, stroke, current) for name, fit, stroke in fits if fit]


def _baselines(scene: Scene) -> list[_Boundary]:
    if FITS not in scene.task_results:
        return []
    fits = scene.latest(FITS) or {}
    current = fits is scene.result_of(FITS)
    return [_Boundary("SVM", scene.score_function, Stroke(INK, 2))] + [
        _Boundary(tr(BASELINES[name].title), fit.score, _BASELINE_STROKES[name], current)
        for name, fit in fits.items()
    ]


def _unweighted(scene: Scene) -> list[_Boundary]:
    if not isinstance(found := scene.latest(UNWEIGHTED), Unweighted):
        return []
    current = found is scene.result_of(UNWEIGHTED)
    return [
        _Boundary(tr("with the same C for all"), found.score, Stroke(MUTED, 2.4, DOTTED), current)
    ]


def _is_true(scene: Scene, score: ScoreFunction) -> bool:
    """Whether each point is drawn on its own side of that boundary."""
    return isinstance(scene.projection, TurnedView) or scene.projection.is_faithful(score)


def _draw(context: PaintContext, boundaries: list[_Boundary]) -> None:
    for name, score, stroke, current in boundaries:
        if score and _is_true(context.scene, score) and (current or context.on_screen):
            level_set(context, score, 0, stroke._replace(opacity=1 if current else _EARLIER), name)


def scalings(context: PaintContext) -> None:
    _draw(context, _scalings(context.scene))


def baselines(context: PaintContext) -> None:
    few = len(context.scene.task) <= MOST_VOTERS_DRAWN
    votes = _BASELINE_STROKES["knn"]
    _draw(context, [b for b in _baselines(context.scene) if few or b.stroke is not votes])


def threshold_sides(context: PaintContext) -> None:
    scene = context.scene
    if scene.shows(Overlay.THRESHOLD) and CURVE in scene.task_results:
        tint_sides(context, context.field, threshold=scene.view.threshold)


def threshold(context: PaintContext) -> None:
    scene, level = context.scene, context.scene.view.threshold
    _draw(context, _unweighted(scene))
    if level:
        name = tr("threshold  f = {level}", level=coordinate(level))
        level_set(context, scene.score_function, level, Stroke(MINE, 2.4, DASHED), name)


def remark(scene: Scene) -> str:
    """Which boundaries this view leaves out."""
    sources = {
        Overlay.SCALINGS: _scalings,
        Overlay.BASELINES: _baselines,
        Overlay.THRESHOLD: _unweighted,
    }
    wanted = [b for overlay, of in sources.items() if scene.shows(overlay) for b in of(scene)]
    if names := [b.name for b in wanted if b.score and not _is_true(scene, b.score)]:
        return tr(
            "Not drawn, as this view cannot show them truly: {names}.", names=", ".join(names)
        )
    if FITS in scene.task_results and len(scene.task) > MOST_VOTERS_DRAWN:
        return tr("Nearest neighbours are drawn for up to {n} points.", n=MOST_VOTERS_DRAWN)
    return ""
