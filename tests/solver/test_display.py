"""A solution prints as a short result."""

import numpy as np
from sklearn.datasets import load_breast_cancer

from solver import RBF, solve, solve_exact

X, Y = [[0, 0], [3, 3], [4, 3]], [-1, 1, 1]


def test_an_exact_solution_prints_its_fractions():
    assert repr(solve_exact(X, Y)).splitlines() == [
        "ExactSolution: 3 × 2 points, Linear(), hard margin",
        "  θ = (1/3, 1/3)",
        "  θ₀ = -1",
        "  width ≈ 4.24264",
        "  support vectors: 2, in rows (0, 1)",
        "  λ = (1/9, 1/9)",
        "  misclassified: 0",
    ]


def test_rounded_numbers_are_marked():
    assert "θ ≈ (0.333333, 0.333333)" in str(solve(X, Y))


def test_a_choice_of_intercept_or_of_lambdas_is_said():
    assert "θ₀ = -1/4, the middle of the range (-1, 1/2)" in str(
        solve_exact([[0], [1]], [-1, 1], 0.5)
    )
    assert "one of many" in str(solve([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, 1, 1]))


def test_a_large_solution_is_short():
    points, target = load_breast_cancer(return_X_y=True)
    text = str(solve(points, 2 * target - 1, np.ones(569), RBF(1e-5)))
    assert text.startswith("Solution: 569 × 30 points, RBF(gamma=1e-05), a C for each point")
    assert len(text) < 400
