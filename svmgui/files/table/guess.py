"""The obvious choice of sheet, label and features."""

import re

import numpy as np

from svmgui.core.language import tr
from svmgui.files.errors import Refused
from svmgui.files.table.cells import is_number
from svmgui.files.table.column import Column
from svmgui.files.table.grid import Book
from svmgui.files.table.layout import Table, table_in

FEW = 20  # classes in a column that is taken for the label unasked

_LABEL = re.compile(
    r"labels?|class(es)?|target|species|variety|outcome|diagnosis"
    r"|레이블|라벨|클래스|분류|범주|정답|타깃|타겟|품종|결과|합격 ?여부",
    re.IGNORECASE,
)
_INDEX = re.compile(
    r"(.*[ _])?id|(?-i:.*[a-z]I[dD])|index|idx|rownames|unnamed: \d+|#|번호|순번|연번|학번",
    re.IGNORECASE,
)
_COUNTER = re.compile(r"|i|[Nn]o\.?|[Rr]ow|\.\.\.1")  # an index only if it counts the rows


def sheet(book: Book, header: int | None) -> tuple[str, Table]:
    """The first that holds a table with a label, or else any table."""
    tables, refusals = [], []
    for name in book.sheets:
        try:
            table = table_in(book.grid(name), header)
        except Refused as refusal:
            refusals.append(refusal)
            continue
        if labels(table) and len(table.columns) > 2:
            return name, table
        tables.append((name, table))
    if not tables:
        raise refusals[0] if refusals else Refused(tr("No table of numbers was found."))
    return tables[0]


def labels(table: Table) -> list[Column]:
    """The columns that may be the label, the likeliest last. More than one is a real doubt."""
    data = _data(table)
    few = [column for column in data if _could_be_classes(column)]
    if named := [column for column in few if _LABEL.fullmatch(column.heading)]:
        return named
    few = [column for column in few if _count(column) > 1]
    likely = [column for column in few if not column.numeric]
    if not likely or sum(column.numeric for column in data) > 2:  # numbers can be spared
        likely = [column for column in few if not column.numeric or _count(column) == 2] or few
    if likely and likely[-1] is data[-1] and len({column.numeric for column in likely}) == 1:
        return likely[-1:]  # by custom
    return sorted(likely, key=lambda column: _count(column) == 2)


def features(table: Table, label: Column) -> list[Column]:
    return [column for column in _data(table) if column.numeric and column is not label]


def classes(table: Table, label: Column) -> list[str]:
    """Those of rows with numbers in them: not a unit, nor the header written again."""
    readable = [column.readable for column in features(table, label)[:2]]
    return label.classes(np.flatnonzero(np.all(readable, axis=0)).tolist() if readable else None)


def _could_be_classes(column: Column) -> bool:
    """Words or whole numbers, which are few and recur."""
    most = min(FEW, max(len(column.cells) - 1, 2))
    return (column.whole or not column.numeric) and 0 < _count(column) <= most


def _count(column: Column) -> int:
    """Of classes. A stray word among numbers is a bad row, and no class."""
    return sum(is_number(name) or not column.numeric for name in column.classes())


def _data(table: Table) -> list[Column]:
    """Without what numbers the rows, and without the results that our own export adds."""
    headings = [column.heading for column in table.columns]
    columns = table.columns[:-5] if headings[-5:-2] == ["y", "f(x)", "y·f(x)"] else table.columns
    return [c for c in columns if not (_INDEX.fullmatch(c.heading) or _numbers_the_rows(c, table))]


def _numbers_the_rows(column: Column, table: Table) -> bool:
    if column is not table.columns[0] or not _COUNTER.fullmatch(column.heading):
        return False
    if table.header:  # pandas and R keep the numbers of the rows through a shuffle or a filter
        unique = len(set(column.cells)) == len(column.cells)
        return unique and column.whole
    values = column.readings[:, 0]
    roomy = len(table.columns) > 3 and len(values) > 4  # or it may count by chance
    return bool(roomy and values[0] in (0, 1) and (np.diff(values) == 1).all())
