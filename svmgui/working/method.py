"""The whole working: a guess, and rounds until the KKT conditions hold.

The solver's answer is not a source of its numbers. It is asked whether λ is unique, and which
member of a family the table shows; it supplies a guess only where the working says so.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from solver import Status
from svmgui.models.optimum import Optimum
from svmgui.working.changes import Change, Lambdas, correction, refinement
from svmgui.working.guessing import Opening, Reason, first_guess
from svmgui.working.problem import Guess, Problem
from svmgui.working.rounds import Round, follow

MOST_POINTS = 120
MOST_ON_MARGIN = 15  # more would make a system too long to read
MOST_ROUNDS = 20  # after so many, the next guess is the solver's
_MOST_GUESSED = 10  # support vectors that anyone would pick out by eye


@dataclass(frozen=True, eq=False)
class Working:
    optimum: Optimum
    problem: Problem
    opening: Opening
    rounds: list[Round]  # none if the problem is too large
    changes: list[Change | None]  # between the rounds; None where the solver's guess is taken


@lru_cache(maxsize=8)
def work(optimum: Optimum, own: Guess | None = None) -> Working:
    """The working from the user's own guess, or else from one that the picture suggests."""
    task, exact = optimum.task, optimum.exact is not None
    C = np.broadcast_to(np.array(optimum.best.C, dtype=object), len(task))
    problem = Problem(task, tuple(C.tolist()), exact)
    left_out = Working(optimum, problem, Opening(Guess(), Reason.SOLVER), [], [])
    if len(task) > MOST_POINTS or len((right := _solvers_guess(optimum)).margin) > MOST_ON_MARGIN:
        return left_out
    opening = Opening(own, Reason.OWN) if own is not None else _opening(problem, right)
    working = Working(optimum, problem, opening, [], [])
    return working if _go_round(working, right) and _agrees(working) else left_out


def _opening(problem: Problem, right: Guess) -> Opening:
    seen = first_guess(problem) if len(right.rows) <= _MOST_GUESSED else None
    readable = seen and len(seen.guess.margin) <= MOST_ON_MARGIN
    return seen if seen and readable else Opening(right, Reason.SOLVER)


def _go_round(working: Working, right: Guess) -> bool:
    """Fill in the rounds. False if rounding error keeps even the solver's guess from passing."""
    problem, optimum, guess = working.problem, working.optimum, working.opening.guess
    shown = dict(enumerate(optimum.lambdas.tolist()))
    feasible: Lambdas | None = None
    refined = False
    while True:
        working.rounds.append(found := follow(problem, guess, [shown, feasible or {}]))
        change, feasible = correction(problem, found, feasible)
        if change and (guess == right or refined):
            return False
        if not change and not refined:
            change, refined = refinement(problem, found, optimum.best.lambdas_unique), True
        if not change:
            return True
        gives_up = len(working.rounds) >= MOST_ROUNDS and not refined
        working.changes.append(None if gives_up else change)
        guess = right if gives_up else change.guess


def _solvers_guess(optimum: Optimum) -> Guess:
    unique = optimum.best.lambdas_unique
    margin = np.flatnonzero(optimum.statuses == Status.SUPPORT) if unique else optimum.on_margin
    return Guess.of(margin, np.setdiff1d(optimum.support, margin))


def _agrees(working: Working) -> bool:
    """Fractions cannot disagree, but floats may lose every digit in a nearly singular system."""
    pairs = zip(working.rounds[-1].margins, working.optimum.margins, strict=True)
    return working.problem.exact or all(
        math.isclose(a, b, rel_tol=1e-5, abs_tol=1e-5) for a, b in pairs
    )
