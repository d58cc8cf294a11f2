"""CSV, TSV and tables lined up with spaces."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from functools import partial

from svmgui.files import limits
from svmgui.files.cancellation import checked
from svmgui.files.errors import FileError
from svmgui.files.table import orange
from svmgui.files.table.cells import is_missing, is_number, tidy
from svmgui.files.table.grid import Grid, Row
from svmgui.text.language import tr

# Commas and spaces also occur inside cells, so they need twice the evidence.
_SEPARATORS = {"\t": 2, ";": 2, "|": 2, " ": 1, ",": 1}
_SAMPLE = 20_000  # characters
_DECORATION = re.compile(r"^(```.*|sep=.|(?=.*---)[-|:+= ]+)$", re.MULTILINE)  # as in Markdown
_COMMENT = re.compile(r" *(#+|%+|//)( ?)")


def read(text: str) -> Grid:
    text = _DECORATION.sub("", io.StringIO(text, newline=None).read())
    separator = max(_SEPARATORS, key=partial(_evidence, text[:_SAMPLE].split("\n")))
    written = text.split("\n")
    lines = [_spaced(line, separator) for line in written]
    rows = _rows(lines, separator)
    comments = _comments(rows, written)
    if separator != " ":
        as_written = partial(_as_written, written, separator)
        return orange.with_roles(Grid(rows, comments=comments, as_written=as_written))
    widths = Counter(len(row.cells) for row in rows[:1000] if any(map(is_number, row.cells)))
    width = max(widths, key=widths.__getitem__, default=0)
    return Grid(
        [_regrouped(row, lines[row.line - 1], width) for row in checked(rows)], comments=comments
    )


def _comments(rows: list[Row], lines: list[str]) -> frozenset[int]:
    """With no space after it, the mark may be data instead: #N/A, or #1, #2, #3 down a column."""
    marks = [(row, mark) for row in rows if (mark := _COMMENT.match(lines[row.line - 1]))]
    spaced = {row.line for row, mark in marks if mark[2]}
    joined = {row.line for row, mark in marks if not (mark[2] or is_missing(row.cells[0]))}
    return frozenset(spaced | joined if 2 * len(joined) < len(rows) - len(spaced) else spaced)


def _evidence(lines: list[str], separator: str) -> tuple[int, int]:
    """The right separator sets most numbers free or, failing that, is in most lines of words."""
    split = [_spaced(line, separator).split(separator) for line in lines]
    numbers = sum(is_number(cell.strip('" ')) for row in split if len(row) > 1 for cell in row)
    divided = sum(len(row) > 1 for row in split) if separator != " " and not numbers else 0
    return numbers * _SEPARATORS[separator], divided


def _spaced(line: str, separator: str) -> str:
    """Without the "# " that numpy puts before a header, and with gaps of spaces only."""
    line = line.removeprefix("# ")
    return line.strip().replace("\t", "  ") if separator == " " else line


def _rows(lines: list[str], separator: str) -> list[Row]:
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    line = 1
    try:
        for raw in checked(reader):
            limits.check_shape(len(rows), len(raw))
            if any(cells := list(map(tidy, raw))):
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        reason = tr("Line {line} has a stray quotation mark, or an endless cell.", line=line)
        raise FileError(reason) from error
    return rows


def _as_written(lines: list[str], separator: str) -> dict[int, list[str]]:
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    rows, line = {}, 1
    with suppress(csv.Error):  # a comment's quotation mark; the tidied cells serve from there on
        for cells in checked(reader):
            rows[line], line = cells, reader.line_num + 1
    return rows


def _regrouped(row: Row, line: str, width: int) -> Row:
    """Where spaces separate the cells, "petal length" is one only if wider gaps show it to be."""
    if len(row.cells) <= width:
        return row
    cells = [tidy(cell) for cell in re.split(" {2,}", line)]
    if len(cells) == width:
        return Row(row.line, cells)
    return row if any(map(is_number, row.cells)) else Row(row.line, [tidy(line)])
