"""Finding the table in a grid: the titles above it, its header, its columns and ragged rows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from svmgui.core.language import tr
from svmgui.files import limits
from svmgui.files.errors import Refused
from svmgui.files.table.cells import is_missing, is_number
from svmgui.files.table.column import Column
from svmgui.files.table.grid import Fault, Grid, Row

_SAMPLE = 300  # rows

Item = TypeVar("Item")


@dataclass(frozen=True, eq=False)
class Table:
    columns: list[Column]
    lines: list[int]  # of the rows in the columns
    header: int  # its line, or 0
    titles: list[int]  # lines above the table
    faults: list[Fault]


def table_in(grid: Grid, header_line: int | None = None) -> Table:
    """`header_line` is 0 for no header, and None to have it found."""
    rows = grid.rows
    header, start = _top(rows) if header_line is None else _given(rows, header_line)
    body, names = rows[start:], header.cells if header else []
    if not body:
        raise Refused(tr("No table of numbers was found."))
    usual = _commonest(len(row.cells) for row in body)
    if _has_row_names(names, body, usual):
        names = ["", *names]
    width = len(names) or usual
    limits.check_shape(len(body), width, spare=0)
    kept, faults = [], list(grid.faults)
    for row in body:
        line, cells = row
        if len(cells) < min(width, usual) or any(cells[width:]):
            reason = tr("its number of cells is {k}, not {n}", k=len(cells), n=width)
            faults.append(Fault(line, reason))
        else:
            kept.append(row if len(cells) >= width else Row(line, cells + [""] * width))
    if not kept:
        raise Refused(str(faults[0]))
    titles = [row.line for row in rows[:start] if row is not header]
    columns = _columns(names or [""] * width, kept)
    return Table(columns, [row.line for row in kept], header.line if header else 0, titles, faults)


def _given(rows: list[Row], line: int) -> tuple[Row | None, int]:
    if not line:
        return (rows[0], 1) if rows and not rows[0].line else (None, 0)
    for at, row in enumerate(rows):
        if row.line == line:
            return row, at + 1
    raise Refused(tr("Line {line} has no column names.", line=line), "--header LINE")


def _top(rows: list[Row]) -> tuple[Row | None, int]:
    """The header, and where the data starts. Data has numbers where most rows have them."""
    shapes = [{i for i, cell in enumerate(row.cells) if is_number(cell)} for row in rows[:_SAMPLE]]
    if not any(shapes):
        return None, len(rows)
    usual = _commonest(frozenset(shape) for shape in reversed(shapes) if shape)
    first = next(at for at, shape in enumerate(shapes) if shape >= usual)
    width = _filled(rows[first])
    named = [at for at in range(first) if _names(rows[at], usual) and _spans(rows, at, width)]
    if named:  # of several, one is names, and the others are units or groups, which repeat
        at = max(named, key=lambda at: (_filled(rows[at]) >= width - 1, _variety(rows[at])))
        return rows[at], at + 1
    start = next(at for at, shape in enumerate(shapes) if shape & usual)
    return (rows[start], start + 1) if _numbered(rows[start:]) else (None, start)


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _spans(rows: list[Row], at: int, width: int) -> bool:
    """Whether it is wide enough for a header. A narrower row that stands apart is a title."""
    apart = rows[at + 1].line > rows[at].line + 1 and len(rows[at].cells) < width
    return 2 * _filled(rows[at]) > width and not apart


def _variety(row: Row) -> int:
    return len({cell for cell in row.cells if any(map(str.isalnum, cell)) and cell[0] not in "(["})


def _names(row: Row, numeric: frozenset[int]) -> bool:
    """Whether it has words, mostly, where the data has numbers."""
    cells = [cell for i, cell in enumerate(row.cells) if i in numeric and not is_missing(cell)]
    return 2 * sum(map(is_number, cells)) < len(cells)


def _numbered(rows: list[Row]) -> bool:
    """Whether the first row is pandas's "0,1,2" or "0,1,label", for columns that have no names."""
    names, last = rows[0].cells, len(rows[0].cells) - 1
    counted = names[not names[0] : last]
    below = {row.cells[last] for row in rows[1:] if len(row.cells) > last}
    counts = len(counted) > 1 and counted == [str(k) for k in range(len(counted))]
    ends = names[last] == str(len(counted)) or not is_number(names[last])
    return counts and ends and len(below) > 1 and names[last] not in below


def _has_row_names(names: list[str], body: list[Row], width: int) -> bool:
    """R writes a name before each row, and nothing above them."""
    if (
        not names
        or len(names) != width - 1
        or not any(row.cells[width - 1 :] > [""] for row in body)
    ):
        return False
    firsts = [row.cells[0] for row in body]
    return len(set(firsts)) == len(firsts) and all(c.isdigit() or not is_number(c) for c in firsts)


def _columns(headings: list[str], rows: list[Row]) -> list[Column]:
    columns: dict[str, Column] = {}
    for number, heading in enumerate(headings, 1):
        cells = [row.cells[number - 1] for row in rows]
        name = heading or tr("column {n}", n=number)
        while name in columns:
            name += f" ({number})"
        if heading or any(cells):
            columns[name] = Column(name, heading, cells)
    return list(columns.values())


def _commonest(items: Iterable[Item]) -> Item:
    return Counter(items).most_common(1)[0][0]
