"""The boundary of a vote among nearest neighbours, as the zero level of a continuous score."""

from dataclasses import dataclass

import numpy as np

from svmgui.exact_math import Floats, Integers
from svmgui.geometry.score_function import ScoreFunction


@dataclass(frozen=True, eq=False)
class _Vote:
    """A class wins where the last voter that it needs is nearer than the other class's."""

    sides: tuple[Floats, Floats]  # the points of class +1, and of −1
    needed: tuple[int, int]

    def decision_function(self, X: Floats) -> Floats:
        plus, minus = map(_distance_to_kth, (X, X), self.sides, self.needed)
        return minus - plus


def vote_score(points: Floats, labels: Integers, voters: int) -> ScoreFunction | None:
    """Positive where most of the nearest are +1. None if one class wins everywhere."""
    sides = points[labels > 0], points[labels < 0]
    needed = voters // 2 + 1, (voters + 1) // 2  # a tie goes to −1
    if len(sides[0]) < needed[0] or len(sides[1]) < needed[1]:
        return None
    return ScoreFunction(_Vote(sides, needed), 1.0, support=points[:0])


def _distance_to_kth(places: Floats, points: Floats, k: int) -> Floats:
    places, points = places - points[0], points - points[0]  # so that the squares do not cancel
    partial = (points**2).sum(axis=1) - 2 * places @ points.T
    partial.partition(k - 1)
    return np.asarray(np.sqrt((partial[:, k - 1] + (places**2).sum(axis=1)).clip(0)))
