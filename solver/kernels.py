"""Kernels: inner products K(x, z) = φ(x)ᵀφ(z) that never need φ.

Each kernel states its properties, and the solver asks for those, never for the kernel's type.
The defaults of `Kernel` claim nothing, so a new kernel is correct before it is fast.
"""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from numbers import Rational, Real
from typing import ClassVar, NamedTuple, final

import numpy as np
from numpy.typing import ArrayLike

from solver import gaussian
from solver.arithmetic import FLOATS, FRACTIONS, Arithmetic, Array
from solver.errors import InvalidProblem

HIGHEST_DEGREE = 100
MOST_FEATURES = 128  # of a φ that the solver writes out

KernelFunction = Callable[[Array, Array], ArrayLike]


class Shortcut(NamedTuple):
    rows: Callable[[Array, slice], Array]  # K between some points and a slice of the fixed ones
    rounding: int  # as `Kernel._rounding`


class Kernel(ABC):
    """The base of all kernels. A subclass defines `matrix`, and may set `rational`.

    The solver does not take a subclass on trust: it checks the kernel matrix of each problem.

    Attributes
    ----------
    linear : bool
        Whether φ(x) = x, so that θ is a vector in the space of the data.
    rational : bool
        Whether K of fractions is a fraction, which `solve_exact` needs. It may be a property.
    partial : bool
        Whether `matrix` may give NaN where K is undefined. f is then NaN there, and only a NaN
        among the points of a problem is an error.
    most_points : int
        The size of the largest problem that `solve` takes.
    """

    linear: ClassVar[bool] = False
    partial: ClassVar[bool] = False
    most_points: ClassVar[int] = 5_000  # checking n points takes n³/3 operations

    _known_valid: ClassVar[bool] = False  # positive semi-definite on any points
    _strictly_definite: ClassVar[bool] = False  # distinct points have independent φ(x)
    _normalised: ClassVar[bool] = False  # K(x, x) = 1
    _factorises: ClassVar[bool] = False  # K is the product of its values on single features
    _simplification: ClassVar[str] = "use fewer features"  # puts fewer points on the margin
    _advice: ClassVar[tuple[str, ...]] = ("bring the features near 0 and to a size of about 1",)

    @property
    def rational(self) -> bool:
        return False

    @abstractmethod
    def matrix(self, X: Array, Z: Array) -> ArrayLike:
        """K(x, z), with a row for each x of X (m × d) and a column for each z of Z (k × d).

        X and Z hold floats. If the kernel is `rational` they may instead be object arrays of
        `Fraction`, and the values must then be fractions or integers.
        """

    def __call__(self, X: ArrayLike, Z: ArrayLike) -> Array:
        """K(x, z) in floats, with a row for each x of X (m × d) and a column for each z of Z."""
        return self._between(np.asarray(X, dtype=float), np.asarray(Z, dtype=float), FLOATS)

    def in_fractions(self, X: Array, Z: Array) -> Array:
        """The same for arrays of `Fraction`, exactly. Raises `InvalidProblem` unless `rational`."""
        self._require_rational()
        return self._between(X, Z, FRACTIONS)

    def feature_map(self, X: ArrayLike) -> Array:
        """φ(x) for each row of X, without a constant feature, whose work θ₀ does.

        Raises `InvalidProblem` if φ has infinitely many features.
        """
        return self._features(np.asarray(X, dtype=float), FLOATS)

    def _between(self, X: Array, Z: Array, arithmetic: Arithmetic) -> Array:
        """K(x, z) as a new array, for arrays that hold the numbers of that arithmetic."""
        try:
            if arithmetic.native:
                with np.errstate(all="ignore"):
                    return _checked_floats(self.matrix(X.copy(), Z.copy()), X, Z, self.partial)
            values = _checked_fractions(self.matrix(_as_fractions(X), _as_fractions(Z)), X, Z)
        except (ArithmeticError, np.linalg.LinAlgError) as error:  # not to be taken for rounding
            raise InvalidProblem(f"the kernel fails at these points: {error!r}") from error
        if arithmetic.exact:
            return values
        decimals = np.frompyfunc(lambda value: Decimal(value.numerator) / value.denominator, 1, 1)
        return np.asarray(decimals(values))

    def _diagonal(self, X: Array, arithmetic: Arithmetic) -> Array:
        """K(x, x) for each x."""
        return self._between(X, X, arithmetic).diagonal()

    def _shortcut(self, Z: Array) -> Shortcut | None:
        """A quicker way to many rows against Z in floats, with more rounding error."""
        return None

    @property
    def _takes_decimals(self) -> bool:
        """Whether the values can be had to more digits than floats hold."""
        return self._known_valid or self.rational

    def _features(self, X: Array, arithmetic: Arithmetic) -> Array:
        raise InvalidProblem(f"the {type(self).__name__} kernel has no finite feature map")

    def _has_few_features(self, dimension: int) -> bool:
        """Whether `_features` exists, and gives at most `MOST_FEATURES`."""
        return False

    @property
    def _rounding(self) -> int:
        """A bound on the error of K(x, z), in units of epsilon·‖φ(x)‖·‖φ(z)‖."""
        return 4 if self._known_valid else 16

    def _require_rational(self) -> None:
        if not self.rational:
            name = type(self).__name__
            raise InvalidProblem(f"the {name} kernel's values are not fractions; use solve")


@dataclass(frozen=True)
class FunctionKernel(Kernel):
    """A plain function `(X, Z) -> matrix` as a kernel."""

    function: KernelFunction

    def matrix(self, X: Array, Z: Array) -> ArrayLike:
        return self.function(X, Z)


