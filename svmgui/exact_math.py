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


@lru_cache(maxsize=4096)
def as_typed(value: float) -> Fraction:
    """The decimal that a float was written as: 0.1 is 1/10."""
    return Fraction(repr(float(value)))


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
