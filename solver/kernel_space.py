"""The points known only by their inner products: any kernel, in any arithmetic.

Only the free points' rows of the Gram matrix are needed, never all n × n entries.
"""

from typing import NamedTuple

import numpy as np

from solver.arithmetic import Array, Number, Rows
from solver.bordered import Bordered
from solver.errors import MarginLimitError, NotConverged
from solver.gram import Gram
from solver.space import Direction, Space

MOST_FREE = 5_000


class ScoreCache(NamedTuple):
    """The scores of some β, and a bound on the error that updating them has added."""

    signed: Array
    scores: Array
    drift: Number
    grain: Number  # of the kernel values that they were summed from


class KernelSpace(Space):
    def __init__(self, gram: Gram, score_cache: ScoreCache | None = None) -> None:
        self.gram, self.arithmetic = gram, gram.arithmetic
        arithmetic, size = gram.arithmetic, len(gram)
        self._lengths, self._longest, self._grain = gram.lengths, gram.lengths.max(), gram.grain
        if score_cache is None or score_cache.grain > gram.grain:
            score_cache = ScoreCache(arithmetic.full(size), arithmetic.full(size), 0, 0)
        self._signed, self.scores, self._drift, _ = score_cache
        self.free = []
        self._rows = np.empty((8, size), gram.points.dtype)  # the free rows, then the entering one
        self._entering = -1

    @property
    def score_cache(self) -> ScoreCache:
        return ScoreCache(self._signed, self.scores, self._drift, self._grain)

    def admit_all(self, rows: list[int]) -> bool:
        if not self.arithmetic.native or len(rows) > MOST_FREE:
            return False
        try:
            system = Bordered(self.gram.among(np.array(rows)), self.arithmetic)
        except np.linalg.LinAlgError:
            return False
        if not system.is_independent(1e4 * self._grain * self._longest**2):
            return False
        self.free, self._system = list(rows), system
        self._rows = self._room_for(len(rows))
        self.gram.rows(np.array(rows), self._rows[: len(rows)])
        return True

    def _room_for(self, count: int) -> Array:
        """Space for that many rows and more. If they are many, for all, to spare a large copy."""
        room = count * 3 // 2 + 8 if 4 * count < MOST_FREE else min(MOST_FREE, len(self.gram)) + 1
        return np.empty((room, len(self.gram)), self._rows.dtype)

    def _enter(self, row: int) -> Array:
        """That point's row of the Gram matrix, placed after those of the free points."""
        count = len(self.free)
        if self._entering != row:
            if count == len(self._rows):
                old, self._rows = self._rows, self._room_for(count)
                self._rows[:count] = old
            self.gram.rows(np.array([row]), self._rows[count : count + 1])
            self._entering = row
        return np.asarray(self._rows[count])

    def admit(self, row: int, direction: Direction | None) -> None:
        if len(self.free) == MOST_FREE:
            raise MarginLimitError(MOST_FREE, self.gram.kernel._simplification)
        if direction is None:
            self._system = Bordered(self._enter(row)[[row], None], self.arithmetic)
        else:
            self._system.add(self._column, self._rates, direction.curvature)
        self.free.append(row)
        self._entering = -1

    def release(self, row: int) -> None:
        place, last = self.free.index(row), len(self.free) - 1
        if last:
            self._system.remove(place)
        self.free[place], self._rows[place] = self.free[last], self._rows[last]
        self.free.pop()
        if self._entering >= 0:
            self._rows[last] = self._rows[last + 1]

    def towards(self, row: int, caution: int = 1) -> Direction:
        rows = [*self.free, row]
        self._column, self._rates = column, rates = self.arithmetic.full((2, len(rows) + 1), 1)
        index = np.array(rows)
        column[1:] = self._enter(row)[index]
        rates[:-1] = -self._system.solve(column[:-1])
        curvature = column @ rates
        flat = curvature <= caution * self._grain * (abs(rates[1:]) @ self._lengths[index]) ** 2
        return Direction(rows, rates[1:], curvature=0 if flat else curvature)

    def levelling(self, gaps: Array) -> Direction:
        right = self.arithmetic.full(len(gaps) + 1)
        right[1:] = gaps - gaps[0]
        return Direction(self.free, self._system.solve(right)[1:])

    def mixtures(self, rows: Rows) -> tuple[Array, Array]:
        columns = self.arithmetic.full((len(self.free) + 1, len(rows)), 1)
        columns[1:] = self._rows[: len(self.free), rows]
        answers = self._system.solve(columns)
        heights = self.gram.diagonal[rows] - (columns * answers).sum(axis=0)
        sizes = self._lengths[rows] + self._lengths[self.free] @ abs(answers[1:])
        return answers[1:], heights <= 4 * self._grain * sizes**2

    def move(self, direction: Direction, step: Number, signed: Array) -> None:
        rows = np.array(direction.rows)
        values = signed[rows]
        change = values - self._signed[rows]
        self._signed[rows] = values
        self.scores += change @ self._rows[: len(rows)]
        self._drift += self._error(abs(change) @ self._lengths[rows]) + self._floor

    def refresh(self, signed: Array) -> None:
        self._rounding = self._error(abs(signed) @ self._lengths) + 8 * self.arithmetic.epsilon
        changed = np.flatnonzero(signed != self._signed)
        if len(changed) < np.count_nonzero(signed):
            change = signed[changed] - self._signed[changed]
            self._drift += self._error(abs(change) @ self._lengths[changed])
            if self._drift <= self._rounding:
                self.scores = self.scores + self.gram.weighted_sum(change, changed)
                return self._adopt(signed)
        support = np.flatnonzero(signed)
        self.scores, self._drift = self.gram.weighted_sum(signed[support], support), 0
        return self._adopt(signed)

    def _adopt(self, signed: Array) -> None:
        self._signed = signed.copy()
        self._floor = self.arithmetic.epsilon and self.arithmetic.epsilon * abs(self.scores).max()

    def _error(self, weighted_length: Number) -> Number:
        return self._grain * self._longest * weighted_length

    def rounding(self) -> Number:
        return self._rounding + self._drift

    def doubts(self, tolerance: Number) -> Array:
        return np.asarray(tolerance * abs(self._system.inverse.diagonal()[1:]))

    def norm_squared(self, signed: Array) -> Number:
        support = np.flatnonzero(signed)
        return abs(signed[support] @ self.scores[support])

    def flatten(self) -> None:
        self.scores = self.arithmetic.full(len(self.scores))
        self._drift += 64 * self.rounding()

    def stationarity(self, signed: Array) -> Number:
        support = slice(None) if self.arithmetic.native else np.flatnonzero(signed)
        anew = self._rows[: len(self.free), support] @ signed[support]
        residual = abs(anew - self.scores[self.free]).max()
        if residual > self.arithmetic.accuracy:
            raise NotConverged
        return residual
