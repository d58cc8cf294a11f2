"""The rows of a test file, with its columns and classes matched by name to the training rows'."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from svmgui.document import categories as one_hot
from svmgui.evaluation.dataset import Dataset
from svmgui.exact_math import Floats
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.files.table import extract, matching
from svmgui.files.table.cells import class_key, is_missing
from svmgui.files.table.choice import Choice
from svmgui.files.table.column import Column
from svmgui.files.table.grid import Workbook
from svmgui.files.table.layout import Table
from svmgui.files.table.names import listed
from svmgui.text.language import tr


def matched(
    found: Opened | Workbook, training: Dataset, choice: Choice
) -> tuple[Dataset, list[str]]:
    """The test rows, and notes on any that were left out. `choice` is how `training` was read."""
    try:
        if isinstance(found, Workbook):
            raw, names, notes = _from_table(found, training, choice)
        else:
            raw, names, notes = _from_scene(found, training)
    except matching.MissingColumns as error:
        reason = tr("The test file lacks these columns: {missing}. It has: {all}.", **error.lists)
        raise FileError(reason) from error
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
    steps = training.preprocessing
    found = matching.matched(table, label, training.features, steps.categories, choice.decimal)
    label = replace(label, named_classes=frozenset(filter(is_missing, training.classes)))
    rows, faults = extract.usable_rows(table, found.values, label, steps.fill)
    classes = [label.spellings[label.cells[row]] for row in rows]
    return found.raw[rows], classes, [*map(str, faults), *found.notes]


def _from_scene(opened: Opened, training: Dataset) -> tuple[Floats, list[str], list[str]]:
    """The same for a scene, whose own means are not used."""
    document, steps, notes = opened.document, training.preprocessing, list(opened.notes)
    values = dict(zip(document.raw_features, document.given_points.T, strict=True))
    for column, known in steps.categories.items():
        own = {c: one_hot.feature_name(column, c) for c in document.categories.get(column, ())}
        if present := {c: values[name] for c, name in own.items() if name in values}:
            zeros = 0 * next(iter(present.values()))  # and NaN where the column is blank
            values |= {one_hot.feature_name(column, c): zeros for c in known if c not in own}
            if unseen := [c for c in present if c not in known]:
                count = sum(np.count_nonzero(present[c] == 1) for c in unseen)
                notes.append(matching.unseen_note(column, unseen, int(count)))
    places = matching.positions(training.features, list(values))
    raw = np.column_stack(list(values.values()))[:, places]
    kept = steps.fill | ~np.isnan(raw).any(axis=1)
    if not kept.all():
        notes.append(tr("Rows with a blank, left out: {n}", n=int((~kept).sum())))
    return raw[kept], [document.classes[k] for k in document.class_index[kept]], notes


def _label_column(table: Table, training: Dataset, choice: Choice) -> Column:
    """Unless it is named: the one column that holds only known classes, or else the obvious one."""
    needed = one_hot.columns(training.features, training.preprocessing.categories)
    features = [column.name for column in table.columns if column.name in needed]
    fitting = matching.holding_only(training.classes, table, features)
    if choice.label is None and len(fitting) == 1:
        return fitting[0]
    return extract.chosen_label(table, replace(choice, features=features))


def _label(name: str, classes: Sequence[str]) -> int:
    """Its position among the classes, or that of "not …" if the rest were merged; else −1."""
    keys = [*map(class_key, classes)]
    if class_key(name) in keys:
        return keys.index(class_key(name))
    rests = {tr("not {name}", name=other) for other in classes}
    return next((k for k, other in enumerate(classes) if other in rests), -1)
