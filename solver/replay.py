"""The pivoting from λ = 0, step by step, for watching."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from solver.arithmetic import FLOATS, Array
from solver.errors import PrecisionError
from solver.grid import checked_grid
from solver.kernels import LINEAR, Kernel, KernelFunction
from solver.pivoting import ActiveSet, Event
from solver.problem import Problem, checked
from solver.scoring import KernelExpansion
from solver.solving import NUMERICAL_TROUBLE, starting_state


@dataclass(frozen=True, eq=False)
class Pivot:
    """The state after one step."""

    entering: int  # the violator whose λ was moved
    event: Event
    point: int  # that was freed or bounded
    lambdas: Array
    scores: Array  # f(xᵢ)
    dual_objective: float
    _problem: Problem = field(repr=False)

    def decision_function(self, X: ArrayLike) -> Array:
        """The f of these λ for each row of X, which is m × d."""
        return self._scorer(np.array(X, dtype=float, ndmin=2))

    def scores_on_grid(
        self,
        xs: ArrayLike,
        ys: ArrayLike,
        features: tuple[int, int] = (0, 1),
        through: ArrayLike | None = None,
    ) -> Array:
        """The f of these λ on a grid. The parameters are those of `Solution.scores_on_grid`."""
        grid = checked_grid(xs, ys, features, through, self._problem.X.shape[1])
        return self._scorer.on_grid(grid)

    @property
    def _scorer(self) -> KernelExpansion:
        X, y, support = self._problem.X, self._problem.y, np.flatnonzero(self.lambdas)
        terms = KernelExpansion(self._problem.kernel, X[support], (self.lambdas * y)[support], 0.0)
        return replace(terms, theta0=self.scores[0] - terms(X[:1])[0])


def replay(
    points: ArrayLike,
    labels: ArrayLike,
    C: ArrayLike = math.inf,
    kernel: Kernel | KernelFunction = LINEAR,
) -> Iterator[Pivot]:
    """Yield the state after each step of the active-set method from λ = 0, in floats.

    The last is an optimum, though not the most even one if there are several.

    Parameters
    ----------
    points, labels, C, kernel
        As for `solve`, whose errors it raises.
    """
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
