"""What the preview shows: a choice from a table, with its points or the reason that there are none.

Each function gives a new proposal and changes nothing, so it can run on a thread and be cancelled.
"""

from dataclasses import dataclass, field, replace

from svmgui.document.document import MOST_CLASSES
from svmgui.files import decoding
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.files.table import extract, guess, words
from svmgui.files.table.cells import is_missing
from svmgui.files.table.choice import Choice
from svmgui.files.table.column import Column
from svmgui.files.table.grid import Workbook, unreadable
from svmgui.files.table.identifiers import Likelihood
from svmgui.files.table.layout import Table, table_in
from svmgui.text.language import tr


@dataclass(frozen=True)
class Proposal:
    book: Workbook
    sheet: str
    table: Table
    choice: Choice = field(default_factory=Choice)
    classes: tuple[str, ...] = ()  # of the label
    opened: Opened | None = None
    obstacle: str = ""  # why there are no points
    notes: tuple[str, ...] = ()

    @property
    def features(self) -> tuple[str, ...]:
        return tuple(self.choice.features or ())

    @property
    def many_classes(self) -> bool:
        """Whether the label has more than two classes, and few enough for all to be kept."""
        labels = _columns(self.table, self.choice.label)
        return any(2 < len(guess.classes(self.table, label)) <= MOST_CLASSES for label in labels)

    @property
    def every_class(self) -> bool:
        return self.choice.positive is None and self.choice.negative is None and self.many_classes

    @property
    def possible_features(self) -> list[str]:
        """The columns with a number in them or, if asked for, of words, besides the label."""
        others = (column for column in self.table.columns if column.name != self.choice.label)
        offered = self.columns_of_words if self.choice.one_hot else []
        return [c.name for c in others if c.readable.any() or c.name in offered]

    @property
    def columns_of_words(self) -> list[str]:
        labels = _columns(self.table, self.choice.label) or guess.labels(self.table)[-1:]
        return [column.name for column in guess.of_words(self.table, *labels)]

    @property
    def has_blanks(self) -> bool:
        """Among the ticked features."""
        return any(column.blank.any() for column in _columns(self.table, *self.features))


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
    choice = replace(old.choice, features=None, label=None, positive=None, negative=None)
    new = Proposal(old.book, sheet, Table(header=header or 0), choice)
    try:
        table = table_in(old.book.grid(sheet), header)
    except FileError as error:
        return _without_table(new, error)
    return _obvious(replace(new, table=table))


def with_label(old: Proposal, name: str) -> Proposal:
    """Every class is kept or, of too many, the first two. Features that the user ticked stay."""
    table = old.table
    (label,) = _columns(table, name)
    features = tuple(feature for feature in old.features if feature != name)
    if old.features == _suggested(table, old.choice):
        features = _suggested(table, replace(old.choice, label=name))
    classes = label.classes()
    like_missing = {cell for cell in set(label.cells) if cell.isalpha() and is_missing(cell)}
    offered = (*classes, *sorted(like_missing.difference(classes)))
    choice = replace(old.choice, features=features, label=name)
    return with_every_class(replace(old, classes=offered, choice=choice), True)


def with_every_class(old: Proposal, every: bool) -> Proposal:
    """With all of many classes, or else with the first two."""
    (label,) = _columns(old.table, old.choice.label)
    sides = [] if every and old.many_classes else guess.classes(old.table, label)
    negative, positive, *_ = [*sides, None, None]
    return with_choice(old, replace(old.choice, positive=positive, negative=negative))


def with_words(old: Proposal, one_hot: bool) -> Proposal:
    """With the columns of words ticked, except names and IDs, or with none of them."""
    choice, of_words = replace(old.choice, one_hot=one_hot), set(old.columns_of_words)
    ticked = set(old.features) - of_words | of_words & set(_suggested(old.table, choice))
    features = tuple(column.name for column in _columns(old.table, *ticked))
    return with_choice(old, replace(choice, features=features))


def with_choice(old: Proposal, choice: Choice) -> Proposal:
    if not old.table.columns:
        return replace(old, choice=choice)
    new = replace(old, choice=choice, opened=None, obstacle="")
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
    choice = replace(blank.choice, features=_suggested(blank.table, blank.choice))
    if len(likely) == 1:
        return with_label(replace(blank, choice=choice), likely[0].name)
    return with_choice(blank, choice)


def _suggested(table: Table, choice: Choice) -> tuple[str, ...]:
    labels = _columns(table, choice.label) or guess.labels(table)
    found = guess.safe_features(table, labels)
    found += words.usable(table, *labels) if choice.one_hot else []
    return tuple(column.name for column in sorted(found, key=table.columns.index))


def _columns(table: Table, *names: str | None) -> list[Column]:
    return [column for column in table.columns if column.name in names]


def _points(proposal: Proposal) -> Opened:
    table = proposal.table
    if proposal.choice.label is None:
        raise extract.label_doubt(guess.labels(table) or table.columns)
    if not proposal.features:
        raise FileError(tr("Tick at least one feature."))
    return extract.extract(table, proposal.choice).for_window()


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
        notes += words.objections(table, label) if proposal.choice.one_hot else []
    if opened:
        notes += extract.unused(table, _columns(table, *proposal.features, proposal.choice.label))
        notes += opened.notes
        if len(opened.document) == len(table.lines) and not table.faults:
            notes.append(tr("Every row is used."))
    return tuple(notes)
