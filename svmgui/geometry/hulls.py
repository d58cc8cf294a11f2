"""Convex hulls in the plane, whole or reduced."""

import math

import numpy as np

from svmgui.exact_math import Floats, Integers

_FLAT = 1e-4  # of a hull's size: a corner that stands out less is not drawn


def convex_hull(points: Floats) -> Floats:
    """The corners in order, by Andrew's monotone chain. One or two for a flat set."""
    ordered = np.unique(points, axis=0).tolist()
    if len(ordered) < 3:
        return np.reshape(ordered, (-1, 2))

    def half(run: list[list[float]]) -> list[list[float]]:
        chain: list[list[float]] = []
        for x, y in run:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append([x, y])
        return chain[:-1]

    return np.array(half(ordered) + half(ordered[::-1]))


def least_mix(values: Floats, caps: Floats) -> tuple[Integers, Floats]:
    """Rows and their weights, which add up to 1 within the caps, for the least weighted value."""
    order = values.argsort()
    weights = caps[order]
    last = min(int(weights.cumsum().searchsorted(1)), len(order) - 1)
    weights[last] = 1 - weights[:last].sum()
    return order[: last + 1], weights[: last + 1]


def reduced_hull(points: Floats, caps: Floats | float) -> Floats:
    """The corners, in order, of the mixes in which no point's weight is above its cap."""
    low, size = points.min(axis=0), np.ptp(points, axis=0)
    size = np.where(size > 0, size, 1)
    scaled, each = (points - low) / size, np.full(len(points), caps)

    def farthest(way: Floats) -> Floats:
        rows, weights = least_mix(scaled @ -way, each)
        return np.asarray(weights @ scaled.take(rows, axis=0))

    def between(a: Floats, b: Floats) -> list[Floats]:
        outward = np.array([b[1] - a[1], a[0] - b[0]])
        corner = farthest(outward)
        if (corner - a) @ outward <= _FLAT * math.hypot(*outward):
            return []
        return [*between(a, corner), corner, *between(corner, b)]

    ends = [farthest(np.array(way)) for way in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    corners = [c for k in range(4) for c in (*between(ends[k - 1], ends[k]), ends[k])]
    return convex_hull(low + size * np.array(corners))
