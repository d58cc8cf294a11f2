"""Taking labelled points from a table, and saying what was left behind."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from svmgui.document.document import MOST_CLASSES, PLAIN_CLASSES
from svmgui.document.features import standardised, with_blanks_filled
from svmgui.exact_math import Flags, Floats
from svmgui.files.errors import FileError
from svmgui.files.limits import LARGEST_VALUE, MOST_LABELS
from svmgui.files.opened import Opened, with_first_guess
from svmgui.files.table import decimals, guess, to_features, words
from svmgui.files.table.cells import class_key, is_missing, tidy
from svmgui.files.table.choice import MEAN, Choice
from svmgui.files.table.column import Column
from svmgui.files.table.grid import RowError, Workbook
from svmgui.files.table.identifiers import Likelihood
from svmgui.files.table.layout import Table, table_in
from svmgui.files.table.names import column_called, listed, position, unknown
from svmgui.text.language import tr

ONE_HOT, FILL = "--one-hot", "--missing mean"


def read(book: Workbook, choice: Choice, name_flags: bool = False) -> Opened:
    with naming_the_encoding(book):
        name, table = chosen_sheet(book, choice)
        work = extract(table, choice, name_flags)
    return replace(work, notes=(*about_book(book, name, choice), *work.notes))


@contextmanager
def naming_the_encoding(book: Workbook) -> Iterator[None]:
    """A wrong encoding may be behind any result or refusal, so a guessed one is always named."""
    try:
        yield
    except FileError as error:
        raise FileError(" ".join([*_about_encoding(book), str(error)]), error.option) from error


def about_book(book: Workbook, sheet: str, choice: Choice) -> list[str]:
    notes = _about_encoding(book)
    if choice.sheet is None and len(book.sheets) > 1:
        notes.append(tr("Read the sheet “{name}”, of: {all}.", name=sheet, all=listed(book.sheets)))
    return notes


def _about_encoding(book: Workbook) -> list[str]:
    if guessed := book.guessed_encoding:
        return [tr("The encoding was guessed as {name}; --encoding sets it.", name=guessed)]
    return []


def chosen_sheet(book: Workbook, choice: Choice) -> tuple[str, Table]:
    if choice.sheet is None:
        return guess.sheet(book, choice.header)
    name = book.sheets[position(choice.sheet, book.sheets, "--sheet NAME")]
    return name, table_in(book.grid(name), choice.header)


def extract(table: Table, choice: Choice, name_flags: bool = False) -> Opened:
    """With `name_flags`, a note on what is left out names the flag that would take it in."""
    label = chosen_label(table, choice)
    features = _features(table, choice, label)
    names = to_features.feature_names(table, features, label) | to_features.word_names(
        table, features, label
    )
    notes, fill = titles(table), choice.missing == MEAN
    if choice.features is None:
        hint = _words_hint(table, label) if name_flags and not choice.one_hot else ""
        notes += [note + hint for note in unused(table, [*features, label])]
        notes += _about_identifiers(table, label)
        notes += words.objections(table, label) if choice.one_hot else []
    label = _with_named_classes(label, choice)
    read = decimals.reader(table, choice.decimal)
    values = {
        column: to_features.presence(column) if column.of_words else read(column)
        for column in features
    }
    rows, faults = usable_rows(table, values, label, fill)
    mended = {table.lines[row] for row in usable_rows(table, values, label, fill=True)[0]}
    mended &= {fault.line for fault in faults}
    if not rows:
        raise FileError(tr("No row can be used.") + f" {faults[0]}", FILL if mended else "")
    classes = label.classes(rows)
    if len(classes) < 2 and faults:
        reason = tr("The usable rows have only one class.") + f" {faults[0]}"
        raise FileError(reason, FILL if mended else "")
    groups = _groups(label, classes, choice)
    index_of = {name: index for index, group in enumerate(groups) for name in group}
    chosen = [row for row in rows if label.spellings[label.cells[row]] in index_of]
    class_index = [index_of[label.spellings[label.cells[row]]] for row in chosen]

    for name in filter(is_missing, index_of):
        notes.append(tr("“{name}” is read as a class, not as a missing value.", name=name))
    if others := len(rows) - len(chosen):
        notes.append(tr("Rows of other classes, left out: {n}", n=others))
    document = replace(
        to_features.points(values, names, chosen, class_index), classes=_class_names(groups)
    )
    notes += to_features.about_features(values, names, chosen)
    document = replace(
        document, unused=to_features.unused_features(table, names, values, read, chosen)
    )
    document = with_blanks_filled(document) if fill else document
    document = standardised(document) if choice.standardise else document
    hint = f" ({tr('{option} would keep it', option=FILL)})" if name_flags else ""
    notes += [f"{fault}{hint if fault.line in mended else ''}" for fault in faults]
    return with_first_guess(document, tuple(notes))


def _words_hint(table: Table, label: Column) -> str:
    names = listed([column.name for column in words.usable(table, label)])
    return f" ({tr('{option} would use: {all}', option=ONE_HOT, all=names)})" if names else ""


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
        found = guess.features(table, label) + (
            words.usable(table, label) if choice.one_hot else []
        )
        if found:
            return sorted(found, key=table.columns.index)
        option = ONE_HOT if words.usable(table, label) else "--features A B"
        raise FileError(tr("There is no column of numbers besides the label."), option)
    features = [column_called(word, table, "--features A B") for word in choice.features]
    if len({*features, label}) <= len(features):
        raise FileError(tr("The features and the label must all be different columns."))
    return features


def _with_named_classes(label: Column, choice: Choice) -> Column:
    named = frozenset(tidy(word) for word in (choice.positive, choice.negative) if word)
    return replace(label, named_classes=named) if any(map(is_missing, named)) else label


def usable_rows(
    table: Table, values: Mapping[Column, Floats], label: Column | None, fill: bool
) -> tuple[list[int], list[RowError]]:
    """Those with a class and all their values. If blanks will be filled, they are no fault."""
    good: dict[Column, Flags] = {}
    for column, own in values.items():
        present = np.abs(np.c_[own][:, 0]) <= LARGEST_VALUE
        good[column] = present | column.blank if fill and not present.all() else present
    if label:
        good[label] = np.array([cell in label.spellings for cell in label.cells])
    columns, faults = list(good), list(table.faults)
    cells = np.array(list(good.values()), dtype=bool).reshape(len(good), len(table.lines)).T
    usable = cells.all(axis=1)
    for row in np.flatnonzero(~usable).tolist():
        column = columns[int(np.argmin(cells[row]))]
        named = {"name": column.name, "cell": column.cells[row]}
        if is_missing(column.cells[row]):
            reason = tr("“{name}” has no value", **named)
        elif column.readable[row]:
            reason = tr("“{cell}” in “{name}” is too large", **named)
        else:
            reason = tr("“{cell}” in “{name}” is not a number", **named)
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
            facts = {"name": label.name, "n": len(classes), "all": listed(classes)}
            reason = tr(
                "“{name}” has {n} classes, and the limit is {most}: {all}. "
                "Choose two, or one against the rest.",
                most=MOST_CLASSES,
                **facts,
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


def titles(table: Table) -> list[str]:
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
