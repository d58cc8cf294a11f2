"""The f of a round, right or wrong, in the form that the canvas draws."""

import math
from functools import lru_cache

import numpy as np

from svmgui.geometry.score_function import ScoreFunction
from svmgui.working.problem import Problem
from svmgui.working.rounds import Round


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
    return ScoreFunction.expansion(kernel, points, weights, theta0, math.sqrt(square))
