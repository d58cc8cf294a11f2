"""Taking labelled points from a table, and saying what was left behind."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from svmgui.document import edits
from svmgui.document.document import MOST_CLASSES, PLAIN_CLASSES, Document, UnusedFeature
from svmgui.document.features import standardised
from svmgui.exact_math import Floats
from svmgui.files.errors import FileError
from svmgui.files.limits import LARGEST_VALUE, MOST_LABELS
from svmgui.files.opened import Opened, with_first_guess
from svmgui.files.table import decimals, guess
from svmgui.files.table.cells import class_key, is_missing, tidy
from svmgui.files.table.choice import Choice
from svmgui.files.table.column import Column
from svmgui.files.table.grid import RowError, Workbook
from svmgui.files.table.identifiers import Likelihood
from svmgui.files.table.layout import Table, table_in
from svmgui.files.table.names import column_called, listed, position, unknown
from svmgui.text.language import tr


def read(book: Workbook, choice: Choice) -> Opened:
    """A wrong encoding may be behind any result or refusal, so a guessed one is always named."""
    notes = []
    if guessed := book.guessed_encoding:
        notes.append(tr("The encoding was guessed as {name}; --encoding sets it.", name=guessed))
    try:
        name, table = chosen_sheet(book, choice)
        work = extract(table, choice)
    except FileError as error:
        raise FileError(" ".join([*notes, str(error)]), error.option) from error
    if choice.sheet is None and len(book.sheets) > 1:
        notes.append(tr("Read the sheet “{name}”, of: {all}.", name=name, all=listed(book.sheets)))
    return replace(work, notes=(*notes, *work.notes))


def chosen_sheet(book: Workbook, choice: Choice) -> tuple[str, Table]:
    if choice.sheet is None:
        return guess.sheet(book, choice.header)
    name = book.sheets[position(choice.sheet, book.sheets, "--sheet NAME")]
    return name, table_in(book.grid(name), choice.header)


def extract(table: Table, choice: Choice) -> Opened:
    label = chosen_label(table, choice)
    features = _features(table, choice, label)
    names, notes = feature_names(table, features, label), _titles(table)
    if choice.features is None:
        notes += unused(table, [*features, label]) + _about_identifiers(table, label)
    label = _with_named_classes(label, choice)
    values = decimals.reader(table, choice.decimal)
    raw = np.column_stack([values(column) for column in features])
    rows, faults = usable_rows(table, features, label, raw)
    if not rows:
        raise FileError(tr("No row can be used.") + f" {faults[0]}")
    classes = label.classes(rows)
    if len(classes) < 2 and faults:
        raise FileError(tr("The usable rows have only one class.") + f" {faults[0]}")
    groups = _groups(label, classes, choice)
    index_of = {name: index for index, group in enumerate(groups) for name in group}
    chosen = [row for row in rows if label.spellings[label.cells[row]] in index_of]
    class_index = [index_of[label.spellings[label.cells[row]]] for row in chosen]

    for name in filter(is_missing, index_of):
        notes.append(tr("“{name}” is read as a class, not as a missing value.", name=name))
    if others := len(rows) - len(chosen):
        notes.append(tr("Rows of other classes, left out: {n}", n=others))
    named = Document.empty(tuple(names[c] for c in features), classes=_class_names(groups))
    document = replace(
        edits.add_to_classes(named, raw[chosen], class_index),
        unused=_unused_features(names, set(features), values, chosen),
    )
    document = standardised(document) if choice.standardise else document
    return with_first_guess(document, (*notes, *map(str, faults)))


def chosen_label(table: Table, choice: Choice) -> Column:
    if choice.label is not None:
        label = column_called(choice.label, table, "--label COLUMN")
        if not label.classes():
            reason = tr(
                "“{name}” is empty, or has over {n} classes.", name=label.name, n=MOST_LABELS
            )
            raise FileError(reason, "--label COLUMN")
        return label
    taken = [column_called(word, table, "--features A B") for word in choice.features or ()]
    likely = guess.labels(replace(table, columns=[c for c in table.columns if c not in taken]))
    if len(likely) == 1:
        return likely[0]
    raise label_doubt(likely or table.columns)


def label_doubt(columns: list[Column]) -> FileError:
    names = listed([column.name for column in columns])
    return FileError(
        tr("It is not clear which column is the label: {all}.", all=names), "--label COLUMN"
    )


def _features(table: Table, choice: Choice, label: Column) -> list[Column]:
    if choice.features is None:
        for column, likelihood in guess.candidates(table, label).items():
            if likelihood is Likelihood.DOUBTFUL:
                reason = tr(
                    "“{name}” may be a row number or an ID, not a measurement. "
                    "Choose the features.",
                    name=column.name,
                )
                raise FileError(reason, "--features A B")
        if found := guess.features(table, label):
            return found
        raise FileError(tr("There is no column of numbers besides the label."), "--features A B")
    features = [column_called(word, table, "--features A B") for word in choice.features]
    if len({*features, label}) <= len(features):
        raise FileError(tr("The features and the label must all be different columns."))
    return features


def _with_named_classes(label: Column, choice: Choice) -> Column:
    named = frozenset(tidy(word) for word in (choice.positive, choice.negative) if word)
    return replace(label, named_classes=named) if any(map(is_missing, named)) else label


def usable_rows(
    table: Table, features: list[Column], label: Column, raw: Floats
) -> tuple[list[int], list[RowError]]:
    good = np.abs(raw) <= LARGEST_VALUE
    labelled = np.array([cell in label.spellings for cell in label.cells])
    usable, faults = good.all(axis=1) & labelled, list(table.faults)
    for row in np.flatnonzero(~usable).tolist():
        column = label if good[row].all() else features[int(np.argmin(good[row]))]
        words = {"name": column.name, "cell": column.cells[row]}
        if is_missing(column.cells[row]):
            reason = tr("“{name}” has no value", **words)
        elif column.readable[row]:
            reason = tr("“{cell}” in “{name}” is too large", **words)
        else:
            reason = tr("“{cell}” in “{name}” is not a number", **words)
        faults.append(RowError(table.lines[row], reason))
    return np.flatnonzero(usable).tolist(), sorted(faults)


def _groups(label: Column, classes: list[str], choice: Choice) -> list[list[str]]:
    """The table's classes that make up each of the document's.

    Two groups are +1 and then −1, and a side that is not named is the rest.
    """

    def named(word: str | None, option: str) -> list[str]:
        if word is None:
            return []
        if found := [name for name in classes if class_key(name) == class_key(tidy(word))]:
            return found
        raise unknown(word, classes, option)

    if len(classes) < 2:
        reason = tr("“{name}” has only one class, {all}.", name=label.name, all=listed(classes))
        raise FileError(reason, "--label COLUMN")
    positive = named(choice.positive, "--positive VALUE")
    negative = named(choice.negative, "--negative VALUE")
    if not positive and not negative:
        if len(classes) > MOST_CLASSES:
            words = {"name": label.name, "n": len(classes), "all": listed(classes)}
            reason = tr(
                "“{name}” has {n} classes, and the limit is {most}: {all}. "
                "Choose two, or one against the rest.",
                most=MOST_CLASSES,
                **words,
            )
            raise FileError(reason, "--positive VALUE [--negative VALUE]")
        if len(classes) > 2:
            return [[name] for name in classes]
        positive = classes[1:]
    if positive == negative:
        raise FileError(tr("+1 and −1 must be different classes."))
    rest = [name for name in classes if name not in positive + negative]
    return [positive or rest, negative or rest]


def _class_names(groups: list[list[str]]) -> tuple[str, ...]:
    if len(groups) > 2:
        return tuple(name for (name,) in groups)
    positive, negative = groups
    if [*map(class_key, positive + negative)] == [*map(class_key, PLAIN_CLASSES)]:
        return PLAIN_CLASSES
    first, second = (
        mine[0] if len(mine) == 1 else tr("not {name}", name=theirs[0])
        for mine, theirs in ((positive, negative), (negative, positive))
    )
    return first, second


def feature_names(table: Table, features: list[Column], label: Column) -> dict[Column, str]:
    """Of every column that is or could be a feature. Those without a heading are x1, x2, …"""
    numeric = {*features, *guess.features(table, label)}
    order = [column for column in table.columns if column in numeric]
    return {column: column.name if column.heading else f"x{k}" for k, column in enumerate(order, 1)}


def _unused_features(
    names: dict[Column, str], used: set[Column], read: Callable[[Column], Floats], rows: list[int]
) -> tuple[UnusedFeature, ...]:
    """A column whose decimal mark is in doubt is not kept, as its values would be a guess."""
    kept: list[UnusedFeature] = []
    used_before = 0
    for column, name in names.items():
        if column in used:
            used_before += 1
            continue
        with suppress(FileError):
            values = read(column)[rows]
            values[np.abs(values) > LARGEST_VALUE] = np.nan
            kept.append(UnusedFeature(name, used_before + len(kept), values))
    return tuple(kept)


def _titles(table: Table) -> list[str]:
    lines = listed([str(line) for line in table.titles])
    return [tr("Lines above the table, not read: {all}", all=lines)] if lines else []


def unused(table: Table, used: list[Column]) -> list[str]:
    """A note that names the other columns, if there are any."""
    names = listed([column.name for column in table.columns if column not in used])
    return [tr("Columns that are not used: {all}", all=names)] if names else []


def _about_identifiers(table: Table, label: Column) -> list[str]:
    return [
        tr("“{name}” counts the rows, so it is not a feature.", name=column.name)
        if likelihood is Likelihood.CERTAIN
        else tr(
            "“{name}” is used as a feature, but may be a row number or an ID.", name=column.name
        )
        for column, likelihood in guess.candidates(table, label).items()
        if likelihood is not Likelihood.NONE
    ]
