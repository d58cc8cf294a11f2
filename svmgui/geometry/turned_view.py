"""Three features, seen by a camera that can be turned about them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmgui.exact_math import Floats, Pair
from svmgui.geometry.projection import AffineProjection
from svmgui.geometry.score_function import ScoreFunction

START: Pair = (-0.45, 0.3)
_STEEPEST = 1.5  # radians above or below the horizon
_PADDING = 0.12  # of the box round the points


def camera(angles: Pair) -> Floats:
    """For angles round the vertical and above the horizon: rows pointing right, up and at us."""
    (c, cos), (s, sin) = np.cos(angles), np.sin(angles)
    return np.array([(c, -s, 0), (s * sin, c * sin, cos), (-s * cos, -c * cos, sin)])


def turned(angles: Pair, round_by: float, up_by: float) -> Pair:
    return angles[0] + round_by, min(max(angles[1] + up_by, -_STEEPEST), _STEEPEST)


@dataclass(frozen=True, eq=False)
class TurnedView(AffineProjection):
    """An orthographic view of the box from `low` to `high`, about its centre."""

    angles: Pair
    low: Floats
    high: Floats
    equal_scales: bool  # or else the box is drawn as a cube

    @classmethod
    def around(cls, points: Floats, angles: Pair, equal_scales: bool) -> "TurnedView":
        low, high = (points.min(0), points.max(0)) if len(points) else (np.zeros(3), np.full(3, 4))
        sizes = np.where(high > low, high - low, (high - low).max() or 4.0)
        room = _PADDING * (np.full(3, sizes.max()) if equal_scales else sizes)
        return cls(angles, low - room, high + room, equal_scales)

    @property
    def origin(self) -> Floats:
        return (self.low + self.high) / 2

    @cached_property
    def _stretch(self) -> Floats:
        sizes = self.high - self.low
        return np.ones(3) if self.equal_scales else np.asarray(sizes.min() / sizes)

    @cached_property
    def basis(self) -> Floats:
        return camera(self.angles)[:2] * self._stretch

    @property
    def inverse(self) -> Floats:
        return camera(self.angles)[:2] / self._stretch

    @property
    def radius(self) -> float:
        """Of a circle that holds the box, however it is turned."""
        return float(np.linalg.norm((self.high - self.low) * self._stretch)) / 2

    def nearness(self, points: Floats) -> Floats:
        """Larger for what is nearer to the camera."""
        return np.asarray((points - self.origin) * self._stretch @ camera(self.angles)[2])

    def scores_on_grid(self, score: ScoreFunction, xs: Floats, ys: Floats) -> None:
        """The level sets are surfaces, which are drawn in space and not as contours."""

    def is_faithful(self, score: ScoreFunction) -> bool:
        return False
