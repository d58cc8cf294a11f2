"""A typed number: a fraction, a decimal or a root. It is parsed here, and never run as code.

sum     = product {("+" | "-") product}
product = factor {("*" | "/") factor}
factor  = ("+" | "-") factor | "√" atom | atom ["√" atom]
atom    = decimal | "(" sum ")"
"""

import math
import re
from dataclasses import dataclass
from fractions import Fraction

from svmgui.exact_math import NOISE, Number, magnitude, square_root
from svmgui.lesson.practice.exercise import settled
from svmgui.text.language import tr

LONGEST = 40  # characters, which also bounds the depth of the recursion
_LARGEST = 10**6
_DIGITS = 3  # significant digits from which a decimal may be a rounded one

_DECIMAL = re.compile(r"[0-9]+\.?[0-9]*|\.[0-9]+")
_TOKEN = re.compile(rf"{_DECIMAL.pattern}|\S")
_ROOT = re.compile("sqrt|root|루트", re.IGNORECASE)
_SIGNS = str.maketrans("−–×·÷", "--**/")


class Unreadable(ValueError):
    """The message tells the student what to type instead."""


@dataclass(frozen=True)
class Entry:
    value: Number
    rounding: float = 0.0  # the share of the value that rounding its decimals may have cost
    precise: bool = True  # whether those decimals have enough digits to pass for exact

    @property
    def doubt(self) -> float:
        """How far from it a number may be, and still be what was meant."""
        return magnitude(self.value) * (NOISE + (self.rounding if self.precise else 0))

    def means(self, exact: Number) -> bool:
        """Whether it is that number, or that number rounded to enough digits."""
        return magnitude(self.value - exact) <= self.doubt

    def is_near(self, exact: Number) -> bool:
        """Whether it is that number, rounded or cut off too soon."""
        share = min(1.99 * self.rounding, 0.05)  # less than one in its last digit
        return self.means(exact) or magnitude(self.value - exact) <= share * magnitude(self.value)

    @property
    def simplest(self) -> Number:
        """The fraction with the least denominator that it may mean."""
        fractions = (Fraction(round(self.value * d), d) for d in range(1, 100))
        return next(filter(self.means, fractions), self.value)


def read(text: str) -> Entry:
    if len(text) > LONGEST:
        raise Unreadable(tr("An answer has at most {n} characters.", n=LONGEST))
    tokens = _TOKEN.findall(_ROOT.sub("√", text).translate(_SIGNS))
    try:
        value = settled(_Parser(tokens).whole())
    except ZeroDivisionError:
        raise Unreadable(tr("“{text}” divides by zero.", text=text)) from None
    except _Ambiguous:
        raise Unreadable(tr("Use brackets, as in 1/(2√5) or (1/2)√5.")) from None
    except ValueError:
        advice = tr("Cannot read “{text}”. Write it like -3/2, 0.25 or 2/sqrt(5).", text=text)
        raise Unreadable(advice) from None
    if value and not 1 / _LARGEST < magnitude(value) < _LARGEST:
        raise Unreadable(tr("“{text}” is too large or too small to be the answer.", text=text))
    decimals = [token for token in tokens if _DECIMAL.fullmatch(token) and "." in token[:-1]]
    digits = [significant for d in decimals if (significant := int(d.replace(".", "")))]
    precise = all(len(str(significant)) >= _DIGITS for significant in digits)
    return Entry(value, math.fsum(0.5 / significant for significant in digits), precise)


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
        if not _DECIMAL.fullmatch(self._ahead[-1]):
            raise ValueError
        return Fraction(self._ahead.pop())
