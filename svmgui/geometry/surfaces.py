"""The surfaces on which f has a given value, inside a box in three dimensions."""

import itertools

import contourpy
import numpy as np

from svmgui.exact_math import Floats
from svmgui.geometry.score_function import ScoreFunction

_CORNERS = np.array(list(itertools.product((0, 1), repeat=3)))
_EDGES = np.array(
    [(a, b) for a, b in itertools.combinations(_CORNERS, 2) if np.abs(a - b).sum() == 1]
)
_SLICES, _SAMPLES = 11, 40


def box_edges(low: Floats, high: Floats) -> Floats:
    """12 × 2 × 3: both ends of each."""
    return np.where(_EDGES, high, low)


def plane_in_box(score: ScoreFunction, level: float, low: Floats, high: Floats) -> Floats:
    """The corners, in order, of the polygon on which a linear f has that value, if any."""
    edges = box_edges(low, high)
    start, end = (score(edges[:, k]) - level for k in (0, 1))
    cut = (start > 0) != (end > 0)
    shares = start[cut] / (start[cut] - end[cut])
    corners = edges[cut, 0] + shares[:, None] * (edges[cut, 1] - edges[cut, 0])
    if len(corners) < 3:
        return np.empty((0, 3))
    spokes = (corners - corners.mean(axis=0)) / (high - low)
    first, second = np.linalg.svd(spokes)[2][:2]
    return np.asarray(corners[np.arctan2(spokes @ second, spokes @ first).argsort()])


def wireframe(
    score: ScoreFunction, level: float, low: Floats, high: Floats, fixed: int
) -> list[Floats]:
    """The contours of a curved f in evenly spaced slices, on each of which one feature is fixed."""
    across, up = (k for k in range(3) if k != fixed)
    xs, ys = (np.linspace(low[k], high[k], _SAMPLES) for k in (across, up))
    curves = []
    for through in np.linspace(low, high, _SLICES):
        scores = score.on_slice(xs, ys, (across, up), through)
        for line in contourpy.contour_generator(xs, ys, scores).lines(level):
            curves.append(np.insert(np.asarray(line, float), fixed, through[fixed], axis=1))
    return curves
