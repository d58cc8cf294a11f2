"""A rare class: its recall, the threshold on the score, and a C for each class."""

import math
from dataclasses import dataclass, replace

import numpy as np

from svmgui.document.document import BALANCED, ClassPair, Document
from svmgui.evaluation.metrics import Confusion, Roc
from svmgui.evaluation.summary import percent
from svmgui.exact_math import Floats, Integers, round_step
from svmgui.geometry.score_function import ScoreFunction
from svmgui.lesson import evaluation_values
from svmgui.lesson.charts import thousandths
from svmgui.lesson.controls import EVALUATE, TICKS, Button, Slider, Sliders
from svmgui.lesson.scene import BackgroundTask, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values
from svmgui.models import messages
from svmgui.models.analysis import analysing
from svmgui.models.optimum import Optimum
from svmgui.models.work import Progress, Work
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import coordinate
from svmgui.view.view import PLAIN, Overlay, View


@dataclass(frozen=True, eq=False)
class Unweighted:
    """The optimum if every class had the same C."""

    score: ScoreFunction | None
    scores: Floats


def _scores(optimum: Optimum) -> Floats:
    return np.asarray(optimum.margins.astype(float) * optimum.task.labels)


def _rare_label(scene: Scene) -> int:
    return 1 if scene.task.labels.sum() <= 0 else -1


def _curve(rare: np.ndarray, scores: Floats) -> Work[Roc | None]:
    yield Progress(slow=True)  # it imports scikit-learn
    return Roc.of(rare, scores)


def _of_rare_class(scene: Scene) -> tuple[object, ...] | None:
    if not scene.optimum:
        return None
    rare = _rare_label(scene)
    return scene.task.labels == rare, rare * _scores(scene.optimum)


def _unweighted(document: Document, pair: ClassPair) -> Work[Unweighted | bool]:
    optimum = (yield from analysing(document, skip_exact=True, pair=pair)).optimum
    return Unweighted(optimum.score_function, _scores(optimum)) if optimum else False


def _without_weights(scene: Scene) -> tuple[object, ...] | None:
    if not scene.document.weighted:
        return None
    return replace(scene.document, class_weights=None), scene.task.pair


CURVE = BackgroundTask(_curve, _of_rare_class)
UNWEIGHTED = BackgroundTask(_unweighted, _without_weights, follows=True, drawn_by=Overlay.THRESHOLD)


def _cells(scene: Scene, scores: Floats, threshold: float) -> tuple[Integers, Integers]:
    """Each point's row and column in the confusion matrix, where the rare class comes first."""
    rare, predicted = _rare_label(scene), np.where(scores > threshold, 1, -1)
    return (scene.task.labels != rare).astype(int), (predicted != rare).astype(int)


def _figures(confusion: Confusion) -> list[str]:
    return [percent(v) for v in (confusion.accuracy, confusion.recall[0], confusion.precision[0])]


def _values(scene: Scene) -> Values | None:
    if not scene.optimum:
        return None
    rare, threshold = _rare_label(scene), scene.view.threshold
    confusion = Confusion.of(*_cells(scene, _scores(scene.optimum), threshold), 2)
    counts, curve, equal = confusion.counts, scene.result_of(CURVE), scene.result_of(UNWEIGHTED)
    sizes = counts.sum(axis=1)
    return {
        "classes": [
            evaluation_values.shortened_name(messages.side_title(scene.task, y), most=12)
            for y in (rare, -rare)
        ],
        "confusion": counts.tolist(),
        "figures": _figures(confusion),
        "guess": _figures(Confusion(np.outer(sizes, (0, 1)))),
        "unweighted": _figures(Confusion.of(*_cells(scene, equal.scores, 0.0), 2))
        if isinstance(equal, Unweighted)
        else None,
        "threshold": coordinate(threshold),
        "roc": curve and evaluation_values.of_roc(curve),
        "here": thousandths(counts[::-1, 0] / sizes[::-1], 0, 1),
    }


def _select_cell(scene: Scene, target: str) -> View:
    if not scene.optimum:
        return scene.view
    row, column = map(int, target.split(","))
    rows, columns = _cells(scene, _scores(scene.optimum), scene.view.threshold)
    ids = scene.task.ids[(rows == row) & (columns == column)]
    return replace(scene.view, selection=frozenset(ids.tolist()))


def _threshold_slider(scene: Scene) -> list[Slider]:
    """In round steps, from below every score to above them all, and through 0."""
    if not scene.optimum:
        return []
    scores, threshold = _scores(scene.optimum), scene.view.threshold
    low, high = scores.min(initial=-1), scores.max(initial=1)
    tick = round_step((high - low) / (2 * TICKS))
    first, last = math.floor(low / tick) - 1, math.ceil(high / tick)
    return [
        Slider(
            tr("threshold τ"),
            str(coordinate(threshold)),
            min(max(round(threshold / tick), first), last) - first,
            last - first,
            lambda now, position: replace(now.view, threshold=float((first + position) * tick)),
        )
    ]


_BALANCE = Button(
    tr_noop("Balance the classes' C"),
    lambda scene: replace(scene.document, class_weights=BALANCED),
    lambda scene: scene.document.soft and not scene.document.weighted,
)
_SAME_C = Button(
    tr_noop("Use the same C for all"),
    lambda scene: replace(scene.document, class_weights=None),
    lambda scene: scene.document.weighted,
)

STEP = Step(
    id="imbalance",
    chapter=Chapter.IN_PRACTICE,
    title=tr_noop("A rare class"),
    values=_values,
    plot=_values,
    overlays=PLAIN | {Overlay.BOUNDARY, Overlay.THRESHOLD},
    controls=(Sliders(_threshold_slider), _BALANCE, _SAME_C, EVALUATE),
    clicked=_select_cell,
    example="rare",
    background_tasks=(UNWEIGHTED, CURVE),
)
