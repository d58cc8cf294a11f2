import dataclasses
import math
import pickle
from fractions import Fraction

import numpy as np
import pytest

from solver import (
    RBF,
    InvalidProblem,
    Linear,
    NotSeparable,
    Polynomial,
    PrecisionError,
    Status,
    solve,
    solve_exact,
)

PAIR = [[0, 0], [2, 0]], [-1, 1]
SQUARE = [[0, 0], [0, 2], [2, 0], [2, 2]], [-1, -1, 1, 1]
XOR = [[1, 1], [-1, -1], [1, -1], [-1, 1]], [-1, -1, 1, 1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([1, 2], [1, -1]), "n × d"),
        (([[1], [2, 3]], [1, -1]), "numbers"),
        (([[1], [2]], [1, -1, 1]), "2 labels"),
        (([[1], [math.nan]], [1, -1]), "finite"),
        (([[1], [math.inf]], [1, -1]), "finite"),
        (([[1], [2]], [1, 0]), "labels must be"),
        (([[1], [2]], [1, 1]), "both classes"),
        ((np.empty((0, 2)), []), "both classes"),
        ((*PAIR, 0), "C must be"),
        ((*PAIR, math.nan), "C must be"),
        ((*PAIR, 1, "rbf"), "kernel must be"),
        ((*PAIR, 1, Linear(), "before"), "start must be"),
        ((np.zeros((200_001, 1)), np.ones(200_001)), "limit of 200,000"),
        ((np.zeros((20_001, 1)), np.ones(20_001), 1, RBF(1)), "limit of 20,000"),
    ],
)
def test_bad_problems_name_their_fault(arguments, cause):
    with pytest.raises(InvalidProblem, match=cause):
        solve(*arguments)


@pytest.mark.parametrize(
    ("kind", "parameters"),
    [
        (RBF, [0]),
        (RBF, [math.inf]),
        (Polynomial, [0, 1, 1]),
        (Polynomial, [2.5, 1, 1]),
        (Polynomial, [2, -1, 1]),
        (Polynomial, [2, 1, -1]),
    ],
)
def test_parameters_that_make_no_kernel(kind, parameters):
    with pytest.raises(InvalidProblem):
        kind(*parameters)


def test_a_solution_cannot_be_changed():
    points = np.array(PAIR[0], dtype=float)
    solution = solve(points, PAIR[1])
    points[:] = 7
    assert solution.points.tolist() == PAIR[0]
    for array in (solution.lambdas, solution.theta, solution.scores, solution.support):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0
    for name in ("theta0", "lambdas"):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(solution, name, 0)


def test_a_point_on_the_boundary_is_predicted_negative():
    assert solve(*PAIR).predict([[1, 5], [1.5, 0]]).tolist() == [-1, 1]


def test_equal_optima_share_evenly():
    solution = solve_exact(*SQUARE)
    assert list(solution.lambdas) == [Fraction(1, 4)] * 4
    assert not solution.lambdas_unique
    assert solution.margin_width == 2


def test_every_status():
    points = [[3], [1], [0.5], [-0.5], [-1], [-1]]
    statuses = solve(points, [1, 1, 1, 1, -1, -1], C=100).kkt.statuses
    assert list(statuses) == [Status.OUTSIDE] * 3 + [Status.SUPPORT] * 3
    assert list(solve(*PAIR, C=0.1).kkt.statuses) == [Status.INSIDE] * 2
    stray = solve([[1]] * 3 + [[-1]] * 3 + [[-2]], [1] * 3 + [-1] * 3 + [1], C=1)
    assert stray.kkt.statuses[-1] is Status.MISCLASSIFIED
    assert list(solve(*PAIR, C=0.5).kkt.statuses) == [Status.ON_MARGIN_AT_C] * 2
    assert solve([[0, 0], [2, 0], [2, 1]], [-1, 1, 1]).kkt.statuses[2] is Status.ON_MARGIN


def test_theta_can_be_zero_and_theta0_a_range():
    solution = solve(*XOR, C=1)
    assert (solution.theta.tolist(), solution.margin_width) == ([0, 0], math.inf)
    assert solution.theta0_range == (-1, 1)


def test_theta_is_for_the_linear_kernel_only():
    assert not hasattr(solve(*XOR, kernel=Polynomial(2, 1, 1)), "theta")


def test_fractions_read_decimals_as_typed():
    exact = solve_exact([[0.1], [0.4]], [-1, 1])
    assert (exact.theta[0], exact.theta0) == (Fraction(20, 3), Fraction(-5, 3))
    assert exact.decision_function([[0.7]])[0] == 3
    with pytest.raises(InvalidProblem, match="RBF"):
        solve_exact(*XOR, kernel=RBF(1))


def test_a_gap_far_below_rounding_is_still_a_gap():
    points, labels = [[0, 0], [1, 1], [0.5, 0.5000000000000001], [0, 1]], [-1, -1, 1, 1]
    assert solve(points, labels).margin_width == pytest.approx(1e-16 / 2**0.5, abs=0, rel=1e-6)


def test_an_answer_that_floats_cannot_hold():
    with pytest.raises(PrecisionError, match="size of about 1"):
        solve([[0], [1e200]], [-1, 1])


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(2, 1, 1), RBF(1), RBF(1e-9)])
def test_grid_scores_are_the_decision_function(kernel):
    solution = solve([*XOR[0], [3, 0]], [*XOR[1], 1], 1 if kernel == Linear() else math.inf, kernel)
    expected = [solution.decision_function([[x, y] for x in (0, 1, 2)]) for y in (-1, 0.5)]
    assert solution.scores_on_grid([0, 1, 2], [-1, 0.5]) == pytest.approx(np.array(expected))


def test_answers_and_proofs_cross_between_processes():
    solution = pickle.loads(pickle.dumps(solve(*SQUARE)))
    assert solve(*PAIR, start=solution).theta.tolist() == [1, 0]
    with pytest.raises(NotSeparable) as caught:
        solve(*XOR)
    assert pickle.loads(pickle.dumps(caught.value)).weights.tolist() == [0.5] * 4


def test_more_dimensions_than_can_be_written_out():
    points = np.eye(300)[:4] + 50
    solution = solve(points, [1, 1, -1, -1])
    assert points @ solution.theta + solution.theta0 == pytest.approx([1, 1, -1, -1])
    assert solution.decision_function(points) == pytest.approx([1, 1, -1, -1])
