"""The way to an answer: guess, pivot, verify, and take more digits if floats will not do."""

import math
from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from decimal import DecimalException

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import DECIMALS, FLOATS, Arithmetic, finished
from solver.errors import InvalidKernel, InvalidProblem, NotConverged, NotSeparable, PrecisionError
from solver.feature_space import FeatureSpace
from solver.gram import Gram
from solver.kernel_space import KernelSpace
from solver.kernels import LINEAR, Kernel, KernelFunction
from solver.pivoting import ActiveSet
from solver.problem import Problem, checked
from solver.scoring import scorer_for
from solver.separability import both_labels, confirmed
from solver.solution import ExactSolution, Solution
from solver.space import Space
from solver.stage import Stage
from solver.starts.cold import GUESS_FROM, smo_guess, suits_interior_point, suits_smo
from solver.starts.guess import Guess
from solver.starts.interior_point import HIGHEST_RANK, interior_guess
from solver.starts.warm import carried_over
from solver.validity import require_valid
from solver.verification import VerifiedOptimum, optimise_and_verify

WARM_PIVOTS = 150  # after these, a new guess is likely to be quicker than going on
SMO_PIVOTS = 300  # and after these, one from cvxopt
DECIMAL_POINTS = 1_000
DECIMAL_WORK = 40_000_000  # multiplications, some ten seconds' worth
CLOSE_CALL_POINTS, CLOSE_CALL_FREE = 128, 32  # up to here a second opinion is cheap
BEYOND_DOUBT = 1e-40  # a tie to within this is a tie

NUMERICAL_TROUBLE = (
    NotConverged,
    FloatingPointError,
    OverflowError,
    ZeroDivisionError,
    DecimalException,
    np.linalg.LinAlgError,
)


def solve(
    points: ArrayLike,
    labels: ArrayLike,
    C: ArrayLike = math.inf,
    kernel: Kernel | KernelFunction = LINEAR,
    start: Solution | ExactSolution | None = None,
) -> Solution:
    """Solve the SVM, and verify the KKT conditions at every point.

    Parameters
    ----------
    points : array of shape (n, d)
        Finite numbers, for any d ≥ 1.
    labels : array of shape (n,)
        +1 or −1, with at least one of each.
    C : float, or array of shape (n,)
        The price of slack, above 0. The default, infinity, is a true hard margin. In an array,
        infinity allows that point no slack, and 0 leaves it out of the fit.
    kernel : Kernel or function
        `Linear()`, `Polynomial(degree, gamma, coef0)`, `RBF(gamma)`, another `Kernel`, or a
        function that takes arrays of shapes (m, d) and (k, d) and returns the m × k matrix.
    start : Solution, ExactSolution or None
        Any earlier solution. It changes the time taken, never the optimum.

    Raises
    ------
    InvalidProblem
        If the arguments are not an SVM problem, or there are over `kernel.most_points` points.
    InvalidKernel
        An `InvalidProblem`: if the kernel is not symmetric and positive semi-definite here.
    NotSeparable
        If the margin is hard and the classes overlap.
    PrecisionError
        If no answer could be verified.
    """
    return finished(solve_in_steps(points, labels, C, kernel, start))


def solve_in_steps(
    points: ArrayLike,
    labels: ArrayLike,
    C: ArrayLike = math.inf,
    kernel: Kernel | KernelFunction = LINEAR,
    start: Solution | ExactSolution | None = None,
) -> Generator[Stage, None, Solution]:
    """`solve` as a generator, for a caller that may have to stop.

    It yields the `Stage` that comes next, and returns the solution.

    Parameters
    ----------
    points, labels, C, kernel, start
        As for `solve`, whose errors it raises.
    """
    problem = checked(points, labels, C, kernel)
    if not isinstance(start, Solution | ExactSolution | None):
        raise InvalidProblem("start must be an earlier solution, or None")
    gram = yield from gram_in_floats(problem)
    return (yield from optimum(problem, gram, start, edited=True))


def gram_in_floats(problem: Problem, gram: Gram | None = None) -> Generator[Stage, None, Gram]:
    """The kernel matrix, checked for this problem. `gram` is an earlier one of the same points."""
    gram = gram or Gram(problem.kernel, problem.X, FLOATS, quick=True)
    if not problem.kernel._known_valid:
        yield Stage.FACTOR
        require_valid(problem, gram)
    return gram


def optimum(
    problem: Problem, gram: Gram, start: Solution | ExactSolution | None, edited: bool
) -> Generator[Stage, None, Solution]:
    """The verified solution. If `edited`, `start` is likely to be a few pivots away."""
    if problem.hard and problem.kernel._strictly_definite and (proof := both_labels(problem)):
        raise proof
    guess = carried_over(start._problem, start._guess, problem) if start else None
    solution = yield from _in_floats(problem, gram, guess, edited)
    for arithmetic in DECIMALS if problem.kernel._takes_decimals else ():
        if len(problem.y) > DECIMAL_POINTS or (solution and not _in_doubt(solution, arithmetic)):
            break
        best_guess = solution._guess if solution else guess
        solution = (yield from _attempt(problem, best_guess, arithmetic)) or solution
    if solution:
        return solution
    raise (problem.hard and both_labels(problem)) or PrecisionError(_advice(problem))


