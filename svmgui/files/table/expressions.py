"""Which cells are numbers as an exercise writes them: 1/2, 1½, −√3/2 and sqrt(2).

A cell must be one term or a quotient of two, since 2024/3/1, 01/02 and 1-2/3 are not arithmetic.
"""

import math
import re

from svmgui.text.number_parser import FRACTION_GLYPHS, Unreadable, parse_number

_NUMBER = rf"(?:(?:0|[1-9]\d{{0,14}})(?:\.\d+)?|[{FRACTION_GLYPHS}])"
_ROOT = rf"(?:√|sqrt) ?(?:{_NUMBER}|\({_NUMBER}\))"
_TERM = rf"(?:(?:{_NUMBER} ?[*·×]? ?)?{_ROOT}|{_NUMBER})"
_MIXED = rf"\d{{1,15}}(?: \d[/⁄]\d{{1,2}}| ?[{FRACTION_GLYPHS}])"
_EXPRESSION = re.compile(rf"[+-]? ?(?:{_MIXED}|{_TERM}(?: ?[/⁄] ?(?:{_TERM}|\({_TERM}\)))?)")
_RATIO = re.compile(r"[+-]?(\d{1,15})/(\d{1,15})")

MARK = re.compile(f"[/⁄√{FRACTION_GLYPHS}]|sqrt")  # each expression has one


def value(cell: str) -> float:
    """NaN if the cell is not a fraction, a square root, or a quotient of those."""
    try:
        return float(parse_number(cell)) if _EXPRESSION.fullmatch(cell) else math.nan
    except Unreadable:
        return math.nan


def is_unreduced(cell: str) -> bool:
    """Whether it is like 120/80 or 3/1, which is more often a reading or a date than a fraction."""
    ratio = _RATIO.fullmatch(cell)
    return bool(ratio and (ratio[2] == "1" or math.gcd(int(ratio[1]), int(ratio[2])) > 1))