class _BuiltIn(Kernel):
    """A kernel that is valid by its form, and defines `_between` for every arithmetic."""

    most_points = 20_000
    _known_valid = True

    def matrix(self, X: Array, Z: Array) -> Array:
        return self.in_fractions(X, Z) if X.dtype == object else self(X, Z)


@final
@dataclass(frozen=True)
class Linear(_BuiltIn):
    """K(x, z) = xᵀz"""

    linear = rational = True
    most_points = 200_000

    def _between(self, X: Array, Z: Array, arithmetic: Arithmetic) -> Array:
        return np.asarray(X @ Z.T)

    def _diagonal(self, X: Array, arithmetic: Arithmetic) -> Array:
        return np.asarray((X * X).sum(axis=1))

    def _features(self, X: Array, arithmetic: Arithmetic) -> Array:
        return X

    def _has_few_features(self, dimension: int) -> bool:
        return dimension <= MOST_FEATURES


@final
@dataclass(frozen=True)
class Polynomial(_BuiltIn):
    """K(x, z) = (gamma·xᵀz + coef0)^degree

    Parameters
    ----------
    degree : int
        From 1 to 100.
    gamma : float
        Above 0.
    coef0 : float
        0 or more. With 0, φ has only the terms of the highest degree.
    """

    degree: int
    gamma: float
    coef0: float

    rational = True
    _simplification = "lower the degree"
    _advice = (*Kernel._advice, "lower the degree")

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

    def _features(self, X: Array, arithmetic: Arithmetic) -> Array:
        gamma, coef0 = arithmetic.number(self.gamma), arithmetic.number(self.coef0)
        # K = (aᵀb)^degree with a = (√coef0, √gamma·x); multiplied out, each term is one feature.
        roots = np.sqrt(np.array([coef0, gamma]))
        factors = [roots[0], *(X.T * roots[1])]
        features = [
            math.prod((factors[k] for k in term), start=np.sqrt(arithmetic.number(count)))
            for term, count in _terms(X.shape[1], self.degree)
            if coef0 or term[0]
        ]
        return np.array(features).T

    def _has_few_features(self, dimension: int) -> bool:
        return math.comb(dimension + self.degree, dimension) <= MOST_FEATURES

    @property
    def _rounding(self) -> int:
        return 4 * self.degree


@final
@dataclass(frozen=True)
class RBF(_BuiltIn):
    """K(x, z) = exp(−gamma·‖x − z‖²)

    Parameters
    ----------
    gamma : float
        Above 0. The larger it is, the less far a point's influence reaches.
    """

    gamma: float

    _strictly_definite = _normalised = _factorises = True
    _simplification = "lower gamma"
    _advice = ("raise gamma",)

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

    def _shortcut(self, Z: Array) -> Shortcut | None:
        if Z.shape[1] < gaussian.FEWEST_FEATURES or len(Z) < gaussian.FEWEST_POINTS:
            return None
        rows = gaussian.GaussianRows(float(self.gamma), Z, self)
        return Shortcut(rows, gaussian.rounding(Z.shape[1]))


LINEAR = Linear()


@lru_cache(maxsize=32)
def _terms(dimension: int, degree: int) -> list[tuple[tuple[int, ...], int]]:
    """The factors of each term that is not constant, with its multinomial coefficient."""
    return [
        (term, math.factorial(degree) // math.prod(map(math.factorial, Counter(term).values())))
        for term in combinations_with_replacement(range(dimension + 1), degree)
        if term[-1]
    ]


def _squared_gaps(x: Array, z: Array) -> Array:
    gaps: Array = x[:, None] - z
    gaps *= gaps
    return gaps


def _check_gamma(gamma: object) -> None:
    if not (isinstance(gamma, Real) and 0 < float(gamma) < math.inf):
        raise InvalidProblem("gamma must be a finite number above 0")


def _shaped(values: ArrayLike, X: Array, Z: Array, dtype: type | None) -> Array:
    wanted = f"for {len(X)} and {len(Z)} points the kernel must return a {len(X)} × {len(Z)} array"
    try:
        matrix: Array = np.array(values, dtype=dtype)
    except ValueError as error:
        raise InvalidProblem(f"{wanted}: {error}") from error
    if matrix.shape != (len(X), len(Z)):
        found = f"one of shape {matrix.shape}" if matrix.ndim else f"a {type(values).__name__}"
        raise InvalidProblem(f"{wanted}, not {found}")
    return matrix


def _checked_floats(values: ArrayLike, X: Array, Z: Array, partial: bool) -> Array:
    matrix = _shaped(values, X, Z, None)
    try:
        matrix = matrix.astype(float, casting="unsafe" if matrix.dtype == object else "same_kind")
    except (TypeError, ValueError) as error:
        raise InvalidProblem(f"the kernel must return real numbers, not {matrix.dtype}") from error
    if (faults := np.isinf(matrix) if partial else ~np.isfinite(matrix)).any():
        i, j = np.argwhere(faults)[0]
        x, z = (np.array2string(point, separator=", ", threshold=8) for point in (X[i], Z[j]))
        raise InvalidProblem(f"the kernel must be finite, but K({x}, {z}) is {matrix[i, j]}")
    return matrix


def _checked_fractions(values: ArrayLike, X: Array, Z: Array) -> Array:
    matrix = _shaped(values, X, Z, object)
    for value in matrix.flat:
        if not isinstance(value, Rational):
            name = type(value).__name__
            raise InvalidProblem(
                f"a rational kernel must turn fractions into fractions, not {name}"
            )
    return _as_fractions(matrix)


def _as_fractions(numbers: Array) -> Array:
    return np.asarray(np.frompyfunc(Fraction, 1, 1)(numbers))
