import math
from fractions import Fraction

import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.svm import SVC

from solver import RBF, InvalidProblem, NotSeparable, Status, solve, solve_exact
from tests.solver.oracle import (
    KERNELS,
    assert_same,
    check,
    outcome,
    pick,
    random_penalties,
    random_problem,
)


@pytest.fixture(params=range(4))
def rng(request):
    return np.random.default_rng(request.param)


def test_kkt_holds_and_warm_equals_cold(rng):
    for size in [None] * 12 + [150]:
        points, labels, C, kernel = random_problem(rng, size)
        if isinstance(kernel, RBF) and size:  # a hard margin round so many takes long decimals
            points = np.hstack([points, rng.normal(size=(size, 3))])
        start = outcome(points[::-1], labels[::-1], C, kernel)
        for kept in (len(labels), len(labels), max(2, len(labels) - 1)):
            problem = points[:kept], labels[:kept], random_penalties(rng, labels[:kept]), kernel
            start = outcome(*problem, start=None if isinstance(start, NotSeparable) else start)
            check(start, *problem)
            assert_same(start, outcome(*problem))


def test_a_whole_weight_equals_that_many_copies(rng):
    for _ in range(10):
        points, labels, _, kernel = random_problem(rng)
        counts = np.r_[1, 2, rng.integers(0, 4, len(labels) - 2)]
        weighted = solve(points, labels, 0.25 * counts, kernel)
        copied = solve(points.repeat(counts, axis=0), labels.repeat(counts), 0.25, kernel)
        assert weighted.scores == pytest.approx(copied.decision_function(points), abs=1e-7)
        assert weighted.theta0_range == pytest.approx(copied.theta0_range, abs=1e-7)
        assert weighted.primal_objective == pytest.approx(copied.dual_objective)


def test_fractions_agree_with_floats(rng):
    for _ in range(10):
        points, labels, *_ = random_problem(rng, grid=1)
        problem = points, labels, random_penalties(rng, labels), pick(rng, KERNELS[:3])
        if isinstance(solution := outcome(*problem), NotSeparable):
            with pytest.raises(NotSeparable):
                solve_exact(*problem)
            continue
        exact = solve_exact(*problem)
        assert exact.primal_objective == exact.dual_objective
        assert exact.kkt.primal_feasibility == exact.kkt.dual_feasibility == 0
        assert solution.lambdas == pytest.approx(exact.lambdas.astype(float), rel=1e-6, abs=0)
        assert list(solution.statuses) == list(exact.statuses)
        assert solution.lambdas_unique == exact.lambdas_unique


def test_agrees_with_sample_weights_in_svc(rng):
    points, labels, *_ = random_problem(rng, 120, grid=0)
    C = rng.uniform(0.1, 5, 120)
    peer = SVC(gamma=0.5, tol=1e-8).fit(points, labels, sample_weight=C)
    scores = solve(points, labels, C, RBF(0.5)).scores
    assert scores == pytest.approx(peer.decision_function(points), abs=1e-4)


@pytest.mark.parametrize("solver", [solve, solve_exact])
def test_a_point_whose_c_is_zero_has_the_status_of_its_place(solver):
    points, labels = [[2], [1], [0.5], [-3], [1], [-1]], [1, 1, 1, 1, 1, -1]
    solution = solver(points, labels, [0, 0, 0, 0, math.inf, math.inf])
    assert list(solution.lambdas) == [0, 0, 0, 0, 0.5, 0.5]
    assert [status.name for status in solution.kkt.statuses] == [
        *("OUTSIDE", "ON_MARGIN", "INSIDE", "MISCLASSIFIED", "SUPPORT", "SUPPORT")
    ]
    assert (solution.primal_objective, solution.lambdas_unique) == (0.5, True)
    assert solution.kkt.primal_feasibility == 0


def test_the_smaller_c_binds_both_points():
    exact = solve_exact([[0], [2]], [-1, 1], [0.1, 1])
    assert list(exact.C) == [Fraction(1, 10), 1]
    assert list(exact.kkt.statuses) == [Status.MISCLASSIFIED, Status.SUPPORT]
    assert exact.theta0_range == (Fraction(3, 5), Fraction(3, 5))


def test_only_points_with_no_slack_can_be_inseparable():
    points, labels = [[0], [0], [0]], [1, -1, -1]
    assert list(solve(points, labels, [math.inf, 1, 2], RBF(1)).lambdas) == [3, 1, 2]
    assert list(outcome(points, labels, [math.inf, 1, math.inf], RBF(1)).weights) == [1, 0, 1]


@pytest.mark.parametrize(
    ("C", "cause"),
    [([1], "2 numbers"), ([1, -1], "0 or more"), ([1, math.nan], "NaN"), ([1, 0], "both classes")],
)
def test_bad_penalties_name_their_fault(C, cause):
    with pytest.raises(InvalidProblem, match=cause):
        solve([[0], [1]], [1, -1], C)


def test_fractions_reach_bounds_that_no_float_equals():
    X, y = load_wine(return_X_y=True)
    X, y = X[y > 0, :2], np.where(y[y > 0] == 1, 1, -1)
    C = [Fraction(178, 60 * (71 if label > 0 else 48)) for label in y]
    peer = SVC(kernel="linear", tol=1e-10).fit(X, y, sample_weight=np.array(C, dtype=float))
    assert solve_exact(X, y, C).theta.astype(float) == pytest.approx(peer.coef_[0], abs=1e-5)
