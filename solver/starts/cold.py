"""Which start suits a problem with no earlier answer, and the one from SMO and block pivoting."""

from collections.abc import Generator

import numpy as np

from solver import kernel_space
from solver.errors import MarginLimitError
from solver.gram import Gram
from solver.problem import Problem
from solver.stage import Stage
from solver.starts.block_pivoting import block_guess, independent
from solver.starts.guess import Guess
from solver.starts.interior_point import HIGHEST_RANK
from solver.starts.smo import SMO

GUESS_FROM = 100  # points; below this, pivoting from λ = 0 is quick enough
FEW_FEATURES_UP_TO = 1_000  # points; past this, cvxopt beats SMO if φ(x) can be written out
TOLERANCES = (5e-2, 5e-3, 5e-4, 5e-5, 5e-6, 5e-7)
BLOCK_FROM = 8  # free points
FEW_VIOLATORS, MANY_VIOLATORS = 16, 64  # to be left to single pivots


def suits_interior_point(problem: Problem) -> bool:
    return len(problem.y) >= GUESS_FROM and not problem.hard and problem.kernel._known_valid


def suits_smo(problem: Problem) -> bool:
    size, dimension = len(problem.y), problem.X.shape[1]
    if size < GUESS_FROM or not problem.kernel._has_few_features(dimension):
        return size >= GUESS_FROM
    if problem.hard:  # with no λ at C, there are few support vectors, and so few pivots
        return bool(np.isfinite(problem.each_C[problem.each_C > 0]).any())
    return size <= FEW_FEATURES_UP_TO


def smo_guess(
    problem: Problem, gram: Gram, start: Guess | None
) -> Generator[Stage, None, Guess | None]:
    """A guess, or None if cvxopt would make a better one.

    Raises `MarginLimitError` as soon as it is plain that too many points are on the margin.
    """
    yield Stage.SMO
    smo = SMO(problem, gram, start)
    for tolerance in TOLERANCES:
        while smo.violation > tolerance and smo.steps < (budget := _budget(smo)):
            smo.advance(tolerance, budget - smo.steps)
            _check_limit(problem, smo)
            yield Stage.SMO
        if len(smo.free) >= BLOCK_FROM and (guess := (yield from block_guess(smo))):
            return guess
        nearly_done = smo.violators <= FEW_VIOLATORS and len(smo.free) <= kernel_space.MOST_FREE
        if smo.violation > tolerance or nearly_done:
            break
    free = smo.free
    low_rank = len(free) <= HIGHEST_RANK or problem.kernel._has_few_features(problem.X.shape[1])
    if low_rank and smo.violators > MANY_VIOLATORS and suits_interior_point(problem):
        return None
    yield Stage.FACTOR
    return Guess(smo.signed, independent(gram, free[: kernel_space.MOST_FREE]).tolist())


def _budget(smo: SMO) -> int:
    """The steps worth taking. The pivots that they save cost more with more free points."""
    free = int(np.count_nonzero(smo.between))
    return int(400 + 3 * np.count_nonzero(smo.signed) + free * min(free // 8, 200))


def _check_limit(problem: Problem, smo: SMO) -> None:
    """SMO frees more points than the optimum has, but by less and less as it converges."""
    limit = kernel_space.MOST_FREE
    if len(problem.y) > limit and problem.kernel._strictly_definite:
        too_many = limit * (1 + min(1, 4 * smo.violation))
        if len(free := smo.free) > too_many and len(np.unique(problem.X[free], axis=0)) > too_many:
            raise MarginLimitError(limit, problem.kernel._simplification)
