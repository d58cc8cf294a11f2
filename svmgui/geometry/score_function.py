"""A classifier's f, with as much as is needed to draw it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from solver import Kernel, Pivot, Solution
from svmgui.exact_math import Floats

_BLOCK = 256  # points whose kernel values are held at once


class Scorer(Protocol):
    def decision_function(self, X: Floats) -> Floats: ...


@dataclass(frozen=True, eq=False)
class Hyperplane:
    theta: Floats
    theta0: float

    def decision_function(self, X: Floats) -> Floats:
        return X @ self.theta + self.theta0


@dataclass(frozen=True, eq=False)
class KernelSum:
    """Σwᵢ K(xᵢ, x) + θ₀."""

    kernel: Kernel
    points: Floats
    weights: Floats
    theta0: float = 0.0

    def decision_function(self, X: Floats) -> Floats:
        scores = np.full(len(X), self.theta0)
        for start in range(0, len(self.points), _BLOCK):
            block = slice(start, start + _BLOCK)
            scores += self.weights[block] @ self.kernel(self.points[block], X)
        return scores


@dataclass(frozen=True, eq=False)
class ScoreFunction:
    source: Scorer
    norm: float  # ‖θ‖, in the kernel's space
    theta: Floats | None = None  # None under a kernel
    support: Floats | None = None  # under a kernel, the points at which f may have narrow peaks

    @classmethod
    def linear(cls, theta: Floats, theta0: float) -> "ScoreFunction":
        return cls(Hyperplane(theta, theta0), math.hypot(*theta.tolist()), theta)

    @classmethod
    def expansion(
        cls, kernel: Kernel, points: Floats, weights: Floats, theta0: float, norm: float
    ) -> "ScoreFunction":
        """The f of θ = Σwᵢφ(xᵢ), whose length is `norm`."""
        if kernel.linear:
            return cls.linear(weights @ points, theta0)
        return cls(KernelSum(kernel, points, weights, theta0), norm, support=points)

    @classmethod
    def of(cls, solution: Solution) -> "ScoreFunction | None":
        """None if θ = 0, as there is then nothing to draw."""
        if not (norm := math.sqrt(solution.norm_squared)):
            return None
        if solution.kernel.linear:
            return cls(solution, norm, solution.theta)
        return cls(solution, norm, support=solution.points[solution.support])

    def __call__(self, X: Floats) -> Floats:
        if isinstance(self.source, Solution) and np.array_equal(X, self.source.points):
            return self.source.scores
        return self.source.decision_function(X)

    def on_slice(
        self, xs: Floats, ys: Floats, features: tuple[int, int], through: Floats
    ) -> Floats:
        """f where two features take those values, with a row for each y."""
        if isinstance(self.source, Solution | Pivot | Blend):  # which may have a quicker way
            return self.source.scores_on_grid(xs, ys, features, through)
        points = np.tile(through, (len(ys), len(xs), 1))
        points[..., features[0]], points[..., features[1]] = xs, ys[:, None]
        return self(points.reshape(-1, len(through))).reshape(len(ys), len(xs))


@dataclass(frozen=True, eq=False)
class Blend:
    """A weighted sum of other scores under a kernel, plus a constant."""

    terms: tuple[tuple[ScoreFunction, float], ...]
    constant: float

    @classmethod
    def of(
        cls, scores: Sequence[ScoreFunction], weights: Sequence[float], constant: float = 0.0
    ) -> ScoreFunction:
        """The weights must be such that the sum's θ has length 1."""
        blend = cls(tuple(zip(scores, weights, strict=True)), constant)
        return ScoreFunction(blend, 1.0, support=scores[0].support)

    def decision_function(self, X: Floats) -> Floats:
        return np.asarray(sum(w * score(X) for score, w in self.terms) + self.constant)

    def scores_on_grid(
        self, xs: Floats, ys: Floats, features: tuple[int, int], through: Floats
    ) -> Floats:
        parts = (w * score.on_slice(xs, ys, features, through) for score, w in self.terms)
        return np.asarray(sum(parts) + self.constant)
