"""From the end of the pivoting to a verified optimum."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from solver.arithmetic import Array, Number
from solver.errors import NotConverged
from solver.pivoting import ActiveSet, Event
from solver.ties import Ties, find_ties

SPREAD = 32  # how much a point's distance from the free points may magnify their errors


@dataclass(frozen=True, eq=False)
class VerifiedOptimum:
    """An optimum that has passed the KKT conditions, in the arithmetic that found it."""

    signed: Array
    scores: Array  # f(xᵢ)
    shifts: tuple[Number, Number]  # the least and most that may be added to the space's scores
    on_margin: Array
    norm_squared: Number
    stationarity: Number
    tolerance: Number  # in a score
    ties: Ties | None
    close_call: bool  # whether more digits might move a λ, or a point on or off its margin


def optimise_and_verify(state: ActiveSet) -> Generator[tuple[Event, int], None, VerifiedOptimum]:
    """Optimise, settle what is within rounding of a bound or a margin, and verify."""
    space, arithmetic = state.space, state.arithmetic
    yield from state.optimise()
    close_call = False
    if not arithmetic.exact:
        close_call, snapped = _snap_to_bounds(state)
        if snapped:
            yield from state.optimise(leniency=4)
    if state.tolerance > arithmetic.accuracy:
        raise NotConverged
    signed, tolerance = state.signed, min(SPREAD * state.tolerance, arithmetic.accuracy)

    flat = abs(space.scores[0] - space.scores[-1]) <= tolerance  # which nearly always settles it
    flat = flat and space.scores.max() - space.scores.min() <= tolerance
    if flat:
        space.flatten()
    gaps = state.y - space.scores
    shifts = _shift_range(state, gaps, tolerance)
    shift = (shifts[0] + shifts[1]) / 2
    gaps -= shift
    on_margin = abs(gaps) <= tolerance
    ties = None
    if shifts[0] == shifts[1] and np.count_nonzero(on_margin) > len(space.free):
        movable = on_margin & (state.low < state.high)
        close_call, ties = True, find_ties(state, np.flatnonzero(movable))
        if ties:
            signed[ties.rows] = ties.most_even()

    stationarity = space.stationarity(signed)
    _verify(state, gaps, tolerance)
    norm_squared = arithmetic.number(0) if flat else space.norm_squared(signed)
    scores = space.scores + shift
    return VerifiedOptimum(
        signed, scores, shifts, on_margin, norm_squared, stationarity, tolerance, ties, close_call
    )


def _snap_to_bounds(state: ActiveSet) -> tuple[bool, bool]:
    """Put at its bound each free λ that no score can tell from it.

    Returns whether any λ is in doubt, and whether any was changed.
    """
    space, signed, arithmetic = state.space, state.signed, state.arithmetic
    floor = 4 * arithmetic.epsilon * (signed @ state.y)
    close_call = snapped = False
    for row, doubt in zip(list(space.free), space.doubts(state.tolerance).tolist(), strict=True):
        value, low, high = signed.item(row), state.low.item(row), state.high.item(row)
        distance, bound = min((value - low, low), (high - value, high))
        close_call |= doubt > arithmetic.accuracy * abs(value) and len(space.free) > 1
        if distance <= doubt + floor and (distance or len(space.free) > 1):
            signed[row], close_call, snapped = bound, True, True
            if len(space.free) > 1:
                space.release(row)
    return close_call, snapped


def _shift_range(state: ActiveSet, gaps: Array, tolerance: Number) -> tuple[Number, Number]:
    """θ₀'s range. A β that could rise bounds it from below, and one that could fall from above."""
    row = state.space.free[0]
    if not state.low[row] < state.signed[row] < state.high[row]:
        least = gaps[state.signed < state.high].max()
        most = gaps[state.signed > state.low].min()
        if most - least > 2 * tolerance:
            return least, most
    return gaps[row], gaps[row]


def _verify(state: ActiveSet, gaps: Array, tolerance: Number) -> None:
    """Dual and primal feasibility, and complementary slackness, for every point."""
    signed = state.signed
    wrong = (gaps > tolerance) & (signed != state.high)
    wrong |= (gaps < -tolerance) & (signed != state.low)
    wrong |= (signed < state.low) | (signed > state.high)
    unbalanced = abs(signed.sum()) > state.arithmetic.negligible * (signed @ state.y)
    if unbalanced or np.count_nonzero(wrong):
        raise NotConverged
