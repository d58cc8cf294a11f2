"""What to change in a guess that failed.

Once some round has given λ within their bounds, the changes are those of the active-set method:
λ moves from there toward the new solution, and the first to reach a bound stays at it. The dual
objective then never falls, which is what keeps the guesses from going round in a circle.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from svmgui.exact_math import Number, magnitude
from svmgui.working.elimination import Equation
from svmgui.working.problem import Guess, Problem, Role, exceeds
from svmgui.working.rounds import Round, intercepts, misplaced, out_of_bounds

Lambdas = Mapping[int, Number]


class Cause(Enum):
    NEGATIVE = auto()  # λ < 0
    ABOVE_C = auto()
    INSIDE = auto()  # λ = 0, but yf < 1
    CLEAR = auto()  # λ = C, but yf > 1
    CONTRADICTION = auto()  # the guessed points cannot all be on the margin
    UNBALANCED = auto()  # every λ is 0 or C, and Σλy is not 0
    NO_INTERCEPT = auto()  # two points ask for different θ₀
    # The guess was right, but another one tells more:
    AT_BOUNDS = auto()  # no λ is between 0 and C, so θ₀ has a range
    TIED = auto()  # more points are on the margin, and can share λ


@dataclass(frozen=True)
class Change:
    cause: Cause
    rows: tuple[int, ...]
    guess: Guess  # the next one
    value: Number | None = None  # after a contradiction, the yf that the point would have
    involved: tuple[int, ...] = ()  # the points whose equations contradict each other


def correction(
    problem: Problem, found: Round, feasible: Lambdas | None
) -> tuple[Change | None, Lambdas | None]:
    """The change, if the guess was wrong, and the latest λ that is within bounds, if any is."""
    guess = found.guess
    if found.elimination and found.elimination.contradiction:
        return _after_contradiction(problem, guess, found.elimination.contradiction, feasible)
    if not found.pulls:
        return _after_imbalance(problem, found), None
    if offenders := out_of_bounds(problem, found.lambdas):
        return _after_bounds(problem, found, offenders, feasible)
    span = found.intercepts
    if span and span.empty and span.low and span.high:
        rows = tuple(sorted((span.low.row, span.high.row)))
        return Change(Cause.NO_INTERCEPT, rows, guess.moved(rows, Role.MARGIN)), found.lambdas
    if wrong := misplaced(found):
        row = max(wrong, key=lambda i: magnitude(found.margins[i] - 1))
        cause = Cause.CLEAR if row in guess.at_C else Cause.INSIDE
        change = Change(cause, (row,), guess.moved([row], Role.MARGIN))
        return change, found.lambdas
    return None, found.lambdas


def refinement(problem: Problem, found: Round, unique: bool) -> Change | None:
    """After a right guess: another that shows the whole range of θ₀, or the whole family of λ."""
    guess, lambdas = found.guess, found.lambdas
    if guess.margin and not any(v > 0 and exceeds(problem.C[i], v) for i, v in lambdas.items()):
        loose = Guess.of((), (i for i, v in lambdas.items() if v))
        if intercepts(problem, loose, found.pulls).wide:
            return Change(Cause.AT_BOUNDS, guess.margin, loose)
    tied = tuple(i for i, m in enumerate(found.margins) if m == 1 and i not in guess.margin)
    return Change(Cause.TIED, tied, guess.moved(tied, Role.MARGIN)) if tied and not unique else None


def _after_bounds(
    problem: Problem, found: Round, offenders: list[int], feasible: Lambdas | None
) -> tuple[Change, Lambdas | None]:
    lambdas = found.lambdas
    if feasible is None and all(lambdas[i] > 0 for i in offenders):
        return Change(
            Cause.ABOVE_C, tuple(offenders), found.guess.moved(offenders, Role.AT_C)
        ), None
    if feasible is None:
        row = max(offenders, key=lambda i: max(-lambdas[i], lambdas[i] - problem.C[i]))
    else:
        way = {i: lambdas[i] - feasible.get(i, 0) for i in found.guess.margin}
        row, feasible = _first_to_a_bound(problem, feasible, way, offenders)
    cause, role = (Cause.NEGATIVE, Role.OUTSIDE) if lambdas[row] < 0 else (Cause.ABOVE_C, Role.AT_C)
    return Change(cause, (row,), found.guess.moved([row], role)), feasible


def _after_contradiction(
    problem: Problem, guess: Guess, contradiction: Equation, feasible: Lambdas | None
) -> tuple[Change, Lambdas | None]:
    """The contradiction gives weights v with Σvᵢ = 1 and Σvᵢyᵢf(xᵢ) = 0, whatever f is.

    So with the others on the margin, point i has yf = 1 − 1/vᵢ: it is outside if vᵢ < 0.
    """
    v = {
        row: problem.y[row] * contradiction.origin[label] / contradiction.right
        for label, row in enumerate(guess.margin, 1)
        if label in contradiction.origin
    }
    if feasible is None:
        row = min(v, key=v.__getitem__)
    else:
        row, feasible = _first_to_a_bound(problem, feasible, v, list(v))
    role = Role.AT_C if v[row] > 0 and problem.soft else Role.OUTSIDE
    after = guess.moved([row], role)
    return Change(Cause.CONTRADICTION, (row,), after, 1 - 1 / v[row], tuple(v)), feasible


def _after_imbalance(problem: Problem, found: Round) -> Change:
    """Free the point of the heavier class that needs its λ least."""
    guess, y = found.guess, problem.y
    pulls = problem.pulls({i: problem.C[i] for i in guess.at_C})
    heavier = [i for i in guess.at_C if y[i] * found.equations[-1].right < 0]
    row = max(heavier, key=lambda i: y[i] * pulls[i])
    return Change(Cause.UNBALANCED, (row,), guess.moved([row], Role.MARGIN))


def _first_to_a_bound(
    problem: Problem, start: Lambdas, way: Lambdas, rows: list[int]
) -> tuple[int, Lambdas | None]:
    """Which of those rows reaches 0 or C first as λ moves that way, and all the λ then."""

    def time(i: int) -> Number:
        return ((problem.C[i] if way[i] > 0 else 0) - start.get(i, 0)) / way[i] if way[i] else 0

    row = min(rows, key=lambda i: (time(i), -magnitude(way[i])))
    if time(row) == math.inf:  # only through rounding error, as the problem has a solution
        return row, None
    return row, {**start, **{i: start.get(i, 0) + time(row) * way[i] for i in way}}