def _in_floats(
    problem: Problem, gram: Gram, warm: Guess | None, edited: bool
) -> Generator[Stage, None, Solution | None]:
    """Try the starts that suit the problem, the quickest first."""
    interior = suits_interior_point(problem)
    if warm and (edited or not suits_smo(problem)):
        pivots = WARM_PIVOTS if len(problem.y) >= GUESS_FROM and not problem.hard else math.inf
        if solution := (yield from _attempt(problem, warm, FLOATS, gram, pivots)):
            return solution
        warm = None
    if suits_smo(problem):
        with suppress(*NUMERICAL_TROUBLE):
            if guess := (yield from FLOATS.run(smo_guess(problem, gram, warm))):
                pivots = SMO_PIVOTS if interior and len(guess.free) <= HIGHEST_RANK else math.inf
                if solution := (yield from _attempt(problem, guess, FLOATS, gram, pivots)):
                    return solution
    guess = None
    if interior:
        yield Stage.INTERIOR
        try:
            with FLOATS.context():
                guess = interior_guess(problem)
        except NUMERICAL_TROUBLE:
            return None
    # The last try goes without a kernel's shortcut, whose rounding error may have been the trouble.
    return (
        yield from _attempt(problem, guess, FLOATS, None if problem.kernel._known_valid else gram)
    )


def _in_doubt(solution: Solution, finer: Arithmetic) -> bool:
    """Whether a second opinion could differ, and is cheap."""
    verified = solution._verified
    if len(solution.points) > CLOSE_CALL_POINTS and finer is DECIMALS[0]:
        return False
    small = len(solution._guess.free) <= CLOSE_CALL_FREE
    return small and verified.close_call and verified.tolerance > BEYOND_DOUBT


def _attempt(
    problem: Problem,
    guess: Guess | None,
    arithmetic: Arithmetic,
    gram: Gram | None = None,
    pivots: float = math.inf,
) -> Generator[Stage, None, Solution | None]:
    """The solution, or None if this arithmetic cannot verify one."""
    try:
        try:
            return (yield from arithmetic.run(_pivot(problem, guess, arithmetic, gram, pivots)))
        except NotSeparable as suspicion:
            proof = both_labels(problem)
            finest = DECIMALS[-1] if problem.kernel._takes_decimals else FLOATS
            proof = proof or NotSeparable(
                confirmed(problem, suspicion.weights, finest).astype(float)
            )
    except InvalidKernel as error:
        weights = None if error.weights is None else error.weights.astype(float)
        raise InvalidKernel(weights, float(error.value), error.pair) from None
    except NUMERICAL_TROUBLE:
        return None
    raise proof


def _pivot(
    problem: Problem, guess: Guess | None, arithmetic: Arithmetic, gram: Gram | None, pivots: float
) -> Generator[Stage, None, Solution]:
    stage, work = Stage.PIVOT if arithmetic.native else Stage.DECIMAL, 0
    yield stage
    state = starting_state(problem, guess, arithmetic, gram)
    steps = optimise_and_verify(state)
    while pivots >= 0 and work <= DECIMAL_WORK:
        try:
            next(steps)
        except StopIteration as stop:
            return _rounded(problem, state.space, stop.value)
        pivots -= 1
        if not arithmetic.native:
            free, (size, dimension) = len(state.space.free), problem.X.shape
            work += (size * (free + dimension + 50) + 4 * free**2) * arithmetic.digits // 60
        yield stage
    raise NotConverged


def starting_state(
    problem: Problem, guess: Guess | None, arithmetic: Arithmetic, gram: Gram | None = None
) -> ActiveSet:
    """`gram`, if given, has been checked."""
    signed, free, score_cache = guess or Guess(np.zeros(len(problem.y)), [])
    space: Space
    if arithmetic.native and problem.kernel._has_few_features(problem.X.shape[1]):
        space = FeatureSpace(problem.kernel.feature_map(problem.X))
    else:
        if gram is None:
            gram = Gram(problem.kernel, problem.X_for(arithmetic), arithmetic)
            require_valid(problem, gram)
        space = KernelSpace(gram, score_cache if arithmetic.native else None)
    return ActiveSet(problem, space, signed, free)


def _rounded(problem: Problem, space: Space, verified: VerifiedOptimum) -> Solution:
    """The optimum in floats, provided that floats can hold it."""
    scorer, (least, most) = scorer_for(problem, space, verified)
    score_cache = (
        space.score_cache if isinstance(space, KernelSpace) and space.arithmetic.native else None
    )
    if not space.arithmetic.native:
        signed, scores = verified.signed.astype(float), verified.scores.astype(float)
        lost = np.count_nonzero(signed) < np.count_nonzero(verified.signed)
        if lost or not np.isfinite([*signed, *scores, float(verified.norm_squared)]).all():
            raise PrecisionError(_advice(problem))
        verified = replace(
            verified,
            signed=signed,
            scores=scores,
            stationarity=float(verified.stationarity),
            tolerance=float(verified.tolerance),
        )
    if type(verified.norm_squared) is not float:
        verified = replace(verified, norm_squared=float(verified.norm_squared))
    guess = Guess(verified.signed, space.free, score_cache)
    return Solution(problem, verified, scorer, guess, problem.C, (float(least), float(most)))


def _advice(problem: Problem) -> str:
    changes = ["give a finite C" if problem.hard else "lower C", *problem.kernel._advice]
    return "rounding error is too large to verify an answer; " + ", or ".join(changes)
