"""A kernel's classifier seen another way: as a polynomial, as bumps, and in the space of φ."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from solver import Kernel, Polynomial
from svmgui.exact_math import Floats, Number, as_typed, total
from svmgui.geometry.score_function import ScoreFunction
from svmgui.kernels.typed import Typed, TypedMap
from svmgui.models import mapping
from svmgui.models.optimum import Optimum

_HIGHEST_DEGREE, _MOST_TERMS = 3, 10  # that are worth writing out


def is_square(kernel: Kernel) -> bool:
    """Whether K is (gamma·xᵀz)²."""
    return isinstance(kernel, Polynomial) and (kernel.degree, kernel.coef0) == (2, 0)


def is_short_map(kernel: Kernel) -> bool:
    """Whether φ was typed, with few enough components to be drawn."""
    return isinstance(kernel, TypedMap) and len(kernel.trees) <= 3


def can_draw_features(kernel: Kernel, dimension: int) -> bool:
    """Whether the lifted points are drawn: a parabola for one feature, and a cone for two."""
    if dimension == 1:
        return isinstance(kernel, Polynomial) and kernel.degree == 2
    return dimension == 2 and is_square(kernel)


def images(kernel: Kernel, points: Floats) -> Floats:
    """φ(x) with the constant feature that `feature_map` omits, so that φ(x)ᵀφ(z) is K(x, z)."""
    origin = np.zeros((1, points.shape[1]))
    constant, features = math.sqrt(kernel(origin, origin)[0, 0]), kernel.feature_map(points)
    return np.insert(features, 0, constant, axis=1) if constant else features


def monomials(optimum: Optimum) -> dict[tuple[int, ...], Number] | None:
    """f multiplied out: the coefficient of each x₁ᵃx₂ᵇ…, by (a, b, …). None if that is too long."""
    kernel, task, rows = optimum.solution.kernel, optimum.task, optimum.support
    d = task.document.dimension
    if isinstance(kernel, Typed) and d < _MOST_TERMS:
        found = mapping.monomials(optimum, kernel, _HIGHEST_DEGREE)
        return found if found and len(found) <= _MOST_TERMS else None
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
        norm = solution.lambdas[self.row] * math.sqrt(abs(solution.kernel(own, own)[0, 0]))
        return ScoreFunction(self, norm, support=own)


@dataclass(frozen=True, eq=False)
class Lift:
    """A map of the data to points p of another space, where `normal`·p + `offset` is the score."""

    place: Callable[[Floats], Floats]
    normal: Floats | None = None
    offset: float = 0.0


def into_features(kernel: Kernel, optimum: Optimum | None) -> Lift:
    """x ↦ φ(x), with the solver's own plane: θ = Σλᵢyᵢφ(xᵢ)."""
    place = kernel.images if isinstance(kernel, TypedMap) else kernel.feature_map
    if not optimum or not optimum.norm_squared:
        return Lift(place)
    solution = optimum.solution
    theta = (solution.lambdas * solution.labels) @ place(solution.points)
    return Lift(place, theta, solution.theta0)


def onto_parabola(optimum: Optimum | None) -> Lift:
    """x ↦ (x, x²) for one feature. The f of any kernel of degree 2 is linear there."""

    def place(points: Floats) -> Floats:
        return np.column_stack([points, points**2])

    if not optimum or not optimum.norm_squared or not (terms := monomials(optimum)):
        return Lift(place)
    return Lift(place, np.array([terms[1,], terms[2,]], dtype=float), float(terms[0,]))
