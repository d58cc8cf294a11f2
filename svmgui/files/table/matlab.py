"""MATLAB's .mat files. A matrix with a vector of labels, such as X with y, is one sheet."""

import io
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from svmgui.files import limits
from svmgui.files.cancellation import checked
from svmgui.files.errors import FileError
from svmgui.files.table.cells import stored_text
from svmgui.files.table.grid import Grid, Role, Row, Workbook
from svmgui.text.language import tr

_READABLE = b"MATLAB 5.0 MAT-file"  # versions 5 to 7
_OTHERS = (b"MATLAB 7.3 MAT-file", b"Octave-1-")
_NOT_NUMBERS = {"cell", "char", "struct", "object", "function", "opaque", "unknown"}

Variable = tuple[str, tuple[int, ...], str]  # its name, shape and class, as scipy lists them


def recognises(content: bytes) -> bool:
    """Octave's text counts if it has several variables. With one, it is a plain table."""
    octave = content.startswith(b"# Created by Octave") and content.count(b"\n# name: ") > 1
    return octave or content.startswith((_READABLE, *_OTHERS))


def read(content: bytes) -> Workbook:
    from scipy.io import loadmat, whosmat

    if not content.startswith(_READABLE):
        raise FileError(tr("This kind of .mat file cannot be read. Save it again with -v7."))
    with _refusing():
        variables: list[Variable] = whosmat(io.BytesIO(content))
    shapes, sheets = {name: shape for name, shape, _ in variables}, _sheets(variables)
    if not sheets:
        raise FileError(
            tr("The MATLAB file has no matrix of numbers, such as X with its labels y.")
        )

    @cache
    def grid(sheet: str) -> Grid:
        shape = shapes[sheets[sheet][0]]
        limits.check_shape(max(shape), min(shape))
        with _refusing():
            found = loadmat(io.BytesIO(content), variable_names=sheets[sheet])
            points, *labels = (_dense(found[name]) for name in sheets[sheet])
        return (
            _labelled(points, labels[0].ravel())
            if labels
            else Grid(_rows(map(np.ndarray.tolist, points)))
        )

    return Workbook(tuple(sheets), grid)


def _sheets(variables: list[Variable]) -> dict[str, list[str]]:
    """The variables of each sheet. X with y comes first, then such as Xtest with ytest."""
    matrices = {n: s for n, s, kind in variables if len(s) == 2 and kind not in _NOT_NUMBERS}
    lengths = {n: max(s) for n, s, _ in variables if s and 1 < max(s) == math.prod(s)}
    sheets = {}
    for name in sorted(matrices, key=lambda name: (name.lower() != "x", "train" not in name)):
        fitting = [n for n, length in lengths.items() if n != name and length in matrices[name]]
        partners = [n for n in fitting if n.lower() == name.lower().replace("x", "y", 1)]
        if min(matrices[name]) > 1 or partners:
            for labels in partners or fitting:
                sheets[f"{name} ({labels})"] = [name, labels]
    return sheets or {name: [name] for name, shape in matrices.items() if min(shape) > 1}


def _dense(variable: Any) -> NDArray[Any]:
    return np.asarray(variable.toarray() if hasattr(variable, "toarray") else variable)


def _labelled(points: NDArray[Any], labels: NDArray[Any]) -> Grid:
    points = points if len(points) == len(labels) else points.T  # some keep a point in a column
    width = points.shape[1]
    names = Row(0, [*(f"x{k + 1}" for k in range(width)), "label"])
    classes = (" ".join(map(stored_text, np.ravel(label).tolist())) for label in labels)
    rows = _rows([*x.tolist(), y] for x, y in zip(points, classes, strict=True))
    return Grid([names, *rows], named=True, roles={width: Role.LABEL})


def _rows(matrix: Iterable[list[object]]) -> list[Row]:
    return [Row(line, list(map(stored_text, row))) for line, row in enumerate(checked(matrix), 1)]


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # on a damaged file, scipy raises errors of many unrelated kinds
        raise FileError(tr("The MATLAB file cannot be read: {fault}", fault=error)) from error
