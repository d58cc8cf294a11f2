"""The dual problem, by an active-set method (Scheinberg 2006).

    maximise    Σλᵢ − ½ ΣΣ λᵢλⱼyᵢyⱼK(xᵢ, xⱼ)
    subject to  Σλᵢyᵢ = 0  and  0 ≤ λᵢ ≤ Cᵢ

With βᵢ = λᵢyᵢ, the objective's slope along βᵢ is the gap yᵢ − f(xᵢ), and the KKT conditions say
that no β which is able to move would gain by it. So: hold a few free points on their margins, where
the gap is 0; find the point that would gain most; and move its β until it too reaches its margin,
or some λ meets a bound. A λ at a bound is set to that bound, so zeros are exact.
"""

import math
from collections.abc import Generator, Iterator
from enum import Enum
from itertools import chain

import numpy as np

from solver.arithmetic import Array, Number
from solver.errors import NotConverged, NotSeparable
from solver.problem import Problem
from solver.space import Direction, Space

ROUND = 64  # points brought in between refreshes of the scores
PATIENCE = 16  # rounds without a better objective
REFINEMENTS = 4
CAUTION = 10**7  # towards suggested free points; those left out come in by pivoting


class Event(Enum):
    """What became of the point that ended a step."""

    FREED = "freed"  # it reached its margin
    BOUNDED = "bounded"  # its λ reached 0 or C


Pivots = Generator[tuple[Event, int], None, None]


