"""Numbers as an exercise writes them: 1/2, 1½, −√3/2 and sqrt(2)."""

import math
import re
import unicodedata

_NUMBER = r"(?:0|[1-9]\d{0,14})(?:\.\d+)?"  # 01/02 is a date
_TERM = re.compile(rf"({_NUMBER})?(?:(?(1) ?[*·×]? ?)√ ?(\()?({_NUMBER})(?(2)\)))?")
_MIXED = re.compile(r"(\d{1,15}) (\d/\d{1,2})")
_RATIO = re.compile(r"[+-]?(\d{1,15})/(\d{1,15})")
_GLYPHS = {
    ord(glyph): " " + unicodedata.normalize("NFKC", glyph).replace("⁄", "/")
    for glyph in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
} | {ord("⁄"): "/"}

MARK = re.compile("|".join(["/", "√", "sqrt", *map(chr, _GLYPHS)]))  # each expression has one


def value(cell: str) -> float:
    """NaN if the cell is not a fraction, a square root, or a quotient of those."""
    text = cell.translate(_GLYPHS).replace("sqrt", "√")
    sign = -1 if text.startswith("-") else 1
    text = text[text.startswith(("+", "-")) :].strip()
    if mixed := _MIXED.fullmatch(text):
        return sign * (int(mixed[1]) + value(mixed[2]))
    top, slash, bottom = (part.strip() for part in text.partition("/"))
    if bottom.startswith("(") and bottom.endswith(")"):
        bottom = bottom[1:-1]
    divisor = _term(bottom) if slash else 1.0
    return sign * _term(top) / divisor if divisor else math.nan


def is_unreduced(cell: str) -> bool:
    """Whether it is like 120/80 or 3/1, which is more often a reading or a date than a fraction."""
    ratio = _RATIO.fullmatch(cell)
    return bool(ratio and (ratio[2] == "1" or math.gcd(int(ratio[1]), int(ratio[2])) > 1))


def _term(text: str) -> float:
    if not text or not (term := _TERM.fullmatch(text)):
        return math.nan
    return float(term[1] or 1) * math.sqrt(float(term[3] or 1))
