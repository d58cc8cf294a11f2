"""The value of a formula at many points at once: in floats, or exactly.

`x` and `z` have a feature on their last axis, and their other axes are broadcast together.
"""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from typing import Any

import numpy as np

from svmgui.exact_math import Floats, Numbers
from svmgui.text.formula import surds
from svmgui.text.formula.surds import Exact, Inexact
from svmgui.text.formula.tree import Constant, Dot, Feature, Node, Norm

_MOST_BITS = 8_000  # of an exact value along the way
_HIGHEST_ROOT = 12
_NO_POINT = np.empty(0)


def in_floats(node: Node, x: Floats, z: Floats = _NO_POINT) -> Floats:
    """NaN where the formula is undefined, and infinite where it overflows."""
    with np.errstate(all="ignore"):
        return np.asarray(_value(node, {"x": x, "z": z}, _FLOATS), dtype=float)


def constant_value(node: Node) -> float:
    return float(in_floats(node, _NO_POINT))


def exactly(node: Node, x: Numbers = _NO_POINT, z: Numbers = _NO_POINT) -> Numbers:
    """Fractions and surds, from arrays of fractions. Raises `Inexact` or `ArithmeticError`."""
    return np.asarray(_value(node, {"x": x, "z": z}, _EXACT), dtype=object)


@dataclass(frozen=True)
class _Arithmetic:
    number: Callable[[Decimal], Any]
    operations: Mapping[str, Callable[..., Any]]  # on arrays, an element at a time


def _value(node: Node, points: Mapping[str, Numbers], arithmetic: _Arithmetic) -> Any:
    do = arithmetic.operations
    match node:
        case Constant(value):
            return arithmetic.number(value)
        case Feature(point, number):
            return points[point][..., (number or 1) - 1]
        case Dot(left, right):
            features = range(points["x"].shape[-1])
            return sum(_component(left, k, points) * _component(right, k, points) for k in features)
        case Norm(vector):
            return do["sqrt"](_value(Dot(vector, vector), points, arithmetic))
    values = [_value(operand, points, arithmetic) for operand in node.operands]
    return reduce(do[node.name], values) if len(values) > 1 else do[node.name](*values)


def _component(vector: str, k: int, points: Mapping[str, Numbers]) -> Any:
    first, last = points[vector[0]][..., k], points[vector[-1]][..., k]
    return first - last if "-" in vector else first + last if "+" in vector else first


def _float_quotient(a: Floats, b: Floats) -> Floats:
    """Not infinity, which a later operation could turn back into a number."""
    return np.where(b == 0, np.nan, np.divide(a, b))


def _float_power(a: Floats, b: Floats) -> Floats:
    return np.where(np.isnan(a + b) | ((a == 0) & (b < 0)), np.nan, np.power(a, b))


def _product(a: Exact, b: Exact) -> Exact:
    product = a * b
    for n, factor in surds.terms_of(product):
        if max(n, abs(factor.numerator), factor.denominator).bit_length() > _MOST_BITS:
            raise Inexact
    return product


def _power(base: Exact, exponent: Exact) -> Exact:
    if not isinstance(exponent, Fraction) or exponent.denominator > _HIGHEST_ROOT:
        raise Inexact
    result: Exact = Fraction(1)
    base = _root(surds.reciprocal(base) if exponent < 0 else base, exponent.denominator)
    for bit in f"{abs(exponent.numerator):b}":
        result = _product(result, result)
        result = _product(result, base) if bit == "1" else result
    return result


def _root(value: Exact, degree: int) -> Exact:
    if degree == 1:
        return value
    if degree % 2 == 0:
        return surds.root(_root(value, degree // 2))
    if isinstance(value, Fraction) and value >= 0:
        guess = Fraction(*(round(whole ** (1 / degree)) for whole in value.as_integer_ratio()))
        if guess**degree == value:
            return guess
    raise Inexact


def _only_at_zero(result: int) -> Callable[[Exact], Exact]:
    def function(value: Exact) -> Exact:
        if value != 0:
            raise Inexact
        return Fraction(result)

    return function


_FLOATS = _Arithmetic(
    float,
    {
        "+": np.add,
        "-": np.subtract,
        "*": np.multiply,
        "/": _float_quotient,
        "^": _float_power,
        "min": np.minimum,
        "max": np.maximum,
        "negative": np.negative,
        "sqrt": np.sqrt,
        "abs": np.abs,
        "exp": np.exp,
        "tanh": np.tanh,
    },
)
_EXACT = _Arithmetic(
    Fraction,
    {
        "+": np.frompyfunc(operator.add, 2, 1),
        "-": np.frompyfunc(lambda a, b: a + -b, 2, 1),
        "*": np.frompyfunc(_product, 2, 1),
        "/": np.frompyfunc(lambda a, b: _product(a, surds.reciprocal(b)), 2, 1),
        "^": np.frompyfunc(_power, 2, 1),
        "min": np.frompyfunc(lambda a, b: a if surds.is_negative(a + -b) else b, 2, 1),
        "max": np.frompyfunc(lambda a, b: b if surds.is_negative(a + -b) else a, 2, 1),
        "negative": np.frompyfunc(operator.neg, 1, 1),
        "sqrt": np.frompyfunc(surds.root, 1, 1),
        "abs": np.frompyfunc(lambda a: -a if surds.is_negative(a) else a, 1, 1),
        "exp": np.frompyfunc(_only_at_zero(1), 1, 1),
        "tanh": np.frompyfunc(_only_at_zero(0), 1, 1),
    },
)
