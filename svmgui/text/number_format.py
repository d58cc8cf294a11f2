"""How numbers are written and read. A numeral knows whether it is the value or only near it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from svmgui.exact_math import Number, is_root, is_rounded, magnitude, square_root, typed_fraction

SIGNIFICANT = 4  # digits of a rounded decimal
LONGEST_EXACT = 6  # digits of a decimal that is written out in full

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Style(Enum):
    FRACTIONS = auto()  # 1/2 and 1/3
    MIXED = auto()  # 0.5 and 1/3
    DECIMALS = auto()  # 0.5 and 0.3333


@dataclass(frozen=True)
class Numeral:
    value: float
    digits: str
    over: str = ""  # the denominator, if any
    power: int = 0  # of ten
    exact: bool = True

    @property
    def magnitude(self) -> str:
        if self.power:
            return f"{self.digits}×10{superscript(self.power)}"
        return f"{self.digits}/{self.over}" if self.over else self.digits

    @property
    def stated(self) -> str:
        """With the sign that makes it true: "= 1/3" or "≈ 0.3333"."""
        return f"{relation([self])} {self}"

    @property
    def hedged(self) -> str:
        """For where it stands alone: "1/3" or "≈ 0.3333"."""
        return self.stated.removeprefix("= ")

    def __str__(self) -> str:
        return ("−" if self.value < 0 else "") + self.magnitude


def relation(numerals: Sequence[Numeral]) -> str:
    return "=" if all(n.exact for n in numerals) else "≈"


def is_short(value: Number) -> bool:
    return isinstance(value, Fraction) and abs(value.numerator) < 10**5 and value.denominator < 1000


def numeral(value: Number, style: Style = Style.FRACTIONS) -> Numeral:
    near = float(value)
    if math.isinf(near):
        return Numeral(near, "∞")
    size, in_full = magnitude(value), f"{abs(near):.{LONGEST_EXACT}g}"
    terminates = (Fraction(in_full) if type(value) is Fraction else float(in_full)) == size
    as_fraction = style is Style.FRACTIONS or (style is Style.MIXED and not terminates)
    if as_fraction and isinstance(size, Fraction) and is_short(size) and size.denominator > 1:
        return Numeral(near, str(size.numerator), str(size.denominator))
    if terminates:
        return _decimal(near, in_full, exact=True)
    if 1000 <= size < 10**9:
        return Numeral(near, str(round(size)), exact=bool(size == round(size)))
    # 1 is where a point changes status, so a number beside it must not be rounded onto it.
    digits = SIGNIFICANT
    if 0.999 < size < 1.001:
        digits = next((k for k in range(digits, 12) if float(f"{near:.{k}g}") ** 2 != 1), digits)
    return _decimal(near, f"{abs(near):#.{digits}g}", exact=False)


def coordinate(value: Number) -> Numeral:
    """A number that the user chose, as a fraction or with every digit."""
    near = float(value)
    if fraction := typed_fraction(abs(near)):
        return Numeral(near, str(fraction.numerator), str(fraction.denominator))
    return _decimal(near, typable(abs(near)), exact=not (is_rounded(near) or is_root(near)))


def editable(value: float) -> str:
    """The same for a text box: what `parse_number` reads back unchanged."""
    return str(typed_fraction(value) or typable(value))


def typable(value: Number) -> str:
    """A decimal that `parse`, or any other program, reads back unchanged."""
    return repr(float(value) + 0.0).removesuffix(".0")


def _decimal(value: float, text: str, exact: bool) -> Numeral:
    digits, _, power = text.partition("e")
    return Numeral(value, digits.removesuffix("."), power=int(power or 0), exact=exact)


def stated_root(square: Number, style: Style, sign: int = 1) -> str:
    """The root of `square` with its sign of equality: "= 2/√5 ≈ 0.8944"."""
    root = sign * square_root(square)
    decimal = numeral(root, style).stated
    if isinstance(root, Fraction) or style is Style.DECIMALS or not is_short(square):
        return decimal
    return f"= {'−' if sign < 0 else ''}{_surd(Fraction(square))} {decimal}"


def _surd(square: Fraction) -> str:
    (a, root_a), (b, root_b) = extract_square(square.numerator), extract_square(square.denominator)
    if root_a > 1 and root_b > 1:
        return f"√({square})"
    top = f"{a if a > 1 else ''}√{root_a}" if root_a > 1 else str(a)
    if root_b > 1:
        return f"{top}/({b}√{root_b})" if b > 1 else f"{top}/√{root_b}"
    return f"{top}/{b}" if b > 1 else top


def extract_square(n: int) -> tuple[int, int]:
    """(a, r) with √n = a√r and r as small as can be."""
    a = next(k for k in range(math.isqrt(n), 0, -1) if n % (k * k) == 0)
    return a, n // (a * a)


def subscript(n: int) -> str:
    return str(n).translate(_SUBSCRIPTS)


def superscript(n: int) -> str:
    return str(n).translate(_SUPERSCRIPTS)


def signed_label(label: int) -> str:
    return "+1" if label > 0 else "−1"


def parse(text: str) -> float | None:
    """A typed finite decimal, or None."""
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) and "_" not in text else None  # Python reads 1_0 as 10
