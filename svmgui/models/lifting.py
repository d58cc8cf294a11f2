"""A kernel's classifier seen another way: as a polynomial, as bumps, and in three dimensions."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from solver import Kernel, Polynomial
from svmgui.exact_math import Floats, Number, as_typed, total
from svmgui.geometry.score_function import ScoreFunction
from svmgui.models.optimum import Optimum

_HIGHEST_DEGREE, _MOST_TERMS = 3, 10  # that are worth writing out


def is_square(kernel: Kernel) -> bool:
    """Whether K is (gamma·xᵀz)², the one kernel whose φ has three dimensions."""
    return isinstance(kernel, Polynomial) and (kernel.degree, kernel.coef0) == (2, 0)


def monomials(optimum: Optimum) -> dict[tuple[int, ...], Number] | None:
    """f multiplied out: the coefficient of each x₁ᵃx₂ᵇ…, by (a, b, …). None if that is too long."""
    kernel, task, rows = optimum.solution.kernel, optimum.task, optimum.support
    d = task.document.dimension
    if not isinstance(kernel, Polynomial) or kernel.degree > _HIGHEST_DEGREE:
        return None
    if math.comb(d + kernel.degree, d) > _MOST_TERMS:
        return None
    weights, x = optimum.lambdas[rows] * task.y[rows], task.x[rows]
    degree, gamma, coef0 = kernel.degree, as_typed(kernel.gamma), as_typed(kernel.coef0)
    terms: dict[tuple[int, ...], Number] = {}
    for k in range(degree, 0, -1):
        for factors in combinations_with_replacement(range(d), k):
            powers = tuple(map(factors.count, range(d)))
            count = math.perm(degree, k) // math.prod(map(math.factorial, powers))
            products = weights * x[:, factors].prod(axis=1)
            terms[powers] = count * gamma**k * coef0 ** (degree - k) * total(products)
    return terms | {(0,) * d: optimum.theta0}  # Σλᵢyᵢ = 0 cancels the kernel's own constant


@dataclass(frozen=True, eq=False)
class Bump:
    """λᵢyᵢK(xᵢ, x): what one support vector adds to the score."""

    optimum: Optimum
    row: int

    def decision_function(self, X: Floats) -> Floats:
        solution, row = self.optimum.solution, self.row
        weight = solution.lambdas[row] * solution.labels[row]
        return np.asarray(weight * solution.kernel(solution.points[[row]], X)[0])

    @property
    def score_function(self) -> ScoreFunction:
        solution = self.optimum.solution
        own = solution.points[[self.row]]
        norm = solution.lambdas[self.row] * math.sqrt(solution.kernel(own, own)[0, 0])
        return ScoreFunction(self, norm, support=own)


@dataclass(frozen=True, eq=False)
class Lift:
    """A map of the plane into space, where `normal`·p + `offset` is the score."""

    place: Callable[[Floats], Floats]
    normal: Floats | None = None
    offset: float = 0.0


def into_features(kernel: Kernel, optimum: Optimum | None) -> Lift:
    """x ↦ φ(x), with the solver's own plane: θ = Σλᵢyᵢφ(xᵢ)."""
    if not optimum or not optimum.norm_squared:
        return Lift(kernel.feature_map)
    solution = optimum.solution
    theta = (solution.lambdas * solution.labels) @ kernel.feature_map(solution.points)
    return Lift(kernel.feature_map, theta, solution.theta0)


def onto_graph(height: Callable[[Floats], Floats], with_plane: bool) -> Lift:
    """x ↦ (x, height(x))."""
    normal = np.array([0.0, 0.0, 1.0]) if with_plane else None
    return Lift(lambda points: np.column_stack([points, height(points).astype(float)]), normal)
