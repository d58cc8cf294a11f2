import math

import numpy as np
import pytest
from sklearn import datasets

from solver import RBF, Linear, NotSeparable, Polynomial, PrecisionError, solve
from tests.solver.oracle import check, outcome


@pytest.mark.parametrize("C", [0.01, 1.0, 1000.0, math.inf])
def test_unscaled_breast_cancer(C):
    points, classes = datasets.load_breast_cancer(return_X_y=True)
    labels = 2 * classes - 1
    solution = solve(points, labels, C)
    margins = labels * (points @ solution.theta + solution.theta0)
    penalty = 0 if math.isinf(C) else C * np.maximum(0, 1 - margins).sum()
    combined = (solution.lambdas * labels) @ (points - points.mean(axis=0))
    assert margins[solution.lambdas < C].min() > 1 - 1e-8
    assert solution.theta @ solution.theta / 2 + penalty == pytest.approx(
        solution.lambdas.sum() - combined @ combined / 2, rel=1e-7
    )


@pytest.mark.parametrize(
    ("digits", "kernel"),
    [((3, 8), Linear()), ((1, 8), Linear()), ((4, 9), Polynomial(2, 0.01, 1)), ((3, 8), RBF(1e-3))],
)
def test_hard_margin_on_digits(digits, kernel):
    points, classes = datasets.load_digits(return_X_y=True)
    kept = np.isin(classes, digits)
    problem = points[kept], np.where(classes[kept] == digits[0], 1, -1), math.inf, kernel
    check(solve(*problem), *problem)


def test_eight_overlaps_the_other_digits():
    points, classes = datasets.load_digits(return_X_y=True)
    problem = points, np.where(classes == 8, 1, -1), math.inf, Linear()
    proof = outcome(*problem)
    assert isinstance(proof, NotSeparable)
    check(proof, *problem)


def test_huge_cubic():
    solution = solve([[0, 99999], [1, 0]], [1, -1], 1, Polynomial(3, 1, 0))
    assert solution.decision_function([[0, 99999], [1, 0]]) == pytest.approx([1, -1])
    assert solution.lambdas == pytest.approx([2 / (99999**6 + 1)] * 2, rel=1e-9, abs=0)


def test_iris_at_degree_seven():
    points, classes = datasets.load_iris(return_X_y=True)
    labels = np.where(classes[50:] == 1, 1, -1)
    solution = solve(points[50:], labels, 0.65, Polynomial(7, 4000, 0))
    assert (labels * solution.decision_function(points[50:])).min() == pytest.approx(1)


def test_what_no_arithmetic_can_settle_gets_advice():
    points, classes = datasets.make_moons(3000, noise=0.4, random_state=0)
    with pytest.raises(PrecisionError, match="give a finite C, or raise gamma"):
        solve(points, 2 * classes - 1, kernel=RBF(0.1))
