"""A typed answer: its value, and how much rounding its decimals allow."""

import math
from dataclasses import dataclass
from fractions import Fraction

from svmgui.exact_math import NOISE, Number, magnitude
from svmgui.lesson.practice.exercise import settled
from svmgui.text.language import tr
from svmgui.text.number_parser import DECIMAL, Unreadable, parse_number

_LARGEST = 10**6
_DIGITS = 3  # significant digits from which a decimal may be a rounded one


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
    """Raises `Unreadable`."""
    value = settled(parse_number(text))
    if value and not 1 / _LARGEST < magnitude(value) < _LARGEST:
        raise Unreadable(tr("“{text}” is too large or too small to be the answer.", text=text))
    decimals = [mantissa for mantissa in DECIMAL.findall(text) if "." in mantissa[:-1]]
    digits = [significant for d in decimals if (significant := int(d.replace(".", "")))]
    precise = all(len(str(significant)) >= _DIGITS for significant in digits)
    return Entry(value, math.fsum(0.5 / significant for significant in digits), precise)
