"""Kernels that a caller brings: as a function, or as a subclass of `Kernel`."""

import math
import pickle
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.metrics.pairwise import rbf_kernel, sigmoid_kernel
from sklearn.svm import SVC

from solver import (
    RBF,
    InvalidKernel,
    InvalidProblem,
    Kernel,
    NotSeparable,
    Polynomial,
    PrecisionError,
    replay,
    solve,
    solve_exact,
)
from tests.solver.oracle import assert_same, check, outcome, random_problem

X = np.random.default_rng(0).normal(size=(150, 3))
Y = np.where(X[:, 0] * X[:, 1] + X[:, 2] > 0, 1, -1)


@dataclass(frozen=True)
class Rational(Kernel):
    """A formula in the first feature of x and of z."""

    formula: object
    rational = True

    def matrix(self, X, Z):
        return self.formula(X[:, :1], Z[:, 0])


def dot(A, B):
    return A @ B.T


@pytest.mark.parametrize("size", [30, 150])
@pytest.mark.parametrize(
    "function", [dot, partial(rbf_kernel, gamma=0.5), lambda A, B: -cdist(A, B)]
)
def test_a_function_agrees_with_svc(function, size):
    peer = SVC(C=2, kernel=function, tol=1e-9).fit(X[:size], Y[:size])
    solution = solve(X[:size], Y[:size], 2, function)
    check(solution, X[:size], Y[:size], 2, function)
    assert solution.decision_function(X + 1) == pytest.approx(
        peer.decision_function(X + 1), abs=1e-4
    )


def test_a_function_gives_what_the_built_in_kernel_gives():
    rng = np.random.default_rng(0)
    for _ in range(40):
        points, labels, C, kernel = random_problem(rng, grid=2)
        C = 10 if isinstance(kernel, RBF) else C
        assert_same(outcome(points, labels, C, kernel.__call__), outcome(points, labels, C, kernel))


def test_min_in_fractions():
    """f is the broken line through the points, so ‖θ‖² = Σ rise²/run = 4/1 + 4/3."""
    problem = [[1], [2], [5]], [1, -1, 1], math.inf, Rational(np.minimum)
    exact = solve_exact(*problem)
    assert exact.norm_squared == Fraction(16, 3)
    assert list(exact.lambdas) == [2, Fraction(8, 3), Fraction(2, 3)]
    assert exact.decision_function([[3]])[0] == Fraction(-1, 3)
    assert pickle.loads(pickle.dumps(solve(*problem))).norm_squared == pytest.approx(16 / 3)


def test_a_rational_kernel_gets_more_digits_and_exact_proofs():
    square = Rational(lambda x, z: (1 + x * z) ** 2)
    points, labels = [[1000], [1000.1], [1000.2], [1000.3]], [1, -1, 1, -1]
    expected = solve_exact(points[:3], labels[:3], kernel=Polynomial(2, 1, 1)).lambdas
    assert solve(points[:3], labels[:3], kernel=square).lambdas == pytest.approx(expected)
    with pytest.raises(NotSeparable) as caught:
        solve_exact(points, labels, kernel=square)
    assert list(4 * caught.value.weights) == [1, 3, 3, 1]


def test_floats_alone_do_not_call_a_narrow_gap_an_overlap():
    with pytest.raises(PrecisionError, match="finite C"):
        solve(X[:60, :1], Y[:60], kernel=rbf_kernel)


@pytest.mark.parametrize("solver", [solve, lambda *problem: list(replay(*problem))])
@pytest.mark.parametrize("function", [sigmoid_kernel, cdist, lambda A, B: -dot(A, B)])
def test_an_indefinite_kernel_is_refused_with_evidence(solver, function):
    with pytest.raises(InvalidKernel, match="not positive semi-definite") as caught:
        solver(X, Y, 1, function)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.weights.sum() == pytest.approx(0, abs=1e-12)
    assert error.weights @ function(X, X) @ error.weights == pytest.approx(error.value)
    assert error.value < -0.1


def test_a_point_with_no_lambda_matters_unless_its_c_is_zero():
    """λ = (½, ½, 0) passes the KKT conditions, but a large λ₃ does better."""
    points, labels = [[1, 0], [-1, 0], [3, 9]], [1, -1, 1]

    def minkowski(A, B):
        return (A * [1, -1]) @ B.T

    with pytest.raises(InvalidKernel):
        solve(points, labels, 10, minkowski)
    assert list(solve(points, labels, [10, 10, 0], minkowski).lambdas) == [0.5, 0.5, 0]


def test_fractions_find_a_fault_that_floats_cannot_see():
    def formula(x, z):
        return x * z - (x * z) ** 2 / 10**200

    with pytest.raises(InvalidKernel) as caught:
        solve_exact([[1], [2], [4]], [1, -1, -1], 1, Rational(formula))
    x, c = np.array([Fraction(k) for k in (1, 2, 4)]), caught.value.weights
    assert c @ formula(x[:, None], x) @ c == caught.value.value < 0


def test_an_asymmetric_kernel_is_refused_with_a_pair():
    with pytest.raises(InvalidKernel, match="not symmetric") as caught:
        solve(X, Y, 1, lambda A, B: dot(A, B) + A[:, :1])
    i, j = caught.value.pair
    assert caught.value.value == pytest.approx(X[i, 0] - X[j, 0])


@pytest.mark.parametrize(
    ("kernel", "cause"),
    [
        (lambda A, B: dot(A, B)[0], r"150 × 150 array, not one of shape \(150,\)"),
        (lambda A, B: None, "not a NoneType"),
        (lambda A, B: np.sqrt(dot(A, B)), "is nan"),
        (lambda A, B: dot(A, B) / 0, "is inf"),
        (lambda A, B: dot(A, B) * 1j, "real numbers"),
        (lambda A, B: 1 / 0, "fails at these points: ZeroDivisionError"),
        (RBF, "kernel must be"),
    ],
)
def test_bad_functions_name_their_fault(kernel, cause):
    with pytest.raises(InvalidProblem, match=cause):
        solve(X, Y, 1, kernel)


def test_a_rational_kernel_must_keep_fractions():
    with pytest.raises(InvalidProblem, match="not float"):
        solve_exact([[1], [2]], [1, -1], 1, Rational(lambda x, z: 0.5 * x * z))


def test_the_limit_of_points():
    with pytest.raises(InvalidProblem, match="limit of 5,000"):
        solve(np.zeros((5_001, 1)), np.resize([1, -1], 5_001), 1, dot)
