"""The student's own line and λ, measured and judged by the rules that bind the solver."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property

import numpy as np

from svmgui.document.line import Line, nearest_at_level
from svmgui.exact_math import (
    NOISE,
    Floats,
    Integers,
    Number,
    Numbers,
    Point,
    Vector,
    all_as_typed,
    dot,
    magnitude,
    total,
)
from svmgui.geometry.score_function import ScoreFunction
from svmgui.models.task import BinaryTask

AGREEMENT = 1e-9  # floats this close, relative to their size, count as equal


class Violation(Enum):
    THETA = auto()  # θ ≠ Σλᵢyᵢxᵢ
    BALANCE = auto()  # Σλᵢyᵢ ≠ 0
    VIOLATED = auto()  # yᵢf(xᵢ) < 1 under a hard margin
    ABOVE_C = auto()  # λᵢ > C
    SLACK_WITH_LAMBDA = auto()  # λᵢ > 0 outside the margin
    INSIDE_BELOW_C = auto()  # λᵢ < C inside a soft margin


@dataclass(frozen=True)
class Check:
    """One KKT condition: how far it is from holding, and where it fails worst."""

    residual: Number = Fraction(0)
    fault: Violation | None = None
    row: int | None = None


@dataclass(frozen=True, eq=False)
class StudentAnswer(ABC):
    """A classifier of the student's choosing, with their λ."""

    task: BinaryTask

    @property
    @abstractmethod
    def theta(self) -> Vector | None:
        """None under a kernel, where θ is in another space."""

    @property
    @abstractmethod
    def theta0(self) -> Number: ...

    @property
    @abstractmethod
    def norm_squared(self) -> Number: ...

    @property
    @abstractmethod
    def margins(self) -> Numbers:
        """yᵢf(xᵢ)."""

    @property
    @abstractmethod
    def score_function(self) -> ScoreFunction | None:
        """None if θ = 0."""

    @property
    @abstractmethod
    def weighted_sum_squared(self) -> Number:
        """‖Σλᵢyᵢφ(xᵢ)‖²."""

    @property
    @abstractmethod
    def mismatch(self) -> Number:
        """How far θ is from Σλᵢyᵢφ(xᵢ)."""

    @abstractmethod
    def score(self, at: Point) -> Number: ...

    @abstractmethod
    def normalised(self) -> "StudentAnswer":
        """The same boundary with the nearest point at yf = 1, if it separates the classes."""

    @property
    def correct(self) -> int:
        """How many points are strictly on their own side."""
        return int((self.margins > 0).sum())

    @property
    def separates(self) -> bool:
        return 0 < self.correct == len(self.margins)

    @cached_property
    def support(self) -> Integers:
        held = [i for i, v in self.task.document.lambdas.items() if v]
        return np.array(self.task.rows(held), dtype=int)

    @cached_property
    def lambdas(self) -> Numbers:
        task = self.task
        lambdas = np.full(len(task), Fraction(0), dtype=object)
        lambdas[self.support] = [task.document.lambdas[i] for i in task.ids[self.support].tolist()]
        return lambdas

    def weight(self, label: int) -> Number:
        """Σλᵢ over one class."""
        return total(self.lambdas[i] for i in self.support if self.task.y[i] == label)

    @property
    def balance(self) -> Number:
        """Σλᵢyᵢ."""
        return _difference(self.weight(1), self.weight(-1))

    @cached_property
    def slack(self) -> Number:
        """Σξᵢ."""
        return total(1 - self.margins[self.margins < 1])

    @property
    def primal(self) -> Number | None:
        """The primal objective, an upper bound on the optimum; None if a constraint is broken."""
        if self.task.document.soft:
            sums = self.task.slack_by_C(self.margins)
            return self.norm_squared / 2 + total(C * slack for C, slack in sums.items())
        return None if self.slack else self.norm_squared / 2

    @property
    def dual(self) -> Number | None:
        """The dual objective, a lower bound on the optimum; None if a constraint is broken."""
        if self.balance or self._dual_feasibility().fault:
            return None
        return total([self.weight(1), self.weight(-1), -self.weighted_sum_squared / 2])

    @property
    def gap(self) -> Number | None:
        upper, lower = self.primal, self.dual
        return None if upper is None or lower is None else _difference(upper, lower)

    @cached_property
    def checks(self) -> tuple[Check, Check, Check, Check]:
        return (
            self._stationarity(),
            self._primal_feasibility(),
            self._dual_feasibility(),
            self._complementary_slackness(),
        )

    def _stationarity(self) -> Check:
        if self.balance:
            return Check(max(self.mismatch, magnitude(self.balance)), Violation.BALANCE)
        return _worst([Check(self.mismatch, Violation.THETA)])

    def _primal_feasibility(self) -> Check:
        if self.task.document.soft or not self.slack:  # ξ takes up any shortfall
            return Check()
        row = int(np.argmin(self.margins))
        return Check(1 - self.margins[row], Violation.VIOLATED, row)

    def _dual_feasibility(self) -> Check:
        if not self.task.document.soft:  # the sliders stop at 0
            return Check()
        excess = {i: _difference(self.lambdas[i], self.task.C_of(i)) for i in self.support.tolist()}
        return _worst([Check(v, Violation.ABOVE_C, i) for i, v in excess.items()])

    def _complementary_slackness(self) -> Check:
        margins, lambdas = self.margins, self.lambdas
        found = [
            Check(lambdas[i] * (margins[i] - 1), Violation.SLACK_WITH_LAMBDA, i)
            for i in self.support.tolist()
        ]
        inside = np.flatnonzero(margins < 1)
        idle = inside[~np.isin(inside, self.support)]  # with λ = 0, only the deepest can be worst
        deepest = [int(idle[margins[idle].argmin()])] if len(idle) else []
        for i in sorted([*np.intersect1d(inside, self.support).tolist(), *deepest]):
            if self.task.document.soft:
                room = magnitude(_difference(self.task.C_of(i), lambdas[i]))
                found.append(Check(room * (1 - margins[i]), Violation.INSIDE_BELOW_C, i))
            else:
                found.append(Check(lambdas[i] * (1 - margins[i]), Violation.VIOLATED, i))
        return _worst(found)


