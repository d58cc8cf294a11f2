"""A kernel's classifier seen another way: as a polynomial, as bumps, and in three dimensions."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from solver import Kernel, Polynomial
from svmgui.exact_math import Floats, Number, as_typed, total
from svmgui.models.optimum import Optimum

_LONGEST = 3  # the highest degree that is worth writing out


def is_square(kernel: Kernel) -> bool:
    """Whether K is (gamma·xᵀz)², the one kernel whose φ has three dimensions."""
    return isinstance(kernel, Polynomial) and (kernel.degree, kernel.coef0) == (2, 0)


def monomials(optimum: Optimum) -> dict[tuple[int, int], Number] | None:
    """f multiplied out: the coefficient of each x₁ᵃx₂ᵇ, by (a, b). None if that is too long."""
    kernel, task, rows = optimum.solution.kernel, optimum.task, optimum.support
    if not isinstance(kernel, Polynomial) or kernel.degree > _LONGEST:
        return None
    weights, (x1, x2) = optimum.lambdas[rows] * task.y[rows], task.x[rows].T
    d, gamma, coef0 = kernel.degree, as_typed(kernel.gamma), as_typed(kernel.coef0)
    terms: dict[tuple[int, int], Number] = {}
    for k in range(d, 0, -1):
        for b in range(k + 1):
            factor = math.comb(d, k) * math.comb(k, b) * gamma**k * coef0 ** (d - k)
            terms[k - b, b] = factor * total((weights * x1 ** (k - b) * x2**b).tolist())
    return terms | {(0, 0): optimum.theta0}  # Σλᵢyᵢ = 0 cancels the kernel's own constant


@dataclass(frozen=True, eq=False)
class Bump:
    """λᵢyᵢK(xᵢ, x): what one support vector adds to the score."""

    optimum: Optimum
    row: int

    def __call__(self, points: Floats) -> Floats:
        solution, row = self.optimum.solution, self.row
        weight = solution.lambdas[row] * solution.labels[row]
        return np.asarray(weight * solution.kernel(solution.points[[row]], points)[0])

    def scores_on_grid(self, xs: Floats, ys: Floats) -> Floats:
        return self(np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)).reshape(len(ys), -1)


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
