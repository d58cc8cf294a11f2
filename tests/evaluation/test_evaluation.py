"""Evaluations against scikit-learn's pipeline on the same splits."""

import math
import pickle
from dataclasses import replace

import numpy as np
import pytest
from sklearn import datasets, metrics
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.model_selection import cross_val_predict, cross_validate, train_test_split
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

from solver import RBF
from svmgui.document.document import Strategy
from svmgui.evaluation import summary
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.errors import CannotEvaluate, NoHardMargin, or_error
from svmgui.evaluation.evaluation import Request, evaluating
from svmgui.evaluation.splits import Splitting
from svmgui.evaluation.svm import SVM
from svmgui.models.work import finished
from svmgui.text import language
from tests.evaluation.peers import FOLDS, confusion, document_of, imbalanced, svc, with_an_outlier

IRIS, WINE = datasets.load_iris(return_X_y=True), datasets.load_wine(return_X_y=True)


def evaluated(document, compare=False, **splitting):
    return finished(evaluating(Request.of(document, Splitting(**splitting), compare=compare)))


def counts(evaluation):
    return evaluation.performance.held_out.counts.tolist()


@pytest.mark.parametrize(
    ("name", "standardise", "gamma"),
    [
        ("iris", False, None),
        ("iris", True, 0.5),
        ("wine", True, None),
        ("wine", True, 0.1),
        ("digits", True, None),
        ("digits", False, 0.001),
    ],
)
def test_the_confusion_matrix_is_that_of_scikit_learn(name, standardise, gamma):
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    ours, theirs = (
        ({"kernel": RBF(gamma)}, {"kernel": "rbf", "gamma": gamma}) if gamma else ({}, {})
    )
    found = evaluated(document_of(X, y, standardise, **ours))
    assert counts(found) == confusion(svc(standardise, **theirs), X, y)


def test_the_scale_comes_from_the_training_rows_alone():
    X, y = with_an_outlier()
    honest, leaking = confusion(svc(standardise=True), X, y), confusion(svc(), scale(X), y)
    assert honest != leaking
    assert counts(evaluated(document_of(X, y, standardise=True))) == honest


def test_every_figure_for_two_classes():
    X, y = datasets.load_breast_cancer(return_X_y=True)
    found, peer = evaluated(document_of(X, y, standardise=True)), svc(standardise=True)
    predicted, own = cross_val_predict(peer, X, y, cv=FOLDS), found.performance.held_out
    assert own.accuracy == pytest.approx(metrics.accuracy_score(y, predicted))
    assert own.balanced_accuracy == pytest.approx(metrics.balanced_accuracy_score(y, predicted))
    assert own.precision == pytest.approx(metrics.precision_score(y, predicted, average=None))
    assert own.recall == pytest.approx(metrics.recall_score(y, predicted, average=None))
    scores = cross_val_predict(peer, X, y, cv=FOLDS, method="decision_function")
    assert found.roc.auc == pytest.approx(metrics.roc_auc_score(y, scores))
    across, up, _ = metrics.roc_curve(y == 0, -scores)  # the document's first class is +1
    assert found.roc.false_positive_rate == pytest.approx(across)
    assert found.roc.true_positive_rate == pytest.approx(up)
    training = cross_validate(peer, X, y, cv=FOLDS, return_train_score=True)["train_score"]
    assert found.performance.training.accuracy == pytest.approx(training.mean(), abs=1e-5)
    assert sorted(found.ids_in_cell(0, 1)) == np.flatnonzero((y == 0) & (predicted == 1)).tolist()


@pytest.mark.parametrize("strategy", Strategy)
def test_the_training_confusion_is_that_of_predicting_each_row(strategy):
    X, y = WINE[0][:, :2], WINE[1]
    peer = svc() if strategy is Strategy.OVO else OneVsRestClassifier(svc())
    expected = sum(
        metrics.confusion_matrix(y[rows], peer.fit(X[rows], y[rows]).predict(X[rows]))
        for rows, _ in FOLDS.split(X, y)
    )
    found = evaluated(document_of(X, y, strategy=strategy))
    assert found.performance.training.counts.tolist() == expected.tolist()


def test_a_hold_out_with_a_seed():
    X, y = IRIS[0][:, :2], IRIS[1]
    train, test = train_test_split(np.arange(150), test_size=0.3, stratify=y, random_state=7)
    found = evaluated(document_of(X, y, standardise=True), holdout=0.3, seed=7)
    assert found.ids.tolist() == test.tolist()
    assert found.predicted.tolist() == svc(True).fit(X[train], y[train]).predict(X[test]).tolist()


