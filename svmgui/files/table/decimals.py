"""Whether 1,234 is a little over one or over a thousand."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from svmgui.exact_math import Floats
from svmgui.files.errors import FileError
from svmgui.files.table.cells import COMMA, POINT
from svmgui.files.table.column import Column
from svmgui.files.table.layout import Table
from svmgui.text.language import tr
from svmgui.text.number_format import typable

_MARKS = ".,"  # in the order of `Column.readings`
_SIDES = {POINT: 0, COMMA: 1}


def reader(table: Table, decimal: str | None) -> Callable[[Column], Floats]:
    """A function from a column of that table to its values, with NaN for what is no number.

    `decimal` settles the cells that can be read in two ways. Otherwise the whole table is
    searched for evidence, once for all its columns.
    """
    side = cache(lambda written: _SIDES[decimal] if decimal else _side(written, table))
    return partial(_values, table, side)


def _values(table: Table, decimal_side: Callable[[int], int | None], column: Column) -> Floats:
    point, comma = column.readings.T
    result: Floats = np.fmax(point, comma)  # the one reading, where there is only one
    for written, rows in enumerate((abs(point) < abs(comma), abs(comma) < abs(point))):
        if not rows.any():
            continue
        side = decimal_side(written)
        if side is None:
            row = int(np.argmax(rows))
            reason = tr(
                "“{cell}” on line {line} may mean {a} or {b}. Choose the decimal mark.",
                cell=column.cells[row],
                line=table.lines[row],
                a=typable(point[row]),
                b=typable(comma[row]),
            )
            raise FileError(reason, "--decimal point|comma")
        result[rows] = column.readings[rows, side]
    return result


def _side(written: int, table: Table) -> int | None:
    """The table's decimal mark, if its other cells leave no doubt about a lone mark.

    That mark is decimal where the table agrees (0,5), and groups thousands only where the table
    is seen to group them (1,234.5).
    """
    other = 1 - written
    mine, theirs = (_only_with(side, table) for side in (written, other))
    if not theirs and (mine or written == _SIDES[POINT]):
        return written
    return other if not mine and any(_MARKS[written] in cell for cell in theirs) else None


def _only_with(side: int, table: Table) -> list[str]:
    """The cells that are numbers with that decimal mark, and not with the other."""
    return [
        column.cells[row]
        for column in table.columns
        if column.numeric
        for row in np.flatnonzero(column.readable & np.isnan(column.readings[:, 1 - side])).tolist()
    ]
