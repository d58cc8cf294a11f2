"""A first guess by sequential minimal optimisation.

Each step moves β between two points: the one that would gain most by rising, and the partner with
which it gains most, curvature included (Fan, Chen and Lin 2005). A step in numpy costs much the
same for ten points as for five hundred, so the steps are taken within a working set of that size,
and the other points' gaps are brought up to date once for each set.
"""

import numpy as np

from solver.arithmetic import FLOATS, Array, Rows
from solver.gram import Gram
from solver.problem import Problem
from solver.starts.guess import Guess

WORKING_SET = 512  # points at most, and about a quarter of them all
WHOLE_UP_TO = 640  # points, which all go into one working set
SET_STEPS = 400  # at most, on one working set
SET_REDUCTION = 0.2  # of the violation, after which a new working set does more good


class SMO:
    """β, with the gaps yᵢ − Σⱼβⱼ K(xⱼ, xᵢ), on the way to the optimum.

    Attributes
    ----------
    violation : float
        How far the gaps are from allowing any θ₀. It is 0 or less at the optimum.
    steps : int
        How many have been taken.
    """

    def __init__(self, problem: Problem, gram: Gram, guess: Guess | None) -> None:
        gram.keep_rows()
        self.gram, self.steps = gram, 0
        self.low, self.high = problem.bounds(FLOATS)
        self.signed = _balanced(guess.signed) if guess else np.zeros(len(gram))
        support = np.flatnonzero(self.signed)
        self.gaps = problem.y - gram.weighted_sum(self.signed[support], support)
        self._last = np.empty(0, np.intp)  # the points that the last working set moved
        self._measure()

    @property
    def between(self) -> Array:
        """Whether each β is strictly between its bounds."""
        return np.asarray((self.low < self.signed) & (self.signed < self.high))

    @property
    def free(self) -> Rows:
        """The points between their bounds, those furthest from a bound first."""
        room = np.minimum(self.signed - self.low, self.high - self.signed)
        rows = np.flatnonzero(room > 0)
        return rows[(-room[rows]).argsort(kind="stable")]

    @property
    def violators(self) -> int:
        """How many points break the KKT conditions with the best θ₀, other than free ones."""
        theta0 = (self._rising.max() + self._falling.min()) / 2
        if (between := self.between).any():
            theta0 = self.gaps[between].mean()
        wrong = (self._rising > theta0) | (self._falling < theta0)
        return int(np.count_nonzero(wrong & ~between))

    def advance(self, tolerance: float, most_steps: int) -> None:
        """Work on one working set, and stop early if the violation comes within tolerance."""
        steps = min(SET_STEPS, most_steps)
        if len(self.gram) <= WHOLE_UP_TO:
            self._optimise(slice(None), self.gram.whole(), self.gaps, tolerance, steps)
        else:
            rows = self._working_set()
            before, aim = self.signed[rows], max(tolerance, SET_REDUCTION * self.violation)
            self._optimise(rows, self.gram.among(rows), self.gaps[rows], aim, steps)
            change = self.signed[rows] - before
            self._last = rows[change != 0]
            self.gaps -= self.gram.weighted_sum(change[change != 0], self._last)
        self._measure()

    def _measure(self) -> None:
        self._rising = np.where(self.signed < self.high, self.gaps, -np.inf)
        self._falling = np.where(self.signed > self.low, self.gaps, np.inf)
        self.violation = float(self._rising.max() - self._falling.min())

    def _working_set(self) -> Rows:
        """The worst violators on each side, and the last set's free points, lest they zigzag."""
        size = min(WORKING_SET, len(self.gram) // 4 + 4)
        last = self._last[self.between[self._last]][: size // 2]
        half = (size - len(last)) // 2
        rising = self._rising.argpartition(-half)[-half:]
        return np.unique(np.concatenate([last, rising, self._falling.argpartition(half)[:half]]))

    def _optimise(self, rows: Rows | slice, K: Array, gaps: Array, aim: float, steps: int) -> None:
        """Take steps among these points alone, and keep their `gaps` up to date."""
        values, lows, highs = self.signed[rows], self.low[rows], self.high[rows]
        cannot_rise = np.where(values < highs, 0, -np.inf)
        cannot_fall = np.where(values > lows, 0, -np.inf)
        signed, low, high = values.tolist(), lows.tolist(), highs.tolist()
        halves, size = K.diagonal() / 2, len(K)
        flat = float(self.gram.grain * self.gram.lengths[rows].max() ** 2) or 1e-100
        scales: dict[int, Array] = {}  # of a point: 1/√(half its curvature with each partner)
        work = np.empty(size)
        for _ in range(steps):
            self.steps += 1
            i = int(np.add(gaps, cannot_rise, work).argmax())
            np.subtract(cannot_fall, gaps, work)
            work += gaps.item(i)
            if work.item(work.argmax()) <= aim:
                break
            if (scale := scales.get(i)) is None:
                scale = scales[i] = 1 / np.sqrt(np.maximum(halves - K[i] + halves.item(i), flat))
            work *= scale
            j = int(work.argmax())
            rise, fall = high[i] - signed[i], signed[j] - low[j]
            step = min(work.item(j) * scale.item(j) / 2, rise, fall)
            signed[i] = high[i] if step == rise else min(signed[i] + step, high[i])
            signed[j] = low[j] if step == fall else max(signed[j] - step, low[j])
            cannot_fall[i] = cannot_rise[j] = 0
            if signed[i] == high[i]:
                cannot_rise[i] = -np.inf
            if signed[j] == low[j]:
                cannot_fall[j] = -np.inf
            np.subtract(K[j], K[i], work)
            work *= step
            gaps += work
        self.signed[rows] = signed


def _balanced(signed: Array) -> Array:
    """A copy with Σβᵢ = 0, by scaling the heavier class down."""
    signed, excess = signed.copy(), signed.sum()
    if abs(excess) > FLOATS.negligible * abs(signed).sum():
        heavy = signed * np.sign(excess) > 0
        signed[heavy] *= max(0, 1 - excess / signed[heavy].sum())
    return signed
