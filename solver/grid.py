"""A grid of points on which two features vary and the others are fixed, for drawing f."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import Array
from solver.errors import InvalidProblem


@dataclass(frozen=True, eq=False)
class PlaneGrid:
    xs: Array
    ys: Array
    features: tuple[int, int]  # that take the values xs and ys
    through: Array  # a point that gives the values of the others

    @property
    def fixed(self) -> list[int]:
        return [k for k in range(len(self.through)) if k not in self.features]

    def sampled(self, function: Callable[[Array], Array]) -> Array:
        """A function of points at every (x, y), with a row for each y."""
        points = np.empty((len(self.through), len(self.ys), len(self.xs)))
        points[:] = self.through[:, None, None]
        points[self.features[0]], points[self.features[1]] = self.xs, self.ys[:, None]
        return function(points.reshape(len(points), -1).T).reshape(points.shape[1:])


def checked_grid(
    xs: ArrayLike,
    ys: ArrayLike,
    features: tuple[int, int],
    through: ArrayLike | None,
    dimension: int,
) -> PlaneGrid:
    point = np.zeros(2) if through is None else np.asarray(through, float)
    if point.shape != (dimension,):
        raise InvalidProblem(f"through must be a point with {dimension} features")
    if len(set(features) & set(range(dimension))) != 2:
        raise InvalidProblem(f"features must be two different indices below {dimension}")
    return PlaneGrid(np.asarray(xs, float), np.asarray(ys, float), features, point)
