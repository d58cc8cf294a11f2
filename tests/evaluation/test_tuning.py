"""The map and nested tuning, against scikit-learn's grid search."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn import datasets
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import cross_val_predict

from solver import RBF, Linear
from svmgui.evaluation import tuning
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.evaluation import Request, evaluating, mapping
from svmgui.evaluation.splits import Splitting, folds_of
from svmgui.evaluation.svm import SVM
from svmgui.models.work import finished
from tests.evaluation.peers import FOLDS, document_of, svc

X, Y = (part[::2] for part in datasets.load_wine(return_X_y=True))


def peer_score(X, y, **settings):
    return balanced_accuracy_score(y, cross_val_predict(svc(True, **settings), X, y, cv=FOLDS))


def test_every_cell_is_the_balanced_accuracy_of_the_pipeline():
    found = finished(tuning.score_map(Dataset.of(document_of(X, Y, True)), SVM(1.0, RBF(1.0))))
    expected = [
        [peer_score(X, Y, kernel="rbf", C=C, gamma=kernel.gamma) for C in found.Cs]
        for kernel in found.kernels
    ]
    assert found.scores == pytest.approx(np.array(expected))
    assert found.scores[found.best] == pytest.approx(np.max(expected))


def test_the_map_is_yielded_cell_by_cell():
    work = tuning.score_map(Dataset.of(document_of(X, Y, True)), SVM(1.0, Linear()))
    steps = list(work)
    maps = [step.partial for step in steps if step.partial]
    assert [int(np.isfinite(each.scores).sum()) for each in maps] == list(range(7))
    assert [each.complete for each in maps] == [False] * 6 + [True]
    shares = [step.share for step in steps]
    assert shares == sorted(shares)


def test_each_fold_is_tuned_without_its_own_rows():
    X2 = X[:, [0, 1, 6, 9]]
    found = finished(evaluating(Request.of(document_of(X2, Y, True), Splitting(), tune=True)))
    Cs, chosen, predicted = found.tuning.score_map.Cs, [], []
    for train, test in FOLDS.split(X2, Y):
        chosen.append(max(Cs, key=lambda C: round(peer_score(X2[train], Y[train], C=C), 9)))
        predicted += svc(True, C=chosen[-1]).fit(X2[train], Y[train]).predict(X2[test]).tolist()
    assert len(set(chosen)) > 1
    assert [svm.C for svm in found.tuning.of_splits] == chosen
    assert found.predicted.tolist() == predicted
    assert max(Cs, key=lambda C: round(peer_score(X2, Y, C=C), 9)) == found.svm.C


def test_the_map_never_sees_a_hold_out():
    data, splitting = Dataset.of(document_of(X, Y, True)), Splitting(holdout=0.3)
    spoiled = data.raw.copy()
    spoiled[splitting.of(data)[0].test.ids] *= -100
    first, second = (
        finished(mapping(each, SVM(1.0, Linear()), splitting))
        for each in (data, replace(data, raw=spoiled))
    )
    assert (first.Cs, first.scores.tolist()) == (second.Cs, second.scores.tolist())


def test_the_grid_follows_the_unit_of_the_data():
    points = datasets.make_moons(100, noise=0.2, random_state=0)[0]
    near, far = (tuning.grid(points * unit, RBF(1.0)) for unit in (1, 100))
    assert near[0] == far[0]
    assert [k.gamma for k in far[1]] == pytest.approx([k.gamma / 1e4 for k in near[1]])
    near, far = (tuning.grid(points * unit, Linear()) for unit in (1, 100))
    assert far[0] == pytest.approx([C / 1e4 for C in near[0]])


def test_the_grid_reaches_the_c_that_small_features_need():
    """Proline is a thousand times the size of wine's other features."""
    assert max(tuning.grid(X, Linear())[0]) >= 10


@pytest.mark.parametrize("kernel", [Linear(), RBF(1.0)])
def test_points_that_are_all_the_same_have_a_grid(kernel):
    Cs, kernels = tuning.grid(np.ones((10, 2)), kernel)
    assert 1 in Cs
    assert kernel in kernels


def test_a_class_too_small_to_stratify_is_dealt_out():
    data = Dataset.of(document_of(np.zeros((13, 1)), np.array([0] * 10 + [1] * 3)))
    sizes = [split.test.class_sizes.tolist() for split in folds_of(data)]
    assert sizes == [[2, 1]] * 3 + [[2, 0]] * 2
