"""Proofs that no hard margin exists."""

import numpy as np

from solver.arithmetic import Arithmetic, Array
from solver.errors import NotConverged, NotSeparable
from solver.gram import Gram
from solver.kernel_space import KernelSpace
from solver.problem import Problem

FLOAT_CAUTION = 10**8  # how far above rounding the points of a proof in floats must stand apart


def both_labels(problem: Problem) -> NotSeparable | None:
    """One place that carries both labels: the only proof under a strictly definite kernel."""
    order = np.lexsort([problem.y, *problem.X.T[::-1]])
    order = order[np.isinf(problem.each_C[order])]
    X, y = problem.X[order], problem.y[order]
    clashes = np.flatnonzero((X[1:] == X[:-1]).all(axis=1) & (y[1:] != y[:-1]))
    if not len(clashes):
        return None
    weights = np.zeros(len(problem.y))
    weights[order[clashes[0] : clashes[0] + 2]] = 1.0
    return NotSeparable(weights)


def confirmed(problem: Problem, suspected: Array, arithmetic: Arithmetic) -> Array:
    """Work a proof out again from its few points alone, in the finest arithmetic at hand.

    Raises `NotConverged` if rounding error had hidden a gap between the classes. Where the kernel
    has only floats, it is raised if the points are so nearly dependent that it might have.
    """
    rows = np.flatnonzero(suspected)
    if problem.kernel._strictly_definite:
        raise NotConverged
    with arithmetic.context():
        gram = Gram(problem.kernel, problem.X_for(arithmetic)[rows], arithmetic)
        y, space = problem.y[rows], KernelSpace(gram)
        space.admit(0, None)
        for row in range(1, len(rows)):
            direction = space.towards(row)
            if direction.curvature:
                if arithmetic.native and not space.towards(row, FLOAT_CAUTION).curvature:
                    break
                space.admit(row, direction)
                continue
            shares = direction.rates * arithmetic.array(y[direction.rows] * y[row])
            shares[abs(shares) <= arithmetic.negligible] = arithmetic.number(0)
            if shares.min() >= 0:
                weights = arithmetic.full(len(problem.y))
                weights[rows[direction.rows]] = 2 * shares / shares.sum()
                return weights
    raise NotConverged
