"""φ written out, for the kernels that have few enough features."""

import math
from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from solver.arithmetic import FLOATS, Arithmetic, Array
from solver.kernels import Kernel, Linear, Polynomial

MOST_FEATURES = 128


def can_lift(kernel: Kernel, dimension: int) -> bool:
    if isinstance(kernel, Polynomial):
        return math.comb(dimension + kernel.degree, dimension) <= MOST_FEATURES
    return isinstance(kernel, Linear) and dimension <= MOST_FEATURES


def lift(kernel: Kernel, X: Array, arithmetic: Arithmetic = FLOATS) -> Array:
    """φ(x) for each x, without the constant feature, whose work θ₀ does."""
    if not isinstance(kernel, Polynomial):
        return X
    gamma, coef0 = arithmetic.number(kernel.gamma), arithmetic.number(kernel.coef0)
    # K = (aᵀb)^degree with a = (√coef0, √gamma·x); multiplied out, each term is one feature.
    roots = np.sqrt(np.array([coef0, gamma]))
    factors = [roots[0], *(X.T * roots[1])]
    features = [
        math.prod((factors[k] for k in term), start=np.sqrt(arithmetic.number(count)))
        for term, count in _terms(X.shape[1], kernel.degree)
        if coef0 or term[0]
    ]
    return np.array(features).T


@lru_cache(maxsize=32)
def _terms(dimension: int, degree: int) -> list[tuple[tuple[int, ...], int]]:
    """The factors of each term that is not constant, with its multinomial coefficient."""
    return [
        (term, math.factorial(degree) // math.prod(map(math.factorial, Counter(term).values())))
        for term in combinations_with_replacement(range(dimension + 1), degree)
        if term[-1]
    ]
