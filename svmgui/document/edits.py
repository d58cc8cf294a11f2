"""Edits to the points. Each takes a document and returns a new one."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from svmgui.document.document import Document, plain_features
from svmgui.exact_math import Point, typed_fraction

_MOST_FEATURES_BY_HAND = 3
_DIGITS = 60  # of a decimal sum: far more than the float that it is rounded to


def add(document: Document, points: ArrayLike, labels: ArrayLike) -> Document:
    """Append points. The label +1 stands for the first class, and −1 for the second."""
    return add_to_classes(document, points, np.asarray(labels) < 0)


def add_to_classes(document: Document, points: ArrayLike, class_index: ArrayLike) -> Document:
    """Append points, each with the position of its class in `document.classes`."""
    new = np.reshape(np.asarray(points, dtype=float), (-1, document.dimension))
    next_id, missing = document.next_id + len(new), np.full(len(new), np.nan)
    originals = document.originals
    if document.scaling and originals is not None:
        originals = np.vstack([originals, document.scaling.undo(new)])
    return replace(
        document,
        points=np.vstack([document.points, new]),
        class_index=np.append(document.class_index, np.asarray(class_index, dtype=np.int64)),
        ids=np.append(document.ids, np.arange(document.next_id, next_id)),
        next_id=next_id,
        originals=originals,
        unused=tuple(replace(u, values=np.append(u.values, missing)) for u in document.unused),
    )


def delete(document: Document, ids: Collection[int]) -> Document:
    kept = ~np.isin(document.ids, list(ids))
    return replace(
        document,
        points=document.points[kept],
        class_index=document.class_index[kept],
        originals=None if document.originals is None else document.originals[kept],
        unused=tuple(replace(u, values=u.values[kept]) for u in document.unused),
        ids=document.ids[kept],
        lambdas={i: value for i, value in document.lambdas.items() if i not in ids},
    )


def clear(document: Document) -> Document:
    """No points, and none of the names that came with them. Many features become two."""
    if document.dimension > _MOST_FEATURES_BY_HAND:
        return Document(next_id=document.next_id, C=document.C, kernel=document.kernel)
    return replace(
        delete(document, set(document.ids.tolist())),
        features=plain_features(document.dimension),
        classes=Document.classes,
        class_weights=None,
        credit=Document.credit,
        unused=(),
        categories={},
        filling=None,
    )


def shift(document: Document, ids: Collection[int], by: Iterable[Fraction]) -> Document:
    """Add in decimal, so that 0.1 moved by 0.2 is 0.3, and 1/3 moved by 1 is 4/3."""
    rows, points = document.rows(ids), document.points.copy()
    with localcontext(prec=_DIGITS):
        for axis, distance in enumerate(by):
            if step := Decimal(distance.numerator) / distance.denominator:
                typed = map(_in_decimal, points[rows, axis].tolist())
                points[rows, axis] = [float(value + step) for value in typed]
    return replace(document, points=points)


def _in_decimal(value: float) -> Decimal:
    """`as_typed`, in numbers that are quick enough for dragging thousands of points."""
    if fraction := typed_fraction(value):
        return Decimal(fraction.numerator) / fraction.denominator
    return Decimal(repr(value))


def place(document: Document, point_id: int, at: Point) -> Document:
    points = document.points.copy()
    points[document.rows([point_id])] = at
    return replace(document, points=points)


def flip(document: Document, ids: Collection[int], between: tuple[int, int] = (0, 1)) -> Document:
    """Put each of those points, which is in one of those two classes, in the other."""
    class_index, rows = document.class_index.copy(), document.rows(ids)
    class_index[rows] = sum(between) - class_index[rows]
    return replace(document, class_index=class_index)
