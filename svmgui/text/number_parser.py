"""Reading a number that a person wrote: 0.25, 1e-3, -3/2, 1½ or 2/√5. It is never run as code.

number  = [sign] whole " " whole "/" whole | sum
sum     = product {("+" | "-") product}
product = factor {("*" | "/") factor}
factor  = ("+" | "-") factor | "√" atom | atom ["√" atom]
atom    = decimal | "(" sum ")"
"""

import math
import re
import unicodedata
from fractions import Fraction

from svmgui.exact_math import Number, square_root
from svmgui.text.language import tr

LONGEST = 100  # characters, which also bounds the depth of the recursion
DECIMAL = re.compile(r"(\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?")  # the group is the mantissa
FRACTION_GLYPHS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"

_TOKEN = re.compile(rf"{DECIMAL.pattern}|\S")
_ROOT = re.compile("sqrt|root|루트", re.IGNORECASE)
_SIGNS = str.maketrans("−–×·÷⁄", "--**//")
_GLYPHS = {ord(g): f"({unicodedata.normalize('NFKC', g)})" for g in FRACTION_GLYPHS}
_MIXED = re.compile(rf"\s*([+-]?)\s*(\d+)(\s+\d+/\d+|\s*[{FRACTION_GLYPHS}])\s*")


class Unreadable(ValueError):
    """The message says what to type instead."""


def parse_number(text: str) -> Number:
    """An exact `Fraction`, or a float if the text has an irrational root. Either fits a float."""
    if len(text) > LONGEST:
        raise Unreadable(tr("A number has at most {n} characters.", n=LONGEST))
    try:
        value = _Parser(_tokens(text)).whole()
        if not math.isfinite(value):
            raise OverflowError
    except ZeroDivisionError:
        raise Unreadable(tr("“{text}” divides by zero.", text=text)) from None
    except OverflowError:
        raise Unreadable(tr("“{text}” is too large.", text=text)) from None
    except _Ambiguous:
        raise Unreadable(tr("Use brackets, as in 1/(2√5) or (1/2)√5.")) from None
    except ValueError:
        advice = tr("Cannot read “{text}”. Write it like -3/2, 0.25 or 2/sqrt(5).", text=text)
        raise Unreadable(advice) from None
    return value


def _tokens(text: str) -> list[str]:
    text = _ROOT.sub("√", text).translate(_SIGNS)
    if mixed := _MIXED.fullmatch(text):
        text = mixed.expand(r"\1(\2+\3)")
    return [token[0] for token in _TOKEN.finditer(text.translate(_GLYPHS).translate(_SIGNS))]


class _Ambiguous(Exception):
    """People read 1/2√5 in two ways."""


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._ahead = ["", *reversed(tokens)]

    def whole(self) -> Number:
        value = self._sum()
        self._expect("")
        return value

    def _take(self, *wanted: str) -> str:
        return self._ahead.pop() if self._ahead[-1] in wanted else ""

    def _expect(self, token: str) -> None:
        if self._ahead.pop() != token:
            raise ValueError

    def _sum(self) -> Number:
        value = self._product()
        while sign := self._take("+", "-"):
            value = value + self._product() if sign == "+" else value - self._product()
        return value

    def _product(self) -> Number:
        value = self._factor()
        while sign := self._take("*", "/"):
            value = value * self._factor() if sign == "*" else value / self._factor(divisor=True)
        return value

    def _factor(self, divisor: bool = False) -> Number:
        if sign := self._take("+", "-"):
            return self._factor(divisor) * (1 if sign == "+" else -1)
        if self._take("√"):
            return square_root(self._atom())
        value = self._atom()
        if not self._take("√"):
            return value
        if divisor:
            raise _Ambiguous
        return value * square_root(self._atom())

    def _atom(self) -> Number:
        if self._take("("):
            value = self._sum()
            self._expect(")")
            return value
        if not DECIMAL.fullmatch(self._ahead[-1]):
            raise ValueError
        return Fraction(self._ahead.pop())
