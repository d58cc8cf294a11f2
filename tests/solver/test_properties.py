import math

import numpy as np
import pytest
from scipy.stats import ortho_group
from sklearn.svm import SVC

from solver import RBF, Linear, NotSeparable, Polynomial, replay, solve, solve_exact
from tests.solver.oracle import (
    KERNELS,
    PENALTIES,
    assert_same,
    check,
    lambdas_can_vary,
    outcome,
    pick,
    random_problem,
)


@pytest.fixture(params=range(8))
def rng(request):
    return np.random.default_rng(request.param)


def test_kkt_holds(rng):
    for size in [None] * 25 + [150, 300]:
        problem = random_problem(rng, size)
        check(outcome(*problem), *problem)


@pytest.mark.parametrize("seed", [143, 149])
def test_hundreds_of_tied_lambdas_still_give_the_scores(seed):
    rng = np.random.default_rng(seed)
    *_, problem = (random_problem(rng, size) for size in [None] * 25 + [150, 300])
    solution = solve(*problem)
    assert (solution.norm_squared, solution.lambdas_unique) == (0, False)
    check(solution, *problem)


def edited(rng, points, labels, C, kernel):
    points, labels, row = points.copy(), labels.copy(), rng.integers(len(labels))
    edit = pick(rng, ["move", "move", "stack", "add", "delete", "flip", "shuffle", "C", "kernel"])
    if edit == "move":
        points[row] += np.round(rng.normal(size=points.shape[1]))
    elif edit == "stack":
        points[row] = pick(rng, points)
    elif edit == "add":
        points, labels = np.vstack([points, -points[row]]), np.append(labels, -labels[row])
    elif edit == "delete":
        points, labels = np.delete(points, row, axis=0), np.delete(labels, row)
    elif edit == "flip":
        labels[row] *= -1
    elif edit == "shuffle":
        kept = rng.permutation(len(labels))[1:]
        points, labels = points[kept], labels[kept]
    elif edit == "C":
        C = pick(rng, PENALTIES)
    else:
        kernel = pick(rng, KERNELS)
    return points, labels, C, kernel


@pytest.mark.parametrize(("size", "edits"), [(12, 60), (160, 10)])
def test_warm_equals_cold(rng, size, edits):
    problem, start = random_problem(rng, size), None
    for _ in range(edits):
        if len(set((candidate := edited(rng, *problem))[1])) == 2:
            problem = candidate
        warm = outcome(*problem, start=start)
        check(warm, *problem)
        assert_same(warm, outcome(*problem))
        start = start if isinstance(warm, NotSeparable) else warm


def test_a_long_drag_does_not_drift():
    rng = np.random.default_rng(0)
    points, labels, *_ = random_problem(rng, 200, grid=0)
    solution = solve(points, labels, 10, RBF(1))
    for _ in range(300):
        points[pick(rng, solution.support)] += rng.normal(0, 0.02, points.shape[1])
        solution = solve(points, labels, 10, RBF(1), start=solution)
    check(solution, points, labels, 10, RBF(1))


def test_order_and_swapped_labels_change_nothing(rng):
    for _ in range(10):
        points, labels, C, kernel = random_problem(rng)
        order = rng.permutation(len(labels))
        original = outcome(points, labels, C, kernel)
        assert_same(outcome(points[order], labels[order], C, kernel), original, order)
        assert_same(outcome(points, -labels, C, kernel), original, sign=-1)


def test_shift_and_rotation_change_nothing(rng):
    for _ in range(10):
        points, labels, C, kernel = random_problem(rng, grid=0)
        original = outcome(points, labels, C, kernel)
        turn = ortho_group.rvs(points.shape[1], random_state=rng) if points.shape[1] > 1 else [[-1]]
        assert_same(outcome(points @ turn, labels, C, kernel), original)
        if not isinstance(kernel, Polynomial):
            assert_same(outcome(points + 100, labels, C, kernel), original)


def test_fractions_agree_with_floats(rng):
    for size in [None] * 8 + [140]:
        points, labels, C, _ = random_problem(rng, size, grid=pick(rng, [1, 10]))
        problem = points, labels, C, pick(rng, KERNELS[:3])
        if isinstance(solution := outcome(*problem), NotSeparable):
            with pytest.raises(NotSeparable):
                solve_exact(*problem)
            continue
        exact = solve_exact(*problem)
        assert exact.primal_objective == exact.dual_objective
        assert solution.lambdas == pytest.approx(exact.lambdas.astype(float), rel=1e-6, abs=0)
        assert list(solution.kkt.statuses) == list(exact.kkt.statuses)
        assert solution.lambdas_unique == exact.lambdas_unique


def test_uniqueness_agrees_with_linear_programming(rng):
    for _ in range(15):
        points, labels, C, _ = random_problem(rng, grid=1)
        if not isinstance(solution := outcome(points, labels, C), NotSeparable):
            assert solution.lambdas_unique != lambdas_can_vary(solution)


@pytest.mark.parametrize(
    ("kernel", "name"), [(Linear(), "linear"), (Polynomial(2, 0.5, 1), "poly"), (RBF(0.5), "rbf")]
)
def test_agrees_with_svc(rng, kernel, name):
    points, labels, *_ = random_problem(rng, 120, grid=0)
    points[:, 0] += labels / 2
    peer = SVC(C=2, kernel=name, degree=2, gamma=0.5, coef0=1, tol=1e-5).fit(points, labels)
    queries = rng.normal(size=(20, points.shape[1]))
    ours = solve(points, labels, 2, kernel).decision_function(queries)
    assert ours == pytest.approx(peer.decision_function(queries), abs=2e-3)


def test_replay_climbs_to_the_optimum(rng):
    points, labels, _, kernel = random_problem(rng, 25, grid=0)
    C = math.inf if isinstance(kernel, RBF) and points.shape[1] > 2 else 5.0
    pivots, solution = list(replay(points, labels, C, kernel)), solve(points, labels, C, kernel)
    assert np.diff([pivot.dual_objective for pivot in pivots]).min() > -1e-9
    assert pivots[-1].dual_objective == pytest.approx(solution.dual_objective)
    assert all(abs(pivot.lambdas @ labels) < 1e-9 for pivot in pivots)
