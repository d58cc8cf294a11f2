"""The solver's answer as the app shows it: in fractions where they were verified."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solver import ExactSolution, Solution, Status
from svmgui.document.document import Document
from svmgui.exact_math import NOISE, Integers, Number, Numbers, Point, Vector, all_as_typed, total
from svmgui.geometry.score_function import ScoreFunction
from svmgui.models.task import BinaryTask
from svmgui.text.number_format import Style, is_short

_ON_THE_MARGIN = np.isin(sorted(Status), (Status.ON_MARGIN, Status.SUPPORT, Status.ON_MARGIN_AT_C))


@dataclass(frozen=True, eq=False)
class Optimum:
    task: BinaryTask
    solution: Solution
    exact: ExactSolution | None

    @property
    def document(self) -> Document:
        return self.task.document

    @property
    def best(self) -> Solution | ExactSolution:
        return self.solution if self.exact is None else self.exact

    @cached_property
    def short(self) -> bool:
        """Whether the answer is worth reading as fractions."""
        return self.exact is not None and all(
            map(is_short, [*self.lambdas[self.support], *(self.theta or ()), self.theta0])
        )

    def style(self, fractions: bool) -> Style:
        """How to write it, for a reader who does or does not want fractions."""
        return Style.FRACTIONS if fractions and self.short else Style.DECIMALS

    @cached_property
    def lambdas(self) -> Numbers:
        return self.best.lambdas

    @cached_property
    def support(self) -> Integers:
        return self.best.support

    @property
    def statuses(self) -> Integers:
        return self.best.statuses

    @cached_property
    def on_margin(self) -> Integers:
        return np.flatnonzero(_ON_THE_MARGIN.take(self.statuses))

    @property
    def margin_support(self) -> Integers:
        """The points that fix θ₀: support vectors on the margin or, failing those, any on it."""
        both = self.on_margin[self.lambdas[self.on_margin] > 0]
        return both if len(both) else self.on_margin

    @cached_property
    def theta(self) -> Vector | None:
        """None under a kernel, where θ is in another space."""
        if not self.task.document.linear:
            return None
        theta, points = self.best.theta.tolist(), self.solution.points
        if self.exact is not None:
            return tuple(theta)
        sizes = (points.max(axis=0) - points.min(axis=0)).tolist()
        effects = [abs(value) * size for value, size in zip(theta, sizes, strict=True)]
        least = NOISE * max(effects)
        return tuple(v if effect > least else 0.0 for v, effect in zip(theta, effects, strict=True))

    @cached_property
    def theta0(self) -> Number:
        return (
            self.best.theta0 if self.exact is not None or abs(self.solution.theta0) > NOISE else 0.0
        )

    @property
    def norm_squared(self) -> Number:
        return self.best.norm_squared

    @cached_property
    def margins(self) -> Numbers:
        """yᵢf(xᵢ), which is 1 itself for the points that the solver found on the margin."""
        margins: Numbers = self.best.scores * self.best.labels.astype(self.lambdas.dtype)
        if self.exact is None:
            margins[self.on_margin] = 1.0
            margins[np.abs(margins) <= NOISE] = 0.0
        return margins

    @cached_property
    def slack(self) -> Number:
        """Σξᵢ."""
        return total(1 - self.margins[self.margins < 1])

    def score(self, at: Point) -> Number:
        """NaN where a typed kernel is undefined."""
        x = all_as_typed(at)
        if self.theta is not None:
            return total([*(x * self.theta), self.theta0])
        if self.exact is not None:
            return total([*self.votes(at), self.theta0])
        score = float(self.solution.decision_function([at])[0])
        return 0.0 if abs(score) <= NOISE else score

    def votes(self, at: Point) -> Numbers:
        """λᵢyᵢK(xᵢ, x) for each support vector."""
        similarity = self.task.gram(self.support, all_as_typed(at)[None, :])[:, 0]
        votes: Numbers = self.lambdas[self.support] * self.task.y[self.support] * similarity
        return votes

    @property
    def class_total(self) -> Number:
        """Σλᵢ over either class."""
        return total(self.lambdas[self.support]) / 2

    def class_mean(self, label: int) -> Vector:
        """The λ-weighted mean of one class."""
        rows = self.support[self.task.labels[self.support] == label]
        return tuple(self.lambdas[rows] @ self.task.x[rows] / self.lambdas[rows].sum())

    @cached_property
    def score_function(self) -> ScoreFunction | None:
        """None if θ = 0."""
        return ScoreFunction.of(self.solution) if self.norm_squared else None
