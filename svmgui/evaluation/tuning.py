"""Choosing C and gamma by cross-validation over a grid."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from solver import Kernel
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.errors import FitFailed
from svmgui.evaluation.splits import FOLDS, folds_of
from svmgui.evaluation.svm import SVM, FittedSVM, Trainer
from svmgui.evaluation.validation import cross_validate, held_out_confusion
from svmgui.exact_math import Floats, rounded
from svmgui.kernels.parameter import GAMMA
from svmgui.kernels.parameter import C as PRICE
from svmgui.kernels.registry import entry_of
from svmgui.models.model_selection import typical_exponent
from svmgui.models.work import Progress, Work, part
from svmgui.text.language import tr_noop

_DECADES = 6  # of C
_SAMPLE = 200  # rows whose nearest neighbours are looked for
_KEPT_VALUES = 40_000_000  # of the folds' kernel matrices, between one C and the next


@dataclass(frozen=True, eq=False)
class ScoreMap:
    """Cross-validated balanced accuracy. Cells are scored from the last row, which is quickest."""

    Cs: list[float]  # rising
    kernels: list[Kernel]  # by falling gamma
    scores: Floats  # a row for each kernel; NaN where there is no answer, or none yet
    chance: float  # what any constant guess scores
    done: int = 0  # cells

    @property
    def complete(self) -> bool:
        return self.done == self.scores.size

    def is_done(self, row: int, column: int) -> bool:
        return (len(self.kernels) - 1 - row) * len(self.Cs) + column < self.done

    @property
    def best(self) -> tuple[int, int] | None:
        """Its row and column. A tie goes to the smoother model: the least C, then least gamma."""
        if np.isnan(self.scores).all():
            return None
        tied = np.argwhere(self.scores >= np.nanmax(self.scores) - 1e-12).tolist()
        row, column = min(tied, key=lambda cell: (cell[1], -cell[0]))
        return row, column


def untuned(svm: SVM) -> SVM:
    """The settings that a map depends on, which are all but C and gamma."""
    searched = entry_of(svm.kernel).typical_gamma
    kernel = GAMMA.set_on(svm.kernel, 1.0) if searched else svm.kernel
    return replace(svm, C=1.0, kernel=kernel, scale_gamma=False)


def score_map(data: Dataset, svm: SVM, folds: int = FOLDS, seed: int = 0) -> Work[ScoreMap]:
    """Yields the map so far after each cell."""
    Cs, kernels = grid(data.points, svm.kernel)
    chance = 1 / np.count_nonzero(data.class_sizes)
    found = ScoreMap(Cs, kernels, np.full((len(kernels), len(Cs)), np.nan), float(chance))
    yield Progress(0.0, partial=found)
    splits = folds_of(data, folds, seed)
    keep = sum(len(split.training) ** 2 for split in splits) <= _KEPT_VALUES

    def fit(
        trainers: dict[int, Trainer], kernel: Kernel, C: float, training: Dataset
    ) -> Work[FittedSVM]:
        trainer = trainers.get(id(training)) or Trainer(
            replace(untuned(svm), kernel=kernel), training
        )
        if keep:
            trainers[id(training)] = trainer
        return trainer.fit(C)

    for row, kernel in reversed(list(enumerate(kernels))):
        trainers: dict[int, Trainer] = {}
        for column, C in enumerate(Cs):
            scores = found.scores.copy()
            with suppress(FitFailed):
                work = cross_validate(splits, partial(fit, trainers, kernel, C))
                trials = yield from part(work, found.done, scores.size)
                scores[row, column] = held_out_confusion(trials).balanced_accuracy
            found = replace(found, scores=scores, done=found.done + 1)
            yield Progress(found.done / scores.size, partial=found)
    return found


def tuned(data: Dataset, svm: SVM, folds: int, seed: int) -> Work[tuple[SVM, ScoreMap]]:
    """The best settings for these rows, and the map on which they are best."""
    found = yield from score_map(data, svm, folds, seed)
    if not found.best:
        raise FitFailed(tr_noop("No C or gamma gave a verified answer. Standardise the features."))
    row, column = found.best
    return replace(untuned(svm), C=found.Cs[column], kernel=found.kernels[row]), found


def grid(points: Floats, kernel: Kernel) -> tuple[list[float], list[Kernel]]:
    """Powers of ten for C and half-powers for gamma, placed by the spread of the points."""
    kernels = [kernel]
    if typical_gamma := entry_of(kernel).typical_gamma:
        kernel = GAMMA.set_on(kernel, typical := typical_gamma(points))
        middle = round(2 * math.log10(typical))
        top = int(np.clip(round(2 * math.log10(_narrowest_gamma(points))), middle + 1, middle + 4))
        gammas = (float(rounded(10 ** (k / 2), 1)) for k in range(top, middle - 3, -1))
        usable = dict.fromkeys(min(max(gamma, GAMMA.least), GAMMA.most) for gamma in gammas)
        kernels = [GAMMA.set_on(kernel, gamma) for gamma in usable]
    first = typical_exponent(points, kernel) - 2
    count = _DECADES + (_unevenness(points) if kernel.linear else 0)
    return [C for k in range(first, first + count) if PRICE.allows(C := float(f"1e{k}"))], kernels


def _narrowest_gamma(points: Floats) -> float:
    """Past this gamma, a typical point's bump no longer reaches its nearest neighbour."""
    centred = points - points.mean(axis=0)
    few, lengths = centred[:: 1 + len(points) // _SAMPLE], (centred**2).sum(axis=1)
    squares = (few**2).sum(axis=1)[:, None] - 2 * few @ centred.T + lengths
    squares[squares <= 1e-12 * lengths.max()] = np.inf  # the point itself, and its copies
    nearest = float(np.median(squares.min(axis=1)))
    return 3 / nearest if 1e-300 < nearest < math.inf else 1.0


def _unevenness(points: Floats) -> int:
    """By how many powers of ten a few features outweigh the others, which need a larger C."""
    variances = points.var(axis=0)
    typical = np.median(variances[variances > 0]) if variances.any() else 0.0
    return int(np.clip(round(math.log10(variances.mean() / typical)), 0, 4)) if typical else 0
