"""Edits to the points. Each takes a document and returns a new one."""

from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from svmgui.document.document import Document
from svmgui.exact_math import Pair

_DIGITS = 60  # of a decimal sum: far more than the float that it is rounded to


def add(document: Document, points: ArrayLike, labels: ArrayLike) -> Document:
    new = np.reshape(np.asarray(points, dtype=float), (-1, 2))
    next_id = document.next_id + len(new)
    return replace(
        document,
        points=np.vstack([document.points, new]),
        labels=np.append(document.labels, np.asarray(labels, dtype=np.int64)),
        ids=np.append(document.ids, np.arange(document.next_id, next_id)),
        next_id=next_id,
    )


def delete(document: Document, ids: Collection[int]) -> Document:
    kept = ~np.isin(document.ids, list(ids))
    return replace(
        document,
        points=document.points[kept],
        labels=document.labels[kept],
        ids=document.ids[kept],
        lambdas={i: value for i, value in document.lambdas.items() if i not in ids},
    )


def clear(document: Document) -> Document:
    """No points, and none of the names that came with them."""
    blank = Document()
    return replace(
        delete(document, set(document.ids.tolist())),
        features=blank.features,
        classes=blank.classes,
        credit=blank.credit,
    )


def shift(document: Document, ids: Collection[int], by: tuple[Fraction, Fraction]) -> Document:
    """Add in decimal, so that 0.1 moved by 0.2 is 0.3."""
    rows, points = document.rows(ids), document.points.copy()
    with localcontext(prec=_DIGITS):
        for axis, distance in enumerate(by):
            if step := Decimal(distance.numerator) / distance.denominator:
                typed = map(Decimal, map(repr, points[rows, axis].tolist()))
                points[rows, axis] = [float(value + step) for value in typed]
    return replace(document, points=points)


def place(document: Document, point_id: int, at: Pair) -> Document:
    points = document.points.copy()
    points[document.rows([point_id])] = at
    return replace(document, points=points)


def flip(document: Document, ids: Collection[int]) -> Document:
    labels = document.labels.copy()
    labels[document.rows(ids)] *= -1
    return replace(document, labels=labels)
