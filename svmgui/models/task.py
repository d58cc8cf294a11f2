"""The two-class problem that lessons, layers and the table read, in place of the document."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmgui.document.document import Document
from svmgui.exact_math import Floats, Integers, Number, Numbers, all_as_typed, as_typed

EXACT_POINTS = 120  # Iris has 100
EXACT_VALUES = 1_200  # points times features


@dataclass(frozen=True, eq=False)
class BinaryTask:
    """The points of a document with labels ±1: its first class against its second.

    `points` and `labels` are for the solver and for drawing. `x` and `y` are the same for
    calculating what is shown: fractions if there are few, and else floats.
    """

    document: Document

    def __len__(self) -> int:
        return len(self.document)

    @property
    def points(self) -> Floats:
        return self.document.points

    @property
    def ids(self) -> Integers:
        return self.document.ids

    @cached_property
    def labels(self) -> Integers:
        labels = np.where(self.document.class_index == 0, 1, -1)
        labels.flags.writeable = False
        return labels

    def rows(self, ids: Collection[int]) -> list[int]:
        return self.document.rows(ids)

    @property
    def exact(self) -> bool:
        return len(self) <= EXACT_POINTS and self.points.size <= EXACT_VALUES

    @cached_property
    def x(self) -> Numbers:
        return all_as_typed(self.points) if self.exact else self.points

    @cached_property
    def y(self) -> Numbers:
        return self.labels.astype(object if self.exact else float)

    @property
    def C(self) -> Number:
        return as_typed(self.document.C) if self.document.soft else math.inf

    def gram(self, rows: Integers | list[int], others: Numbers) -> Numbers:
        """K(xᵢ, z) for each of those points and each z of `others`."""
        kernel = self.document.kernel
        if self.exact and kernel.rational:
            return kernel.in_fractions(self.x[rows], others)
        return kernel(self.points[rows], others.astype(float))

    def stack_at(self, at: Floats) -> Integers:
        """The points that lie exactly there."""
        return np.flatnonzero((self.points == at).all(axis=1))
