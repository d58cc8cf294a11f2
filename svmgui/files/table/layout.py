"""Finding the table in a grid: the titles above it, its header, its columns and ragged rows."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from svmgui.files import limits
from svmgui.files.cancellation import checked
from svmgui.files.errors import FileError
from svmgui.files.table.cells import is_missing, is_number
from svmgui.files.table.column import Column
from svmgui.files.table.grid import Grid, Role, Row, RowError
from svmgui.text.language import tr

_SAMPLE = 300  # rows
_TOTAL = re.compile(
    r"((grand )?totals?|sum|합계|총계|총합|계|合计|总计|合計|summe|gesamt|итого) ?:?", re.IGNORECASE
)
_AVERAGE = re.compile(r"(mean|average|avg|평균|平均) ?:?", re.IGNORECASE)  # may also be a grade

Item = TypeVar("Item")


@dataclass(frozen=True, eq=False)
class Table:
    columns: list[Column] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # of the rows in the columns
    header: int = 0  # its line, or 0
    titles: list[int] = field(default_factory=list)  # lines above the table
    faults: list[RowError] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)  # also of the columns that are empty
    sparse: bool = False  # as in its `Grid`

    @property
    def named_by_format(self) -> bool:
        """Whether its names are on no line, as in ARFF, so that there is no header to choose."""
        return not self.header and any(column.heading for column in self.columns)


def table_in(grid: Grid, header_line: int | None = None) -> Table:
    """`header_line` is 0 for no header, and None to have it found."""
    rows = grid.rows
    header, start = _top(grid) if header_line is None else _given(rows, header_line)
    body, faults = _data_rows(rows[start:], grid)
    names = header.cells if header else []
    if not body:
        raise FileError(tr("No table of numbers was found."))
    usual = _commonest(len(row.cells) for row in body)
    if not grid.named and _has_row_names(names, body, usual):
        names = ["", *names]
    width = len(names) or usual
    limits.check_shape(len(body), width, spare=0)
    kept = []
    for row in body:
        line, cells = row
        if len(cells) < min(width, usual) or any(cells[width:]):
            reason = tr("its number of cells is {k}, not {n}", k=len(cells), n=width)
            faults.append(RowError(line, reason))
        else:
            kept.append(row if len(cells) >= width else Row(line, cells + [""] * width))
    if not kept:
        raise FileError(str(faults[-len(body)]))
    titles = [row.line for row in rows[:start] if row is not header]
    headings, lines = names or [""] * width, [row.line for row in kept]
    columns = _columns(headings, kept, grid.roles)
    return Table(
        columns, lines, header.line if header else 0, titles, faults, headings, grid.sparse
    )


def _data_rows(rows: list[Row], grid: Grid) -> tuple[list[Row], list[RowError]]:
    """Without comments, and without the totals and averages at the foot of a spreadsheet."""
    reasons = dict.fromkeys(grid.comments, tr("it is a comment"))
    for row in [] if grid.named else rows[-3:]:
        first = next(filter(None, row.cells))
        title = (
            first if _AVERAGE.fullmatch(first) else next(filter(_TOTAL.fullmatch, row.cells), "")
        )
        if title and sum(title in other.cells for other in rows) == 1:
            reasons.setdefault(row.line, tr("“{title}” sums up the other rows", title=title))
    faults = [RowError(row.line, reasons[row.line]) for row in rows if row.line in reasons]
    return [row for row in rows if row.line not in reasons], [*grid.faults, *faults]


def _given(rows: list[Row], line: int) -> tuple[Row | None, int]:
    if not line:
        return (rows[0], 1) if rows and not rows[0].line else (None, 0)
    for at, row in enumerate(rows):
        if row.line == line:
            return row, at + 1
    raise FileError(tr("Line {line} has no column names.", line=line), "--header LINE")


def _top(grid: Grid) -> tuple[Row | None, int]:
    """The header, and where the data starts. Data has numbers where most rows have them."""
    rows, comments = grid.rows, grid.comments
    if grid.named:
        return rows[0], 1
    shapes = [
        set() if row.line in comments else {i for i, c in enumerate(row.cells) if is_number(c)}
        for row in rows[: _SAMPLE + len(comments)]
    ]
    if not any(shapes):
        return _top_of_words(grid)
    usual = _commonest(frozenset(shape) for shape in reversed(shapes) if shape)
    first = next(at for at, shape in enumerate(shapes) if shape >= usual)
    width = _filled(rows[first])
    named = [at for at in range(first) if _names(rows[at], usual) and _spans(rows, at, width)]
    fitting = (width, len(rows[first].cells))  # a comment is a header only with a name a column
    named = [at for at in named if rows[at].line not in comments or _filled(rows[at]) in fitting]

    def merit(row: Row) -> tuple[bool, bool, int]:
        return _filled(row) >= width - 1, row.line not in comments, _variety(row)

    if named:  # of several, one is names, and the others are units or groups, which repeat
        at = max(named, key=lambda at: merit(rows[at]))
        return rows[at], at + 1
    start = next(at for at, shape in enumerate(shapes) if shape & usual)
    return (rows[start], start + 1) if _numbered(rows[start:]) else (None, start)


def _top_of_words(grid: Grid) -> tuple[Row | None, int]:
    """Of a table with no numbers. Its header is a first full row whose words do not recur."""
    rows = [row for row in grid.rows[:_SAMPLE] if row.line not in grid.comments]
    width = _commonest(map(_filled, rows)) if rows else 0
    if width < 2:
        return None, len(grid.rows)
    first, *below = [row for row in rows if _filled(row) >= width]
    start = grid.rows.index(first)
    pairs = (pair for row in below for pair in zip(first.cells, row.cells, strict=False))
    return (None, start) if any(a and a == b for a, b in pairs) else (first, start + 1)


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


def _columns(headings: list[str], rows: list[Row], roles: Mapping[int, Role]) -> list[Column]:
    columns: dict[str, Column] = {}
    for number, heading in enumerate(checked(headings), 1):
        cells = [row.cells[number - 1] for row in rows]
        name = heading or tr("column {n}", n=number)
        while name in columns:
            name += f" ({number})"
        if heading or any(cells):
            columns[name] = Column(name, heading, cells, roles.get(number - 1))
    return list(columns.values())


def _commonest(items: Iterable[Item]) -> Item:
    return Counter(items).most_common(1)[0][0]
