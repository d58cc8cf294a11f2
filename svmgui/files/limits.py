"""How much is read. Each limit is checked before the work that it guards."""

import re
from itertools import islice

from solver import Linear
from svmgui.files.errors import FileError
from svmgui.text.language import tr

MOST_BYTES = 50_000_000
MOST_OWN_BYTES = 300_000_000  # of a scene or a model: 50 bytes for each of `MOST_CELLS`, and more
MOST_UNPACKED_BYTES = 200_000_000  # of a workbook, which is a zip archive
MOST_ROWS = Linear.most_points
MOST_COLUMNS = 2_000
MOST_CELLS = 5_000_000
MOST_LABELS = 100  # different values in a column from which classes are chosen
LARGEST_VALUE = 1e100  # its square, summed over a table, is still a float
SPARE_ROWS = 1_000  # titles and empty rows, which are counted before they are recognised


def check_bytes(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise FileError(tr("The data is larger than the limit of {n} MB.", n=most // 10**6))


def check_lines(text: str) -> None:
    """Without parsing. Excel may add a million lines of bare commas, which count for less."""
    filled = sum(1 for _ in islice(re.finditer(r"[^\s,;][^\r\n]*", text), 2 * MOST_ROWS))
    check_shape(max(filled, text.count("\n") // 10, text.count("\r") // 10), 1)


def check_shape(rows: int, columns: int, spare: int = SPARE_ROWS) -> None:
    if rows > MOST_ROWS + spare:
        raise FileError(tr("The table has more than the limit of {n:,} rows.", n=MOST_ROWS))
    if columns > MOST_COLUMNS:
        raise FileError(tr("The table has more than the limit of {n:,} columns.", n=MOST_COLUMNS))
    if rows * columns > MOST_CELLS:
        raise FileError(tr("The table has more than the limit of {n:,} cells.", n=MOST_CELLS))
