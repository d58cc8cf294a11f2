"""A checked SVM problem."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import Array
from solver.errors import InvalidProblem
from solver.kernels import Kernel


@dataclass(frozen=True, eq=False)
class Problem:
    X: Array  # n × d, stored a feature at a time, which is the order it is read in
    y: Array  # ±1.0
    C: float
    kernel: Kernel

    @property
    def hard(self) -> bool:
        return math.isinf(self.C)

    def same_as(self, other: "Problem") -> bool:
        same_data = np.array_equal(self.X, other.X) and np.array_equal(self.y, other.y)
        return same_data and (self.C, self.kernel) == (other.C, other.kernel)


def checked(points: ArrayLike, labels: ArrayLike, C: float, kernel: Kernel) -> Problem:
    """The problem, with read-only copies of its arrays."""
    if not isinstance(kernel, Kernel):
        raise InvalidProblem("kernel must be Linear(), Polynomial(…) or RBF(…)")
    try:
        X, y = np.array(points, dtype=float, order="F"), np.array(labels, dtype=float)
        C = float(C)
    except (TypeError, ValueError, OverflowError) as error:
        raise InvalidProblem(f"points, labels and C must be numbers: {error}") from error
    if X.ndim != 2 or X.shape[1] == 0:
        raise InvalidProblem(f"points must be n × d with d ≥ 1, not of shape {X.shape}")
    if y.shape != X.shape[:1]:
        raise InvalidProblem(f"{len(X)} points need {len(X)} labels, not shape {y.shape}")
    if len(X) > (limit := kernel.most_points):
        raise InvalidProblem(f"{len(X):,} points are past this kernel's limit of {limit:,}")
    if np.count_nonzero(np.isfinite(X)) < X.size:
        raise InvalidProblem("points must be finite: there is a NaN or an infinity")
    positives, negatives = np.count_nonzero(y == 1), np.count_nonzero(y == -1)
    if positives + negatives < len(y):
        raise InvalidProblem("labels must be +1 or −1")
    if not positives or not negatives:
        raise InvalidProblem("both classes need at least one point")
    if not C > 0:
        raise InvalidProblem("C must be above 0")
    X.flags.writeable = y.flags.writeable = False
    return Problem(X, y, C, kernel)
