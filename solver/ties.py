"""Choosing among equal optima.

θ is unique, but when some points on the margin are mixtures of others, λ can be passed between
them. Of all the optimal λ the solver reports the shortest, which shares the load most evenly. That
choice depends on the problem alone, so it does not flicker during a drag.
"""

from dataclasses import dataclass

import numpy as np

from solver.arithmetic import Arithmetic, Array, Number, Rows
from solver.errors import NotConverged
from solver.pivoting import ActiveSet
from solver.problem import Problem
from solver.space import Space

MOST_STEPS = 200


@dataclass(frozen=True, eq=False)
class Ties:
    """The optimal β of the tied points: those with `mixing @ β = totals`, within their bounds."""

    rows: Rows
    mixing: Array
    totals: Array
    low: Array
    high: Array
    scale: Number  # of a large β
    noise: Number  # in a total
    arithmetic: Arithmetic

    def most_even(self) -> Array:
        return self._nearest(self.arithmetic.full(len(self.rows)))

    def leave_no_choice(self) -> bool:
        """Whether the bounds allow one β after all."""
        with self.arithmetic.context():
            signed = self.most_even()
            inward = (signed == self.low).astype(int) - (signed == self.high)
            between = self.mixing[:, inward == 0]
            if len(self._reduce(between, self.totals)[1]) < between.shape[1]:
                return False
            moved = self._nearest(signed + inward.astype(signed.dtype) * self.scale) - signed
            return bool(abs(moved).max() <= self.arithmetic.accuracy * self.scale)

    def _nearest(self, target: Array) -> Array:
        """The optimal β nearest `target`, by Newton's method on the totals' multipliers."""
        wanted = target
        for _ in range(MOST_STEPS):
            signed = np.minimum(np.maximum(wanted, self.low), self.high)
            missing = self.totals - self.mixing @ signed
            if abs(missing).max() <= self.noise:
                close = self.arithmetic.negligible * self.scale
                signed = np.where(signed - self.low <= close, self.low, signed)
                return self._polished(np.where(self.high - signed <= close, self.high, signed))
            direction = self._ascent(self.mixing[:, signed == wanted], missing)
            rates = direction @ self.mixing
            slack = self.noise * abs(direction).sum() / 16
            wanted = wanted + rates * self._distance(wanted, rates, direction @ missing, slack)
        raise NotConverged

    def _polished(self, signed: Array) -> Array:
        """The points between their bounds make up what the totals still lack, if they can."""
        between = (self.low < signed) & (signed < self.high)
        missing = self.totals - self.mixing @ signed
        if not between.any() or not missing.any():
            return signed
        table, pivots = self._reduce(self.mixing[:, between], missing)
        better = signed.copy()
        better[between] += table[pivots, -1] @ self.mixing[pivots][:, between]
        inside = ((self.low < better) & (better < self.high)) == between
        closer = abs(self.totals - self.mixing @ better).max() < abs(missing).max()
        return better if closer and inside.all() else signed

    def _reduce(self, columns: Array, right: Array) -> tuple[Array, list[int]]:
        """[columns·columnsᵀ | right] after Gauss–Jordan elimination, and its pivot rows."""
        table = self.arithmetic.full((len(right), len(right) + 1))
        table[:, :-1] += columns @ columns.T
        table[:, -1] = right
        least = 1024 * self.arithmetic.epsilon * table.diagonal().max()
        pivots, rest = [], list(range(len(right)))
        while rest and table[(row := max(rest, key=lambda k: table[k, k])), row] > least:
            unit = table[row] / table[row, row]
            table -= table[:, row, None] * unit
            table[row] = unit
            pivots.append(row)
            rest.remove(row)
        return table, pivots

    def _ascent(self, movable: Array, missing: Array) -> Array:
        """Newton's direction or, if the movable points fall short, one that frees more."""
        table, pivots = self._reduce(movable, missing)
        direction = table[:, -1].copy()
        leftover = direction.copy()
        leftover[pivots] = self.arithmetic.number(0)
        if abs(leftover).max() <= self.noise:
            return np.asarray(direction - leftover)
        leftover[pivots] = -table[pivots, :-1] @ leftover
        return leftover

    def _distance(self, wanted: Array, rates: Array, slope: Number, slack: Number) -> Number:
        """Where the slope runs out: each point uses up rate² of it while between its bounds."""
        moving = abs(rates) > self.arithmetic.negligible * abs(rates).max()
        ends = (np.array([self.low, self.high]) - wanted)[:, moving] / rates[moving]
        times = np.maximum(np.sort(ends, axis=0), self.arithmetic.number(0)).ravel()
        order = times.argsort(kind="stable")
        times, squares = times[order], rates[moving] ** 2
        usage = np.concatenate([squares, -squares])[order].cumsum()[:-1]
        used = (usage * np.diff(times)).cumsum()
        spent = np.flatnonzero((used >= slope - slack) & (used > 0))
        if not len(spent):
            raise NotConverged
        last = spent[0]
        return times[last + 1] - max(used[last] - slope, 0) / usage[last]


def find_ties(state: ActiveSet, on_margin: Rows) -> Ties | None:
    """The points on the margin that can trade λ with each other, if any can."""
    problem, arithmetic = state.problem, state.arithmetic
    if problem.kernel._strictly_definite:
        rows, mixing = _stacks(problem, on_margin, arithmetic)
    else:
        rows, mixing = _mixtures(state.space, on_margin)
    if not len(rows):
        return None
    signed = state.signed[rows]
    scale = abs(state.signed).max()
    cap = 2 * (abs(signed).sum() + scale)  # no λ can reach it, and it keeps infinity out
    low, high = np.maximum(state.low[rows], -cap), np.minimum(state.high[rows], cap)
    noise = 1024 * arithmetic.epsilon * max((abs(mixing) @ abs(signed)).max(), scale)
    return Ties(rows, mixing, mixing @ signed, low, high, scale, noise, arithmetic)


def _stacks(problem: Problem, on_margin: Rows, arithmetic: Arithmetic) -> tuple[Rows, Array]:
    """The ties under a strictly definite kernel: only points in the same place."""
    _, places, counts = np.unique(
        problem.X[on_margin], axis=0, return_inverse=True, return_counts=True
    )
    stacked = counts[places.ravel()] > 1
    members = np.flatnonzero(counts > 1)[:, None] == places.ravel()[stacked]
    return on_margin[stacked], arithmetic.array(members.astype(float))


def _mixtures(space: Space, on_margin: Rows) -> tuple[Rows, Array]:
    """Free more points until the rest are mixtures of the free ones; give each one's recipe."""
    while len(others := np.setdiff1d(on_margin, space.free)):
        weights, mixed = space.mixtures(others)
        if mixed.all():
            involved = (abs(weights) > 1024 * space.arithmetic.epsilon).any(axis=1)
            themselves = space.arithmetic.array(np.eye(involved.sum()))
            rows = np.concatenate([np.array(space.free)[involved], others])
            return rows, np.hstack([themselves, weights[involved]])
        row = int(others[mixed.argmin()])
        if not (direction := space.towards(row)).curvature:
            raise NotConverged
        space.admit(row, direction)
    return others, np.empty((0, 0))
