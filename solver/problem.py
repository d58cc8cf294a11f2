"""A checked SVM problem."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import Arithmetic, Array, Number
from solver.errors import InvalidProblem
from solver.kernels import FunctionKernel, Kernel, KernelFunction


@dataclass(frozen=True, eq=False)
class Problem:
    X: Array  # n × d, stored a feature at a time, which is the order it is read in
    y: Array  # ±1.0
    C: float | Array  # the upper bound on λ: one for all points, or one for each
    kernel: Kernel
    exact_X: Array | None = None  # X and C before they were rounded to floats, for `solve_exact`
    exact_C: Number = None

    @property
    def each_C(self) -> Array:
        """The upper bound on each λ."""
        return self.C if isinstance(self.C, np.ndarray) else np.full(len(self.y), self.C)

    @property
    def hard(self) -> bool:
        """Whether some λ has no upper bound."""
        return math.isinf(self.C.max() if isinstance(self.C, np.ndarray) else self.C)

    def X_for(self, arithmetic: Arithmetic) -> Array:
        """The points for that arithmetic to read."""
        return self.exact_X if arithmetic.exact and self.exact_X is not None else self.X

    def C_in(self, arithmetic: Arithmetic) -> Number:
        """C in the numbers of that arithmetic."""
        given = self.exact_C if arithmetic.exact and self.exact_C is not None else self.C
        if isinstance(given, np.ndarray):
            C = arithmetic.array(given)
            C.flags.writeable = False
            return C
        return arithmetic.number(given)

    def bounds(self, arithmetic: Arithmetic) -> tuple[Array, Array]:
        """The least and the greatest value of each βᵢ = λᵢyᵢ."""
        far, zero = arithmetic.array(self.y) * self.C_in(arithmetic), arithmetic.number(0)
        return np.minimum(far, zero), np.maximum(far, zero)

    def same_as(self, other: "Problem") -> bool:
        pairs = (self.X, other.X), (self.y, other.y), (self.each_C, other.each_C)
        return self.kernel == other.kernel and all(np.array_equal(*pair) for pair in pairs)


def checked(
    points: ArrayLike, labels: ArrayLike, C: ArrayLike, kernel: Kernel | KernelFunction
) -> Problem:
    """The problem, with read-only copies of its arrays."""
    if isinstance(kernel, type) or not callable(kernel):
        raise InvalidProblem(
            "kernel must be Linear(), Polynomial(…), RBF(…), another Kernel, or a function"
        )
    if not isinstance(kernel, Kernel):
        kernel = FunctionKernel(kernel)
    try:
        X, y = np.array(points, dtype=float, order="F"), np.array(labels, dtype=float)
        upper = np.array(C, dtype=float)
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
    X.flags.writeable = y.flags.writeable = False
    return Problem(X, y, _checked_C(upper, y), kernel)


def _checked_C(C: Array, y: Array) -> float | Array:
    if not C.ndim:
        if not float(C) > 0:
            raise InvalidProblem("C must be above 0")
        return float(C)
    if C.shape != y.shape:
        raise InvalidProblem(f"C must be one number or {len(y)} numbers, not of shape {C.shape}")
    if not (C >= 0).all():
        raise InvalidProblem("C must be 0 or more for each point, and not NaN")
    if not (C[y > 0].any() and C[y < 0].any()):
        raise InvalidProblem("both classes need at least one point whose C is above 0")
    C.flags.writeable = False
    return C
