"""What kernels say of themselves, and f on a slice, against scikit-learn."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pytest
from sklearn.metrics.pairwise import laplacian_kernel, polynomial_kernel
from sklearn.svm import SVC

from solver import RBF, InvalidProblem, Kernel, Linear, Polynomial, replay, solve, solve_exact

X = np.random.default_rng(0).normal(size=(40, 4))
Y = np.where(X[:, 0] * X[:, 1] + X[:, 2] > 0, 1, -1)


@dataclass(frozen=True)
class Laplacian(Kernel):
    """A kernel that claims no property."""

    def matrix(self, X, Z):
        return np.exp(-abs(X[:, None] - Z).sum(axis=2))


def test_a_kernel_that_claims_nothing_is_solved_rightly():
    gram = laplacian_kernel(X, gamma=1)
    expected = SVC(C=2, kernel="precomputed", tol=1e-10).fit(gram, Y).decision_function(gram)
    assert solve(X, Y, 2, Laplacian()).scores == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("kernel", [RBF(1), Laplacian()])
def test_it_is_not_taken_for_a_rational_one_or_given_features(kernel):
    for ask in (solve_exact, lambda X, *_, kernel: kernel.feature_map(X)):
        with pytest.raises(InvalidProblem, match=type(kernel).__name__):
            ask(X, Y, kernel=kernel)


@pytest.mark.parametrize("coef0", [0, 1.5])
def test_the_feature_map_gives_the_kernel_but_for_its_constant(coef0):
    features = Polynomial(3, 0.5, coef0).feature_map(X)
    expected = polynomial_kernel(X, degree=3, gamma=0.5, coef0=coef0)
    assert features @ features.T + coef0**3 == pytest.approx(expected)


def test_fractions_stay_fractions():
    x, z = np.array([[Fraction(1, 3)]]), np.array([[Fraction(2)]])
    assert Polynomial(2, 0.1, 1).in_fractions(x, z).tolist() == [[Fraction(256, 225)]]


@pytest.mark.parametrize(
    ("kernel", "settings"),
    [
        (Linear(), {"kernel": "linear"}),
        (Polynomial(2, 0.5, 1), {"kernel": "poly", "degree": 2, "gamma": 0.5, "coef0": 1}),
        (RBF(0.3), {"kernel": "rbf", "gamma": 0.3}),
    ],
)
def test_a_slice_has_the_scores_of_its_points(kernel, settings):
    xs, ys, through = [-1, 0, 2], [0.5, 1], [9, 0.25, -0.5, 9]
    points = [[y, 0.25, -0.5, x] for y in ys for x in xs]
    expected = SVC(tol=1e-10, **settings).fit(X, Y).decision_function(points).reshape(2, 3)
    *_, last = replay(X, Y, 1, kernel)
    for model in (solve(X, Y, 1, kernel), last):
        assert model.scores_on_grid(xs, ys, (3, 0), through) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("features", "through", "cause"),
    [((0, 1), None, "4 features"), ((1, 1), X[0], "different"), ((0, 4), X[0], "below 4")],
)
def test_a_slice_must_say_where_it_is(features, through, cause):
    with pytest.raises(InvalidProblem, match=cause):
        solve(X, Y, 1).scores_on_grid([0], [0], features, through)
