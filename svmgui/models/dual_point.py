"""Any choice of λ, and the classifier θ = Σλᵢyᵢφ(xᵢ) that it gives. Only the kernel is used."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from svmgui.exact_math import Integers, Number, Numbers, total
from svmgui.geometry.score_function import KernelSum, ScoreFunction
from svmgui.models.task import BinaryTask


@dataclass(frozen=True, eq=False)
class DualPoint:
    """Its arrays hold either fractions or floats, and both the same."""

    task: BinaryTask
    lambdas: Numbers
    products: Numbers  # θᵀφ(xᵢ), which is f(xᵢ) without θ₀

    @classmethod
    def zero(cls, task: BinaryTask) -> "DualPoint":
        zeros = np.full(len(task), Fraction(0), dtype=object) if task.exact else np.zeros(len(task))
        return cls(task, zeros, zeros)

    @property
    def exact(self) -> bool:
        return bool(self.lambdas.dtype == object)

    def in_floats(self) -> "DualPoint":
        return DualPoint(self.task, self.lambdas.astype(float), self.products.astype(float))

    @cached_property
    def support(self) -> Integers:
        return np.flatnonzero(self.lambdas)

    @property
    def y(self) -> Numbers:
        return self.task.y if self.exact else self.task.labels

    @property
    def bounds(self) -> Numbers:
        """The C of each point."""
        task = self.task
        return np.broadcast_to(task.exact_bounds if self.exact else task.bounds, len(task))

    @cached_property
    def norm_squared(self) -> Number:
        return max(total((self.lambdas * self.y * self.products)[self.support]), Fraction(0))

    @property
    def objective(self) -> Number:
        """The dual's."""
        return total([*self.lambdas[self.support].tolist(), -self.norm_squared / 2])

    @cached_property
    def intercepts(self) -> Numbers:
        """For each point, the θ₀ that would put it on its margin."""
        return np.asarray(self.y - self.products)

    @cached_property
    def theta0(self) -> Number:
        return self.best_theta0(np.arange(len(self.task)))

    def best_theta0(self, rows: Integers) -> Number:
        """The θ₀ that suits θ best on those points, which are of both classes.

        Under a hard margin it is halfway between the classes. Under a soft one it makes ΣCᵢξᵢ
        least, and is the middle value if several do.
        """
        intercepts, positive = self.intercepts[rows], self.task.labels[rows] > 0
        if not self.task.document.soft:
            return total([intercepts[positive].max(), intercepts[~positive].min()]) / 2
        # The cost falls at the rate ΣCᵢ of class +1 at first, and each intercept adds its own Cᵢ.
        order, bounds = intercepts.argsort(), self.bounds[rows].astype(float)
        passed = bounds[order].cumsum() / bounds[positive].sum()
        ends = np.searchsorted(passed, (1 - 1e-9, 1 + 1e-9)).clip(max=len(rows) - 1)
        return total(intercepts[order[ends]]) / 2

    def score_function(self, theta0: Number, scale: float = 1.0) -> ScoreFunction | None:
        """Of `scale` times f. None if θ = 0."""
        if not self.norm_squared:
            return None
        task, weights = self.task, (self.lambdas * self.y)[self.support].astype(float)
        return ScoreFunction.expansion(
            task.document.kernel,
            task.points[self.support],
            scale * weights,
            scale * float(theta0),
            scale * math.sqrt(self.norm_squared),
        )

    @classmethod
    def of(cls, task: BinaryTask, lambdas: Numbers) -> "DualPoint":
        support = np.flatnonzero(lambdas)
        if not len(support):
            return cls.zero(task)
        signed = lambdas[support] * task.y[support]
        in_fractions = task.exact and all(isinstance(v, Fraction) for v in signed)
        if in_fractions and (gram := task.gram(support, task.x)).dtype == object:
            return cls(task, lambdas, signed @ gram)
        terms = KernelSum(task.document.kernel, task.points[support], signed.astype(float))
        return cls(task, lambdas.astype(float), terms.decision_function(task.points))
