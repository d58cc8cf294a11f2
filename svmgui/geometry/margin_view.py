"""Views of many features in which every point's side and slack are true.

Across is the signed distance f(x)/‖θ‖, so the boundary and the margins are vertical lines.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svmgui.exact_math import Floats, Vector
from svmgui.geometry.projection import AffineProjection, Projection
from svmgui.geometry.score_function import ScoreFunction

_MOST_IN_COVARIANCE = 200  # features; with more, an iterative method is quicker
_NEGLIGIBLE = 1e-6  # of a unit vector


@dataclass(frozen=True, eq=False)
class _Plane(AffineProjection):
    _origin: Floats
    _basis: Floats  # orthonormal

    @property
    def origin(self) -> Floats:
        return self._origin

    @property
    def basis(self) -> Floats:
        return self._basis


@dataclass(frozen=True, eq=False)
class LinearMarginView(_Plane):
    """Up is the direction of greatest variance at right angles to θ, unless it is `guided`."""

    score: ScoreFunction
    guided: bool = False  # the plane was chosen to hold a second classifier's θ too


class PrincipalView(_Plane):
    """The first two principal components, for when there is no boundary."""


@dataclass(frozen=True, eq=False)
class KernelMarginView(Projection):
    """Up is the first principal component. Many points share each place, so none can be dragged."""

    score: ScoreFunction
    centre: Floats
    up: Floats

    def project(self, points: ArrayLike | Vector) -> Floats:
        array = np.asarray(points, dtype=float)
        across = self.score(array.reshape(-1, len(self.up))) / self.score.norm
        return np.stack([across.reshape(array.shape[:-1]), (array - self.centre) @ self.up], -1)

    def scores_on_grid(self, score: ScoreFunction, xs: Floats, ys: Floats) -> Floats | None:
        return np.tile(xs * score.norm, (len(ys), 1)) if self.is_faithful(score) else None

    def is_faithful(self, score: ScoreFunction) -> bool:
        return score.source is self.score.source


def margin_view(
    points: Floats, score: ScoreFunction | None, toward: Floats | None = None
) -> Projection:
    """The view of those points for that classifier. A linear one's plane also holds `toward`."""
    centre = points.mean(axis=0) if len(points) else np.zeros(points.shape[1])
    if score is None:
        first = principal_direction(points)
        return PrincipalView(centre, np.array([first, principal_direction(points, first)]))
    if score.theta is None:
        return KernelMarginView(score, centre, principal_direction(points))
    across = score.theta / np.linalg.norm(score.theta)
    guide = None if toward is None else perpendicular(toward, across)
    up = principal_direction(points, across) if guide is None else guide
    origin = centre - across * score(centre[None])[0] / score.norm
    return LinearMarginView(origin, np.array([across, up]), score, guide is not None)


def principal_direction(points: Floats, without: Floats | None = None) -> Floats:
    """The unit vector of greatest variance, at right angles to the unit vector `without`."""
    dimension = points.shape[1]
    without = np.zeros(dimension) if without is None else without
    spread = points - points.mean(axis=0) if len(points) else points
    size = np.abs(spread).max(initial=0) or 1.0
    spread = (spread - np.outer(spread @ without, without)) / size
    if np.abs(spread).max(initial=0) < 1e-12:  # no direction varies, so any will do
        direction = (np.arange(dimension) == np.abs(without).argmin()).astype(float)
    elif dimension <= _MOST_IN_COVARIANCE:
        direction = np.linalg.eigh(spread.T @ spread)[1][:, -1]
    else:
        from scipy.sparse.linalg import svds  # slow to import, and seldom needed

        direction = svds(spread, k=1, random_state=0)[2][0]
    unit = perpendicular(direction, without)
    assert unit is not None
    return unit


def perpendicular(vector: Floats, unit: Floats) -> Floats | None:
    """The direction of a vector's part at right angles to `unit`; None if it has none.

    Its largest component is made positive, so that a view seldom turns upside down.
    """
    rest = vector / np.linalg.norm(vector)
    rest = rest - (rest @ unit) * unit
    if (length := np.linalg.norm(rest)) < _NEGLIGIBLE:
        return None
    return np.asarray(rest / length * np.sign(rest[np.abs(rest).argmax()]))
