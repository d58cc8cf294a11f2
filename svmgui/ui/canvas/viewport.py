"""Which part of the plane is in view, and where it is in pixels."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF

from svmgui.exact_math import Flags, Floats, Pair, round_step

_SNAP_PIXELS = 22  # the least distance between grid lines


@lru_cache(maxsize=8)
def _step(scale: float, snap: bool) -> Fraction:
    return round_step(_SNAP_PIXELS / scale, (1, 5)) if snap else round_step(0.2 / scale, (1,))


@dataclass(frozen=True)
class Viewport:
    rect: QRectF  # the plot area
    low: Pair  # the data at its bottom left
    high: Pair  # and at its top right
    cell: int = 4  # pixels between the samples of a curved score

    def __hash__(self) -> int:
        return hash((self.low, self.high))

    @cached_property
    def edges(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        return self.rect.left(), self.rect.top(), self.rect.right(), self.rect.bottom()

    @cached_property
    def scale(self) -> Floats:
        """Pixels a unit along each axis; negative for x₂, as pixels count downward."""
        size = np.array([self.rect.width(), -self.rect.height()])
        scale: Floats = size / np.subtract(self.high, self.low)
        return scale

    @cached_property
    def _corner(self) -> Floats:
        return np.array([self.rect.left(), self.rect.bottom()])

    def to_pixels(self, data: ArrayLike | object) -> Floats:
        columns = np.asarray(data, dtype=float, order="F")  # numpy is slow along rows of two
        return np.asarray(self._corner + (columns - self.low) * self.scale)

    def to_data(self, pixels: ArrayLike) -> Floats:
        return np.asarray(self.low + (np.asarray(pixels, dtype=float) - self._corner) / self.scale)

    def direction(self, vector: ArrayLike | object) -> Floats:
        """The unit vector in pixels that points the way of a vector in the data."""
        stretched = np.asarray(vector, dtype=float) * self.scale
        return np.asarray(stretched / math.hypot(*stretched.tolist()))

    def holds(self, pixels: Floats, inset: float = 0.0) -> Flags:
        (left, top, right, bottom), x, y = self.edges, pixels[..., 0], pixels[..., 1]
        across = (left + inset <= x) & (x <= right - inset)
        return np.asarray(across & (top + inset <= y) & (y <= bottom - inset))

    def steps(self, snap: bool) -> tuple[Fraction, Fraction]:
        """The grid's spacing or, without snapping, the coarsest decimal that a pixel needs."""
        first, second = (_step(abs(scale), snap) for scale in self.scale.tolist())
        return first, second

    def multiples(self, axis: int, step: Fraction) -> list[float]:
        first, last = np.ceil(self.low[axis] / step), np.floor(self.high[axis] / step)
        return [float(k * step) for k in range(int(first), int(last) + 1)]
