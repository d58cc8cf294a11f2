"""Figures in the plane that the lessons draw beside the optimum."""

import math
from dataclasses import dataclass

import numpy as np

from svmgui.document.document import Document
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


@dataclass(frozen=True, eq=False)
class Rival:
    """A line normalᵀx = offset that separates the classes, with ‖normal‖ = 1."""

    name: str
    normal: Floats
    offset: float
    margin: float

    def scores_on_grid(self, xs: Floats, ys: Floats) -> Floats:
        scores: Floats = self.normal[0] * xs + self.normal[1] * ys[:, None] - self.offset
        return scores


def rivals(document: Document, theta: Floats) -> list[Rival]:
    """Three separating lines that are not the widest, whose normal is `theta`."""
    plus, minus = (document.points[document.labels == y] for y in (1, -1))
    widest = math.atan2(theta[1], theta[0])

    def corridor(turn: float) -> tuple[Floats, float, float]:
        normal = np.array([math.cos(widest + turn), math.sin(widest + turn)])
        return normal, float((minus @ normal).max()), float((plus @ normal).min())

    def farthest_turn(limit: float) -> float:
        possible = 0.0
        for _ in range(30):
            middle = (possible + limit) / 2
            _, low, high = corridor(middle)
            possible, limit = (middle, limit) if low < high else (possible, middle)
        return possible

    left, right = farthest_turn(math.pi / 2), farthest_turn(-math.pi / 2)
    found = []
    for name, turn, share in (("A", 0.6 * left, 0.5), ("B", 0.0, 0.1), ("C", 0.75 * right, 0.5)):
        normal, low, high = corridor(turn)
        found.append(Rival(name, normal, low + share * (high - low), share * (high - low)))
    return found
