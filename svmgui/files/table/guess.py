"""The obvious choice of sheet, label and features."""

import numpy as np

from svmgui.files.errors import FileError
from svmgui.files.table import identifiers
from svmgui.files.table.cells import is_missing, is_number
from svmgui.files.table.column import Column
from svmgui.files.table.grid import Role, Workbook
from svmgui.files.table.identifiers import Likelihood
from svmgui.files.table.layout import Table, table_in
from svmgui.files.table.names import is_label_name
from svmgui.text.language import tr

FEW = 20  # classes in a column that is taken for the label unasked


def sheet(book: Workbook, header: int | None) -> tuple[str, Table]:
    """The first that holds numbers and a label, or else any numbers, or else any table."""
    tables, refusals = [], []
    for name in book.sheets:
        try:
            table = table_in(book.grid(name), header)
        except FileError as error:
            refusals.append(error)
            continue
        if labels(table) and len(table.columns) > 2 and _has_numbers(table):
            return name, table
        tables.append((name, table))
    if not tables:
        raise refusals[0] if refusals else FileError(tr("No table of numbers was found."))
    return next((found for found in tables if _has_numbers(found[1])), tables[0])


def _has_numbers(table: Table) -> bool:
    return any(column.readable.any() for column in table.columns)


def labels(table: Table) -> list[Column]:
    """The columns that may be the label, the likeliest last. More than one is a real doubt."""
    if declared := [column for column in table.columns if column.role is Role.LABEL]:
        return declared
    data = _data(table)
    few = [column for column in data if _could_be_classes(column)]
    if named := [column for column in few if is_label_name(column.heading)]:
        return named
    with_na = [column for column in few if _count(column) == 1 < len(column.classes())]
    few = [column for column in few if _count(column) > 1]
    if all(column.numeric and _count(column) > 2 for column in few):  # or NA is a missing value
        few = [column for column in with_na if not column.numeric] or few
    if few and few[-1] is data[-1] and _recurring_words(few[-1]) and not _has_binary_y(data):
        return few[-1:]
    likely = [column for column in few if not column.numeric]
    if not likely or sum(column.numeric for column in data) > 2:  # numbers can be spared
        likely = [column for column in few if not column.numeric or _count(column) == 2] or few
    if likely and likely[-1] is data[-1] and len({column.numeric for column in likely}) == 1:
        return likely[-1:]  # by custom
    return sorted(likely, key=lambda column: _count(column) == 2)


def features(table: Table, label: Column | None) -> list[Column]:
    found = candidates(table, label)
    return [column for column in found if found[column] is not Likelihood.CERTAIN]


def candidates(table: Table, *labels: Column | None) -> dict[Column, Likelihood]:
    """The columns of numbers besides the label, and how likely each is to be an ID."""
    numeric = [column for column in _data(table) if column.numeric and column not in labels]
    return {c: identifiers.likelihood(c, table, len(numeric) - 1) for c in numeric}


def of_words(table: Table, *labels: Column | None) -> list[Column]:
    """The columns of words besides the label."""
    return [column for column in _data(table) if column not in labels and column.of_words]


def safe_features(table: Table, labels: list[Column]) -> list[Column]:
    """Those that the command line would take without asking whether they are an ID."""
    found = candidates(table, *labels)
    return [c for c in found if found[c] in (Likelihood.NONE, Likelihood.SLIGHT)]


def classes(table: Table, label: Column) -> list[str]:
    """Those of rows with numbers in them: not a unit, nor the header written again."""
    readable = [column.readable for column in features(table, label)[:2]]
    return label.classes(np.flatnonzero(np.all(readable, axis=0)).tolist() if readable else None)


def _could_be_classes(column: Column) -> bool:
    """Words or whole numbers, which are few and recur."""
    most = min(FEW, max(len(column.cells) - column.cells.count("") - 1, 2))
    return (column.whole or not column.numeric) and 0 < _count(column) <= most


def _recurring_words(column: Column) -> bool:
    """Unlike names, which seldom recur, and remarks, which most rows lack."""
    filled = sum(cell in column.spellings for cell in column.cells)
    return not column.numeric and 2 * filled > len(column.cells) and filled > _count(column) + 1


def _has_binary_y(columns: list[Column]) -> bool:
    """With two values, y is the name of a label, unless it is the coordinate that goes with x."""
    named = {column.heading.casefold(): column for column in columns[:-1]}
    return "y" in named and "x" not in named and _count(named["y"]) == 2


def _count(column: Column) -> int:
    """Of classes. A stray word among numbers is a bad row, and no class."""
    names = [name for name in column.classes() if not is_missing(name)]
    return sum(is_number(name) or not column.numeric for name in names)


def _data(table: Table) -> list[Column]:
    """Without an index, what the file sets aside, and the results that our own export adds."""
    headings = [column.heading for column in table.columns]
    columns = table.columns[:-5] if headings[-5:-2] == ["y", "f(x)", "y·f(x)"] else table.columns
    if "ŷ" in headings[:-1] and all(h[:2] == "f(" for h in headings[headings.index("ŷ") + 1 :]):
        columns = table.columns[: headings.index("ŷ")]
    return [c for c in columns if c.role is not Role.IGNORED and not identifiers.is_index(c, table)]
