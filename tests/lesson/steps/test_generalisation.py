"""The folds and the map of the `generalisation` step, against scikit-learn's pipeline."""

import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.model_selection import cross_val_predict

from solver import RBF, Linear
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.svm import SVM
from svmgui.evaluation.tuning import score_map
from svmgui.lesson import evaluation_values
from svmgui.lesson.steps.generalisation import SCORE_MAP, fold_score
from svmgui.models.work import finished
from tests import jobs
from tests.evaluation.peers import FOLDS, document_of, imbalanced, svc, with_an_outlier


@pytest.mark.parametrize(
    ("kernel", "theirs"), [(Linear(), {}), (RBF(0.5), {"kernel": "rbf", "gamma": 0.5})]
)
def test_each_fold_is_standardised_by_its_own_training_rows(launch, kernel, theirs):
    X, y = with_an_outlier()
    student = launch(document_of(X, y, standardise=True, kernel=kernel), step="generalisation")
    wrong = cross_val_predict(svc(True, **theirs), X, y, cv=FOLDS) != y
    assert "+".join(str(wrong[test].sum()) for _, test in FOLDS.split(X, y)) in student.reads()
    for k, (train, _) in enumerate(FOLDS.split(X, y)):
        student.slide("held out", k)
        expected = -svc(True, **theirs).fit(X[train], y[train]).decision_function(X)
        drawn = fold_score(student.store.scene)(student.store.document.points)
        assert drawn == pytest.approx(expected, rel=1e-3, abs=1e-3)


def test_only_leaving_one_out_has_a_limit_on_points(launch):
    X, y = imbalanced(shift=3)
    student = launch(
        document_of(np.vstack([X, -X[:, ::-1] / 2]), np.append(y, 0 * y)), step="generalisation"
    )
    assert student.store.scene.result_of(SCORE_MAP).complete
    assert "Leave-one-outsolvestheproblemonceforeachpoint" in student.reads()
    assert "/1200" in student.reads()


def test_finding_none_of_a_small_class_is_coloured_as_a_guess():
    found = finished(score_map(Dataset.of(document_of(*imbalanced())), SVM(1.0, Linear())))
    (row,) = evaluation_values.of_map(found, 1.0, Linear())["cells"]
    assert {(cell["text"], cell["gain"]) for cell in row} == {("50.0", 0)}


def test_cells_are_shown_as_they_finish(launch, qtbot, monkeypatch):
    student = launch("li-hang-7.1")
    monkeypatch.setitem(vars(SCORE_MAP), "work", jobs.half_a_map)
    student.store.update_view(step="generalisation")
    qtbot.waitUntil(lambda: "75.0" in student.reads())
    assert student.store.scene.unfinished


def test_a_pair_of_many_classes_has_the_folds_and_weights_of_them_all(launch):
    X, y = load_wine(return_X_y=True)
    document = document_of(X[:, :2], y, C=0.05, class_weights="balanced")
    scene = launch(document, step="generalisation", focus=(1, 2)).store.scene
    train, _ = next(FOLDS.split(X, y))
    peer = svc(C=0.05, class_weight="balanced", decision_function_shape="ovo")
    expected = peer.fit(X[train, :2], y[train]).decision_function(X[:, :2])[:, 2]
    assert fold_score(scene)(X[:, :2]) == pytest.approx(expected, abs=1e-3)
