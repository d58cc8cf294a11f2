"""Columns of words, as features of 0 or 1."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from svmgui.exact_math import Floats
from svmgui.files.limits import MOST_LABELS
from svmgui.files.table import guess
from svmgui.files.table.cells import class_key, is_missing
from svmgui.files.table.column import Column
from svmgui.files.table.layout import Table
from svmgui.text.language import tr

_SHORT = 8  # rows; fewer may all differ by chance
_DISTINCT = 0.8  # of the cells of a column of names or IDs, at least


def too_many(column: Column) -> str:
    """Why it cannot be encoded; empty if it can."""
    if column.spellings:
        return ""
    return tr(
        "“{name}” has {n:,} different words, and the limit is {most}. "
        "A name or an ID says nothing about new rows.",
        name=column.name,
        n=len({cell.casefold() for cell in set(column.cells) if not is_missing(cell)}),
        most=MOST_LABELS,
    )


def objection(column: Column) -> str:
    """Why it is not encoded unless it is named; empty if there is no reason."""
    filled = sum(cell in column.spellings for cell in column.cells)
    if filled >= _SHORT and len(column.classes()) >= _DISTINCT * filled:
        return tr("The words in “{name}” seldom recur, as with names or IDs.", name=column.name)
    return too_many(column)


def usable(table: Table, *labels: Column) -> list[Column]:
    """The columns of words that `Choice.one_hot` takes in."""
    return [column for column in guess.of_words(table, *labels) if not objection(column)]


def objections(table: Table, label: Column) -> list[str]:
    """Why the other columns of words are not among those."""
    return list(filter(None, map(objection, guess.of_words(table, label))))


def encoded(column: Column, categories: Sequence[str]) -> tuple[Floats, Counter[str]]:
    """A column of 0 or 1 for each category, and how often each other word occurs.

    Such a word is 0 in all of them, and a blank is NaN.
    """
    other, blank = len(categories), len(categories) + 1
    places = {class_key(category): k for k, category in enumerate(categories)}
    place_of = {
        cell: places.get(class_key(cell), blank if is_missing(cell) else other)
        for cell in set(column.cells)
    }
    rows = np.vstack([np.eye(other + 1, other), np.full(other, np.nan)])
    unseen = Counter(cell for cell in column.cells if place_of[cell] == other)
    return rows[[place_of[cell] for cell in column.cells]], unseen
