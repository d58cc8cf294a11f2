"""Many classes as several two-class problems, and the class that their scores choose.

Classes are numbered from 0. Nothing here solves anything, so any binary classifier can use it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import Array, Rows


@dataclass(frozen=True)
class Multiclass(ABC):
    """The base of `OneAgainstOne` and `OneAgainstRest`.

    Parameters
    ----------
    classes : int
        How many there are.
    """

    classes: int

    @property
    @abstractmethod
    def pairs(self) -> list[tuple[int, int | None]]:
        """The class that is +1 and the class that is −1 in each problem. None is all the rest."""

    @abstractmethod
    def votes(self, scores: ArrayLike) -> Array:
        """How strongly each class is favoured, m × classes, from m × len(pairs) scores."""

    def problems(self, class_index: ArrayLike) -> Iterator[tuple[Rows, Array]]:
        """For each pair, the rows that it trains on and their labels ±1."""
        class_index = np.asarray(class_index)
        for positive, negative in self.pairs:
            rest = class_index != positive if negative is None else class_index == negative
            rows = np.flatnonzero((class_index == positive) | rest)
            yield rows, np.where(rest[rows], -1, 1)

    def predict(self, scores: ArrayLike) -> Rows:
        """The class that each row of scores favours most. A tie goes to the first, as in LIBSVM."""
        winners: Rows = self.votes(scores).argmax(axis=-1)
        return winners


class OneAgainstOne(Multiclass):
    """A problem for each pair of classes, in LIBSVM's order: (0, 1), (0, 2), …, (1, 2), …"""

    @property
    def pairs(self) -> list[tuple[int, int | None]]:
        return list(combinations(range(self.classes), 2))

    def votes(self, scores: ArrayLike) -> Array:
        """The pairs that each class wins. The first of a pair wins where f > 0."""
        first, second = np.eye(self.classes)[np.array(self.pairs).T]
        wins = np.asarray(scores) > 0
        return np.asarray(wins @ first + ~wins @ second, dtype=np.int64)


class OneAgainstRest(Multiclass):
    """A problem for each class, against all the others."""

    @property
    def pairs(self) -> list[tuple[int, int | None]]:
        return [(positive, None) for positive in range(self.classes)]

    def votes(self, scores: ArrayLike) -> Array:
        """The scores themselves: the largest wins."""
        return np.asarray(scores)
