"""Cells as text, before anything is known about them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from svmgui.core.language import tr


class Row(NamedTuple):
    line: int  # as an editor or a spreadsheet numbers it; 0 for names that are not in the file
    cells: list[str]


class Fault(NamedTuple):
    """A row that cannot be used."""

    line: int
    reason: str

    def __str__(self) -> str:
        return tr("Line {line} is left out: {reason}", line=self.line, reason=self.reason)


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # none is empty
    faults: tuple[Fault, ...] = ()


@dataclass(frozen=True)
class Book:
    """A text file is a book of one sheet, which has no name."""

    sheets: tuple[str, ...]
    grid: Callable[[str], Grid]
