"""Everything that the student has made, as one immutable value. Solutions are not part of it."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Any, Final, Literal

import numpy as np

from solver import Kernel, Linear, OneAgainstOne, OneAgainstRest
from svmgui.document.categories import Categories
from svmgui.document.filling import Filling
from svmgui.document.line import Line
from svmgui.document.scaling import Scaling
from svmgui.exact_math import Flags, Floats, Integers, Number, Point, as_typed

LARGEST_COORDINATE = 1e9
PLAIN_CLASSES = ("+1", "-1")
MOST_CLASSES = 20
BALANCED: Final = "balanced"

ClassWeights = tuple[float, ...] | Literal["balanced"] | None
ClassPair = tuple[int, int | None]  # the class that is +1, and the one that is −1 or None: the rest


class Strategy(StrEnum):
    """How three or more classes become two-class problems."""

    OVO = "ovo"  # one against one
    OVR = "ovr"  # one against the rest


def plain_features(count: int) -> tuple[str, ...]:
    """The names of features that the user has not named."""
    return tuple(f"x{k + 1}" for k in range(count))


@dataclass(frozen=True, eq=False)
class UnusedFeature:
    """A column of the user's table that the model leaves out, kept so that it can be chosen."""

    name: str
    position: int  # among all the features, used or not
    values: Floats  # for each point, in the data's own units; NaN where it has none

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, UnusedFeature)
            and (self.name, self.position) == (other.name, other.position)
            and np.array_equal(self.values, other.values, equal_nan=True)
        )


