"""Three other classifiers on the same points, and their losses beside the hinge."""

import math
from dataclasses import dataclass

import numpy as np

from svmgui.evaluation.baselines import BASELINES
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.preprocessing import Preprocessing
from svmgui.evaluation.summary import percent
from svmgui.exact_math import Floats, Number
from svmgui.geometry.neighbours import vote_score
from svmgui.geometry.score_function import Hyperplane, ScoreFunction
from svmgui.lesson.controls import EVALUATE
from svmgui.lesson.scene import BackgroundTask, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, point
from svmgui.models import messages
from svmgui.models.work import Work
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import Numeral, Style, numeral
from svmgui.view.view import PLAIN, Overlay

MOST_VOTERS_DRAWN = 300  # points; the boundary of their vote is traced anew in each frame


@dataclass(frozen=True, eq=False)
class Fit:
    """A baseline without its estimator, so that the window need not import scikit-learn."""

    wrong: int  # of the training points
    converged: bool
    score: ScoreFunction | None  # None if it has no boundary
    plane: Hyperplane | None = None


def _fitting(data: Dataset, weights: tuple[float, float] | None) -> Work[dict[str, Fit]]:
    fits: dict[str, Fit] = {}
    for name in ("logistic", "perceptron", "knn"):
        fitted = yield from BASELINES[name].fit(data, weights)
        wrong, estimator = int((fitted.predict(data.points) != data.labels).sum()), fitted.estimator
        if name == "knn":
            score = vote_score(data.points, 2 * data.labels - 1, estimator.n_neighbors)
            fits[name] = Fit(wrong, fitted.converged, score)
        else:
            theta, theta0 = estimator.coef_[0], float(estimator.intercept_[0])
            score = ScoreFunction.linear(theta, theta0) if theta.any() else None
            fits[name] = Fit(wrong, fitted.converged, score, Hyperplane(theta, theta0))
    return fits


def _of_points(scene: Scene) -> tuple[object, ...]:
    """Class 0 is −1. If it is the rest, it has the mean weight of its points."""
    task, document = scene.task, scene.document
    labels = (task.labels > 0).astype(np.int64)
    data = Dataset(document.features, ("-1", "+1"), task.points, labels, task.ids, Preprocessing())
    if not document.weighted:
        return data, None
    return data, tuple(float(np.asarray(task.weights)[labels == k].mean()) for k in (0, 1))


FITS = BackgroundTask(_fitting, _of_points, follows=True, drawn_by=Overlay.BASELINES)


def _decimal(value: Number) -> Numeral:
    return numeral(value, Style.DECIMALS)


def _score(fit: Fit, at: Floats) -> float:
    assert fit.plane
    return float(fit.plane.decision_function(at[None])[0])


def _values(scene: Scene) -> Values | None:
    optimum, task, fits = scene.optimum, scene.task, scene.result_of(FITS)
    if not optimum:
        return None
    if not fits:
        return {"rows": None}
    row = next(iter(scene.selected), int(optimum.margins.astype(float).argmax()))
    logistic, perceptron = (
        int(task.labels[row]) * _score(fits[name], task.points[row])
        for name in ("logistic", "perceptron")
    )
    losses = {
        "logistic": (logistic, float(np.logaddexp(0, -logistic))),
        "perceptron": (perceptron, max(0.0, -perceptron)),
    }
    margin = optimum.margins[row]
    svm = {
        "name": "svm",
        "title": "SVM",
        "wrong": int((np.where(optimum.margins * task.labels > 0, 1, -1) != task.labels).sum()),
        "converged": True,
        "loss": [_decimal(margin), _decimal(max(0, 1 - margin))],
    }
    others = [
        {
            "name": name,
            "title": tr(BASELINES[name].title),
            "wrong": fit.wrong,
            "converged": fit.converged,
            "loss": list(map(_decimal, losses[name])) if name in losses else None,
        }
        for name, fit in fits.items()
    ]
    query = scene.document.query
    score, odds = optimum.score(query), _score(fits["logistic"], np.array(query, dtype=float))
    return {
        "rows": [svm, *others],
        "point": point(scene, row),
        "score": None if math.isnan(score) else _decimal(score),
        "odds": _decimal(odds),
        "probability": percent(math.exp(-np.logaddexp(0, -odds))),
        "positive": messages.side_title(task, 1),
    }


STEP = Step(
    id="baselines",
    chapter=Chapter.IN_PRACTICE,
    title=tr_noop("Other classifiers"),
    values=_values,
    plot=_values,
    overlays=PLAIN | {Overlay.SIDES, Overlay.RINGS, Overlay.PROBE, Overlay.BASELINES},
    controls=(EVALUATE,),
    example="far-point",
    background_tasks=(FITS,),
)
