"""The numbers that a working starts from, and a guess at the part that each point plays."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property

import numpy as np

from svmgui.exact_math import Floats, Number, Numbers
from svmgui.models.task import BinaryTask

TOLERANCE = 1e-9  # the relative difference below which two floats count as equal


class Role(Enum):
    OUTSIDE = auto()  # λ = 0
    MARGIN = auto()  # yf = 1, and λ is unknown
    AT_C = auto()  # λ = C


@dataclass(frozen=True)
class Guess:
    """Sorted rows. Every other point is guessed to be outside the margin."""

    margin: tuple[int, ...] = ()
    at_C: tuple[int, ...] = ()

    @classmethod
    def of(cls, margin: Iterable[int], at_C: Iterable[int] = ()) -> "Guess":
        return cls(tuple(sorted(map(int, margin))), tuple(sorted(map(int, at_C))))

    @property
    def rows(self) -> list[int]:
        return sorted(self.margin + self.at_C)

    def role(self, row: int) -> Role:
        return (
            Role.MARGIN if row in self.margin else Role.AT_C if row in self.at_C else Role.OUTSIDE
        )

    def moved(self, rows: Iterable[int], to: Role) -> "Guess":
        roles = {row: self.role(row) for row in self.rows} | dict.fromkeys(rows, to)
        margin, at_C = ([r for r in roles if roles[r] is role] for role in (Role.MARGIN, Role.AT_C))
        return Guess.of(margin, at_C)


@dataclass(frozen=True, eq=False)
class Problem:
    task: BinaryTask
    C: tuple[Number, ...]  # for each point; infinite under a hard margin
    exact: bool  # in fractions, or else in floats

    def __len__(self) -> int:
        return len(self.task)

    @property
    def soft(self) -> bool:
        return self.task.document.soft

    @cached_property
    def y(self) -> list[int]:
        return list(self.task.labels.tolist())

    @property
    def x(self) -> Numbers:
        return self.task.x if self.exact else self.task.points

    def number(self, value: Number | int) -> Number:
        return Fraction(value) if self.exact else float(value)

    @cached_property
    def rough_gram(self) -> Floats:
        return np.asarray(self.task.document.kernel(self.task.points, self.task.points))

    def gram(self, row: int) -> list[Number]:
        """K between that point and each point. Fractions are slow, so rows are made on demand."""
        if row not in self._gram:
            values = self.task.gram([row], self.x)[0] if self.exact else self.rough_gram[row]
            self._gram[row] = values.tolist()
        return self._gram[row]

    @cached_property
    def _gram(self) -> dict[int, list[Number]]:
        return {}

    def sum(self, terms: Iterable[Number]) -> Number:
        return self.number(cancelled(terms))

    def pulls(self, lambdas: Mapping[int, Number]) -> list[Number]:
        """Σₖ λₖyₖK(xₖ, xᵢ) for each point: its score without θ₀."""
        rows = [(value * self.y[k], self.gram(k)) for k, value in lambdas.items() if value]
        return [self.sum(weight * row[i] for weight, row in rows) for i in range(len(self))]


def cancelled(terms: Iterable[Number]) -> Number:
    """A sum in which floats that cancel give 0, allowing for the error of a whole elimination."""
    parts = list(terms)
    result: Number = sum(parts[1:], parts[0]) if parts else Fraction(0)
    if isinstance(result, float) and abs(result) <= TOLERANCE * sum(abs(float(p)) for p in parts):
        return 0.0
    return result


def exceeds(a: Number, b: Number) -> bool:
    """a > b, and by more than rounding error."""
    return a > b and (np.inf in (a, -b) or cancelled([a, -b]) > 0)