@dataclass(frozen=True, eq=False)
class Document:
    """n points with d features each, their classes, the model's settings and the student's work."""

    points: Floats = field(default_factory=lambda: np.empty((0, 2)))  # as the model sees them
    class_index: Integers = field(default_factory=lambda: np.empty(0, dtype=np.int64))
    ids: Integers = field(default_factory=lambda: np.empty(0, dtype=np.int64))
    next_id: int = 0
    features: tuple[str, ...] = plain_features(2)
    classes: tuple[str, ...] = PLAIN_CLASSES  # of two, the first is +1 and the second −1
    credit: str = ""
    scaling: Scaling | None = None  # how the points were standardised, if they were
    originals: Floats | None = None  # the points before that, if `scaling` cannot recover them
    unused: tuple[UnusedFeature, ...] = ()
    categories: Categories = field(default_factory=dict)  # of the columns of words
    filling: Filling | None = None  # how missing values were filled in, if that was asked for
    C: float = math.inf
    class_weights: ClassWeights = None  # what C is multiplied by, for each class
    strategy: Strategy = Strategy.OVO
    kernel: Kernel = field(default_factory=Linear)
    line: Line = field(default_factory=Line)
    lambdas: Mapping[int, Number] = field(default_factory=dict)  # the student's own, by id
    query: Point = (0.0, 0.0)
    crossing: Point = (0.0, 0.0)  # the band's width is measured through here

    def __post_init__(self) -> None:
        for array in (self.points, self.class_index, self.ids):
            array.flags.writeable = False
        if self.scaling and self.features != self.scaling.names:  # it goes when its names go
            object.__setattr__(self, "scaling", None)
            object.__setattr__(self, "originals", None)
        if self.filling and self.raw_features != self.filling.features:
            object.__setattr__(self, "filling", None)

    @classmethod
    def empty(cls, features: tuple[str, ...], **settings: Any) -> "Document":
        """A document with those features and no points. `settings` are its other fields."""
        origin = (0.0,) * len(features)
        line = Line.through((Fraction(0),) * len(features))
        points = np.empty((0, len(features)))
        return cls(points, features=features, line=line, query=origin, crossing=origin, **settings)

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def dimension(self) -> int:
        return len(self.features)

    @property
    def plain(self) -> bool:
        """Whether the features are just x1, x2, …"""
        return self.features == plain_features(self.dimension)

    @property
    def soft(self) -> bool:
        return math.isfinite(self.C)

    @property
    def many_classes(self) -> bool:
        return len(self.classes) > 2

    @property
    def multiclass(self) -> OneAgainstOne | OneAgainstRest:
        """The two-class problems, and how their scores choose a class. Two classes make one."""
        against_rest = self.many_classes and self.strategy is Strategy.OVR
        return (OneAgainstRest if against_rest else OneAgainstOne)(len(self.classes))

    @property
    def class_sizes(self) -> Integers:
        return np.bincount(self.class_index, minlength=len(self.classes))

    @property
    def weighted(self) -> bool:
        """Whether class weights are in force. A hard margin has no C for them to multiply."""
        return self.soft and self.class_weights is not None

    @property
    def weights(self) -> tuple[Fraction, ...]:
        """Of each class. Balanced, it is n / (classes × its size), counting no empty class."""
        if self.class_weights == BALANCED:
            sizes = self.class_sizes.tolist()
            present = len(sizes) - sizes.count(0)
            return tuple(Fraction(len(self), present * n) if n else Fraction(1) for n in sizes)
        return tuple(map(as_typed, self.class_weights or (1.0,) * len(self.classes)))

    @property
    def class_C(self) -> Floats:
        """The upper bound on λ in each class: C times its weight."""
        if not self.weighted:
            return np.full(len(self.classes), self.C)
        return np.array([float(as_typed(self.C) * weight) for weight in self.weights])

    @property
    def linear(self) -> bool:
        return self.kernel.linear

    @property
    def raw_features(self) -> tuple[str, ...]:
        return self.scaling.features if self.scaling else self.features

    @property
    def raw_points(self) -> Floats:
        """In the units of the user's own data. A value that was not edited is as it was read."""
        if not self.scaling:
            return self.points
        raw = self.scaling.undo(self.points)
        if self.originals is None:
            return raw
        return np.where(self.scaling.apply(self.originals) == self.points, self.originals, raw)

    @property
    def means(self) -> tuple[float, ...] | None:
        """What a blank in each feature is filled with, if blanks are filled."""
        return self.filling.means if self.filling else None

    @property
    def filled(self) -> Flags:
        """n × d: which values were filled in. One that has been edited since is the user's own."""
        if not self.filling:
            return np.zeros(self.points.shape, dtype=bool)
        blank = np.column_stack([np.isin(self.ids, list(ids)) for ids in self.filling.blanks])
        return np.asarray(blank & (self.points == self._filled_point(self.filling)))

    def is_filled(self, point_id: int, feature: int, value: float) -> bool:
        """`filled`, for one coordinate of one point."""
        if not (self.filling and point_id in self.filling.blanks[feature]):
            return False
        return bool(value == self._filled_point(self.filling)[feature])

    def _filled_point(self, filling: Filling) -> Floats:
        means = np.array(filling.means)
        return self.scaling.apply(means) if self.scaling else means

    @property
    def given_points(self) -> Floats:
        """`raw_points`, with NaN for each value that was filled in."""
        return np.where(self.filled, np.nan, self.raw_points) if self.filling else self.raw_points

    def rows(self, ids: Collection[int]) -> list[int]:
        """Where those points are, in order. Ids that are gone are passed over."""
        if len(ids) <= 1:  # the usual case, for which np.isin is slow
            return [int(row) for i in ids for row in np.flatnonzero(self.ids == i)]
        rows: list[int] = np.flatnonzero(np.isin(self.ids, list(ids))).tolist()
        return rows

    def same_problem(self, other: "Document") -> bool:
        return (
            (self.C, self.kernel) == (other.C, other.kernel)
            and (self.class_weights, self.multiclass) == (other.class_weights, other.multiclass)
            and np.array_equal(self.points, other.points)
            and np.array_equal(self.class_index, other.class_index)
        )

    def same_as(self, other: "Document") -> bool:
        return self.same_problem(other) and all(
            np.array_equal(mine, theirs)
            if np.ndarray in (type(mine), type(theirs))
            else mine == theirs
            for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)
        )
