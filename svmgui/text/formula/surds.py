"""Exact arithmetic with square roots, so that √2·√2 is 2 and √2 − √8/2 is 0."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

_MOST_TERMS = 16

_Term = tuple[int, Fraction]  # (n, a) stands for a√n


class Inexact(Exception):
    """The value is not a short sum of fractions and their square roots."""


@dataclass(frozen=True)
class Surd:
    """An irrational Σ a√n. No two of its n multiply to a square, so no terms can cancel."""

    terms: tuple[_Term, ...]

    def __float__(self) -> float:
        return math.fsum(a * math.sqrt(n) for n, a in self.terms)

    def __add__(self, other: "Exact") -> "Exact":
        return _collected([*self.terms, *terms_of(other)])

    def __mul__(self, other: "Exact") -> "Exact":
        pairs = ((n, a, m, b, math.gcd(n, m)) for n, a in self.terms for m, b in terms_of(other))
        return _collected((n * m // (g * g), a * b * g) for n, a, m, b, g in pairs)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Surd":
        return Surd(tuple((n, -a) for n, a in self.terms))


Exact = Fraction | Surd


def terms_of(value: Exact) -> tuple[_Term, ...]:
    return value.terms if isinstance(value, Surd) else ((1, value),)


def _collected(terms: Iterable[_Term]) -> Exact:
    """Like terms are found by their product being a square, which needs no factorising."""
    sums = {1: Fraction(0)}
    for n, a in terms:
        for m in sums:
            if (whole := math.isqrt(n * m)) ** 2 == n * m:
                sums[m] += a * Fraction(whole, m)
                break
        else:
            sums[n] = a
    kept = tuple((n, a) for n, a in sums.items() if a)
    if len(kept) > _MOST_TERMS:
        raise Inexact
    return Surd(kept) if any(n > 1 for n, _ in kept) else sums[1]


def root(value: Exact) -> Exact:
    if isinstance(value, Surd) or value < 0:
        raise Inexact
    return _collected([(value.numerator * value.denominator, Fraction(1, value.denominator))])


def reciprocal(value: Exact) -> Exact:
    if isinstance(value, Fraction):
        return 1 / value
    first, *rest = value.terms
    conjugate = Surd((first, *((n, -a) for n, a in rest)))
    if isinstance(product := value * conjugate, Surd):
        raise Inexact
    return conjugate * (1 / product)


def is_negative(value: Exact) -> bool:
    if isinstance(value, Fraction):
        return value < 0
    if abs(float(value)) <= 1e-12 * sum(abs(a) * math.sqrt(n) for n, a in value.terms):
        raise Inexact  # too near 0 for floats to tell
    return float(value) < 0
