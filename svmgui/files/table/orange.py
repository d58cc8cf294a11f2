"""Orange's header of three lines: the columns' names, their types, and their roles."""

from dataclasses import replace
from itertools import zip_longest

from svmgui.files.table.grid import Grid, Role

_NUMERIC = {"c", "continuous", "numeric"}
_TEXT = {"s", "string", "text"}
_TYPES = _NUMERIC | _TEXT | {"d", "discrete", "categorical", "t", "time", ""}
_CLASS = {"c", "class"}
_FLAGS = _CLASS | {"m", "meta", "i", "ignore", "w", "weight"}


def with_roles(grid: Grid) -> Grid:
    """The grid with its second and third lines turned into roles, if they are Orange's."""
    top = {row.line: row.cells for row in grid.rows[:3]}
    types = top.get(2, [])
    flags = [{word for word in cell.split() if "=" not in word} for cell in top.get(3, [])]
    typed = _NUMERIC & set(types) and all(cell in _TYPES or " " in cell for cell in types)
    if not (1 in top and typed and all(words <= _FLAGS for words in flags)):
        return grid
    roles = {}
    for at, (kind, words) in enumerate(zip_longest(types, flags)):
        if words and words & _CLASS:
            roles[at] = Role.LABEL
        elif words or kind in _TEXT:
            roles[at] = Role.IGNORED
    rows = [row for row in grid.rows if row.line not in (2, 3)]
    return replace(grid, rows=rows, named=True, roles=roles)
