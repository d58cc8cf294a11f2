"""Everything that the student has made, as one immutable value. Solutions are not part of it."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np

from solver import Kernel, Linear
from svmgui.document.line import Line
from svmgui.document.scaling import Scaling
from svmgui.exact_math import Floats, Integers, Number, Pair

LARGEST_COORDINATE = 1e9
PLAIN_FEATURES = ("x1", "x2")
PLAIN_CLASSES = ("+1", "-1")


@dataclass(frozen=True, eq=False)
class Document:
    """The window shows two features. `svmgui.models.wide` deals with any other number."""

    points: Floats = field(default_factory=lambda: np.empty((0, 2)))
    labels: Integers = field(default_factory=lambda: np.empty(0, dtype=np.int64))
    ids: Integers = field(default_factory=lambda: np.empty(0, dtype=np.int64))
    next_id: int = 0
    features: tuple[str, ...] = PLAIN_FEATURES
    classes: tuple[str, str] = PLAIN_CLASSES  # the names of +1 and of −1
    credit: str = ""
    C: float = math.inf
    kernel: Kernel = field(default_factory=Linear)
    line: Line = field(default_factory=Line)
    lambdas: Mapping[int, Number] = field(default_factory=dict)  # the student's own, by id
    query: Pair = (0.0, 0.0)
    crossing: Pair = (0.0, 0.0)  # the band's width is measured through here
    scaling: Scaling | None = None  # how the points were standardised, if they were

    def __post_init__(self) -> None:
        for array in (self.points, self.labels, self.ids):
            array.flags.writeable = False
        if self.scaling and self.features != self.scaling.names:  # it goes when its names go
            object.__setattr__(self, "scaling", None)

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def soft(self) -> bool:
        return math.isfinite(self.C)

    @property
    def linear(self) -> bool:
        return self.kernel.linear

    @property
    def raw_features(self) -> tuple[str, ...]:
        return self.scaling.features if self.scaling else self.features

    @property
    def raw_points(self) -> Floats:
        """In the units of the user's own data."""
        return self.scaling.undo(self.points) if self.scaling else self.points

    def rows(self, ids: Collection[int]) -> list[int]:
        """Where those points are, in order. Ids that are gone are passed over."""
        if len(ids) <= 1:  # the usual case, for which np.isin is slow
            return [int(row) for i in ids for row in np.flatnonzero(self.ids == i)]
        rows: list[int] = np.flatnonzero(np.isin(self.ids, list(ids))).tolist()
        return rows

    def same_problem(self, other: "Document") -> bool:
        return (
            (self.C, self.kernel) == (other.C, other.kernel)
            and np.array_equal(self.points, other.points)
            and np.array_equal(self.labels, other.labels)
        )

    def same_as(self, other: "Document") -> bool:
        return self.same_problem(other) and all(
            np.array_equal(mine, theirs) if isinstance(mine, np.ndarray) else mine == theirs
            for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)
        )
