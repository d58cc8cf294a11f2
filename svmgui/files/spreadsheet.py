"""CSV that a spreadsheet opens as it is meant."""

import csv
import io
import re
from collections.abc import Iterable

_NUMBER = re.compile(r"[+-][\d.,]*\d[\d.,]*([eE][+-]?\d+)?%?")


def encode(rows: Iterable[Iterable[str]]) -> bytes:
    """With a byte-order mark, without which Korean Excel takes UTF-8 for CP949."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell such as =A1 as a formula, unless an apostrophe comes first."""
    bare = cell.strip()
    return (
        "'" + cell
        if bare.startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(bare)
        else cell
    )
