"""The studies, against scikit-learn on the same points and folds."""

import math

import numpy as np
import pytest
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.svm import SVC

from solver import RBF, Linear, Polynomial, solve
from solver.arithmetic import finished
from svmgui.examples.generators import GENERATORS
from svmgui.models import model_selection
from tests.student import labels_of

KERNELS = [Linear(), Polynomial(2, 0.5, 1.0), RBF(1.0)]
MOONS = GENERATORS["moons"].document(41, 0.3, seed=5)
X, Y = MOONS.points.copy(), labels_of(MOONS).copy()


def peer(C, kernel):
    name = {Linear: "linear", Polynomial: "poly", RBF: "rbf"}[type(kernel)]
    return SVC(C=C, kernel=name, tol=1e-10, **vars(kernel))


def mistakes(C, kernel, splits):
    return np.flatnonzero(cross_val_predict(peer(C, kernel), X, Y, cv=splits) != Y).tolist()


@pytest.mark.parametrize("kernel", KERNELS)
def test_left_out_mistakes(kernel):
    found = finished(model_selection.left_out(X, Y, 3.0, kernel))
    assert found.wrong.tolist() == mistakes(3.0, kernel, LeaveOneOut()) != []
    assert len(found.wrong) <= len(solve(X, Y, 3.0, kernel).support)


def test_two_points_are_each_missed_when_left_out():
    found = finished(model_selection.left_out(X[:2], Y[:2], math.inf, Linear()))
    assert found.wrong.tolist() == [0, 1]


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_path(kernel):
    path = finished(model_selection.path(X, Y, kernel))
    for C, lambdas in list(zip(path.Cs, path.lambdas, strict=True))[4:30:6]:
        fitted, theirs = peer(C, kernel).fit(X, Y), np.zeros(len(Y))
        theirs[fitted.support_] = abs(fitted.dual_coef_[0])
        assert lambdas == pytest.approx(theirs, abs=2e-3 * C)


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_replay_climbs_to_the_solution(kernel):
    pivots, solution = finished(model_selection.pivots(X, Y, 3.0, kernel)), solve(X, Y, 3.0, kernel)
    assert np.diff([pivot.dual_objective for pivot in pivots]).min() > -1e-9
    assert pivots[-1].lambdas == pytest.approx(solution.lambdas, abs=1e-9)
    grid = ([-1.0, 0.5, 2.0], [0.0, 1.0])
    assert pivots[-1].scores_on_grid(*grid) == pytest.approx(solution.scores_on_grid(*grid))


@pytest.mark.parametrize("name", GENERATORS)
def test_generators_follow_size_noise_and_seed(name):
    make = GENERATORS[name].document
    assert make(51, 0.3, 7).same_as(make(51, 0.3, 7))
    assert not make(51, 0.3, 7).same_problem(make(51, 0.3, 8))
    sizes = [48, 0, 3] if name == "rare" else [25, 0, 26]  # one point in twenty, or in two
    assert np.bincount(labels_of(make(51)) + 1).tolist() == sizes
    assert np.std(make(2000, 0.3).points - make(2000, 0.0).points) == pytest.approx(0.3, rel=0.05)
    usual = make()
    assert solve(usual.points, labels_of(usual), usual.C, usual.kernel).norm_squared > 0
