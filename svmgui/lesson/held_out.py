"""The folds that the `generalisation` step draws, and its map, both by `svmgui.evaluation`."""

from dataclasses import dataclass

import numpy as np

from solver import Solution
from svmgui.document.document import ClassPair
from svmgui.document.scaling import Scaling
from svmgui.evaluation import tuning
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.errors import CannotEvaluate
from svmgui.evaluation.splits import can_stratify, folds_of
from svmgui.evaluation.svm import SVM, Trainer
from svmgui.exact_math import Floats, Integers
from svmgui.geometry.score_function import ScoreFunction
from svmgui.models.work import Progress, Work, part

_QUICK_UP_TO = 250  # points


@dataclass(frozen=True, eq=False)
class Fold:
    held_out: Integers
    score: ScoreFunction | None  # on the document's coordinates; None if there is no boundary
    wrong: Integers  # among all the points


@dataclass(frozen=True, eq=False)
class _Rescaled:
    """A solution that takes coordinates of another scale."""

    solution: Solution
    times: Floats
    plus: Floats

    def decision_function(self, X: Floats) -> Floats:
        return self.solution.decision_function(X * self.times + self.plus)


def folds(
    data: Dataset, svm: SVM, pair: ClassPair, shown: Scaling | None
) -> Work[list[Fold] | bool]:
    """Of the problem `pair`, whose own rows they count. False if some fold has no answer."""
    yield first_step(data)
    positive, negative = pair
    in_pair = (data.labels == positive) | (data.labels == negative)
    own = data if negative is None else data.take(np.flatnonzero(in_pair))
    labels, splits, found = np.where(own.labels == positive, 1, -1), folds_of(data), []
    for k, split in enumerate(splits):
        training, held_out = split.training, np.flatnonzero(np.isin(own.ids, split.test.ids))
        if not len(held_out):
            continue
        try:
            solution = yield from part(Trainer(svm, training).fit_pair(svm.C, pair), k, len(splits))
        except CannotEvaluate:
            return False
        guesses = np.full(len(own), 1 if positive in training.labels else -1)  # the one class left
        if solution:
            guesses = solution.predict(training.transform.apply(own.raw))
        score = rescaled(solution, training.transform.scaling, shown) if solution else None
        found.append(Fold(held_out, score, np.flatnonzero(guesses != labels)))
    return found


def score_map(data: Dataset, svm: SVM) -> Work[tuning.ScoreMap | bool]:
    """False if the solver refuses so many points."""
    yield first_step(data)
    try:
        return (yield from tuning.score_map(data, svm))
    except CannotEvaluate:
        return False


def first_step(data: Dataset) -> Progress:
    """Stratified folds import scikit-learn, which the window must not wait for."""
    return Progress(0.0, slow=can_stratify(data) or len(data) > _QUICK_UP_TO)


def rescaled(
    solution: Solution, own: Scaling | None, shown: Scaling | None
) -> ScoreFunction | None:
    """Its f on the canvas. It was trained on raw values scaled by `own`, and `shown` are drawn."""
    score = ScoreFunction.of(solution)
    if not score or own == shown:
        return score
    count = solution.points.shape[1]
    unscaled = Scaling((), (0.0,) * count, (1.0,) * count)
    own, shown = own or unscaled, shown or unscaled
    times, plus = np.divide(shown.scale, own.scale), own.apply(np.array(shown.mean))
    if score.theta is not None:
        return ScoreFunction.linear(
            score.theta * times, solution.theta0 + float(score.theta @ plus)
        )
    support = (solution.points[solution.support] - plus) / times
    return ScoreFunction(_Rescaled(solution, times, plus), score.norm, support=support)
