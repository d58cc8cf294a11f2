"""Between the space of the data and the plane of the canvas.

Layers draw projected points, and the contours of a score on the plane. Gestures map back through
the same projection. This module has the projections whose axes are features; the others are in
`margin_view` and `turned_view`.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from svmgui.exact_math import Floats, Pair, Point, Vector, as_typed, rounded, snapped
from svmgui.geometry.score_function import ScoreFunction

Steps = tuple[Fraction, Fraction]  # to which a coordinate is rounded, across and up

# One range over another, at which a shared scale leaves a sliver. The canvas is wider than tall.
_TOO_WIDE, _TOO_TALL = 10, 4
_IN_PLANE = 1e-9  # the share of a vector that may stick out of a plane that it is said to lie in


class Projection(ABC):
    axes_are_features: ClassVar[bool] = False  # then the grid and snapping have a meaning

    @abstractmethod
    def project(self, points: ArrayLike | Vector) -> Floats:
        """Where a point is drawn, or each row of an array of them."""

    @abstractmethod
    def scores_on_grid(self, score: ScoreFunction, xs: Floats, ys: Floats) -> Floats | None:
        """f over the plane, with a row for each y. None if this view cannot show it."""

    @abstractmethod
    def is_faithful(self, score: ScoreFunction) -> bool:
        """Whether each point has the score of the place where it is drawn.

        If not, the contours are a slice, and a point may seem to be on the wrong side of them.
        """


class AffineProjection(Projection):
    """x ↦ basis·(x − origin). It can be inverted, so points can be placed and dragged."""

    @property
    @abstractmethod
    def origin(self) -> Floats:
        """The point of the data's space that is drawn at (0, 0), and lies in the plane."""

    @property
    @abstractmethod
    def basis(self) -> Floats:
        """2 × d."""

    @property
    def inverse(self) -> Floats:
        """2 × d: the step in the data for a unit step across, and up."""
        return self.basis

    def project(self, points: ArrayLike | Vector) -> Floats:
        return self.project_vector(np.asarray(points, dtype=float) - self.origin)

    def project_vector(self, vector: ArrayLike | Vector) -> Floats:
        return np.asarray(np.asarray(vector, dtype=float) @ self.basis.T)

    def scores_on_grid(self, score: ScoreFunction, xs: Floats, ys: Floats) -> Floats | None:
        places = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        return score(self.origin + places @ self.inverse).reshape(len(ys), len(xs))

    def is_faithful(self, score: ScoreFunction) -> bool:
        return score.theta is not None and self.contains(score.theta)

    def contains(self, vector: ArrayLike | Vector) -> bool:
        """Whether a direction lies in the plane."""
        whole = np.asarray(vector, dtype=float)
        rest = whole - self.project_vector(whole) @ self.inverse
        return bool(np.abs(rest).max() <= _IN_PLANE * np.abs(whole).max())

    def locate(self, at: Pair, steps: Steps, start: Point | None = None) -> Point:
        """The point drawn at that place, in short decimals.

        It is `start` moved parallel to the plane or, with no `start`, a point of the plane.
        """
        fine = min(steps) / 10 ** math.ceil(math.log10(len(self.origin)) / 2)
        if start is None:
            return tuple(snapped(v, fine) for v in (self.origin + at @ self.inverse).tolist())
        moves = ((at - self.project(start)) @ self.inverse).tolist()
        return tuple(
            float(as_typed(value) + as_typed(snapped(move, fine)))
            for value, move in zip(start, moves, strict=True)
        )

    def step(self, by: Steps) -> tuple[Fraction, ...]:
        """The change in each feature that moves a point so far on the plane, in short decimals."""
        changes = np.array(by, dtype=float) @ self.inverse
        least = 1e-3 * np.abs(changes).max()
        return tuple(rounded(v, 2) if abs(v) > least else Fraction(0) for v in changes.tolist())

    def with_planar_part(self, vector: Vector, part: Vector) -> Vector:
        """The vector with what the plane shows of it replaced, in short decimals."""
        change = np.array(part, dtype=float) - self.project_vector(vector)
        turned = np.array(vector, dtype=float) + change @ self.inverse
        least = _IN_PLANE * np.abs(turned).max()
        return tuple(rounded(v, 3) if abs(v) > least else Fraction(0) for v in turned.tolist())


@dataclass(frozen=True, eq=False)
class FeaturePair(AffineProjection):
    """Two features as the axes. If there are more, the plane is a slice through a given point."""

    features: tuple[int, int]
    through: Point

    axes_are_features = True

    @property
    def fixed(self) -> list[int]:
        """The features that are constant on the plane."""
        return [k for k in range(len(self.through)) if k not in self.features]

    @cached_property
    def origin(self) -> Floats:
        return np.array(self._with(self.through, (0.0, 0.0)))

    @cached_property
    def basis(self) -> Floats:
        return np.equal.outer(self.features, range(len(self.through))).astype(float)

    def project(self, points: ArrayLike | Vector) -> Floats:
        array = np.asarray(points, dtype=float)
        return array[..., self.features] if self.fixed or self.features[0] else array

    def scores_on_grid(self, score: ScoreFunction, xs: Floats, ys: Floats) -> Floats:
        return score.on_slice(xs, ys, self.features, self.origin)

    def is_faithful(self, score: ScoreFunction) -> bool:
        return not self.fixed or super().is_faithful(score)

    def locate(self, at: Pair, steps: Steps, start: Point | None = None) -> Point:
        place = tuple(map(snapped, at, steps))
        return tuple(map(float, self._with(start or self.through, place)))

    def with_planar_part(self, vector: Vector, part: Vector) -> Vector:
        return self._with(vector, part)

    def _with(self, vector: Vector, pair: Vector) -> Vector:
        changes = dict(zip(self.features, pair, strict=True))
        return tuple(changes.get(k, value) for k, value in enumerate(vector))


class NumberLine(AffineProjection):
    """The one feature across, with every point at height 0. Up is left for the graph of f."""

    axes_are_features = True

    @property
    def origin(self) -> Floats:
        return np.zeros(1)

    @property
    def basis(self) -> Floats:
        return np.array([[1.0], [0.0]])

    def scores_on_grid(self, score: ScoreFunction, xs: Floats, ys: Floats) -> Floats:
        return np.tile(score(xs[:, None]), (len(ys), 1))

    def is_faithful(self, score: ScoreFunction) -> bool:
        return True

    def locate(self, at: Pair, steps: Steps, start: Point | None = None) -> Point:
        return (snapped(at[0], steps[0]),)


def typical_point(points: Floats) -> Point:
    """The mean, rounded to a hundredth or so of each feature's range, so that it can be read."""
    if not len(points):
        return (0.0,) * int(points.shape[1])
    return tuple(map(_rounded_mean, points.T))


def _rounded_mean(values: Floats) -> float:
    if not (size := float(np.ptp(values))):
        return float(values[0])
    return round(float(values.mean()), 2 - math.ceil(math.log10(size))) + 0.0


def suits_one_scale(points: Floats) -> bool:
    """Whether the features' ranges are near enough for axes with one scale to show them all."""
    ranges = np.ptp(points, axis=0).tolist() if len(points) else []
    if len(ranges) == 2:
        width, height = ranges
        return not (0 < _TOO_WIDE * height < width or 0 < _TOO_TALL * width < height)
    return not any(0 < _TOO_TALL * size < max(ranges) for size in ranges)
