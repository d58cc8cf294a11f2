"""The set of optimal λ, which is more than one point if the points on the margin are dependent.

It is the solver's λ plus any change that leaves θ and Σλᵢyᵢ as they are, within 0 ≤ λ ≤ C.
Questions about it are small linear programs.
"""

from collections.abc import Collection, Sequence

import numpy as np

from svmgui.exact_math import NOISE, Floats, Number, magnitude
from svmgui.lesson.practice.exercise import Exercise

_POSITIVE = 1e-6  # of the largest λ; the linear programs are solved to a tenth of this


def exist_near(exercise: Exercise, values: Sequence[Number], doubts: Sequence[float]) -> bool:
    """Whether some optimal λ is within each doubt of each value."""
    if exercise.optimum.best.lambdas_unique:
        gaps = (magnitude(v - best) for v, best in zip(values, exercise.lambdas, strict=True))
        return all(gap <= doubt for gap, doubt in zip(gaps, doubts, strict=True))
    middle = np.array(values, dtype=float)
    return _largest(exercise, 0, middle - doubts, middle + doubts) is not None


def positive_within(exercise: Exercise, rows: Collection[int]) -> set[int]:
    """The rows that are support vectors for some optimal λ that is 0 outside `rows`."""
    if exercise.optimum.best.lambdas_unique:
        return set(exercise.support) if set(exercise.support) <= set(rows) else set()
    low = np.zeros(len(exercise.points))
    high = np.where(np.isin(range(len(low)), list(rows)), np.inf, 0.0)
    return {row for row in rows if (_largest(exercise, row, low, high) or 0) > _POSITIVE}


def _largest(exercise: Exercise, row: int, low: Floats, high: Floats) -> float | None:
    """The most that λ can be there, over the solver's largest; None if none is within bounds."""
    from cvxopt import glpk, matrix  # scipy's linprog takes a second to import

    task, free = exercise.optimum.task, exercise.optimum.on_margin
    best = np.array(exercise.lambdas, dtype=float)
    points = task.points[free] - (task.points.mean(axis=0) if task.document.linear else 0)
    gram = task.document.kernel(points, points)
    fixed = np.vstack([gram / (np.abs(gram).max() or 1), np.ones(len(free))]) * task.labels[free]
    _, sizes, directions = np.linalg.svd(fixed)
    basis = directions[sizes <= NOISE * sizes[0]].T
    changes = np.zeros((len(best), basis.shape[1] + 1))  # one column more, as none is an error
    changes[free, 1:] = basis
    down = (best - np.maximum(low, 0)) / best.max()
    up = (
        np.minimum(high, np.array(exercise.bounds, dtype=float).clip(max=best.sum())) - best
    ) / best.max()
    program = (-changes[row], np.vstack([changes, -changes]), np.append(up, down))
    status, x, _ = glpk.lp(*map(matrix, program), options={"msg_lev": "GLP_MSG_OFF"})
    if status != "optimal":
        return None
    return float(best[row] / best.max() + changes[row] @ np.ravel(x))
