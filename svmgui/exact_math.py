"""Arithmetic that serves fractions and floats alike. A `Fraction` is always an exact value."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Number = Fraction | float
Pair = tuple[float, float]  # a place in a picture
Point = tuple[float, ...]  # a place in the space of the data
Vector = tuple[Number, ...]
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Numbers = NDArray[Any]  # of floats, or of Fraction objects

NOISE = 1e-12  # relative size below which a float result is rounding error

# Documents hold floats, and a typed fraction p/q is recovered from its nearest float. With p·q this
# small, about one random float in a million is the nearest to such a fraction by chance.
_LARGEST_PRODUCT = 10**10
_LARGEST_DENOMINATOR = 10**6
_SHORT_DECIMAL = 12  # characters; such a decimal shares its float with no other small fraction
_FLOAT_DIGITS = 15  # any decimal of so many digits survives being a float


def _small_fraction(value: float, tolerance: float = 0.0) -> Fraction | None:
    """The small fraction that rounds to `value`, found among its continued fraction's terms."""
    p, q, earlier_p, earlier_q, rest = 1, 0, 0, 1, value
    while abs(rest) <= _LARGEST_PRODUCT:
        whole = round(rest)
        p, q, earlier_p, earlier_q = whole * p + earlier_p, whole * q + earlier_q, p, q
        if abs(p * q) > _LARGEST_PRODUCT or abs(q) > _LARGEST_DENOMINATOR:
            break
        if abs(p / q - value) <= tolerance * abs(value):
            return Fraction(p, q)
        rest = 1 / (rest - whole) if rest != whole else math.inf
    return None


def typed_fraction(value: float) -> Fraction | None:
    """1/3 for the float nearest to it. None for a decimal, and for any other float."""
    if len(text := repr(float(value))) <= _SHORT_DECIMAL:
        return None
    fraction = _small_fraction(float(value))
    return fraction if fraction and fraction != Fraction(text) else None


def without_rounding_error(value: float) -> float:
    """0.5 for 0.5000000000000001: the float of the small fraction that a short sum just missed."""
    fraction = _small_fraction(value, tolerance=2**-49)
    return value if fraction is None else float(fraction)


def is_rounded(value: float) -> bool:
    """Whether it is neither a small fraction nor a decimal of a length that people type."""
    return float(f"{value:.{_FLOAT_DIGITS}g}") != value and not typed_fraction(value)


@lru_cache(maxsize=4096)
def is_root(value: float) -> bool:
    """Whether it stands for the irrational root of a small fraction, such as √3/2."""
    if len(repr(float(value))) <= _SHORT_DECIMAL:
        return False
    square = _small_fraction(value * value, tolerance=2**-50)
    return square is not None and not isinstance(square_root(square), Fraction)


@lru_cache(maxsize=4096)
def as_typed(value: float) -> Fraction:
    """The number that a float was written as: 0.1 is 1/10, and 0.3333333333333333 is 1/3."""
    return typed_fraction(value) or Fraction(repr(float(value)))


def all_as_typed(values: Floats | Point) -> Numbers:
    array = np.asarray(values, dtype=float)
    return np.array([as_typed(v) for v in array.flat], dtype=object).reshape(array.shape)


def rounded(value: Number, digits: int = 2) -> Fraction:
    """The nearest decimal with that many significant digits."""
    return Fraction(f"{float(value):.{digits - 1}e}")


def total(terms: Iterable[Number]) -> Number:
    """A sum in which floats that cancel give 0, not their rounding error."""
    parts: list[Any] = terms.tolist() if isinstance(terms, np.ndarray) else list(terms)
    result: Number = sum(parts[1:], Fraction(0) + parts[0]) if parts else Fraction(0)
    if isinstance(result, float) and abs(result) <= NOISE * sum(map(abs, parts)):
        return 0.0
    return result


def dot(a: Iterable[Number], b: Iterable[Number]) -> Number:
    return total(p * q for p, q in zip(a, b, strict=True))


def magnitude(value: Number) -> Number:
    """`abs`, in a form that keeps its type."""
    return -value if value < 0 else value


def square_root(value: Number) -> Number:
    """A fraction where the root is one, else a float."""
    if isinstance(value, Fraction):
        root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
        if root * root == value:
            return root
    return math.sqrt(value)


def round_step(least: float, leading: tuple[int, ...] = (1, 2, 5)) -> Fraction:
    """The smallest of `leading` times a power of ten that is at least `least`."""
    power = Fraction(10) ** math.floor(math.log10(least))
    return next(digit * power for digit in (*leading, 10, 100) if digit * power >= least)


def snapped(value: float, step: Fraction) -> float:
    """The nearest multiple of `step`, as the float that prints as that decimal."""
    return round(value * step.denominator / step.numerator) * step.numerator / step.denominator
