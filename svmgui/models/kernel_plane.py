"""A plane in a kernel's feature space that holds θ, found through the Gram matrix."""

import math
from dataclasses import dataclass

import numpy as np

from svmgui.exact_math import Floats
from svmgui.geometry.score_function import Blend, ScoreFunction
from svmgui.models.optimum import Optimum

_SAMPLED = 50  # points, among which the second direction is looked for
_NEGLIGIBLE = 1e-9  # of the largest K(x, x)


@dataclass(frozen=True, eq=False)
class KernelPlane:
    """Each axis gives uᵀφ(x) for a unit vector u: first along θ, then at right angles to it."""

    axes: tuple[ScoreFunction, ...]  # only the first, if the points vary along θ alone

    @classmethod
    def of(cls, optimum: Optimum) -> "KernelPlane | None":
        """None if θ = 0. The second axis is the way in which two points differ most, besides θ."""
        if not (score := optimum.score_function):
            return None
        task, kernel = optimum.task, optimum.task.document.kernel
        along = Blend.of([score], [1 / score.norm], -optimum.solution.theta0 / score.norm)
        points = task.points[:: 1 + len(task) // _SAMPLED]
        gram, heights = kernel(points, points), along(points)
        rest = gram - np.outer(heights, heights)
        squares = rest.diagonal()[:, None] + rest.diagonal() - 2 * rest
        i, k = np.unravel_index(squares.argmax(), squares.shape)
        if squares[i, k] <= _NEGLIGIBLE * gram.diagonal().max():
            return cls((along,))
        whole = math.sqrt(squares[i, k] + (heights[i] - heights[k]) ** 2)
        apart = ScoreFunction.expansion(kernel, points[[i, k]], np.array([1.0, -1.0]), 0.0, whole)
        weights = np.array([heights[k] - heights[i], 1]) / math.sqrt(squares[i, k])
        return cls((along, Blend.of([along, apart], weights.tolist())))

    def project(self, points: Floats) -> Floats:
        """Where each φ(x) is, in two columns."""
        places = np.zeros((len(points), 2))
        for k, axis in enumerate(self.axes):
            places[:, k] = axis(points)
        return places
