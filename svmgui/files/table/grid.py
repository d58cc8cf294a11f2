"""Cells as text, before anything is known about them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from svmgui.files.errors import FileError
from svmgui.text.language import tr


class Row(NamedTuple):
    line: int  # as an editor or a spreadsheet numbers it; 0 for names that are not in the file
    cells: list[str]


class RowError(NamedTuple):
    """A row that cannot be used."""

    line: int
    reason: str

    def __str__(self) -> str:
        return tr("Line {line} is left out: {reason}", line=self.line, reason=self.reason)


class Role(Enum):
    """What the file itself says that a column is for."""

    LABEL = auto()
    IGNORED = auto()


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # none is empty
    faults: tuple[RowError, ...] = ()
    comments: frozenset[int] = frozenset()  # lines, which may be the header but are never data
    named: bool = False  # whether the format makes the first row the header
    sparse: bool = False  # whether the columns go on past the last one, holding only zeros
    roles: Mapping[int, Role] = field(default_factory=dict)  # by the column's place, from 0
    # Each line's cells before they were tidied, those of empty rows too, if the format has them.
    as_written: Callable[[], Mapping[int, list[str]]] = dict


@dataclass(frozen=True)
class Workbook:
    """A text file is a book of one sheet, which has no name."""

    sheets: tuple[str, ...]
    grid: Callable[[str], Grid]
    encoding: str | None = None  # as the user gave it
    guessed_encoding: str = ""  # otherwise, unless it is Unicode
    reread: "Callable[[str | None], Workbook] | None" = None  # a text file, in another encoding


def unreadable(error: FileError) -> Workbook:
    """A text file that another encoding may yet make readable."""

    def grid(sheet: str) -> Grid:
        raise error

    return Workbook(("",), grid)
