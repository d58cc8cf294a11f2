"""Whether a text is an exercise rather than a table."""

import re

from svmgui.files.errors import FileError
from svmgui.files.exercise import document, tokens
from svmgui.files.table import arff, delimited, extract, sparse
from svmgui.files.table.choice import Choice
from svmgui.files.table.grid import Workbook
from svmgui.text.number_format import parse

# What is left of "(1, 2)", "+1: 3, 4" or "x = 1, y = +1" when it is cut into cells.
_FRAGMENT = re.compile(r"^[^)\]]*[(\[{] ?[-+−√]?[\d.][^)\]}]*$|^[-+−]1? ?: ?\S|^[xy]\S* ?= ?\S")


def is_exercise(text: str) -> bool:
    """It must look like one, and make no sense as a table. It may have a slip in it."""
    too_long, text = len(text) > tokens.LONGEST, text[: tokens.LONGEST]
    lines = [line for line in text.splitlines() if line.strip()]
    alike = list(map(tokens.opens_an_exercise, lines))
    if not any(alike) or arff.recognises(text) or sparse.recognises(text):
        return False
    readable = _is_readable(text)
    if not readable and 2 * sum(alike) <= len(lines):
        return False
    try:
        grid = delimited.read(text)
        cut = sum(any(map(_FRAGMENT.search, row.cells)) for row in grid.rows)
        numbers = any(parse(cell) is not None for row in grid.rows for cell in row.cells)
        if 2 * cut >= len(grid.rows) and (readable or not numbers or any(map(_is_readable, lines))):
            return True
        extract.read(Workbook(("",), lambda _: grid), Choice())
    except FileError as error:  # the rest of the text, or an option, could yet make it a table
        return not too_long and (readable or not error.option)
    return False


def _is_readable(text: str) -> bool:
    try:
        document.read_text(text)
    except FileError:
        return False
    return True
