"""The two-class problem that lessons, layers and the table read, in place of the document."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from solver import Kernel, Polynomial
from svmgui.document.document import ClassPair, Document
from svmgui.exact_math import (
    Floats,
    Integers,
    Number,
    Numbers,
    all_as_typed,
    as_typed,
    is_root,
    total,
)
from svmgui.kernels.typed import Rational, Typed
from svmgui.text.formula.surds import Inexact

EXACT_POINTS = 120  # Iris has 100
EXACT_VALUES = 1_200  # points times features

_Kind = TypeVar("_Kind", bound=np.generic)


@dataclass(frozen=True, eq=False)
class BinaryTask:
    """Points of a document with labels ±1: one class against another, or against the rest.

    Its rows count its own points, from 0. `number` gives the user's name for one.

    `points` and `labels` are for the solver and for drawing. `x` and `y` are the same for
    calculating what is shown: fractions if there are few, and else floats.
    """

    document: Document
    pair: ClassPair = (0, None)

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def whole(self) -> bool:
        """Whether it takes in every class."""
        return self.pair[1] is None or not self.document.many_classes

    def classes(self, label: int) -> list[int]:
        """Those that have that label."""
        positive, negative = self.pair
        if label > 0:
            return [positive]
        others = [k for k in range(len(self.document.classes)) if k != positive]
        return others if negative is None else [negative]

    @cached_property
    def document_rows(self) -> Integers:
        """Where each of its points is in the document."""
        index = self.document.class_index
        if self.whole:
            return np.arange(len(index))
        return np.flatnonzero((index == self.pair[0]) | (index == self.pair[1]))

    def _own(self, values: NDArray[_Kind]) -> NDArray[_Kind]:
        return values if self.whole else values[self.document_rows]

    def number(self, row: int | np.integer[Any]) -> int:
        """What the user calls that point: its place in the document, from 1."""
        return int(row if self.whole else self.document_rows[row]) + 1

    @cached_property
    def points(self) -> Floats:
        return self._own(self.document.points)

    @property
    def raw_points(self) -> Floats:
        return self._own(self.document.raw_points)

    @cached_property
    def ids(self) -> Integers:
        return self._own(self.document.ids)

    @cached_property
    def class_index(self) -> Integers:
        return self._own(self.document.class_index)

    @cached_property
    def labels(self) -> Integers:
        labels = np.where(self.class_index == self.pair[0], 1, -1)
        labels.flags.writeable = False
        return labels

    def rows(self, ids: Collection[int]) -> list[int]:
        """Where those points are, in order. Those that it does not have are passed over."""
        if self.whole:
            return self.document.rows(ids)
        rows: list[int] = np.flatnonzero(np.isin(self.ids, list(ids))).tolist()
        return rows

    def same_problem(self, other: "BinaryTask") -> bool:
        return (
            self.document.kernel == other.document.kernel
            and np.array_equal(self.bounds, other.bounds)
            and np.array_equal(self.labels, other.labels)
            and np.array_equal(self.points, other.points)
        )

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

    @cached_property
    def bounds(self) -> float | Floats:
        """C as the solver takes it: under class weights, one for each point."""
        document = self.document
        return document.class_C[self.class_index] if document.weighted else document.C

    @property
    def weights(self) -> float | Floats:
        """What `bounds` would be if C were 1."""
        if self.document.class_weights is None:
            return 1.0
        return np.array(self.document.weights, dtype=float)[self.class_index]

    @cached_property
    def class_C(self) -> dict[int, Number]:
        """The C of each of its classes, to be shown."""
        document, own = self.document, self.classes(1) + self.classes(-1)
        if not document.soft:
            return dict.fromkeys(own, document.C)
        C, weights = document.C if is_root(document.C) else as_typed(document.C), document.weights
        return {k: C * weights[k] for k in own}

    @property
    def exact_bounds(self) -> Numbers:
        """`bounds`, in fractions."""
        if not self.document.weighted:
            return np.array(self.class_C[self.pair[0]], dtype=object)
        return np.array([self.C_of(row) for row in range(len(self))], dtype=object)

    def C_of(self, row: int) -> Number:
        """The upper bound on that point's λ."""
        return self.class_C[int(self.class_index[row])]

    def slack_by_C(self, margins: Numbers) -> dict[Number, Number]:
        """Σξᵢ over the points that share each value of C, given every yᵢf(xᵢ)."""
        sums = {}
        for C in dict.fromkeys(self.class_C.values()):
            sharing = np.isin(self.class_index, [k for k, own in self.class_C.items() if own == C])
            sums[C] = total(1 - margins[sharing & (margins < 1)])
        return sums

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
