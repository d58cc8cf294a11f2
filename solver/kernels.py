"""Kernels: inner products K(x, z) = φ(x)ᵀφ(z) that never need φ."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import FLOATS, Arithmetic, Array
from solver.errors import InvalidProblem

HIGHEST_DEGREE = 100


class _Kernel(ABC):
    def __call__(self, X: ArrayLike, Z: ArrayLike) -> Array:
        """K(x, z), with a row for each x of X and a column for each z of Z."""
        return self._between(np.asarray(X, dtype=float), np.asarray(Z, dtype=float), FLOATS)

    @abstractmethod
    def _between(self, X: Array, Z: Array, arithmetic: Arithmetic) -> Array: ...

    @abstractmethod
    def _diagonal(self, X: Array, arithmetic: Arithmetic) -> Array:
        """K(x, x) for each x."""


@dataclass(frozen=True)
class Linear(_Kernel):
    """K(x, z) = xᵀz"""

    def _between(self, X: Array, Z: Array, arithmetic: Arithmetic) -> Array:
        return np.asarray(X @ Z.T)

    def _diagonal(self, X: Array, arithmetic: Arithmetic) -> Array:
        return np.asarray((X * X).sum(axis=1))


@dataclass(frozen=True)
class Polynomial(_Kernel):
    """K(x, z) = (gamma·xᵀz + coef0)^degree"""

    degree: int
    gamma: float
    coef0: float

    def __post_init__(self) -> None:
        if self.degree not in range(1, HIGHEST_DEGREE + 1):
            raise InvalidProblem(f"degree must be a whole number from 1 to {HIGHEST_DEGREE}")
        _check_gamma(self.gamma)
        if not (isinstance(self.coef0, Real) and 0 <= float(self.coef0) < math.inf):
            raise InvalidProblem("coef0 must be a finite number, and not negative")
        object.__setattr__(self, "degree", int(self.degree))

    def _between(self, X: Array, Z: Array, arithmetic: Arithmetic) -> Array:
        return self._raised(X @ Z.T, arithmetic)

    def _diagonal(self, X: Array, arithmetic: Arithmetic) -> Array:
        return self._raised((X * X).sum(axis=1), arithmetic)

    def _raised(self, products: Array, arithmetic: Arithmetic) -> Array:
        gamma, coef0 = arithmetic.number(self.gamma), arithmetic.number(self.coef0)
        return np.asarray((products * gamma + coef0) ** self.degree)


@dataclass(frozen=True)
class RBF(_Kernel):
    """K(x, z) = exp(−gamma·‖x − z‖²)"""

    gamma: float

    def __post_init__(self) -> None:
        _check_gamma(self.gamma)

    def _between(self, X: Array, Z: Array, arithmetic: Arithmetic) -> Array:
        # Subtracting first keeps the digits that ‖x‖² − 2xᵀz + ‖z‖² loses far from the origin.
        squares = (_squared_gaps(x, z) for x, z in zip(X.T, Z.T, strict=True))
        total = next(squares)
        for square in squares:
            total += square
        total *= -arithmetic.number(self.gamma)
        return np.asarray(np.exp(total, out=total))

    def _diagonal(self, X: Array, arithmetic: Arithmetic) -> Array:
        return arithmetic.full(len(X), 1)


Kernel = Linear | Polynomial | RBF
LINEAR = Linear()


def _squared_gaps(x: Array, z: Array) -> Array:
    gaps: Array = x[:, None] - z
    gaps *= gaps
    return gaps


def _check_gamma(gamma: object) -> None:
    if not (isinstance(gamma, Real) and 0 < float(gamma) < math.inf):
        raise InvalidProblem("gamma must be a finite number above 0")


def weighted_sum(
    kernel: Kernel, weights: Array, X: Array, Z: Array, arithmetic: Arithmetic
) -> Array:
    """Σᵢ weightᵢ·K(xᵢ, z) for each z, in blocks small enough to stay in the cache."""
    total = arithmetic.full(len(Z))
    if isinstance(kernel, Linear) and len(X):
        return np.asarray(Z @ (weights @ X))
    block = max(1, 2**15 // max(1, len(Z)))
    for first in range(0, len(X), block):
        part = slice(first, first + block)
        total += weights[part] @ kernel._between(X[part], Z, arithmetic)
    return total