class ActiveSet:
    def __init__(self, problem: Problem, space: Space, signed: Array, free: list[int]) -> None:
        """Start from any β within its bounds, and from any suggestion for the free points."""
        self.problem, self.space, self.arithmetic = problem, space, space.arithmetic
        self.y, self.signed = self.arithmetic.array(problem.y), self.arithmetic.array(signed.copy())
        self._zero: Number = self.arithmetic.number(0)
        self.low, self.high = problem.bounds(self.arithmetic)
        if self.arithmetic.exact:  # a float at its bound is only near a C such as 1/3
            bounded = abs(signed) == problem.each_C
            self.signed[bounded] = (self.low + self.high)[bounded]
        self.entering: int | None = None  # the point being brought in
        self._overlooked = self._zero  # a violation that was put down to rounding error
        self._stalls = 0  # steps in a row that had no length
        if isinstance(problem.C, np.ndarray):  # a point whose C is 0 takes no part
            free = [row for row in free if problem.C[row]]
        free = free or [int((abs(signed) if signed.any() else problem.each_C > 0).argmax())]
        if not space.admit_all(free):
            space.admit(free[0], None)
            for row in free[1:]:
                if (direction := space.towards(row, CAUTION)).curvature:
                    space.admit(row, direction)

    @property
    def theta0(self) -> Number:
        """The θ₀ that puts the free points on their margins."""
        row = self.space.free[0]
        return self.y[row] - self.space.scores[row]

    @property
    def tolerance(self) -> Number:
        return max(self.space.rounding(), self._overlooked)

    def objective(self) -> Number:
        return abs(self.signed).sum() - self.space.norm_squared(self.signed) / 2

    def optimise(self, leniency: int = 1) -> Pivots:
        """Pivot until fresh scores show no violator."""
        best, idle = None, 0
        for rounds in range(2 * PATIENCE + len(self.y)):
            self._balance()
            self.space.refresh(self.signed)
            yield from self._level()
            self._overlooked, brought = self._zero, 0
            while brought < ROUND and (found := self._violator(leniency)):
                yield from self._bring_in(*found)
                brought += 1
            if not brought or (brought < ROUND and self._has_not_drifted()):
                return
            if rounds:  # most edits end sooner, and need not pay for the objective
                value = self.objective()
                best, idle = (value, 0) if best is None or value > best else (best, idle + 1)
                if idle > PATIENCE:
                    break
        raise NotConverged

    def _has_not_drifted(self) -> bool:
        """Whether another round would start from what this one has ended on."""
        gaps, space = self._free_gaps(), self.space
        level = max(gaps) - min(gaps) <= space.rounding() / 4
        return level and not self._imbalance() and space.is_fresh(self.signed)

    def _free_gaps(self) -> list[Number]:
        return [self.y.item(row) - self.space.scores.item(row) for row in self.space.free]

    def _imbalance(self) -> Number:
        """Σβᵢ, unless that is only rounding error."""
        excess = self.signed.sum()
        return excess if abs(excess) > self.arithmetic.epsilon * (self.signed @ self.y) else 0

    def _balance(self) -> None:
        """Restore Σβᵢ = 0, with the points between their bounds if they can do it."""
        signed = self.signed
        if excess := self._imbalance():
            for row in self._adjustable(excess):
                wanted = signed[row] - excess
                signed[row] = min(max(wanted, self.low[row]), self.high[row])
                if not (excess := signed[row] - wanted):
                    break
        # 1 where β can rise, and −1 where it can fall; as numbers, which multiply faster.
        self._can_rise = (signed < self.high).astype(int if signed.dtype == object else float)
        self._can_fall = -(signed > self.low).astype(self._can_rise.dtype)

    def _adjustable(self, excess: Number) -> Iterator[int]:
        between = (self.low < self.signed) & (self.signed < self.high)
        heavy = self.signed > 0 if excess > 0 else self.signed < 0
        return chain(np.flatnonzero(between), np.flatnonzero(heavy))

    def _level(self) -> Pivots:
        """Put the free points on their margins, letting go of any whose λ meets a bound."""
        space, full_steps = self.space, 0
        while len(space.free) > 1 and full_steps < REFINEMENTS:
            gaps = self._free_gaps()
            if max(gaps) - min(gaps) <= (space.rounding() / 4 if full_steps else 0):
                return
            blocker = self._step(space.levelling(np.array(gaps)), 1, self.arithmetic.number(1))
            if blocker is None:
                full_steps += 1
            else:
                space.release(blocker)
                yield Event.BOUNDED, blocker

    def _violator(self, leniency: int) -> tuple[int, Direction] | None:
        """The point that breaks the KKT conditions most, if one does by more than rounding."""
        gaps = self.y - self.space.scores
        gaps -= gaps[self.space.free[0]]
        violations = np.maximum(gaps * self._can_rise, gaps * self._can_fall)
        violations.put(self.space.free, self._zero)
        row, tolerance = int(violations.argmax()), leniency * self.space.rounding()
        if violations[row] <= tolerance:
            return None
        direction = self.space.towards(row)
        small = violations[row] <= self.arithmetic.accuracy
        if small and violations[row] <= tolerance * abs(direction.rates).sum():
            self._overlooked = violations[row]  # the free points' own errors, magnified
            return None
        if self._stalls > 2 * len(self.space.free) + 8:  # Bland's rule, which cannot cycle
            row = int((violations > tolerance).argmax())
            direction = self.space.towards(row)
        return row, direction

    def _bring_in(self, row: int, direction: Direction) -> Pivots:
        """Move one point's β until the point is on its margin, or its λ at a bound."""
        space, self.entering = self.space, row
        gap = self.y[row] - space.scores[row] - self.theta0
        sign = 1 if gap > 0 else -1
        while True:
            needed = max(sign * gap, self._zero)
            step = needed / direction.curvature if direction.curvature else None
            blocker = self._step(direction, sign, step)
            if blocker == row:
                yield Event.BOUNDED, row
                return
            if blocker is not None:
                space.release(blocker)
            if blocker is None or not space.free:
                space.admit(row, direction if space.free else None)
                yield Event.FREED, row
                return
            yield Event.BOUNDED, blocker
            gap, direction = self.y[row] - space.scores[row] - self.theta0, space.towards(row)

    def _step(self, direction: Direction, sign: int, step: Number | None) -> int | None:
        """Go `step` along a direction, or without limit; return the point that stops it short."""
        rows, signed = direction.rows, self.signed
        rates = [sign * rate for rate in direction.rates.tolist()]
        bounded = [(signed.item(row), self.low.item(row), self.high.item(row)) for row in rows]
        still = self.arithmetic.negligible * max(map(abs, rates))
        rooms = [
            (((high if rate > 0 else low) - value) / rate, row)
            for row, rate, (value, low, high) in zip(rows, rates, bounded, strict=True)
            if abs(rate) > still
        ]
        blocker: int | None
        room, blocker = min(rooms)
        if step is not None and step <= room:
            blocker = None
        elif room == math.inf:
            moving = abs(direction.rates) > still
            raise self._overlap(np.array(rows)[moving], abs(direction.rates)[moving])
        else:
            step = room
        for row, rate, (value, low, high) in zip(rows, rates, bounded, strict=True):
            if row == blocker:
                value = high if rate > 0 else low
            else:
                value = min(max(value + step * rate, low), high)
            signed[row] = value
            self._can_rise[row], self._can_fall[row] = int(value < high), -int(value > low)
        self.space.move(direction, sign * step, self.signed)
        self._stalls = 0 if step else self._stalls + 1
        return None if blocker is None else int(blocker)

    def _overlap(self, rows: Array, speeds: Array) -> NotSeparable:
        """λ can grow for ever and leave θ as it is: both classes mix to the same point."""
        weights = self.arithmetic.full(len(self.y))
        weights[rows] = 2 * speeds / speeds.sum()
        return NotSeparable(weights)
