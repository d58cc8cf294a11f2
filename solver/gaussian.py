"""The RBF kernel on many features, from one matrix product.

With the points centred, −γ‖x − z‖² = 2γxᵀz − γ‖x‖² − γ‖z‖². That sum cancels for near points, and
leaves K with an error in proportion to K·γ(‖x‖² + ‖z‖²). As ‖z‖² ≤ 2‖x‖² + 2‖x − z‖², that factor
is below 4 wherever K·γ‖x‖² ≤ 1. The other values are worked out again by subtracting first.
"""

import math
from collections.abc import Callable

import numpy as np

from solver.arithmetic import Array

FEWEST_FEATURES = 4  # with fewer, subtracting is as quick
FEWEST_POINTS = 64
LARGEST_SQUARE = 1e8  # γ‖x‖², past which the product cannot even tell which points are near


def rounding(dimension: int) -> int:
    """A bound on the error of a value, in units of epsilon."""
    return 8 + 2 * math.isqrt(dimension)


class GaussianRows:
    """K(x, z) against fixed points Z. `subtracting` is the slow way, for when all are near."""

    def __init__(
        self, gamma: float, Z: Array, subtracting: Callable[[Array, Array], Array]
    ) -> None:
        self._gamma, self._Z, self._subtracting = gamma, Z, subtracting
        self._centre = Z.mean(axis=0)
        self._right = np.ones((Z.shape[1] + 2, len(Z)))
        centred = np.subtract(Z.T, self._centre[:, None], out=self._right[:-2])
        self._right[-1] = -gamma * np.einsum("kj,kj->j", centred, centred)

    def __call__(self, X: Array, part: slice) -> Array:
        Z = self._Z[part]
        centred = X - self._centre
        squares = self._gamma * np.einsum("ik,ik->i", centred, centred)
        if not squares.max() <= LARGEST_SQUARE:
            return self._subtracting(X, Z)
        left = np.ones((len(X), len(self._right)))
        left[:, :-2], left[:, -2] = 2 * self._gamma * centred, -squares
        values: Array = left @ self._right[:, part]
        np.exp(values, out=values)
        near = np.flatnonzero(values > 1 / np.maximum(squares, 0.5)[:, None])
        if len(near) > max(values.size // 8, 64):
            return self._subtracting(X, Z)
        rows, columns = np.divmod(near, len(Z))
        gaps = X[rows] - Z[columns]
        values.put(near, np.exp(-self._gamma * np.einsum("ik,ik->i", gaps, gaps)))
        return values
