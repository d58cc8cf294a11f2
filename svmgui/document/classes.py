"""Edits to the classes: which there are, what each weighs, and which one a point is in."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from svmgui.document import edits
from svmgui.document.document import PLAIN_CLASSES, Document

LEAST_WEIGHT, MOST_WEIGHT = 1e-3, 1e3

_NUMBERED = ("1", "2")  # what the classes +1 and −1 are called beside a third


def add(document: Document) -> Document:
    """One more class, which has no points yet."""
    names = _NUMBERED if document.classes == PLAIN_CLASSES else document.classes
    name = next(str(k) for k in count(len(names) + 1) if str(k) not in names)
    weights = document.class_weights
    weights = (*weights, 1.0) if isinstance(weights, tuple) else weights
    return replace(document, classes=(*names, name), class_weights=weights)


def remove(document: Document, index: int) -> Document:
    """Without one of three or more classes, and without its points."""
    kept = edits.delete(document, set(document.ids[document.class_index == index].tolist()))
    names, weights = document.classes, document.class_weights
    names = names[:index] + names[index + 1 :]
    return replace(
        kept,
        classes=PLAIN_CLASSES if names == _NUMBERED else names,
        class_index=kept.class_index - (kept.class_index > index),
        class_weights=weights[:index] + weights[index + 1 :]
        if isinstance(weights, tuple)
        else weights,
    )


def assign(document: Document, ids: Collection[int], index: int) -> Document:
    """Put those points in that class."""
    class_index = document.class_index.copy()
    class_index[document.rows(ids)] = index
    return replace(document, class_index=class_index)
