"""A scene from the arrays of a Python program."""

import math
from dataclasses import replace
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from solver import InvalidProblem, Kernel
from svmgui.document import edits
from svmgui.document.document import MOST_CLASSES, PLAIN_CLASSES, Document, plain_features
from svmgui.exact_math import Floats, Integers
from svmgui.files import lab, limits
from svmgui.files.errors import FileError
from svmgui.files.opened import with_first_guess
from svmgui.files.table.cells import tidy
from svmgui.kernels import parameter
from svmgui.kernels.registry import KERNELS, with_named_or_typed
from svmgui.text.formula.tokens import FormulaError
from svmgui.view.view import View


def scene(X: ArrayLike, y: ArrayLike | None, C: object, kernel: object) -> bytes:
    """The content of a .svmlab file. Raises `InvalidProblem` for what the window cannot show."""
    points = _points(X)
    labels, classes = _labels(y, len(points))
    named = Document.empty(_features(X, points.shape[1]), classes=classes, C=_price(C))
    try:
        limits.check_shape(len(points), named.dimension, spare=0)
        opened = with_first_guess(edits.add_to_classes(named, points, labels), ()).for_window()
        content = lab.encode(_with_kernel(opened.document, kernel), View(**opened.view_settings))
        lab.decode(content.decode())  # which checks the kernel's settings and the names
    except FileError as error:
        raise InvalidProblem(str(error)) from None
    return content


def _points(X: ArrayLike) -> Floats:
    try:
        points = np.array(X, dtype=float)
    except (TypeError, ValueError) as error:
        raise InvalidProblem(f"X must be numbers: {error}") from None
    if points.ndim != 2 or not points.size or not np.isfinite(points).all():
        raise InvalidProblem("X must be n × d, and finite")
    return points


def _features(X: Any, count: int) -> tuple[str, ...]:
    """A data frame's names, unless its columns are only numbered."""
    names = tuple(getattr(X, "columns", ()))
    if names and all(isinstance(name, str) for name in names):
        return tuple(map(tidy, names))
    return plain_features(count)


def _labels(y: ArrayLike | None, count: int) -> tuple[Integers, tuple[str, ...]]:
    """Each point's class, and the classes' names. They are sorted, but of two +1 comes first."""
    given = np.asarray(y)
    if given.shape != (count,) or (given != given).any():
        raise InvalidProblem(f"y must have a label for each of the {count} points")
    try:
        distinct, class_index = np.unique(given, return_inverse=True)
    except TypeError as error:
        raise InvalidProblem(f"y's labels must be of one kind: {error}") from None
    values = distinct.tolist()
    if not 2 <= len(values) <= MOST_CLASSES:
        raise InvalidProblem(f"y must have from two to {MOST_CLASSES} classes, not {len(values)}")
    if len(values) > 2:
        return class_index, tuple(tidy(str(value)) for value in values)
    names = PLAIN_CLASSES if values == [-1, 1] else tuple(tidy(str(v)) for v in values[::-1])
    return 1 - class_index, names


def _price(C: object) -> float:
    if not (isinstance(C, Real) and (math.inf == C or parameter.C.allows(float(C)))):
        least, most = parameter.C.least, parameter.C.most
        raise InvalidProblem(f"C must be one number from {least:g} to {most:g}, or math.inf")
    return float(C)


def _with_kernel(document: Document, kernel: object) -> Document:
    if isinstance(kernel, str):
        try:
            return with_named_or_typed(document, kernel)
        except FormulaError as error:
            if not kernel.isalpha():  # which is more likely a name than a formula
                raise InvalidProblem(error.marked(kernel)) from None
    if isinstance(kernel, Kernel) and any(type(kernel) is e.kind for e in KERNELS.values()):
        return replace(document, kernel=kernel)
    raise InvalidProblem("the window can show only these kernels: linear, poly, rbf, or a formula")
