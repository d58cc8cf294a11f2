"""A typed answer: its value, and how much rounding its decimals allow."""

import math
from dataclasses import dataclass

from svmgui.exact_math import NOISE, Number, magnitude
from svmgui.lesson.practice.exercise import settled
from svmgui.text.language import tr
from svmgui.text.number_parser import DECIMAL, Unreadable, parse_number

LARGEST = 1e6
_ROUND_NUMBER = 0.005  # the share by which 2 may miss 2.004, for which 2.00 is right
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

    def reach(self, irrational: bool = False) -> float:
        """How far from it a number may be that was rounded or cut off too soon."""
        share = min(1.99 * self.rounding, 0.05)  # less than one in its last digit
        share = max(share, _ROUND_NUMBER) if irrational and not self.rounding else share
        return max(self.doubt, share * magnitude(self.value))

    def is_near(self, exact: Number) -> bool:
        return magnitude(self.value - exact) <= self.reach(isinstance(exact, float))


def read(text: str, largest: float = LARGEST) -> Entry:
    """Raises `Unreadable`, also for a size above `largest` or below its reciprocal."""
    value = settled(parse_number(text))
    if value and not 1 / largest < magnitude(value) < largest:
        raise Unreadable(tr("“{text}” is too large or too small to be the answer.", text=text))
    decimals = [mantissa for mantissa in DECIMAL.findall(text) if "." in mantissa[:-1]]
    digits = [significant for d in decimals if (significant := int(d.replace(".", "")))]
    precise = all(len(str(significant)) >= _DIGITS for significant in digits)
    return Entry(value, math.fsum(0.5 / significant for significant in digits), precise)


def read_label(text: str) -> Entry:
    """A class, which a sign alone may stand for."""
    return read(f"{text}1" if text in ("+", "-", "−", "–") else text)
