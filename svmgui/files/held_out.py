"""The rows of a test file, with its columns and classes matched by name to the training rows'."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from svmgui.evaluation.dataset import Dataset
from svmgui.exact_math import Floats
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.files.table import decimals, extract, guess
from svmgui.files.table.cells import class_key, is_missing
from svmgui.files.table.choice import Choice
from svmgui.files.table.column import Column
from svmgui.files.table.grid import Workbook
from svmgui.files.table.layout import Table
from svmgui.files.table.names import listed, position
from svmgui.text.language import tr


def matched(
    found: Opened | Workbook, training: Dataset, choice: Choice
) -> tuple[Dataset, list[str]]:
    """The test rows, and notes on any that were left out. `choice` is how `training` was read."""
    if isinstance(found, Workbook):
        raw, names, notes = _from_table(found, training, choice)
    else:
        document, notes = found.document, list(found.notes)
        raw = document.raw_points[:, _positions(training.features, document.raw_features)]
        names = [document.classes[k] for k in document.class_index]
    label_of = {name: _label(name, training.classes) for name in set(names)}
    unknown = sorted((name for name, label in label_of.items() if label < 0), key=class_key)
    if unknown and not (choice.positive and choice.negative):
        reason = tr(
            "The test file has classes that the training rows lack: {unknown}. They have: {all}.",
            unknown=listed(unknown),
            all=listed(training.classes),
        )
        raise FileError(reason)
    labels = np.array([label_of[name] for name in names], dtype=np.int64)
    if not (kept := labels >= 0).any():
        raise FileError(" ".join([tr("No row can be used."), *notes[:1]]))
    if not kept.all():
        notes.append(tr("Rows of other classes, left out: {n}", n=int((~kept).sum())))
    return replace(training, raw=raw[kept], labels=labels[kept], ids=np.full(kept.sum(), -1)), notes


def _from_table(
    book: Workbook, training: Dataset, choice: Choice
) -> tuple[Floats, list[str], list[str]]:
    """The usable rows' values and classes, and what is wrong with the others."""
    only_sheet = len(book.sheets) == 1  # whatever the training rows' sheet is called
    _, table = extract.chosen_sheet(book, replace(choice, sheet=None) if only_sheet else choice)
    label = _label_column(table, training, choice)
    label = replace(label, named_classes=frozenset(filter(is_missing, training.classes)))
    others = [column for column in table.columns if column.name != label.name]
    numbered = extract.feature_names(table, guess.features(table, label), label)
    names = [numbered.get(column, column.name) for column in others]
    columns = [others[k] for k in _positions(training.features, names)]
    raw = np.column_stack(list(map(decimals.reader(table, choice.decimal), columns)))
    rows, faults = extract.usable_rows(table, columns, label, raw)
    return raw[rows], [label.spellings[label.cells[row]] for row in rows], list(map(str, faults))


def _label_column(table: Table, training: Dataset, choice: Choice) -> Column:
    """Unless it is named: the one column that holds only known classes, or else the obvious one."""
    known = set(map(class_key, training.classes))
    features = [column.name for column in table.columns if column.name in training.features]
    fitting = [
        column
        for column in table.columns
        if column.name not in features and set() < set(map(class_key, column.classes())) <= known
    ]
    if choice.label is None and len(fitting) == 1:
        return fitting[0]
    return extract.chosen_label(table, replace(choice, features=features))


def _positions(features: Sequence[str], names: Sequence[str]) -> list[int]:
    found, missing = [], []
    for feature in features:
        try:  # `position` would take a name such as 2 for a place
            found.append(
                names.index(feature) if feature.isdigit() else position(feature, names, "")
            )
        except (FileError, ValueError):
            missing.append(feature)
    if missing:
        reason = tr(
            "The test file lacks these columns: {missing}. It has: {all}.",
            missing=listed(missing),
            all=listed(names),
        )
        raise FileError(reason)
    return found


def _label(name: str, classes: Sequence[str]) -> int:
    """Its position among the classes, or that of "not …" if the rest were merged; else −1."""
    keys = [*map(class_key, classes)]
    if class_key(name) in keys:
        return keys.index(class_key(name))
    rests = {tr("not {name}", name=other) for other in classes}
    return next((k for k, other in enumerate(classes) if other in rests), -1)