@dataclass(frozen=True, eq=False)
class StudentModel(StudentAnswer):
    """The classifier is the line that they turn and shift."""

    line: Line

    @cached_property
    def theta(self) -> Vector:
        return self.line.theta

    @cached_property
    def theta0(self) -> Number:
        return self.line.theta0

    @cached_property
    def norm_squared(self) -> Number:
        return dot(self.theta, self.theta)

    @cached_property
    def margins(self) -> Numbers:
        x, theta = self.task.x, self.theta
        if self.task.exact and all(isinstance(v, Fraction) for v in (*theta, self.theta0)):
            exact: Numbers = self.task.y * (x @ np.array(theta) + self.theta0)
            return exact
        terms = self.task.points * np.array(theta, dtype=float)
        margins: Floats = self.task.labels * (terms.sum(axis=1) + float(self.theta0))
        noise = NOISE * (np.abs(terms).sum(axis=1) + magnitude(float(self.theta0)))
        for landmark in (0.0, 1.0):
            margins[np.abs(margins - landmark) <= noise] = landmark
        return margins

    def normalised(self) -> "StudentModel":
        if not self.separates:
            return self
        return StudentModel(self.task, self.line.times(1 / self.margins.min()))

    @property
    def crossing(self) -> tuple[Vector, Vector]:
        """x⁻ on the minus-plane, and x⁺ opposite it on the plus-plane."""
        x = tuple(all_as_typed(self.task.document.crossing))
        minus, plus = (nearest_at_level(x, self.theta, self.theta0, level) for level in (-1, 1))
        return minus, plus

    def score(self, at: Point) -> Number:
        return total([*(all_as_typed(at) * self.theta), self.theta0])

    @cached_property
    def score_function(self) -> ScoreFunction:
        return ScoreFunction.linear(np.array(self.theta, dtype=float), float(self.theta0))

    @cached_property
    def weighted_sum(self) -> Vector:
        """Σλᵢyᵢxᵢ, the θ that these λ ask for."""
        signed = self.lambdas[self.support] * self.task.y[self.support]
        if not self.task.exact:
            signed = signed.astype(float)
        return tuple(total(signed * column) for column in self.task.x[self.support].T)

    @property
    def mismatch(self) -> Number:
        """The largest difference between θ and Σλᵢyᵢxᵢ."""
        size = max(map(magnitude, self.theta))
        return max(
            magnitude(_difference(a, b, size))
            for a, b in zip(self.theta, self.weighted_sum, strict=True)
        )

    @property
    def weighted_sum_squared(self) -> Number:
        return dot(self.weighted_sum, self.weighted_sum)


def _difference(a: Number, b: Number, size: Number = 0.0) -> Number:
    gap = a - b
    if isinstance(gap, float) and magnitude(gap) <= AGREEMENT * max(
        magnitude(a), magnitude(b), size
    ):
        return 0.0
    return gap


def _worst(checks: list[Check]) -> Check:
    return max([Check(), *checks], key=lambda check: check.residual)
