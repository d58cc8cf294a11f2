"""What takes many solves to find out: λ against C, leave-one-out errors, the solver's path."""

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
    solve_in_steps,
)
from svmgui.exact_math import Floats, Integers, rounded
from svmgui.models.work import Progress, Work, watched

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
class LeftOut:
    wrong: Integers  # the points that a model of all the others gets wrong
    pinned: bool  # whether a free λ fixes θ₀; only then are those all support vectors


def path(points: Floats, labels: Integers, kernel: Kernel, weights: PerPoint = 1.0) -> Work[Path]:
    """Each λ, from a C so small that all pay it to one that is nearly a hard margin.

    Each point's own bound is C times its weight.
    """
    first = PATH_PER_DECADE * (typical_exponent(points, kernel) - 2)
    ticks = range(first, first + PATH_PER_DECADE * PATH_DECADES + 1)
    Cs = [float(rounded(10 ** (tick / PATH_PER_DECADE))) for tick in ticks]
    lambdas, along_C = np.full((len(Cs), len(labels)), np.nan), PathSolver(points, labels, kernel)
    for k, C in enumerate(Cs):
        with suppress(*_UNVERIFIED):
            steps = along_C.solve_in_steps(C * weights)
            solution = yield from watched(steps, len(labels), k / len(Cs))
            lambdas[k] = solution.lambdas
    return Path(Cs, lambdas)


def left_out(points: Floats, labels: Integers, C: PerPoint, kernel: Kernel) -> Work[LeftOut | bool]:
    """Leave out each point in turn. False if some answer could not be verified."""
    size, wrong = len(labels), []
    try:
        whole = yield from watched(solve_in_steps(points, labels, C, kernel), size, 0.0)
        # Where θ₀ is pinned by a free λ, a point with λ = 0 can go and nothing changes.
        pinned = ((whole.lambdas > 0) & (whole.lambdas < C)).any()
        rows = whole.support if pinned else np.arange(size)
        for k, row in enumerate(rows):
            kept = np.arange(size) != row
            guess = labels[kept][0]  # with one class left, always answer that
            if (labels[kept] != guess).any():
                bounds = C[kept] if isinstance(C, np.ndarray) else C
                steps = solve_in_steps(points[kept], labels[kept], bounds, kernel, whole)
                solution = yield from watched(steps, size - 1, k / len(rows))
                (guess,) = solution.predict(points[[row]])
            wrong += [row] if guess != labels[row] else []
    except (NotSeparable, *_UNVERIFIED):
        return False
    return LeftOut(np.array(wrong, dtype=np.int64), bool(pinned))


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


def typical_exponent(points: Floats, kernel: Kernel) -> int:
    """λ is about one over the points' variance in the kernel's space: this is its power of ten."""
    few = points[:: 1 + len(points) // 100]
    with np.errstate(all="ignore"):
        gram = kernel(few, few)
        variance = gram.diagonal().mean() - gram.mean()
    return int(np.clip(round(-math.log10(variance)), -10, 9)) if 0 < variance < math.inf else 0
