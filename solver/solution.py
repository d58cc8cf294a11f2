"""The answer to a problem, and everything that follows from it."""

import math
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import Array, Number, Rows
from solver.display import listed, stated
from solver.errors import InvalidProblem
from solver.grid import checked_grid
from solver.kernels import Kernel
from solver.problem import Problem
from solver.scoring import Plane, Scorer
from solver.starts.guess import Guess
from solver.verification import VerifiedOptimum

Real = TypeVar("Real", float, Fraction)


class Status(IntEnum):
    """Which case of the KKT conditions a point is in."""

    OUTSIDE = 0  # λ = 0, yf > 1
    ON_MARGIN = 1  # λ = 0, yf = 1
    SUPPORT = 2  # 0 < λ < C, yf = 1
    ON_MARGIN_AT_C = 3  # λ = C, yf = 1
    INSIDE = 4  # λ = C, 0 ≤ yf < 1
    MISCLASSIFIED = 5  # λ = C, yf < 0


@dataclass(frozen=True, eq=False)
class KKT(Generic[Real]):
    """The largest violation of each condition, and each point's `Status`."""

    stationarity: Real  # θ = Σλᵢyᵢφ(xᵢ) and Σλᵢyᵢ = 0
    primal_feasibility: Real  # yᵢf(xᵢ) ≥ 1 − ξᵢ
    dual_feasibility: Real  # 0 ≤ λᵢ ≤ C
    complementary_slackness: Real  # λᵢ(yᵢf(xᵢ) − 1 + ξᵢ) = 0, over the largest λ
    statuses: Array


def _frozen(array: Array) -> Array:
    array.flags.writeable = False
    return array


