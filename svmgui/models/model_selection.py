"""What takes many solves to find out: λ against C, errors on unseen points, the solver's path."""

import math
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

import solver
from solver import (
    InvalidKernel,
    Kernel,
    NotSeparable,
    PathSolver,
    Pivot,
    PrecisionError,
    Solution,
    solve_in_steps,
)
from svmgui.exact_math import Floats, Integers, rounded
from svmgui.kernels.parameter import GAMMA
from svmgui.models.work import Progress, Work, watched

FOLDS = 5
MOST_POINTS = 1_000  # that a study takes on
PATH_PER_DECADE, PATH_DECADES = 8, 5
# A typed kernel has been checked by now, so an `InvalidKernel` comes of rounding error.
_UNVERIFIED = (PrecisionError, InvalidKernel)

PerPoint = float | Floats  # one number for all the points, or one for each


@dataclass(frozen=True, eq=False)
class Path:
    Cs: list[float]
    lambdas: Floats  # a row for each C; NaN where no answer could be verified


@dataclass(frozen=True, eq=False)
class Fold:
    held_out: Integers
    solution: Solution | None  # None if the other points are all of one class
    wrong: Integers  # among all the points


@dataclass(frozen=True, eq=False)
class Trials:
    folds: list[Fold]
    left_out_wrong: Integers  # the points that a model of all the others gets wrong
    pinned: bool  # whether a free λ fixes θ₀; only then are those all support vectors


@dataclass(frozen=True, eq=False)
class ErrorMap:
    Cs: list[float]
    kernels: list[Kernel]
    errors: list[list[int | None]]  # held-out mistakes, a row for each kernel


def path(points: Floats, labels: Integers, kernel: Kernel, weights: PerPoint = 1.0) -> Work[Path]:
    """Each λ, from a C so small that all pay it to one that is nearly a hard margin.

    Each point's own bound is C times its weight.
    """
    first = PATH_PER_DECADE * (_typical_exponent(points, kernel) - 2)
    ticks = range(first, first + PATH_PER_DECADE * PATH_DECADES + 1)
    Cs = [float(rounded(10 ** (tick / PATH_PER_DECADE))) for tick in ticks]
    lambdas, along_C = np.full((len(Cs), len(labels)), np.nan), PathSolver(points, labels, kernel)
    for k, C in enumerate(Cs):
        with suppress(*_UNVERIFIED):
            steps = along_C.solve_in_steps(C * weights)
            solution = yield from watched(steps, len(labels), k / len(Cs))
            lambdas[k] = solution.lambdas
    return Path(Cs, lambdas)


def folds_of(labels: Integers) -> Integers:
    """The fold of each point. They are dealt out class by class, so each fold has its share."""
    folds = np.empty_like(labels)
    folds[np.argsort(labels, kind="stable")] = np.arange(len(labels)) % FOLDS
    return folds


def trials(points: Floats, labels: Integers, C: PerPoint, kernel: Kernel) -> Work[Trials | bool]:
    """Hold out each fold, and then each point. False if some answer could not be verified."""
    dealt, folds, wrong = folds_of(labels), [], []
    try:
        whole = yield from watched(solve_in_steps(points, labels, C, kernel), len(labels), 0.0)
        for k in np.unique(dealt):
            folds.append((yield from _without(dealt == k, points, labels, C, kernel, whole, 0.0)))
        # Where θ₀ is pinned by a free λ, a point with λ = 0 can go and nothing changes.
        pinned = ((whole.lambdas > 0) & (whole.lambdas < C)).any()
        rows = whole.support if pinned else np.arange(len(labels))
        for k, row in enumerate(rows):
            alone = np.arange(len(labels)) == row
            fold = yield from _without(alone, points, labels, C, kernel, whole, k / len(rows))
            wrong += [row] if row in fold.wrong else []
    except (NotSeparable, *_UNVERIFIED):
        return False
    return Trials(folds, np.array(wrong, dtype=np.int64), bool(pinned))


def error_map(
    points: Floats, labels: Integers, kernel: Kernel, weights: PerPoint = 1.0
) -> Work[ErrorMap]:
    """Cross-validation over C and, about that of `kernel`, gamma."""
    kernels = [kernel]
    if usual := GAMMA.of(kernel):
        middle = round(2 * math.log10(usual))
        gammas = (rounded(10 ** (k / 2), 1) for k in range(middle + 4, middle - 3, -1))
        kernels = [GAMMA.set_on(kernel, float(gamma)) for gamma in gammas]
    first = _typical_exponent(points, kernel) - 2
    Cs = [float(f"1e{k}") for k in range(first, first + 6)]
    dealt, errors = folds_of(labels), np.zeros((len(kernels), len(Cs)))
    runs = [(row, dealt == k) for row in range(len(kernels)) for k in np.unique(dealt)]
    for done, (row, held) in enumerate(runs):
        errors[row] += yield from _mistakes(
            held, points, labels, Cs, weights, kernels[row], done / len(runs)
        )
    return ErrorMap(Cs, kernels, [[None if np.isnan(e) else int(e) for e in row] for row in errors])


def pivots(points: Floats, labels: Integers, C: PerPoint, kernel: Kernel) -> Work[list[Pivot]]:
    """Every step from λ = 0; none if floats cannot follow the problem."""
    steps = []
    try:
        for pivot in solver.replay(points, labels, C, kernel):
            steps.append(pivot)
            yield Progress()
    except (NotSeparable, *_UNVERIFIED):
        return []
    return steps


def _mistakes(
    held: np.ndarray,
    points: Floats,
    labels: Integers,
    Cs: list[float],
    weights: PerPoint,
    kernel: Kernel,
    share: float,
) -> Work[Floats]:
    """How many held-out points each C gets wrong; NaN where no answer could be verified."""
    kept, counts = labels[~held], np.full(len(Cs), np.nan)
    if (kept == kept[0]).all():
        return np.full(len(Cs), (labels[held] != kept[0]).sum(), float)
    along_C = PathSolver(points[~held], kept, kernel)
    for k, C in enumerate(Cs):
        with suppress(*_UNVERIFIED):
            steps = along_C.solve_in_steps(C * _kept(weights, held))
            solution = yield from watched(steps, len(kept), share)
            counts[k] = (solution.predict(points[held]) != labels[held]).sum()
    return counts


def _without(
    held: np.ndarray,
    points: Floats,
    labels: Integers,
    C: PerPoint,
    kernel: Kernel,
    start: Solution | None,
    share: float,
) -> Work[Fold]:
    """Train on the points that are not held out. With one class left, always answer that."""
    kept, solution = labels[~held], None
    guesses = np.full_like(labels, kept[0])
    if (kept != kept[0]).any():
        steps = solve_in_steps(points[~held], kept, _kept(C, held), kernel, start)
        solution = yield from watched(steps, len(kept), share)
        guesses = solution.predict(points)
    return Fold(np.flatnonzero(held), solution, np.flatnonzero(guesses != labels))


def _kept(values: PerPoint, held: np.ndarray) -> PerPoint:
    return values[~held] if isinstance(values, np.ndarray) else values


def _typical_exponent(points: Floats, kernel: Kernel) -> int:
    """λ is about one over the points' variance in the kernel's space: this is its power of ten."""
    few = points[:: 1 + len(points) // 100]
    with np.errstate(all="ignore"):
        gram = kernel(few, few)
        variance = gram.diagonal().mean() - gram.mean()
    return int(np.clip(round(-math.log10(variance)), -10, 9)) if 0 < variance < math.inf else 0
