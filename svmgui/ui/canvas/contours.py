"""Lines and regions of a score that has been sampled on a grid of pixels."""

import math
from itertools import pairwise

import contourpy
import numpy as np

from svmgui.exact_math import Floats

_Corner = tuple[float, float, float]  # x, y and the score there


class Curved:
    def __init__(self, xs: Floats, ys: Floats, scores: Floats) -> None:
        self._tracer = contourpy.contour_generator(xs, ys, scores, fill_type="ChunkCombinedOffset")
        self._least, self._most = scores.min(), scores.max()

    def lines(self, level: float) -> list[Floats]:
        return [np.asarray(line, dtype=float) for line in self._tracer.lines(level)]

    def region(self, low: float, high: float) -> list[Floats]:
        if low > self._most or high < self._least:
            return []
        (points,), (offsets,) = self._tracer.filled(low, high)[:2]
        if points is None or offsets is None:
            return []
        return [np.asarray(points[a:b], dtype=float) for a, b in pairwise(offsets)]


class Flat:
    """A linear score, from its four corners. Clipping a rectangle is quicker than tracing."""

    def __init__(self, xs: Floats, ys: Floats, scores: Floats) -> None:
        (left, right), (top, bottom), ((a, b), (d, c)) = xs.tolist(), ys.tolist(), scores.tolist()
        self._corners = [(left, top, a), (right, top, b), (right, bottom, c), (left, bottom, d)]

    def lines(self, level: float) -> list[Floats]:
        ends = [(x, y) for x, y, score in _clipped(self._corners, level, 1) if score == level]
        return [np.array([min(ends), max(ends)])] if len(set(ends)) > 1 else []

    def region(self, low: float, high: float) -> list[Floats]:
        outline = _clipped(_clipped(self._corners, low, 1), high, -1)
        return [np.array([corner[:2] for corner in outline])] if len(outline) > 2 else []


def _clipped(polygon: list[_Corner], level: float, side: int) -> list[_Corner]:
    """The part where the score is above the level (side 1) or below it (−1)."""
    if math.isinf(level):
        return polygon
    kept = []
    for (x, y, f), (next_x, next_y, next_f) in pairwise(polygon + polygon[:1]):
        if side * (f - level) >= 0:
            kept.append((x, y, f))
        if (f < level < next_f) or (next_f < level < f):
            share = (level - f) / (next_f - f)
            kept.append((x + share * (next_x - x), y + share * (next_y - y), level))
    return kept
