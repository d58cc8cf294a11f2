"""Small problems in fractions. Floats only suggest where to start."""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import FRACTIONS, finished
from solver.errors import InvalidProblem, NotConverged, NotSeparable, PrecisionError
from solver.kernels import LINEAR, Kernel, KernelFunction
from solver.problem import checked
from solver.scoring import scorer_for
from solver.separability import confirmed
from solver.solution import ExactSolution, Solution
from solver.solving import solve, starting_state
from solver.starts.guess import Guess
from solver.verification import optimise_and_verify

MOST_POINTS = 1_000
MOST_CHECKED = 200  # points, of a kernel whose matrix must be checked in fractions
MOST_FREE = 40  # each adds its digits to every fraction


def solve_exact(
    points: ArrayLike,
    labels: ArrayLike,
    C: ArrayLike = math.inf,
    kernel: Kernel | KernelFunction = LINEAR,
    start: Solution | ExactSolution | None = None,
) -> ExactSolution:
    """Solve the SVM in fractions, and verify the KKT conditions exactly.

    Parameters
    ----------
    points, labels, C, kernel, start
        As for `solve`. The kernel must be `rational`. A float is read as the decimal that it
        prints as, so 0.1 is 1/10. A `Fraction` stays as it is.

    Raises
    ------
    InvalidProblem
        As `solve` does, and past 1,000 points or 40 independent points on the margin.
        A kernel that is not built in may have 200 points.
    NotSeparable, PrecisionError
        As `solve` does.
    """
    problem = checked(points, labels, C, kernel)
    problem.kernel._require_rational()
    if len(problem.y) > (limit := MOST_POINTS if problem.kernel._known_valid else MOST_CHECKED):
        raise InvalidProblem(f"fractions are limited to {limit:,} points; use solve")
    exact_X, exact_C = (np.array(given, dtype=object)[()] for given in (points, C))
    problem = replace(problem, exact_X=exact_X, exact_C=exact_C)
    guess = None
    try:
        solved = isinstance(start, Solution) and start._problem.same_as(problem)
        guess = (start if start and solved else solve(points, labels, C, kernel, start))._guess
    except NotSeparable as proof:
        _check_size(int((proof.weights > 0).sum()) - 1)
        with suppress(NotConverged):
            raise NotSeparable(confirmed(problem, proof.weights, FRACTIONS)) from None
    _check_size(len(guess.free) if guess else 0)
    try:
        state = starting_state(problem, guess, FRACTIONS)
        verified = finished(optimise_and_verify(state))
    except NotConverged as error:
        raise PrecisionError("the fractions grew too long, or did not settle; use solve") from error
    scorer, (least, most) = scorer_for(problem, state.space, verified)
    guess = Guess(verified.signed.astype(float), state.space.free)
    return ExactSolution(problem, verified, scorer, guess, problem.C_in(FRACTIONS), (least, most))


def _check_size(free: int) -> None:
    if free > MOST_FREE:
        raise InvalidProblem(
            f"fractions are limited to {MOST_FREE} independent points on the margin; use solve"
        )
