"""The features of a model, taken from another table whose columns are matched by name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from svmgui.document import categories as one_hot
from svmgui.document.categories import Categories
from svmgui.exact_math import Floats
from svmgui.files import limits
from svmgui.files.errors import FileError
from svmgui.files.table import decimals, to_features, words
from svmgui.files.table.cells import class_key
from svmgui.files.table.column import Column
from svmgui.files.table.layout import Table
from svmgui.files.table.names import listed, position
from svmgui.text.language import tr


class MissingColumns(FileError):
    def __init__(self, missing: Sequence[str], names: Sequence[str]) -> None:
        self.lists = {"missing": listed(missing), "all": listed(names)}
        super().__init__(
            tr(
                "The table lacks columns that the model needs: {missing}. It has: {all}.",
                **self.lists,
            )
        )


@dataclass(frozen=True, eq=False)
class Matched:
    raw: Floats  # a row for each of the table's; NaN where a cell gives no value
    values: dict[Column, Floats]  # of each column that was read, for `extract.usable_rows`
    notes: list[str]


def matched(
    table: Table,
    label: Column | None,
    features: Sequence[str],
    categories: Categories,
    decimal: str | None,
) -> Matched:
    """Columns without a heading are numbered as in training, which passes over the label."""
    limits.check_shape(len(table.lines), len(features), spare=0)
    others = [column for column in table.columns if column is not label]
    numbered = to_features.feature_names(table, [], label) | to_features.word_names(
        table, [], label
    )
    names = [numbered.get(column, column.name) for column in others]
    wanted, read = one_hot.columns(features, categories), decimals.reader(table, decimal)
    values, by_feature, notes = dict[Column, Floats](), dict[str, Floats](), []
    if table.sparse and (unwritten := _past_the_last(wanted, names)):
        text = tr(
            "No row of this LIBSVM data has {names}, so 0 is used. If the training data had an "
            "index 0 and this has none, its features are off by one: add 0:0 to a row.",
            names=listed(unwritten),
        )
        notes.append(text)
        by_feature |= dict.fromkeys(unwritten, np.zeros(len(table.lines)))
        wanted = [name for name in wanted if name not in unwritten]
    for name, k in zip(wanted, positions(wanted, names), strict=True):
        column = others[k]
        if names[k] != name:
            notes.append(tr("“{found}” is taken for “{name}”.", found=names[k], name=name))
        if known := categories.get(name):
            values[column], unseen = words.encoded(column, known)
            own = (one_hot.feature_name(name, category) for category in known)
            by_feature |= dict(zip(own, values[column].T, strict=True))
            notes += [unseen_note(name, list(unseen), unseen.total())] if unseen else []
        else:
            values[column] = by_feature[name] = read(column)
    return Matched(np.column_stack([by_feature[feature] for feature in features]), values, notes)


def _past_the_last(wanted: Sequence[str], names: Sequence[str]) -> list[str]:
    """Sparse data does not write a feature that is 0 in every row."""
    return [name for name in wanted if name not in names and re.fullmatch(r"x[1-9]\d*", name)]


def unseen_note(column: str, unseen: Sequence[str], rows: int) -> str:
    return tr(
        "“{name}” has categories that the model never saw: {all}. "
        "They count as none of the known ones. Rows: {n}",
        name=column,
        all=listed(unseen),
        n=rows,
    )


def holding_only(classes: Sequence[str], table: Table, taken: Sequence[str]) -> list[Column]:
    """The columns, besides those of the `taken` names, whose values are all among the classes."""
    known = set(map(class_key, classes))
    return [
        column
        for column in table.columns
        if column.name not in taken and set() < set(map(class_key, column.classes())) <= known
    ]


def positions(wanted: Sequence[str], names: Sequence[str]) -> list[int]:
    """Where each is among the names. One that is spelled otherwise never takes another's place."""
    found = {name: names.index(name) for name in wanted if name in names}
    for name in wanted:
        if name not in found and not name.isdigit():  # `position` would take 2 for a place
            try:
                k = position(name, names, "")
            except FileError:
                continue
            if k not in found.values():
                found[name] = k
    if missing := [name for name in wanted if name not in found]:
        raise MissingColumns(missing, names)
    return [found[name] for name in wanted]
