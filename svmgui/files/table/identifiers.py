"""Telling a row number or an ID from a measurement.

Used as a feature, a row number separates any table that is sorted by class.
"""

import re
from enum import Enum, auto

import numpy as np

from svmgui.exact_math import Floats
from svmgui.files.table.column import Column
from svmgui.files.table.layout import Table

_ID = re.compile(
    r"(.*[ _])?id|(?-i:.*[a-z]I[dD])|index|idx|rownames|unnamed: \d+|#|번호|순번|연번|학번",
    re.IGNORECASE,
)
_COUNTER = re.compile(r"|i|[Nn][or]\.?|[Rr]ow|\.\.\.1")  # an index only if it counts the rows
_CODE = re.compile(r"(\b|_)(id|code|key|serial|number|no\.?)$|번호|코드", re.IGNORECASE)
_VARIABLE = re.compile(r"[xyz]|(x|f|v|feature)[ _]?[\d₀-₉]+", re.IGNORECASE)

_SHORT = 5  # rows; fewer may count by chance
_LONG = 20  # rows; nobody makes up so many with a feature that goes 1, 2, 3


class Likelihood(Enum):
    """That a column identifies the rows."""

    NONE = auto()
    SLIGHT = auto()  # it is used, and the user is told
    DOUBTFUL = auto()  # the user is asked
    CERTAIN = auto()  # it is not used, and the user is told


def is_index(column: Column, table: Table) -> bool:
    """Whether its name says so, or it stands where pandas and R write the numbers of the rows."""
    if _ID.fullmatch(column.heading):
        return True
    if column is not table.columns[0] or not _COUNTER.fullmatch(column.heading):
        return False
    if table.header:  # pandas and R keep the numbers of the rows through a shuffle or a filter
        return len(set(column.cells)) == len(column.cells) and column.whole
    values = column.readings[:, 0]
    roomy = len(table.columns) > 3 and len(values) >= _SHORT
    return bool(roomy and values[0] in (0, 1) and (np.diff(values) == 1).all())


def likelihood(column: Column, table: Table, other_features: int) -> Likelihood:
    """By its values. A table that has two features without it can more readily spare it."""
    if _VARIABLE.fullmatch(column.heading) or column.readable.sum() < _SHORT or not column.whole:
        return Likelihood.NONE
    values = np.fmax(*column.readings[column.readable].T)
    if values.min() < 0 or values.max() > 1e18 or not other_features:
        return Likelihood.NONE
    spare, first = other_features > 1, column is table.columns[0]
    steps, lines = np.diff(values), np.array(table.lines)[column.readable]
    counts = (steps >= 1) & (steps <= np.diff(lines))  # a row that is left out leaves a gap
    if counts.all() and np.median(steps) == 1 and (values[0] <= 1 or values[0] >= 100):
        if spare and values[0] <= 1:
            return Likelihood.CERTAIN
        doubtful = spare or len(values) >= _LONG
        return Likelihood.DOUBTFUL if doubtful else Likelihood.SLIGHT
    if first and _were_row_numbers(values):
        return Likelihood.DOUBTFUL if spare else Likelihood.SLIGHT
    if _are_codes(values):
        digits = np.floor(np.log10(np.maximum(values, 1))) + 1
        uniform = digits.min() == digits.max() >= 7  # as student numbers are
        if _CODE.search(column.heading) or (first and (uniform or not column.heading)):
            return Likelihood.DOUBTFUL
        return Likelihood.SLIGHT if first else Likelihood.NONE
    return Likelihood.NONE


def _were_row_numbers(values: Floats) -> bool:
    """Whether they counted the rows before a shuffle or a filter, or start again for each class."""
    if len(values) < 2 * _SHORT:
        return False
    dense = len(np.unique(values)) == len(values) and values.max() <= 1.5 * len(values)
    return bool(dense or (np.diff(values) == 1).mean() >= 0.8)


def _are_codes(values: Floats) -> bool:
    """Long and nearly all different, and not rounded as prices and salaries are."""
    distinct = len(np.unique(values)) >= 0.8 * len(values)
    return bool(distinct and np.median(values) >= 10_000 and (values % 10 == 0).mean() < 0.75)
