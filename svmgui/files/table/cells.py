"""What one cell says."""

import math
import re
import unicodedata

from svmgui.files.table import expressions
from svmgui.text.number_format import typable

POINT, COMMA = "point", "comma"  # decimal marks

_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u200b\ufeff]")
_GUARD = re.compile(r"^'(?=[=+\-@])")  # keeps a spreadsheet from taking text for a formula
_ASCII = str.maketrans("−–－＋．，", "---+.,")
MISSING = {"", "na", "n/a", "nan", "null", "?", "<na>", "."}
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z]+[!?]|DIV/0!)")
_QUANTITY = re.compile(
    r"[-+]?[$€£¥₩] ?-?[\d.,]+|[-+]?([\d.,]+ ?[%$€£¥₩원]|\d+ [^\W\d]{1,3}|\d+[.,]\d+ ?\D{1,4})"
)
_SIGNS = {"+": 1.0, "-": -1.0, "−": -1.0}


def _form(mark: str, group: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+|\d+"
    return re.compile(rf"[+-]?(?:(?:{whole})(?:[{mark}]\d+)?|[{mark}]\d+)(?:[eE][+-]?\d+)?")


_WITH_POINT = _form(".", ","), str.maketrans("", "", ", '’")
_WITH_COMMA = _form(",", "."), str.maketrans(",", ".", ". '’")


def tidy(cell: str) -> str:
    """One line of text, with single spaces, and with Hangul composed as macOS does not."""
    if cell.isascii() and cell.isprintable() and " " not in cell and "'" not in cell:
        return cell
    return _GUARD.sub("", " ".join(_UNSEEN.sub(" ", unicodedata.normalize("NFC", cell)).split()))


def stored_text(value: object) -> str:
    """A cell of a binary file. A stored 1.234 becomes 1.2340, which nobody takes for a thousand."""
    if not isinstance(value, float):
        return tidy(str(value))
    text = typable(value)
    return text + "0" if text[-4:-3] == "." else text


def readings(cell: str) -> tuple[float, float]:
    """Its value if the decimal mark is a point, and if it is a comma. NaN where it has none."""
    try:
        value = float(cell)
    except ValueError:
        pass
    else:
        if not math.isfinite(value) or "_" in cell:
            return math.nan, math.nan
        if cell[-4:-3] != ".":  # the usual cell, which the patterns would only slow down
            return value, math.nan if "." in cell else value
    cell = cell.translate(_ASCII)
    if expressions.MARK.search(cell):
        value = expressions.value(cell)
        return value, value
    return _reading(cell, *_WITH_POINT), _reading(cell, *_WITH_COMMA)


def _reading(cell: str, form: re.Pattern[str], plain: dict[int, int | None]) -> float:
    value = float(cell.translate(plain)) if form.fullmatch(cell) else math.nan
    return value if math.isfinite(value) else math.nan


def is_number(cell: str) -> bool:
    return not all(map(math.isnan, readings(cell)))


def is_word(cell: str) -> bool:
    """Neither a blank, nor a number, nor an amount such as 12%, $5 or 3 kg."""
    return not (is_missing(cell) or is_number(cell) or _QUANTITY.fullmatch(cell))


def is_missing(cell: str) -> bool:
    return cell.casefold() in MISSING or bool(_SPREADSHEET_ERROR.fullmatch(cell))


def class_key(cell: str) -> tuple[bool, float, str]:
    """Equal for "+1" and "1.0", and for "Yes" and "yes". Numbers sort by value, before words."""
    value = _SIGNS.get(cell) or next((v for v in readings(cell) if not math.isnan(v)), None)
    return (True, 0.0, cell.casefold()) if value is None else (False, value, "")
