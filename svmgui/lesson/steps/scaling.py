"""The same points in other units: the raw fit beside the standardised one."""

from dataclasses import dataclass, replace

import numpy as np

from svmgui.document.document import ClassPair
from svmgui.document.scaling import Scaling
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.errors import CannotEvaluate
from svmgui.evaluation.splits import folds_of
from svmgui.evaluation.svm import SVM, Trainer
from svmgui.geometry.score_function import ScoreFunction
from svmgui.lesson import held_out
from svmgui.lesson.controls import Slider, Sliders
from svmgui.lesson.scene import BackgroundTask, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.step_tasks import of_dataset
from svmgui.lesson.values import Values, shortened
from svmgui.models import messages
from svmgui.models.work import Work, part
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import Numeral, Style, numeral
from svmgui.view.view import PLAIN, Overlay

DECADES = 3  # that the slider reaches each way


@dataclass(frozen=True, eq=False)
class Fit:
    score: ScoreFunction | None  # on the document's coordinates; None if θ = 0
    support: int
    wrong: int  # of the training points
    held_out_wrong: int | None  # over all the folds; None if one has no answer


@dataclass(frozen=True, eq=False)
class Comparison:
    """Both fits are None where there is no answer. The statistics are of the raw fit's units."""

    raw: Fit | None
    standardised: Fit | None
    all_rows: Scaling
    training_rows: Scaling  # of the first fold


def _comparing(
    data: Dataset, svm: SVM, pair: ClassPair, shown: Scaling | None, decade: int
) -> Work[Comparison]:
    """With the first feature multiplied by that power of ten."""
    yield held_out.first_step(data)
    count = len(data.features)
    units = Scaling(data.features, (0.0,) * count, (10.0**-decade,) + (1.0,) * (count - 1))
    unscaled, scaled = (replace(data.preprocessing, standardise=on) for on in (False, True))
    raw = replace(data, raw=units.apply(data.raw), preprocessing=unscaled)
    standard = replace(data, preprocessing=scaled)
    return Comparison(
        (yield from part(_fitting(raw, svm, pair, units, shown), 0, 2)),
        (yield from part(_fitting(standard, svm, pair, standard.transform.scaling, shown), 1, 2)),
        Scaling.fit(raw.features, raw.points),
        Scaling.fit(raw.features, folds_of(raw)[0].training.points),
    )


def _fitting(
    data: Dataset, svm: SVM, pair: ClassPair, own: Scaling | None, shown: Scaling | None
) -> Work[Fit | None]:
    try:
        solution = yield from Trainer(svm, data).fit_pair(svm.C, pair)
    except CannotEvaluate:
        return None
    assert solution, "both sides have points, as the scene is solved"
    folds = yield from held_out.folds(data, svm, pair, None)
    return Fit(
        held_out.rescaled(solution, own, shown),
        len(solution.support),
        int((solution.predict(solution.points) != solution.labels).sum()),
        sum(int(np.isin(fold.wrong, fold.held_out).sum()) for fold in folds)
        if isinstance(folds, list)
        else None,
    )


COMPARISON = BackgroundTask(
    _comparing, lambda s: (*of_dataset(s), s.view.decade), follows=True, drawn_by=Overlay.SCALINGS
)


def _standardised_score(scene: Scene) -> ScoreFunction | None:
    found = scene.latest(COMPARISON)
    return found.standardised.score if found and found.standardised else None


def _decimals(values: tuple[float, ...]) -> list[Numeral]:
    return [numeral(value, Style.DECIMALS) for value in shortened(values)]


def _values(scene: Scene) -> Values | None:
    if not scene.optimum:
        return None
    if not (found := scene.result_of(COMPARISON)):
        return {"fits": None}
    scalings = (found.training_rows, found.all_rows)
    return {
        "fits": [
            fit and {"support": fit.support, "wrong": fit.wrong, "held": fit.held_out_wrong}
            for fit in (found.raw, found.standardised)
        ],
        "feature": messages.raw_feature_names(scene.document)[0],
        "deviations": _decimals(found.all_rows.scale),
        "first": [{"mean": _decimals(s.mean)[0], "scale": _decimals(s.scale)[0]} for s in scalings],
    }


def _unit_slider(scene: Scene) -> list[Slider]:
    if not scene.optimum:
        return []
    return [
        Slider(
            tr("first feature"),
            f"× {10.0**scene.view.decade:g}",
            scene.view.decade + DECADES,
            2 * DECADES,
            lambda now, position: replace(now.view, decade=position - DECADES),
        )
    ]


STEP = Step(
    id="scaling",
    chapter=Chapter.IN_PRACTICE,
    title=tr_noop("Scaling"),
    values=_values,
    plot=_values,
    overlays=PLAIN | {Overlay.SCALINGS},
    controls=(Sliders(_unit_slider),),
    viewed=_standardised_score,
    example="wine-units",
    background_tasks=(COMPARISON,),
)
