"""The f of a round, right or wrong, in the form that the canvas draws."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from solver import Kernel
from svmgui.exact_math import Floats
from svmgui.geometry.score_function import ScoreFunction
from svmgui.working.problem import Problem
from svmgui.working.rounds import Round


@dataclass(frozen=True, eq=False)
class _KernelSum:
    kernel: Kernel
    points: Floats
    weights: Floats
    theta0: float

    def decision_function(self, X: Floats) -> Floats:
        return np.asarray(self.weights @ self.kernel(self.points, X) + self.theta0)


@lru_cache(maxsize=16)
def score_function(problem: Problem, found: Round) -> ScoreFunction | None:
    """None if the round found no f, or a constant one."""
    signed = {i: value * problem.y[i] for i, value in found.lambdas.items()}
    if found.theta0 is None or not any(found.pulls):
        return None
    square = problem.sum(weight * found.pulls[i] for i, weight in signed.items())
    if square <= 0:
        return None
    points, kernel = problem.task.points[list(signed)], problem.task.document.kernel
    weights, theta0 = np.array(list(signed.values()), dtype=float), float(found.theta0)
    if kernel.linear:
        return ScoreFunction.linear(weights @ points, theta0)
    source = _KernelSum(kernel, points, weights, theta0)
    return ScoreFunction(source, math.sqrt(square), support=points)
