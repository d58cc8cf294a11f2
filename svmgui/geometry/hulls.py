"""Convex hulls in the plane, whole or reduced."""

import numpy as np

from svmgui.exact_math import Floats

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


def capped_weights(values: Floats, caps: Floats | float) -> Floats:
    """The weights that add up to 1, none above its cap, with the least weighted sum of values."""
    order, weights = values.argsort(), np.empty(len(values))
    filled = np.broadcast_to(caps, len(values))[order].cumsum().clip(max=1)
    weights[order] = np.diff(filled, prepend=0)
    return weights


def reduced_hull(points: Floats, caps: Floats | float) -> Floats:
    """The corners, in order, of the mixes in which no point's weight is above its cap."""
    low, size = points.min(axis=0), np.ptp(points, axis=0)
    size = np.where(size > 0, size, 1)
    scaled = (points - low) / size

    def farthest(way: Floats) -> Floats:
        return np.asarray(capped_weights(-scaled @ way, caps) @ scaled)

    def between(a: Floats, b: Floats) -> list[Floats]:
        outward = np.array([b[1] - a[1], a[0] - b[0]])
        corner = farthest(outward)
        if (corner - a) @ outward <= _FLAT * np.hypot(*outward):
            return []
        return [*between(a, corner), corner, *between(corner, b)]

    ends = [farthest(np.array(way)) for way in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    corners = [c for k in range(4) for c in (*between(ends[k - 1], ends[k]), ends[k])]
    return convex_hull(low + size * np.array(corners))
