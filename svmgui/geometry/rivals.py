"""Boundaries that separate the classes but are not the widest, to compare with the optimum."""

import math
from dataclasses import dataclass

from svmgui.exact_math import Floats, Integers
from svmgui.geometry.score_function import Blend, ScoreFunction


@dataclass(frozen=True, eq=False)
class Rival:
    """A boundary normalᵀx = offset, with ‖normal‖ = 1."""

    name: str
    normal: Floats
    offset: float
    margin: float
    axes: tuple[ScoreFunction, ...] = ()  # under a kernel, they give the coordinates of x

    @property
    def score_function(self) -> ScoreFunction:
        if self.axes:
            return Blend.of(self.axes, self.normal[: len(self.axes)].tolist(), -self.offset)
        return ScoreFunction.linear(self.normal, -self.offset)


def rivals(
    points: Floats, labels: Integers, widest: Floats, sideways: Floats | None
) -> list[Rival]:
    """Three rivals of the boundary whose normal is the unit vector `widest`.

    Two are turned toward or away from `sideways`, a unit vector at right angles to it. With one
    feature there is no such vector, and they are only shifted.
    """
    plus, minus = points[labels > 0], points[labels < 0]

    def corridor(turn: float) -> tuple[Floats, float, float]:
        normal = widest if sideways is None else math.cos(turn) * widest + math.sin(turn) * sideways
        return normal, float((minus @ normal).max()), float((plus @ normal).min())

    def farthest_turn(limit: float) -> float:
        possible = 0.0
        for _ in range(30):
            middle = (possible + limit) / 2
            _, low, high = corridor(middle)
            possible, limit = (middle, limit) if low < high else (possible, middle)
        return possible

    turns = (0.6 * farthest_turn(math.pi / 2), 0.0, 0.75 * farthest_turn(-math.pi / 2))
    shares = (0.8, 0.1, 0.35) if sideways is None else (0.5, 0.1, 0.5)  # of the way across
    found = []
    for name, turn, share in zip("ABC", turns, shares, strict=True):
        normal, low, high = corridor(turn)
        margin = min(share, 1 - share) * (high - low)
        found.append(Rival(name, normal, low + share * (high - low), margin))
    return found
