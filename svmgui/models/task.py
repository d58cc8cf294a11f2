"""The two-class problem that lessons, layers and the table read, in place of the document."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from solver import Kernel, Polynomial
from svmgui.document.document import Document
from svmgui.exact_math import Floats, Integers, Number, Numbers, all_as_typed, as_typed, is_root
from svmgui.kernels.typed import Rational, Typed
from svmgui.text.formula.surds import Inexact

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

    @cached_property
    def exact(self) -> bool:
        """Whether to calculate in fractions: there are few numbers, and none is a root."""
        if len(self) > EXACT_POINTS or self.points.size > EXACT_VALUES:
            return False
        kernel = self.document.kernel
        settings = (kernel.gamma, kernel.coef0) if isinstance(kernel, Polynomial) else ()
        return not any(map(is_root, (*self.points.ravel().tolist(), self.document.C, *settings)))

    @cached_property
    def exact_kernel(self) -> Kernel:
        """The kernel with its settings as they were typed, for calculating in fractions."""
        if isinstance(kernel := self.document.kernel, Polynomial):
            settings: list[Any] = [as_typed(kernel.gamma), as_typed(kernel.coef0)]
            return Polynomial(kernel.degree, *settings)
        return Rational(kernel) if isinstance(kernel, Typed) else kernel

    @cached_property
    def x(self) -> Numbers:
        return all_as_typed(self.points) if self.exact else self.points

    @cached_property
    def y(self) -> Numbers:
        return self.labels.astype(object if self.exact else float)

    @property
    def C(self) -> Number:
        C = self.document.C
        return as_typed(C) if self.document.soft and not is_root(C) else C

    def gram(self, rows: Integers | list[int], others: Numbers) -> Numbers:
        """K(xᵢ, z) for each of those points and each z of `others`: fractions if all of them are.

        A typed kernel gives NaN where it is undefined.
        """
        kernel = self.document.kernel
        if self.exact and self.exact_kernel.rational:
            with suppress(Inexact):
                return self.exact_kernel.in_fractions(self.x[rows], others)
        return kernel(self.points[rows], others.astype(float))

    def stack_at(self, at: Floats) -> Integers:
        """The points that lie exactly there."""
        return np.flatnonzero((self.points == at).all(axis=1))
