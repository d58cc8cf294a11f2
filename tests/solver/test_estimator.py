"""`ExactSVC`, against scikit-learn's own checks and against `SVC`."""

import math
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.datasets import load_iris, load_wine, make_classification
from sklearn.metrics.pairwise import laplacian_kernel
from sklearn.model_selection import GridSearchCV, cross_val_predict
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import parametrize_with_checks

from solver import InvalidKernel, NotSeparable, OneAgainstOne, OneAgainstRest, solve
from solver.estimator import ExactSVC
from tests.paths import ROOT

CLOSE = {"rtol": 0, "atol": 2e-5}  # SVC keeps its kernel values in single precision


@parametrize_with_checks([ExactSVC()])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


def data(classes):
    X, y = make_classification(
        160, 5, n_informative=4, n_redundant=0, n_classes=classes, flip_y=0.1, random_state=classes
    )
    X, names = scale(X), np.array(["d", "b", "c", "a"])[y]
    return X[:100], names[:100], X[100:]


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"gamma": "auto", "C": 5, "decision_function_shape": "ovo"},
        {"kernel": "linear", "C": 0.3, "class_weight": "balanced"},
        {"kernel": "poly", "degree": 2, "coef0": 1, "class_weight": {"b": 3}},
        {"kernel": "poly", "degree": 1, "coef0": -1},
        {"kernel": laplacian_kernel},
    ],
    ids=lambda settings: " ".join(settings) or "defaults",
)
def test_it_agrees_with_svc(classes, weighted, settings):
    X, y, new = data(classes)
    weights = np.random.default_rng(0).uniform(0.2, 3, len(y)) if weighted else None
    settings = {"gamma": 0.3} | settings if weighted else settings  # SVC's variance is unweighted
    ours = ExactSVC(**settings).fit(X, y, weights)
    theirs = SVC(tol=1e-10, **settings).fit(X, y, weights)
    assert_array_equal(ours.predict(new), theirs.predict(new))
    assert_allclose(ours.decision_function(new), theirs.decision_function(new), **CLOSE)
    for name in ("classes_", "class_weight_", "support_", "n_support_", "shape_fit_"):
        assert_array_equal(getattr(ours, name), getattr(theirs, name))
    assert_array_equal(ours.support_vectors_, X[theirs.support_])
    assert_allclose(ours.intercept_, theirs.intercept_, **CLOSE)
    assert_allclose(ours.dual_coef_, theirs.dual_coef_, rtol=0, atol=1e-3)
    assert hasattr(ours, "coef_") == hasattr(theirs, "coef_")
    assert_allclose(getattr(ours, "coef_", 0), getattr(theirs, "coef_", 0), **CLOSE)


def test_a_precomputed_kernel_can_be_cross_validated():
    X, y, _ = data(4)
    gram = laplacian_kernel(X)
    ours = cross_val_predict(ExactSVC(kernel="precomputed"), gram, y)
    assert_array_equal(ours, cross_val_predict(SVC(kernel="precomputed", tol=1e-10), gram, y))


def test_a_kernel_that_is_not_valid_is_refused():
    X, y, _ = data(2)
    with pytest.raises(InvalidKernel):
        ExactSVC(kernel="sigmoid", gamma=1).fit(X, y)


def test_a_weight_is_a_repeated_row():
    X, y, new = data(4)
    counts = np.random.default_rng(1).integers(0, 4, len(y))
    weighted = ExactSVC().fit(X, y, counts)
    repeated = ExactSVC().fit(X.repeat(counts, axis=0), y.repeat(counts))
    assert_allclose(weighted.decision_function(new), repeated.decision_function(new), atol=1e-10)
    assert counts[weighted.support_].all()


def test_sparse_input_gives_the_dense_result():
    X, y, new = data(2)
    X, new = X.clip(0), new.clip(0)
    scores = ExactSVC().fit(sparse.csc_array(X), y).decision_function(sparse.coo_matrix(new))
    assert_array_equal(scores, ExactSVC().fit(X, y).decision_function(new))


def test_a_grid_search_over_a_pipeline_chooses_as_with_svc():
    X, y = load_wine(return_X_y=True)

    def scores(model):
        pipeline = make_pipeline(StandardScaler(), model)
        name = pipeline.steps[-1][0]
        grid = {f"{name}__C": [0.1, 10], f"{name}__gamma": [0.01, 1]}
        return GridSearchCV(pipeline, grid, cv=3).fit(X, y).cv_results_["mean_test_score"]

    assert_array_equal(scores(ExactSVC()), scores(SVC(tol=1e-10)))


def test_a_hard_margin_has_its_solution_and_kkt_report():
    model = ExactSVC(C=math.inf, kernel="linear")
    model.fit([[9, 9], [0, 0], [2, 2], [3, 2]], ["no", "no", "yes", "yes"], [0, 1, 1, 1])
    (solution,), (rows,) = model.solutions_, model.solution_rows_
    assert_allclose([*model.coef_[0], *model.intercept_], [0.5, 0.5, -1])
    assert (rows.tolist(), model.support_.tolist()) == ([1, 2, 3], [1, 2])
    assert [status.name for status in solution.kkt.statuses] == ["SUPPORT", "SUPPORT", "OUTSIDE"]


def test_classes_that_overlap_are_named():
    iris = load_iris()
    with pytest.raises(NotSeparable, match="versicolor and virginica"):
        ExactSVC(C=math.inf, kernel="linear").fit(iris.data, iris.target_names[iris.target])


def test_votes_and_ties_are_libsvms():
    strategy = OneAgainstOne(3)  # the pairs are 0–1, 0–2 and 1–2
    scores = [[1, 1, 1], [1, -1, 1], [0, 0, 0], [-1, 1, 1]]
    assert strategy.votes(scores).tolist() == [[2, 1, 0], [1, 1, 1], [0, 1, 2], [1, 2, 0]]
    assert strategy.predict(scores).tolist() == [0, 0, 2, 1]


def test_one_against_the_rest_is_scikit_learns():
    X, y = load_iris(return_X_y=True)
    strategy = OneAgainstRest(3)
    scores = [solve(X[rows], labels, 1).scores for rows, labels in strategy.problems(y)]
    theirs = OneVsRestClassifier(SVC(kernel="linear", tol=1e-10)).fit(X, y)
    assert_array_equal(strategy.predict(np.transpose(scores)), theirs.predict(X))


def test_the_solver_alone_does_not_load_scikit_learn():
    code = "import sys, solver; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
