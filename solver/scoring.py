"""f(x) at new points, in whichever form keeps its digits."""

from dataclasses import dataclass

import numpy as np

from solver.arithmetic import FLOATS, Arithmetic, Array, Number
from solver.feature_space import FeatureSpace
from solver.gram import Gram, weighted_sum
from solver.grid import PlaneGrid
from solver.kernel_space import KernelSpace
from solver.kernels import Kernel
from solver.problem import Problem
from solver.space import Space
from solver.verification import VerifiedOptimum

VISIBLE = 1e-3  # the error in f that a picture would show


@dataclass(frozen=True, eq=False)
class Plane:
    """f(x) = θᵀ(φ(x) − centre) + offset"""

    kernel: Kernel
    theta: Array
    centre: Array
    offset: Number
    arithmetic: Arithmetic = FLOATS

    def __call__(self, X: Array) -> Array:
        features = self.kernel._features(self.arithmetic.array(X), self.arithmetic)
        return np.asarray((features - self.centre) @ self.theta + self.offset)

    def on_grid(self, grid: PlaneGrid) -> Array:
        return grid.sampled(self)


@dataclass(frozen=True, eq=False)
class KernelExpansion:
    """f(x) = Σβᵢ K(xᵢ, x) + θ₀, over the support vectors"""

    kernel: Kernel
    points: Array
    signed: Array
    theta0: Number
    arithmetic: Arithmetic = FLOATS

    def __call__(self, X: Array) -> Array:
        with self.arithmetic.context():
            Z = self.arithmetic.array(X)
            expansion = weighted_sum(self.kernel, self.signed, self.points, Z, self.arithmetic)
            return np.asarray(expansion + self.theta0)

    def in_floats(self) -> "KernelExpansion":
        points, signed = self.points.astype(float), self.signed.astype(float)
        return KernelExpansion(self.kernel, points, signed, float(self.theta0))

    def float_error(self) -> float:
        """A bound on the error of `in_floats` among the support vectors."""
        rounded = self.in_floats()
        with np.errstate(over="ignore", invalid="ignore"):
            lengths = Gram(self.kernel, rounded.points, FLOATS).lengths
            return float(FLOATS.epsilon * lengths.max() * (abs(rounded.signed) @ lengths))

    def on_grid(self, grid: PlaneGrid) -> Array:
        if not self.arithmetic.native and self.float_error() < VISIBLE:
            return self.in_floats().on_grid(grid)
        if not self.kernel._factorises:
            return grid.sampled(self)
        with self.arithmetic.context():
            across = self._factor([grid.features[0]], grid.xs[:, None])
            up = self._factor([grid.features[1]], grid.ys[:, None])
            weights = self.signed
            if fixed := grid.fixed:
                weights = weights * self._factor(fixed, grid.through[None, fixed])[:, 0]
            return np.asarray((up.T * weights) @ across + self.theta0)

    def _factor(self, features: list[int], Z: Array) -> Array:
        """The kernel on those features alone."""
        arithmetic = self.arithmetic
        factor = self.kernel._between(self.points[:, features], arithmetic.array(Z), arithmetic)
        # Products that underflow are many times slower.
        return np.maximum(factor, 1e-100) if arithmetic.native else factor


Scorer = Plane | KernelExpansion


def scorer_for(
    problem: Problem, space: Space, verified: VerifiedOptimum
) -> tuple[Scorer, list[Number]]:
    """The decision function, and the least and greatest θ₀."""
    kernel, arithmetic = problem.kernel, space.arithmetic
    shift = (verified.shifts[0] + verified.shifts[1]) / 2
    if isinstance(space, FeatureSpace):
        at_origin = float(space.theta @ space.centre)
        plane = Plane(kernel, space.theta, space.centre, shift)
        return plane, [end - at_origin for end in verified.shifts]
    assert isinstance(space, KernelSpace)
    support = np.flatnonzero(verified.signed)
    signed = verified.signed[support] * int(verified.norm_squared > 0)
    expansion = KernelExpansion(kernel, space.gram.points[support], signed, shift, arithmetic)
    linear, theta0_range = kernel.linear, list(verified.shifts)
    if linear or (arithmetic.digits and kernel._has_few_features(problem.X.shape[1])):
        features = kernel._features(expansion.points, arithmetic)
        theta, offset = signed @ features, verified.scores[support[0]]
        if arithmetic.exact:
            return Plane(kernel, theta, features[0], offset, arithmetic), theta0_range
        if arithmetic.native:  # the space has centred the points
            theta0_range = [end - theta @ problem.X.mean(axis=0) for end in verified.shifts]
        if linear or (abs(features) @ abs(theta)).max() < FLOATS.accuracy / FLOATS.epsilon / 64:
            centre = kernel.feature_map(problem.X[support[:1]])[0]
            return Plane(kernel, theta.astype(float), centre, float(offset)), theta0_range
    if arithmetic.digits and expansion.float_error() < FLOATS.accuracy / 64:
        expansion = expansion.in_floats()
    return expansion, theta0_range
