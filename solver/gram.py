"""The kernel matrix of a problem's points, read a few rows at a time."""

import numpy as np

from solver.arithmetic import Arithmetic, Array, Rows
from solver.kernels import Kernel, block_of, weighted_sum

CACHE_ENTRIES = 32_000_000  # 256 MB, which is the whole matrix of 5,600 points


class Gram:
    """Rows are computed on demand, and forgotten unless `keep_rows` has been called.

    A kernel that is not known to be valid has its whole matrix computed at once, so that the
    values that are checked are the values that are used.

    Attributes
    ----------
    lengths, grain
        |K(xᵢ, xⱼ)| ≤ lengthᵢ·lengthⱼ, and each value is computed to within `grain` of that.
    """

    def __init__(self, kernel: Kernel, X: Array, arithmetic: Arithmetic) -> None:
        self.kernel, self.arithmetic = kernel, arithmetic
        self.points = arithmetic.array(X)
        if kernel.linear and arithmetic.native:
            self.points = self.points - self.points.mean(axis=0)
        self.grain = kernel._rounding(X.shape[1]) * arithmetic.epsilon
        self._cache: Array | None = None
        if kernel._known_valid:
            self.diagonal = squares = kernel._diagonal(self.points, arithmetic)
        else:
            self._cache, self._count = self._computed(np.arange(len(X))), len(X)
            self._places = np.arange(len(X))
            self.diagonal = self._cache.diagonal()
            squares = np.maximum(self._cache.max(axis=1), -self._cache.min(axis=1))
        self.lengths = np.zeros(len(X), int) if arithmetic.exact else np.sqrt(squares)

    def __len__(self) -> int:
        return len(self.points)

    def keep_rows(self) -> None:
        """From now on, cache as many rows as fit in `CACHE_ENTRIES`."""
        if self._cache is None:
            size = len(self)
            self._cache, self._count = np.empty((min(size, CACHE_ENTRIES // size), size)), 0
            self._places = np.full(size, -1)  # of each point's row in the cache

    def rows(self, rows: Rows, out: Array) -> None:
        """Write those rows into `out`."""
        if self._cache is None:
            self._computed(rows, out)
            return
        step = block_of(len(self))
        for first in range(0, len(rows), step):
            part, target = rows[first : first + step], out[first : first + step]
            places = self._fetch(part)
            target[:] = self._cache[places]
            target[places < 0] = self._computed(part[places < 0])

    def among(self, rows: Rows) -> Array:
        """The square matrix of those points alone, as a new array."""
        square = np.empty((len(rows), len(rows)), self.points.dtype)
        points, step = self.points[rows], block_of(len(rows))
        if self._cache is not None and (places := self._places[rows]).min() >= 0:
            for target, place in zip(square, places.tolist(), strict=True):
                self._cache[place].take(rows, out=target, mode="clip")
            return square
        for first in range(0, len(rows), step):
            part = slice(first, first + step)
            square[part] = self.kernel._between(points[part], points, self.arithmetic)
        return square

    def weighted_sum(self, weights: Array, rows: Rows) -> Array:
        """The sum of those rows, each times its weight."""
        points, arithmetic = self.points, self.arithmetic
        if self._cache is None or self.kernel.linear:
            return weighted_sum(self.kernel, weights, points[rows], points, arithmetic)
        places = self._fetch(rows)
        absent = places < 0
        total = weighted_sum(self.kernel, weights[absent], points[rows[absent]], points, arithmetic)
        places, weights = places[~absent], weights[~absent]
        if 3 * len(places) > self._count:  # one pass over the cache beats copying rows out of it
            spread = arithmetic.full(self._count)
            spread[places] = weights
            return np.asarray(total + spread @ self._cache[: self._count])
        step = max(1, 2**16 // len(self))
        for first in range(0, len(places), step):
            total += weights[first : first + step] @ self._cache[places[first : first + step]]
        return total

    def _fetch(self, rows: Rows) -> Rows:
        """The place of each row in the cache, or −1 if there is no room for it."""
        assert self._cache is not None
        new = rows[self._places[rows] < 0][: len(self._cache) - self._count]
        if len(new):
            end = self._count + len(new)
            self._computed(new, self._cache[self._count : end])
            self._places[new], self._count = np.arange(self._count, end), end
        return self._places[rows]

    def _computed(self, rows: Rows, out: Array | None = None) -> Array:
        points, step = self.points, block_of(len(self))
        out = np.empty((len(rows), len(self)), points.dtype) if out is None else out
        for first in range(0, len(rows), step):
            part = slice(first, first + step)
            out[part] = self.kernel._between(points[rows[part]], points, self.arithmetic)
        return out
