"""The points as numbers to calculate with: fractions when there are few, floats otherwise."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmgui.document.document import Document
from svmgui.exact_math import Integers, Number, Numbers, Pair, all_as_typed, as_typed

EXACT_LIMIT = 120  # points; Iris has 100


@dataclass(frozen=True, eq=False)
class BinaryTask:
    document: Document

    @property
    def exact(self) -> bool:
        return len(self.document) <= EXACT_LIMIT

    @cached_property
    def x(self) -> Numbers:
        return all_as_typed(self.document.points) if self.exact else self.document.points

    @cached_property
    def y(self) -> Numbers:
        return self.document.labels.astype(object if self.exact else float)

    @property
    def C(self) -> Number:
        return as_typed(self.document.C) if self.document.soft else math.inf

    def gram(self, rows: Integers | list[int], others: Numbers) -> Numbers:
        """K(xᵢ, z) for each of those points and each z of `others`."""
        kernel = self.document.kernel
        if self.exact and kernel.rational:
            return kernel.in_fractions(self.x[rows], others)
        return kernel(self.document.points[rows], others.astype(float))

    def stack_at(self, at: Pair) -> Integers:
        """The points that lie exactly there."""
        return np.flatnonzero((self.document.points == at).all(axis=1))
