"""The pivoting from λ = 0, step by step, for watching."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import FLOATS, Array
from solver.errors import PrecisionError
from solver.kernels import LINEAR, Kernel
from solver.pivoting import ActiveSet, Event
from solver.problem import Problem, checked
from solver.scoring import KernelExpansion
from solver.solving import NUMERICAL_TROUBLE, starting_state


@dataclass(frozen=True, eq=False)
class Pivot:
    """The state after one step."""

    entering: int  # the violator whose λ was moved
    event: Event
    point: int  # that the event befell
    lambdas: Array
    scores: Array  # f(xᵢ)
    dual_objective: float
    _problem: Problem = field(repr=False)

    def scores_on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Array:
        """The f of these λ at every (x, y), a row for each y."""
        X, y, support = self._problem.X, self._problem.y, np.flatnonzero(self.lambdas)
        expansion = KernelExpansion(
            self._problem.kernel, X[support], (self.lambdas * y)[support], 0.0
        )
        expansion = replace(expansion, theta0=self.scores[0] - expansion(X[:1])[0])
        return expansion.on_grid(np.asarray(xs, float), np.asarray(ys, float))


def replay(
    points: ArrayLike, labels: ArrayLike, C: float = math.inf, kernel: Kernel = LINEAR
) -> Iterator[Pivot]:
    """Each step in floats. The last is an optimum, though not the evenest if there are several."""
    problem = checked(points, labels, C, kernel)
    try:
        with FLOATS.context():
            state = starting_state(problem, None, FLOATS)
        for event, point in FLOATS.run(state.optimise()):
            yield _snapshot(state, event, point)
    except NUMERICAL_TROUBLE as error:
        raise PrecisionError("floats cannot follow this problem; use solve") from error


def _snapshot(state: ActiveSet, event: Event, point: int) -> Pivot:
    entering = point if state.entering is None else state.entering
    scores = state.space.scores + state.theta0
    objective = float(state.objective())
    return Pivot(entering, event, point, abs(state.signed), scores, objective, state.problem)
