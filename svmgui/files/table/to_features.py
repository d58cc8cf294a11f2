"""From the chosen columns to a document's features: their names, their values, and notes."""

from collections import Counter
from collections.abc import Callable, Container, Mapping
from contextlib import suppress

import numpy as np

from svmgui.document import edits
from svmgui.document.categories import feature_name
from svmgui.document.document import Document, UnusedFeature
from svmgui.exact_math import Floats
from svmgui.files.errors import FileError
from svmgui.files.limits import LARGEST_VALUE, MOST_CELLS, MOST_COLUMNS
from svmgui.files.table import guess, words
from svmgui.files.table.column import Column
from svmgui.files.table.layout import Table
from svmgui.files.table.names import listed
from svmgui.text.language import tr


def presence(column: Column) -> Floats:
    """Stands for a column of words until the rows are chosen, which decide its categories."""
    if reason := words.too_many(column):
        raise FileError(reason)
    return np.array([0.0 if cell in column.spellings else np.nan for cell in column.cells])


def points(
    values: Mapping[Column, Floats],
    names: Mapping[Column, str],
    rows: list[int],
    class_index: list[int],
) -> Document:
    """Of those rows, with a feature for each category that they have, and NaN for a blank."""
    for column, own in values.items():
        if np.isnan(own[rows]).all():
            raise FileError(tr("“{name}” has no values to take the mean of.", name=column.name))
    known = {column: tuple(column.classes(rows)) for column in values if column.of_words}
    features: list[str] = []
    for column in values:
        name = names[column]
        features += [feature_name(name, word) for word in known.get(column, ())] or [name]
    if len(features) > MOST_COLUMNS or len(features) * len(rows) > MOST_CELLS:
        reason = tr(
            "The columns of words make {d:,} features, too many for {n:,} rows. Use fewer columns.",
            d=len(features),
            n=len(rows),
        )
        raise FileError(reason, "--features A B")
    counts = Counter([*features, *(name for c, name in names.items() if c not in values)])
    if known and (twice := [name for name, count in counts.items() if count > 1]):
        raise FileError(tr("Two features would be called “{name}”. Rename one.", name=twice[0]))
    blocks = [words.encoded(c, known[c])[0] if c in known else own for c, own in values.items()]
    categories = {names[column]: own for column, own in known.items()}
    named = Document.empty(tuple(features), categories=categories)
    return edits.add_to_classes(named, np.column_stack(blocks)[rows], class_index)


def about_features(
    values: Mapping[Column, Floats], names: Mapping[Column, str], rows: list[int]
) -> list[str]:
    notes = [
        tr(
            "“{name}” becomes a feature of 0 or 1 for each of: {all}",
            name=names[column],
            all=listed(column.classes(rows)),
        )
        for column in values
        if column.of_words
    ]
    return notes + about_blanks({names[column]: own[rows] for column, own in values.items()})


def about_blanks(values: Mapping[str, Floats]) -> list[str]:
    """A note of how many rows of each column are NaN, and so will be filled."""
    blanks = {name: np.isnan(np.c_[own][:, 0]).sum() for name, own in values.items()}
    filled = listed([f"{name} ({count})" for name, count in blanks.items() if count])
    return [tr("Blanks filled with the mean: {all}", all=filled)] if filled else []


def feature_names(table: Table, features: list[Column], label: Column | None) -> dict[Column, str]:
    """Of each column of numbers that is or could be a feature. Unheaded ones are x1, x2, …"""
    numeric = {*(c for c in features if not c.of_words), *guess.features(table, label)}
    return _numbered(table, numeric, "x")


def word_names(table: Table, features: list[Column], label: Column | None) -> dict[Column, str]:
    """The same for the columns of words, as w1, w2, …"""
    of_words = {*(c for c in features if c.of_words), *guess.of_words(table, label)}
    return _numbered(table, of_words, "w")


def _numbered(table: Table, columns: set[Column], letter: str) -> dict[Column, str]:
    order = enumerate((column for column in table.columns if column in columns), 1)
    return {column: column.name if column.heading else f"{letter}{k}" for k, column in order}


def unused_features(
    table: Table,
    names: Mapping[Column, str],
    used: Container[Column],
    read: Callable[[Column], Floats],
    rows: list[int],
) -> tuple[UnusedFeature, ...]:
    """A column whose decimal mark is in doubt is not kept, as its values would be a guess."""
    kept: list[UnusedFeature] = []
    used_before = 0
    for column in table.columns:
        if column in used:
            used_before += len(column.classes(rows)) if column.of_words else 1
        elif column in names and not column.of_words:
            with suppress(FileError):
                values = read(column)[rows]
                values[np.abs(values) > LARGEST_VALUE] = np.nan
                kept.append(UnusedFeature(names[column], used_before + len(kept), values))
    return tuple(kept)
