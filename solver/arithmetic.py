"""The three kinds of number that one solver runs on: floats, long decimals and fractions."""

import decimal
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Number = Any  # a float, Decimal or Fraction; one calculation never mixes them
Array = NDArray[Any]
Rows = NDArray[np.intp]  # indices of points
Step = TypeVar("Step")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Arithmetic:
    number: Callable[[float], Number]  # reads a float as it was typed: 0.1 is one tenth
    epsilon: Number  # the relative error of one operation
    negligible: Number  # the share of a computed vector that is taken for rounding error
    accuracy: Number  # the largest error in a score that an answer may have
    digits: int = 0  # of a decimal

    @property
    def native(self) -> bool:
        return self.number is float

    @property
    def exact(self) -> bool:
        return not self.epsilon

    def array(self, floats: Array) -> Array:
        if self.native:
            return floats
        numbers = [self.number(value) for value in floats.ravel().tolist()]
        return np.array(numbers, dtype=object).reshape(floats.shape)

    def full(self, shape: int | tuple[int, int], value: float = 0.0) -> Array:
        return np.full(shape, self.number(value), dtype=float if self.native else object)

    def context(self) -> AbstractContextManager[Any]:
        if self.digits:
            return decimal.localcontext(decimal.Context(prec=self.digits))
        return np.errstate(over="raise", invalid="raise", divide="raise", under="ignore")

    def run(self, steps: Generator[Step, None, Result]) -> Generator[Step, None, Result]:
        """Run a generator in this arithmetic's context, which must not leak out between steps."""
        while True:
            with self.context():
                try:
                    step = next(steps)
                except StopIteration as stop:
                    result: Result = stop.value
                    return result
            yield step


def finished(steps: Generator[Any, None, Result]) -> Result:
    """What a generator returns once it has run to its end."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: Result = stop.value
        return result


@lru_cache(maxsize=4096, typed=True)
def _fraction(value: Number) -> Number:
    if isinstance(value, Fraction):
        return value
    near = float(value)
    return near if near == np.inf else Fraction(repr(near))


def _decimal(value: float) -> decimal.Decimal:
    return decimal.Decimal(repr(float(value)))


def _decimals(digits: int) -> Arithmetic:
    epsilon, negligible, accuracy = (
        decimal.Decimal(f"1e-{places}") for places in (digits - 1, digits * 3 // 5, digits // 3)
    )
    return Arithmetic(_decimal, epsilon, negligible, accuracy, digits)


FLOATS = Arithmetic(float, 2.0**-52, 1e-10, 1e-7)
DECIMALS = (_decimals(60), _decimals(240))
FRACTIONS = Arithmetic(_fraction, 0, 0, 0)