@dataclass(frozen=True, eq=False, repr=False)
class _Answer(Generic[Real]):
    _problem: Problem
    _verified: VerifiedOptimum  # in the numbers of this class
    _scorer: Scorer
    _guess: Guess  # for the next problem
    C: Number  # as it was given: one number, or an array with one for each point
    theta0_range: tuple[Real, Real]

    def __repr__(self) -> str:
        """The result in a few lines, to be read."""
        (count, dimension), (low, high) = self.points.shape, self.theta0_range
        margin = "a C for each point" if np.ndim(self.C) else f"C {stated(self.C)}"
        margin = "hard margin" if np.all(np.equal(self.C, math.inf)) else margin
        lines: list[str] = [
            f"{type(self).__name__}: {count:,} × {dimension:,} points, {self.kernel}, {margin}",
            *([f"θ {stated(*self.theta, vector=True)}"] if self.kernel.linear else []),
            f"θ₀ {stated(self.theta0)}"
            + (f", the middle of the range {listed([low, high])}" if low != high else ""),
            f"width {stated(2 / math.sqrt(self.norm_squared))}" if self.norm_squared else "θ = 0",
            f"support vectors: {len(self.support):,}, in rows {listed(self.support.tolist())}",
            f"λ {stated(*self.lambdas[self.support], vector=True)}"
            + ("" if self.lambdas_unique else ", one of many"),
            f"misclassified: {np.count_nonzero(self.statuses == Status.MISCLASSIFIED):,}",
        ]
        return "\n  ".join(lines)

    @property
    def points(self) -> Array:
        return self._problem.X

    @cached_property
    def labels(self) -> Array:
        return _frozen(self._problem.y.astype(np.int64))

    @property
    def kernel(self) -> Kernel:
        return self._problem.kernel

    @cached_property
    def lambdas(self) -> Array:
        """λ for each point: exactly 0 or exactly C at a bound."""
        return _frozen(abs(self._verified.signed))

    @cached_property
    def support(self) -> Rows:
        return _frozen(np.flatnonzero(self._verified.signed != 0))

    @cached_property
    def lambdas_unique(self) -> bool:
        """If not, `lambdas` is the optimum that shares the load most evenly."""
        return self._verified.ties is None or self._verified.ties.leave_no_choice()

    @property
    def theta(self) -> Array:
        if not (self.kernel.linear and isinstance(self._scorer, Plane)):
            raise AttributeError("theta exists for the linear kernel only")
        return _frozen(self._scorer.theta)

    @property
    def theta0(self) -> Real:
        """The middle of `theta0_range`."""
        return (self.theta0_range[0] + self.theta0_range[1]) / 2

    @property
    def scores(self) -> Array:
        """f(xᵢ) for each point."""
        return _frozen(self._verified.scores)

    @property
    def norm_squared(self) -> Real:
        """‖θ‖², which is exactly 0 when θ = 0."""
        value: Real = self._verified.norm_squared
        return value

    @property
    def dual_objective(self) -> Real:
        return self._number(self.lambdas[self.support].sum() - self.norm_squared / 2)

    @property
    def primal_objective(self) -> Real:
        if isinstance(self.C, np.ndarray):
            rows = np.flatnonzero(self._slack)
            return self._number(self.norm_squared / 2 + self.C[rows] @ self._slack[rows])
        slack = self._slack.sum()
        return self._number(self.norm_squared / 2 + (self.C * slack if slack else 0))

    def _number(self, value: Number) -> Real:
        return type(self.norm_squared)(value)

    @cached_property
    def _margins(self) -> Array:
        return np.asarray(self.scores * self.labels.astype(self.scores.dtype))

    @cached_property
    def _at_C(self) -> Array:
        """Whether λ = C holds the point back. A C of 0 does so only within the margin."""
        within = (self._margins < 1) & ~self._verified.on_margin
        return np.asarray((self.lambdas == self.C) & (within | (self.lambdas != 0)))

    @cached_property
    def _slack(self) -> Array:
        """ξᵢ, which only a point with λ = C may have."""
        within = self._at_C & ~self._verified.on_margin
        return np.where(within, 1 - self._margins, 0)

    @cached_property
    def statuses(self) -> Array:
        """Each point's `Status`, as an integer."""
        verified = self._verified
        statuses = verified.on_margin * int(Status.ON_MARGIN)
        statuses[self.support] = Status.SUPPORT
        at_C = np.flatnonzero(self._at_C)
        wrong = self._margins[at_C] < -verified.tolerance
        statuses[at_C] = np.where(
            verified.on_margin[at_C], int(Status.ON_MARGIN_AT_C), int(Status.INSIDE) + wrong
        )
        return _frozen(statuses)

    @cached_property
    def kkt(self) -> KKT[Real]:
        lambdas, verified = self.lambdas, self._verified
        surplus, largest = self._margins - 1 + self._slack, lambdas.max()
        return KKT(
            self._number(max(verified.stationarity, abs(verified.signed[self.support].sum()))),
            self._number(max(0, -surplus.min())),
            self._number(max(0, -lambdas.min(), (lambdas - self.C).max())),
            self._number(abs(lambdas[self.support] * surplus[self.support]).max() / largest),
            _frozen(np.array(list(Status), dtype=object)[self.statuses]),
        )

    def decision_function(self, X: ArrayLike) -> Array:
        """f(x) for each row of X, which is m × d. Raises `InvalidProblem` for any other X."""
        try:
            floats = np.array(X, dtype=float, ndmin=2)
        except (TypeError, ValueError) as error:
            raise InvalidProblem(f"X must be numbers: {error}") from error
        if floats.shape[1:] != self.points.shape[1:] or not np.isfinite(floats).all():
            raise InvalidProblem(f"X must be m × {self.points.shape[1]}, and finite")
        given = np.array(X, dtype=object, ndmin=2) if self._scorer.arithmetic.exact else floats
        return self._scorer(given).astype(self.scores.dtype)

    def predict(self, X: ArrayLike) -> Array:
        """The class of each row of X, which is m × d: +1 where f > 0, else −1."""
        return np.where(self.decision_function(X) > 0, 1, -1)


@dataclass(frozen=True, eq=False, repr=False)
class Solution(_Answer[float]):
    """A verified optimum in floats, as `solve` returns it. It is immutable."""

    @property
    def margin_width(self) -> float:
        """2/‖θ‖"""
        return 2 / math.sqrt(self.norm_squared) if self.norm_squared else math.inf

    def scores_on_grid(
        self,
        xs: ArrayLike,
        ys: ArrayLike,
        features: tuple[int, int] = (0, 1),
        through: ArrayLike | None = None,
    ) -> Array:
        """f at every (x, y), with a row for each y: for drawing.

        Parameters
        ----------
        xs, ys : one-dimensional arrays
            The values of two features.
        features : pair of int
            The indices of those two.
        through : array of shape (d,)
            A point that gives the values of the other features. Needed when d > 2.
        """
        grid = checked_grid(xs, ys, features, through, self.points.shape[1])
        return self._scorer.on_grid(grid).astype(float)


@dataclass(frozen=True, eq=False, repr=False)
class ExactSolution(_Answer[Fraction]):
    """An optimum in fractions, for which the KKT conditions hold exactly."""

    @property
    def margin_width(self) -> Fraction | float:
        """2/‖θ‖: a fraction where it is one."""
        if not (square := self.norm_squared):
            return math.inf
        root = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
        return 2 / root if root * root == square else 2 / math.sqrt(square)
