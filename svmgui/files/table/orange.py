"""Orange's header of three lines: the columns' names, their types, and their roles."""

from dataclasses import replace
from itertools import takewhile, zip_longest

from svmgui.files.table.cells import is_number
from svmgui.files.table.grid import Grid, Role

_NUMERIC = {"c", "continuous", "numeric"}
_TEXT = {"s", "string", "text"}
_TYPES = _NUMERIC | _TEXT | {"d", "discrete", "categorical", "t", "time", ""}
_CLASS = {"c", "class"}
_IGNORED = {"m", "meta", "i", "ignore", "w", "weight"}
_TOP = 20  # rows, within which the header must lie


def with_roles(grid: Grid) -> Grid:
    """The grid with its lines of types and of flags turned into roles, if it has them."""
    rows, last = grid.rows, min(len(grid.rows) - 1, _TOP)
    above_data = takewhile(lambda at: not _is_data(rows[at - 1].cells), range(1, last))
    at = next((at for at in above_data if _are_types(rows[at].cells)), None)
    if at is None:
        return grid
    flagged = not any(map(is_number, rows[at + 1].cells))  # a blank line of flags is not a row
    flags = rows[at + 1].cells if flagged else []
    roles = {}
    for place, (kind, cell) in enumerate(zip_longest(rows[at].cells, flags, fillvalue="")):
        if _CLASS.intersection(cell.split()):
            roles[place] = Role.LABEL
        elif _IGNORED.intersection(cell.split()) or kind in _TEXT:
            roles[place] = Role.IGNORED
    return replace(grid, rows=[*rows[:at], *rows[at + 1 + flagged :]], roles=roles)


def _is_data(cells: list[str]) -> bool:
    return sum(map(is_number, cells)) > 1


def _are_types(cells: list[str]) -> bool:
    """A discrete column may list its values instead, with spaces between."""
    typed = all(cell in _TYPES or " " in cell for cell in cells)
    return typed and len(cells) > 1 and not _NUMERIC.isdisjoint(cells)
