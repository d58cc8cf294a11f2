"""SMO's steps, against Platt's formulas and scikit-learn's optimum."""

from dataclasses import replace
from fractions import Fraction as F

import numpy as np
import pytest
from sklearn.svm import SVC

from solver import RBF, Polynomial
from svmgui.models.dual_point import DualPoint
from svmgui.models.smo import PairStep, worst_pair
from svmgui.models.task import BinaryTask
from tests.lesson.states import clouds, example, intruded, points, weighted

PROBLEMS = {
    "hard": lambda: example("seven-points"),
    "soft": lambda: intruded(C=1.0),
    "weighted": weighted,
    "RBF": lambda: intruded(C=2.0, kernel=RBF(0.5)),
    "polynomial": lambda: intruded(C=0.1, kernel=Polynomial(2, 0.5, 1.0)),
    "floats": lambda: clouds(130, 1, dimension=3, C=0.1),
}


def platt(gram, y, C, lambdas, i, k):
    errors = gram @ (lambdas * y) - y
    if y[i] != y[k]:
        low, high = max(0, lambdas[k] - lambdas[i]), min(C[k], C[i] + lambdas[k] - lambdas[i])
    else:
        low, high = max(0, lambdas[k] + lambdas[i] - C[i]), min(C[k], lambdas[k] + lambdas[i])
    eta, new = gram[i, i] + gram[k, k] - 2 * gram[i, k], lambdas.copy()
    new[k] = np.clip(lambdas[k] + y[k] * (errors[i] - errors[k]) / eta, low, high)
    new[i] += y[i] * y[k] * (lambdas[k] - new[k])
    return new


@pytest.mark.parametrize("name", PROBLEMS)
def test_any_pair_moves_as_platt_says(name):
    task, chance = BinaryTask(PROBLEMS[name]()), np.random.default_rng(0)
    gram, y = task.document.kernel(task.points, task.points), task.labels
    reached, expected = DualPoint.zero(task), np.zeros(len(task))
    for _ in range(60):
        i, k = chance.choice(len(task), 2, replace=False).tolist()
        reached = PairStep.of(reached, (i, k)).after
        expected = platt(gram, y, np.broadcast_to(task.bounds, len(y)), expected, i, k)
        assert reached.lambdas.astype(float) == pytest.approx(expected, abs=1e-9)
    dual = expected.sum() - (expected * y) @ gram @ (expected * y) / 2
    assert float(reached.objective) == pytest.approx(dual)


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_rule_climbs_to_the_optimum(name):
    task = BinaryTask(PROBLEMS[name]())
    gram, reached = task.document.kernel(task.points, task.points), DualPoint.zero(task)
    for _ in range(2000):
        if not (pair := worst_pair(reached)):
            break
        before, reached = reached, PairStep.of(reached, pair).after
        assert reached.objective >= before.objective - 1e-12
    assert pair is None
    peer = SVC(C=min(task.document.C, 1e6), kernel="precomputed", tol=1e-9)
    peer.fit(gram, task.labels, np.broadcast_to(task.weights, len(task)).copy())
    scores = reached.score_function(reached.theta0)(task.points)
    assert scores == pytest.approx(peer.decision_function(gram), abs=1e-4)


def test_a_step_is_exact_and_stops_on_the_bound():
    start = DualPoint.zero(BinaryTask(replace(example("li-hang-7.1"), C=0.2)))
    step = PairStep.of(start, (2, 0))
    assert (step.slope, step.curvature, step.peak, step.size) == (2, 8, F(1, 4), F(1, 5))
    assert step.after.lambdas.tolist() == [F(1, 5), 0, F(1, 5)]


def test_two_labels_in_one_place_go_straight_to_c():
    start = DualPoint.zero(BinaryTask(points("+-", [(1, 1), (1, 1)], C=3.0)))
    assert PairStep.of(start, (0, 1)).after.lambdas.tolist() == [3, 3]
