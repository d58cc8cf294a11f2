"""Convex hulls in the plane."""

import numpy as np

from svmgui.exact_math import Floats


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
