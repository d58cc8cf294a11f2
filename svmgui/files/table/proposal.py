"""What the preview shows: a choice from a table, with its points or the reason that there are none.

Each function gives a new proposal and changes nothing, so it can run on a thread and be cancelled.
"""

from dataclasses import dataclass, field, replace

from svmgui.files import decoding
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.files.table import extract, guess
from svmgui.files.table.cells import is_missing
from svmgui.files.table.choice import Choice
from svmgui.files.table.column import Column
from svmgui.files.table.grid import Workbook, unreadable
from svmgui.files.table.identifiers import Likelihood
from svmgui.files.table.layout import Table, table_in
from svmgui.text.language import tr

Axes = tuple[str | None, str | None]


@dataclass(frozen=True)
class Proposal:
    book: Workbook
    sheet: str
    table: Table
    choice: Choice = field(default_factory=Choice)  # all but the features, which are the axes
    axes: Axes = (None, None)
    classes: tuple[str, ...] = ()  # of the label
    opened: Opened | None = None
    obstacle: str = ""  # why there are no points
    notes: tuple[str, ...] = ()


def first(book: Workbook) -> Proposal:
    """The obvious choice. Raises `FileError` if no encoding gives a table."""
    try:
        sheet, table = guess.sheet(book, None)
    except FileError as error:
        if error.option != decoding.OPTION:
            raise
        return _without_table(Proposal(book, "", Table()), error)
    return _obvious(Proposal(book, sheet, table))


def with_encoding(old: Proposal, encoding: str | None) -> Proposal:
    assert old.book.reread
    try:
        book = old.book.reread(encoding)
    except FileError as error:
        book = replace(unreadable(error), encoding=encoding, reread=old.book.reread)
    return with_table(replace(old, book=book), old.sheet, None)


def with_table(old: Proposal, sheet: str, header: int | None) -> Proposal:
    choice = Choice(decimal=old.choice.decimal, standardise=old.choice.standardise)
    new = Proposal(old.book, sheet, Table(header=header or 0), choice)
    try:
        table = table_in(old.book.grid(sheet), header)
    except FileError as error:
        return _without_table(new, error)
    return _obvious(replace(new, table=table))


def with_label(old: Proposal, name: str) -> Proposal:
    """Of many classes, the first two are chosen. Axes that the user picked stay, if they can."""
    table = old.table
    (label,) = _columns(table, name)
    suggested = old.axes == _axes(table, old.choice.label)
    axes = _axes(table, name) if suggested or name in old.axes else old.axes
    classes = label.classes()
    negative, positive, *_ = [*guess.classes(table, label), None, None]
    like_missing = {cell for cell in set(label.cells) if cell.isalpha() and is_missing(cell)}
    offered = (*classes, *sorted(like_missing.difference(classes)))
    choice = replace(old.choice, label=name, positive=positive, negative=negative)
    return with_choice(replace(old, classes=offered), choice, axes)


def with_choice(old: Proposal, choice: Choice, axes: Axes) -> Proposal:
    if not old.table.columns:
        return replace(old, choice=choice)
    new = replace(old, choice=choice, axes=axes, opened=None, obstacle="")
    try:
        new = replace(new, opened=_points(new))
    except FileError as error:
        new = replace(new, obstacle=str(error))
    return replace(new, notes=_notes(new))


def _without_table(blank: Proposal, error: FileError) -> Proposal:
    return replace(blank, obstacle=str(error), notes=_notes(blank))


def _obvious(blank: Proposal) -> Proposal:
    """Where the command line would ask for the label, it is left open."""
    likely = guess.labels(blank.table)
    blank = replace(blank, axes=_axes(blank.table, None))
    if len(likely) == 1:
        return with_label(blank, likely[0].name)
    return with_choice(blank, blank.choice, blank.axes)


def _axes(table: Table, label: str | None) -> Axes:
    labels = _columns(table, label) or guess.labels(table)
    across, up, *_ = [*(column.name for column in guess.axes(table, labels)), None, None]
    return across, up


def _columns(table: Table, *names: str | None) -> list[Column]:
    return [column for column in table.columns if column.name in names]


def _points(proposal: Proposal) -> Opened:
    table, (across, up) = proposal.table, proposal.axes
    if proposal.choice.label is None:
        raise extract.label_doubt(guess.labels(table) or table.columns)
    if across is None or up is None:
        raise FileError(tr("Choose two columns of numbers and a label column."))
    return extract.extract(table, replace(proposal.choice, features=(across, up))).for_window()


def _notes(proposal: Proposal) -> tuple[str, ...]:
    table, opened, notes = proposal.table, proposal.opened, []
    if guessed := proposal.book.guessed_encoding:
        advice = tr("The encoding was guessed as {name}. Check the names.", name=guessed)
        notes.append(advice)
    for label in _columns(table, proposal.choice.label):
        notes += [
            tr("“{name}” may be a row number or an ID.", name=column.name)
            for column, likelihood in guess.candidates(table, label).items()
            if likelihood is not Likelihood.NONE
        ]
    if opened:
        notes += extract.unused(table, _columns(table, *proposal.axes, proposal.choice.label))
        notes += opened.notes
        if len(opened.document) == len(table.lines) and not table.faults:
            notes.append(tr("Every row is used."))
    return tuple(notes)
