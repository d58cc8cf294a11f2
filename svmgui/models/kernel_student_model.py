"""The student's classifier under a kernel, where θ is a sum of points and has no handles."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from svmgui.exact_math import (
    NOISE,
    Floats,
    Number,
    Numbers,
    Point,
    all_as_typed,
    square_root,
    total,
)
from svmgui.geometry.score_function import ScoreFunction
from svmgui.models.dual_point import DualPoint
from svmgui.models.optimum import Optimum
from svmgui.models.student_model import AGREEMENT, StudentAnswer
from svmgui.models.task import BinaryTask


@dataclass(frozen=True, eq=False)
class KernelStudentModel(StudentAnswer):
    """f is `scale` times that of `base`. The λ that are judged are the student's, as ever."""

    base: DualPoint | None = None  # None: the student's λ make θ as well
    scale: Number = Fraction(1)

    @classmethod
    def scaled_optimum(cls, task: BinaryTask, optimum: Optimum) -> "KernelStudentModel":
        """A θ that stays still while the student's λ move."""
        products = optimum.margins * optimum.best.labels.astype(optimum.lambdas.dtype)
        base = DualPoint(task, optimum.lambdas, products - optimum.theta0)
        return cls(task, base, task.document.line.scale)

    @cached_property
    def _own(self) -> DualPoint:
        return DualPoint.of(self.task, self.lambdas)

    @property
    def _base(self) -> DualPoint:
        return self.base or self._own

    @property
    def theta(self) -> None:
        return None

    @property
    def theta0(self) -> Number:
        return self.scale * self._base.theta0

    @property
    def norm_squared(self) -> Number:
        return self.scale**2 * self._base.norm_squared

    @cached_property
    def margins(self) -> Numbers:
        base = self._base
        margins: Numbers = base.y * (base.products + base.theta0)
        if base.exact and isinstance(self.scale, Fraction):
            return np.asarray(margins * self.scale)
        scaled: Floats = margins.astype(float) * float(self.scale)
        for landmark in (0.0, 1.0):
            scaled[np.abs(scaled - landmark) <= AGREEMENT] = landmark
        return scaled

    def normalised(self) -> "KernelStudentModel":
        if not self.separates:
            return self
        return replace(self, base=self._base, scale=self.scale / self.margins.min())

    def score(self, at: Point) -> Number:
        base = self._base
        if not len(base.support):
            return self.theta0
        similarities = self.task.gram(base.support, all_as_typed(at)[None, :])[:, 0]
        votes = (base.lambdas * base.y)[base.support] * similarities
        return self.scale * total([*votes.tolist(), base.theta0])

    @cached_property
    def score_function(self) -> ScoreFunction | None:
        return self._base.score_function(self._base.theta0, float(self.scale))

    @property
    def weighted_sum_squared(self) -> Number:
        return self._own.norm_squared

    @cached_property
    def mismatch(self) -> Number:
        """‖θ − Σλᵢyᵢφ(xᵢ)‖."""
        base, own = self._base, self._own
        rows = np.union1d(base.support, own.support)
        signed = (self.scale * base.lambdas[rows] - own.lambdas[rows]) * own.y[rows]
        square = total(signed * (self.scale * base.products[rows] - own.products[rows]))
        lost = isinstance(square, float) and square <= NOISE * self.norm_squared
        return 0.0 if lost else square_root(square)
