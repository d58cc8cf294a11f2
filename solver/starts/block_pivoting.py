"""A better guess from SMO's, by changing many free points at once.

A pivot costs k² operations for k free points, and SMO leaves dozens of points on the wrong side of
a bound. Here each round solves the margin equations outright, bounds every λ that has overshot,
and frees every violator (the primal-dual active-set method). That settles in a few rounds from a
good start and can diverge from a poor one, so it gives up unless the changes keep getting fewer.
"""

from collections.abc import Generator
from contextlib import suppress

import numpy as np

from solver import kernel_space
from solver.arithmetic import Array, Rows
from solver.bordered import Bordered
from solver.cholesky import Cholesky
from solver.gram import Gram
from solver.pivoting import CAUTION
from solver.stage import Stage
from solver.starts.guess import Guess
from solver.starts.smo import SMO

FACTOR_FROM = 256  # free points; smaller problems are spared the import of scipy
FEW_CHANGES = 2  # which single pivots make more quickly than another round
SMALL_VIOLATION = 1e-9  # left for the pivoting to judge


def block_guess(smo: SMO) -> Generator[Stage, None, Guess | None]:
    """The guess, or None if it gives up. `smo` stays as it was."""
    gram, low, high = smo.gram, smo.low, smo.high
    signed, gaps, free = smo.signed.copy(), smo.gaps.copy(), np.sort(smo.free)
    most_changes = len(free) // 2
    while 0 < len(free) <= kernel_space.MOST_FREE:
        yield Stage.FACTOR
        if not (levelled := _level(gram, free, gaps, -signed.sum())):
            break
        free, change = levelled
        signed[free] += change
        gaps -= gram.weighted_sum(change, free)
        gaps -= gaps[free[0]]
        rising, falling = gaps > SMALL_VIOLATION, gaps < -SMALL_VIOLATION
        violates = (rising & (signed < high)) | (falling & (signed > low))
        violates[free] = False
        excess = signed[free] - signed[free].clip(low[free], high[free])
        signed = signed.clip(low, high)
        overshot = excess != 0
        changes = int(np.count_nonzero(violates) + np.count_nonzero(overshot))
        if changes <= FEW_CHANGES:
            yield Stage.FACTOR  # the pivoting begins with one
            return Guess(signed, free[~overshot].tolist())
        if changes >= most_changes:
            break
        most_changes = changes
        gaps += gram.weighted_sum(excess[overshot], free[overshot])
        free = np.union1d(free[~overshot], np.flatnonzero(violates))
    return None


def independent(gram: Gram, rows: Rows) -> Rows:
    """As many of those points as can be free together. The pivoting sorts a few out by itself."""
    if len(rows) < FACTOR_FROM:
        return rows
    return rows[Cholesky(gram.among(rows), _noise(gram, rows)).kept]


def _level(gram: Gram, free: Rows, gaps: Array, total: float) -> tuple[Rows, Array] | None:
    """The independent points, and the change in their β that levels their gaps."""
    if len(free) >= FACTOR_FROM:
        factor = Cholesky(gram.among(free), _noise(gram, free))
        return free[factor.kept], factor.solve(gaps[free[factor.kept]], total)
    with suppress(np.linalg.LinAlgError):
        system = Bordered(gram.among(free), gram.arithmetic)
        if system.is_independent(_noise(gram, free)):
            return free, system.solve(np.append(total, gaps[free]))[1:]
    return None


def _noise(gram: Gram, rows: Rows) -> float:
    return float(CAUTION * gram.grain * gram.lengths[rows].max() ** 2)