def test_one_against_the_rest():
    found = evaluated(document_of(*IRIS, strategy=Strategy.OVR))
    assert counts(found) == confusion(OneVsRestClassifier(svc()), *IRIS) != confusion(svc(), *IRIS)


def test_balanced_weights_and_a_scaled_gamma_come_from_the_training_rows():
    X, y = WINE
    training = Dataset.of(document_of(X, y)).take(rows := np.arange(50, 140))
    model = finished(SVM(2.0, RBF(1.0), class_weights="balanced", scale_gamma=True).fit(training))
    peer = svc(kernel="rbf", C=2, class_weight="balanced").fit(X[rows], y[rows])
    peer[-1].decision_function_shape = "ovo"
    assert model.scores(X) == pytest.approx(peer.decision_function(X), abs=1e-4)


def test_classes_are_sorted_by_value_and_keep_their_weights():
    X, y = imbalanced()
    document = replace(document_of(X, y, class_weights=(1.0, 19.0)), classes=("10", "9"))
    found = evaluated(document)
    assert found.data.classes == ("9", "10")
    assert counts(found) == confusion(svc(class_weight={9: 19, 10: 1}), X, 10 - y)


def test_the_baselines_are_scikit_learns_on_the_same_folds():
    found = evaluated(document_of(*WINE, standardise=True), compare=True)
    peers = {
        "logistic": LogisticRegression(),
        "knn": KNeighborsClassifier(),
        "perceptron": Perceptron(),
        "majority": DummyClassifier(),
    }
    assert {name: each.held_out.counts.tolist() for name, each in found.baselines.items()} == {
        name: confusion(make_pipeline(StandardScaler(), peer), *WINE)
        for name, peer in peers.items()
    }
    assert summary.comparison_notes(found) == []


def test_a_baseline_that_does_not_converge_is_marked():
    found = evaluated(document_of(*WINE), compare=True, holdout=0.2)
    assert [row[0] for row in summary.comparison(found) if "*" in row[0]] == [
        "Logistic regression *"
    ]


def test_a_model_that_finds_none_of_the_small_class_is_called_no_better():
    found = evaluated(document_of(*imbalanced()))
    assert counts(found) == [[570, 0], [30, 0]]
    assert summary.warnings(found) == [
        "This model is no better than guessing the commonest class, which scores 95.0%.",
        "It finds no held-out row of: 1.",
    ]
    assert summary.by_class(found)[2] == ["1", "30", "–", "0.0%"]
    (weighted,) = summary.warnings(evaluated(document_of(*imbalanced(), class_weights="balanced")))
    assert weighted.endswith("Its balanced accuracy is higher.")
    assert summary.warnings(evaluated(document_of(*IRIS))) == []


@pytest.mark.parametrize(("share", "text"), [(0.9996, "99.9%"), (1, "100.0%"), (1e-5, "0.1%")])
def test_rounding_never_makes_a_score_perfect_or_nil(share, text):
    assert summary.percent(share) == text


@pytest.mark.parametrize(
    ("rows", "splitting", "message"),
    [
        (103, {}, "“2” has 3 rows, too few for 5 folds. Use at most 3 folds"),
        (101, {}, "“2” has only one row"),
        (101, {"holdout": 0.5}, "“2” has only one row"),
        (103, {"holdout": 0.05}, "Holding out 5% of 103 rows leaves a class"),
        (150, {"holdout": 0.999}, "Holding out 99.9% of 150 rows leaves a class"),
        (50, {}, "at least two classes"),
    ],
)
def test_too_few_rows(rows, splitting, message):
    with pytest.raises(CannotEvaluate, match=message):
        evaluated(document_of(IRIS[0][:rows], IRIS[1][:rows]), **splitting)


def test_a_missing_hard_margin_names_the_classes_in_the_language_of_the_reader():
    request = Request.of(document_of(*IRIS, C=math.inf), Splitting())
    error = pickle.loads(pickle.dumps(finished(or_error(evaluating, request))))
    assert isinstance(error, NoHardMargin)
    assert "“1” and “2” overlap" in str(error)
    language.set_language("ko")
    assert "“1”, “2” 두 클래스가 겹칩니다" in str(error)
