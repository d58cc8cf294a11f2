"""The kernel matrix of a problem's points, read a few rows at a time."""

from collections.abc import Callable
from functools import cached_property, partial

import numpy as np

from solver.arithmetic import FLOATS, Arithmetic, Array, Number, Rows
from solver.kernels import Kernel, Shortcut

CACHE_ENTRIES = 32_000_000  # 256 MB, which is the whole matrix of 5,600 points


class Gram:
    """Rows are computed on demand, and forgotten unless `keep_rows` has been called.

    A kernel that is not known to be valid has its whole matrix computed at once, so that the
    values that are checked are the values that are used. If `quick`, the values come from the
    kernel's shortcut, where it has one.
    """

    def __init__(
        self, kernel: Kernel, X: Array, arithmetic: Arithmetic, quick: bool = False
    ) -> None:
        self.kernel, self.arithmetic, self._X, self._quick = kernel, arithmetic, X, quick
        self._cache: Array | None = None
        if not kernel._known_valid:
            self._cache, self._count = self._computed(np.arange(len(X))), len(X)
            self._places = np.arange(len(X))

    @cached_property
    def points(self) -> Array:
        if self.kernel.linear and self.arithmetic.native:
            return np.asarray(self._X - self._X.mean(axis=0))
        return self.arithmetic.array(self._X)

    @cached_property
    def shortcut(self) -> Shortcut | None:
        return self.kernel._shortcut(self.points) if self._quick else None

    @cached_property
    def diagonal(self) -> Array:
        if self.kernel._known_valid:
            return self.kernel._diagonal(self.points, self.arithmetic)
        return self.whole().diagonal()

    @cached_property
    def lengths(self) -> Array:
        """Such that |K(xᵢ, xⱼ)| ≤ lengthᵢ·lengthⱼ; all 0 where there is no rounding to bound."""
        if self.arithmetic.exact:
            return np.zeros(len(self), int)
        if self.kernel._known_valid:
            return np.asarray(np.sqrt(self.diagonal))
        return np.asarray(np.sqrt(np.maximum(self.whole().max(axis=1), -self.whole().min(axis=1))))

    @property
    def grain(self) -> Number:
        """A bound on the error of K(xᵢ, xⱼ), over lengthᵢ·lengthⱼ."""
        rounding = self.shortcut.rounding if self.shortcut else self.kernel._rounding
        return rounding * self.arithmetic.epsilon

    def _against_all(self, X: Array) -> Array:
        if self.shortcut:
            return self.shortcut.rows(X, slice(None))
        return self.kernel._between(X, self.points, self.arithmetic)

    def __len__(self) -> int:
        return len(self._X)

    def keep_rows(self) -> None:
        """From now on, cache as many rows as fit in `CACHE_ENTRIES`."""
        if self._cache is None:
            size = len(self)
            self._cache, self._count = np.empty((min(size, CACHE_ENTRIES // size), size)), 0
            self._places = np.full(size, -1)  # of each point's row in the cache

    def rows(self, rows: Rows, out: Array) -> None:
        """Write those rows into `out`."""
        if self._cache is not None and (places := self._fetch(rows)).min() >= 0:
            self._cache.take(places, axis=0, out=out, mode="clip")
        else:
            self._computed(rows, out)

    def whole(self) -> Array:
        """The matrix of a problem that is small enough for the cache. It must not be changed."""
        self.keep_rows()
        assert self._cache is not None
        everyone = np.arange(len(self))
        if not np.array_equal(self._places, everyone):
            self._places, self._count = everyone, len(self)
            self._square(self.points, self._cache)
        return self._cache

    def among(self, rows: Rows) -> Array:
        """The square matrix of those points alone, as a new array."""
        points, step = self.points[rows], _block_of(len(self))
        square = np.empty((len(rows), len(rows)), points.dtype)
        if self._cache is not None and (places := self._places[rows]).min() >= 0:
            for first in range(0, len(rows), step):
                part = slice(first, first + step)
                self._cache[places[part]].take(rows, axis=1, out=square[part], mode="clip")
            return square
        return self._square(points, square)

    def _square(self, points: Array, out: Array) -> Array:
        """Compute one triangle, a strip at a time, and mirror it."""
        shortcut = self.kernel._shortcut(points) if self._quick else None
        step = min(64, 1 + 2**17 // len(points))
        for first in range(0, len(points), step):
            part, before = slice(first, first + step), slice(first + step)
            if shortcut:
                strip = shortcut.rows(points[part], before)
            else:
                strip = self.kernel._between(points[part], points[before], self.arithmetic)
            out[part, before], out[:first, part] = strip, strip[:, :first].T
        return out

    def weighted_sum(self, weights: Array, rows: Rows) -> Array:
        """The sum of those rows, each times its weight."""
        points, arithmetic = self.points, self.arithmetic
        if self.kernel.linear:
            return weighted_sum(self.kernel, weights, points[rows], points, arithmetic)
        total = arithmetic.full(len(self))
        if self._cache is None:
            return _summed(total, weights, self._against_all, points[rows])
        places = self._fetch(rows)
        absent = places < 0
        _summed(total, weights[absent], self._against_all, points[rows[absent]])
        places, weights = places[~absent], weights[~absent]
        if 3 * len(places) > self._count:  # one pass over the cache beats copying rows out of it
            spread = arithmetic.full(self._count)
            spread[places] = weights
            return np.asarray(total + spread @ self._cache[: self._count])
        return _summed(total, weights, self._cache.__getitem__, places)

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
        out = np.empty((len(rows), len(self)), self.points.dtype) if out is None else out
        return _filled(out, self._against_all, self.points[rows])


def weighted_sum(
    kernel: Kernel, weights: Array, X: Array, Z: Array, arithmetic: Arithmetic
) -> Array:
    """Σᵢ weightᵢ·K(xᵢ, z) for each z."""
    if kernel.linear and len(X):
        return np.asarray(Z @ (weights @ X))
    shortcut = kernel._shortcut(Z) if arithmetic.native else None
    if shortcut and shortcut.rounding * FLOATS.epsilon * abs(weights).sum() < FLOATS.accuracy / 64:
        return _summed(np.zeros(len(Z)), weights, lambda part: shortcut.rows(part, slice(None)), X)
    rows = partial(kernel._between, Z=Z, arithmetic=arithmetic)
    return _summed(arithmetic.full(len(Z)), weights, rows, X)


def _block_of(columns: int) -> int:
    """How many rows to work on at a time, to stay in the processor's cache."""
    return max(1, 2**15 // max(1, columns))


def _filled(out: Array, rows: Callable[[Array], Array], X: Array) -> Array:
    step = _block_of(out.shape[1])
    for first in range(0, len(X), step):
        out[first : first + step] = rows(X[first : first + step])
    return out


def _summed(total: Array, weights: Array, rows: Callable[[Array], Array], X: Array) -> Array:
    step = _block_of(len(total))
    for first in range(0, len(X), step):
        total += weights[first : first + step] @ rows(X[first : first + step])
    return total
