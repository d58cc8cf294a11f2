"""Kernels that the user types: a formula for K(x, z), or for a feature map φ(x)."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

import numpy as np

from solver import Kernel
from svmgui.exact_math import Floats, Numbers
from svmgui.text.formula import evaluation, tree
from svmgui.text.formula.parser import parse_kernel, parse_map
from svmgui.text.formula.printing import Dialect, written
from svmgui.text.formula.surds import Inexact
from svmgui.text.formula.tree import Feature, Node

_LARGEST = 1e150  # a kernel value whose square is still a float
_MOST_BITS = 256  # of an exact kernel value; longer ones give no answer worth reading


@dataclass(frozen=True)
class Typed(Kernel):
    """Its values are floats, and NaN where it is undefined. `Rational` gives them in fractions.

    Making one raises `FormulaError` for a mistake in the formula.
    """

    formula: str  # as it was typed

    partial = True
    symbol: ClassVar[str]  # what the formula is the value of

    def __post_init__(self) -> None:
        _ = self.trees

    @property
    @abstractmethod
    def trees(self) -> tuple[Node, ...]: ...

    @abstractmethod
    def _floats(self, X: Floats, Z: Floats) -> Floats: ...

    @abstractmethod
    def _exact(self, X: Numbers, Z: Numbers) -> Numbers: ...

    def written(self, dialect: Dialect) -> str:
        text = ", ".join(written(node, dialect) for node in self.trees)
        return dialect.forms["()"].format(text) if len(self.trees) > 1 else text

    def missing_feature(self, dimension: int) -> Feature | None:
        return next(filter(None, (tree.missing_feature(t, dimension) for t in self.trees)), None)

    def matrix(self, X: Floats, Z: Floats) -> Floats:
        if self.missing_feature(X.shape[1]):
            return np.full((len(X), len(Z)), np.nan)
        return _bounded(np.broadcast_to(self._floats(X, Z), (len(X), len(Z))), _LARGEST)

    def fractions(self, X: Numbers, Z: Numbers) -> Numbers:
        """K(x, z) for arrays of fractions. Raises `Inexact` unless every value is a fraction."""
        if self.missing_feature(X.shape[1]):
            raise Inexact
        try:
            values = np.broadcast_to(self._exact(X, Z), (len(X), len(Z)))
        except ArithmeticError:
            raise Inexact from None
        if not all(map(_is_short_fraction, values.flat)):
            raise Inexact
        return values.copy()


@dataclass(frozen=True)
class TypedKernel(Typed):
    symbol = "K(x, z)"

    @property
    def trees(self) -> tuple[Node]:
        return (parse_kernel(self.formula),)

    def _floats(self, X: Floats, Z: Floats) -> Floats:
        return evaluation.in_floats(self.trees[0], X[:, None], Z[None])

    def _exact(self, X: Numbers, Z: Numbers) -> Numbers:
        return evaluation.exactly(self.trees[0], X[:, None], Z[None])


@dataclass(frozen=True)
class TypedMap(Typed):
    """K(x, z) = φ(x)ᵀφ(z)"""

    symbol = "φ(x)"

    @property
    def trees(self) -> tuple[Node, ...]:
        return parse_map(self.formula)

    def images(self, X: Floats) -> Floats:
        """φ(x) for each row of X, with NaN where it is undefined."""
        columns = [np.broadcast_to(evaluation.in_floats(t, X), len(X)) for t in self.trees]
        return _bounded(np.column_stack(columns), (_LARGEST / len(columns)) ** 0.5)

    def exact_images(self, X: Numbers) -> Numbers:
        """The same in fractions and surds. Raises `Inexact` or `ArithmeticError`."""
        columns = [np.broadcast_to(evaluation.exactly(t, X), len(X)) for t in self.trees]
        return np.column_stack(columns)

    def _floats(self, X: Floats, Z: Floats) -> Floats:
        return self.images(X) @ self.images(Z).T

    def _exact(self, X: Numbers, Z: Numbers) -> Numbers:
        return np.asarray(self.exact_images(X) @ self.exact_images(Z).T)


@dataclass(frozen=True)
class Rational(Kernel):
    """A typed kernel for `solve_exact`, which then raises `Inexact` at an irrational value."""

    typed: Typed

    rational = True

    def matrix(self, X: Numbers, Z: Numbers) -> Numbers:
        return self.typed.fractions(X, Z) if X.dtype == object else self.typed.matrix(X, Z)


def _bounded(values: Floats, largest: float) -> Floats:
    return np.where(np.abs(values) <= largest, values, np.nan)


def _is_short_fraction(value: object) -> bool:
    if not isinstance(value, Fraction):
        return False
    return max(abs(value.numerator), value.denominator).bit_length() <= _MOST_BITS
