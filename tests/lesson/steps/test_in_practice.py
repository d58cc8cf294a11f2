"""The steps `scaling`, `imbalance` and `baselines`, against scikit-learn."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.model_selection import cross_val_predict
from sklearn.neighbors import KNeighborsClassifier

from solver import RBF
from svmgui.document import edits
from svmgui.geometry.neighbours import vote_score
from svmgui.lesson.course import STEPS
from svmgui.lesson.steps.baselines import FITS
from svmgui.lesson.steps.scaling import COMPARISON
from svmgui.ui.canvas.layers import comparisons
from tests.evaluation.peers import FOLDS, document_of, svc
from tests.lesson.states import example, scene
from tests.paths import ROOT


def values(here):
    return STEPS[here.step.id].values(here)


@pytest.mark.parametrize("standardised", [False, True])
@pytest.mark.parametrize(
    ("settings", "theirs"), [({}, {}), ({"kernel": RBF(0.5)}, {"kernel": "rbf", "gamma": 0.5})]
)
def test_both_scalings_are_fitted_whichever_the_canvas_shows(standardised, settings, theirs):
    X, y = load_wine(return_X_y=True)
    X, y = X[40:120, [0, 9]], y[40:120]
    here = scene(document_of(X, y, standardised, **settings), "scaling", decade=1)
    found, stretched = here.result_of(COMPARISON), X * (10, 1)
    for fit, peer in ((found.raw, svc(**theirs)), (found.standardised, svc(True, **theirs))):
        expected = -peer.fit(stretched, y).decision_function(stretched)
        assert fit.score(here.document.points) == pytest.approx(expected, abs=0.02)
        assert fit.wrong == (peer.predict(stretched) != y).sum()
        assert fit.held_out_wrong == (cross_val_predict(peer, stretched, y, cv=FOLDS) != y).sum()
    training, _ = next(FOLDS.split(X, y))
    assert found.training_rows.mean == pytest.approx(stretched[training].mean(axis=0))
    assert found.all_rows.scale == pytest.approx(stretched.std(axis=0))


def test_other_units_move_only_the_raw_fit(launch):
    student = launch("wine-units", step="scaling", equal_axes=False)
    seen = []
    for position in (1, 5):
        student.slide("first feature", position)
        student.store.finish()
        seen.append(student.store.scene.result_of(COMPARISON))
    small, large = seen
    assert small.standardised.score.theta == pytest.approx(large.standardised.score.theta)
    assert (small.raw.wrong, large.raw.wrong) == (11, 1)  # as SVC has it
    assert {"raw units", "standardised"} <= set(student.labels)


def slide_to(student, threshold):
    here = student.store.scene
    (slider,) = here.step.controls[0].of(here)
    stops = [slider.moved(here, position).threshold for position in range(slider.last + 1)]
    student.slide("threshold τ", stops.index(threshold))


def test_a_rare_class_is_found_by_a_threshold_or_by_its_own_c(launch):
    student = launch("rare", step="imbalance")
    X, common = student.store.document.points, student.store.document.class_index
    scores = -svc(C=0.1).fit(X, common).decision_function(X)
    shown = values(student.store.scene)
    assert shown["confusion"] == [[0, 10], [0, 190]]
    assert shown["figures"] == shown["guess"] == ["95.0%", "0.0%", "–"]
    assert float(shown["roc"]["auc"]) == pytest.approx(roc_auc_score(1 - common, scores), abs=1e-3)

    slide_to(student, -0.8)
    expected = confusion_matrix(common, scores <= -0.8)
    assert values(student.store.scene)["confusion"] == expected.tolist()
    assert "threshold  f = −0.8" in student.labels
    view = STEPS["imbalance"].clicked(student.store.scene, "1,0")
    assert view.selection == set(np.flatnonzero((common == 1) & (scores > -0.8)))

    slide_to(student, 0)
    student.press("Balance the classes' C")
    student.store.finish()
    balanced = svc(C=0.1, class_weight="balanced").fit(X, common).predict(X)
    shown = values(student.store.scene)
    assert shown["confusion"] == confusion_matrix(common, balanced).tolist()
    assert 0 < shown["confusion"][0][0] < shown["confusion"][1][0], "accuracy falls"
    assert shown["unweighted"] == shown["guess"]
    assert "with the same C for all" in student.labels


@pytest.mark.parametrize("threshold", [-0.5, 0.0, 0.7])
def test_the_curve_is_of_the_rare_class_when_that_is_minus_one(threshold):
    X = np.random.default_rng(3).normal(size=(60, 2))
    rare = (np.arange(60) < 12).astype(int)
    X[:12] += 1.5
    shown = values(scene(document_of(X, rare), "imbalance", threshold=threshold))
    scores = svc().fit(X, rare).decision_function(X)
    (found, missed), (alarms, _) = expected = confusion_matrix(1 - rare, -scores > threshold)
    assert shown["confusion"] == expected.tolist()
    assert shown["here"] == [round(1000 * alarms / 48), round(1000 * found / (found + missed))]
    assert float(shown["roc"]["auc"]) == pytest.approx(roc_auc_score(rare, scores), abs=3e-3)


def test_the_baselines_of_a_weighted_pair_are_scikit_learns():
    X, y = load_wine(return_X_y=True)
    X = X[:, :2]
    document = document_of(X, y, class_weights=(1.0, 3.0, 0.5))
    here = scene(replace(document, query=(13.0, 2.0)), "baselines", focus=(1, 2))
    own, positive, weights = X[y > 0], y[y > 0] == 1, {True: 3.0, False: 0.5}
    peers = {
        "logistic": LogisticRegression(class_weight=weights, max_iter=1000),
        "perceptron": Perceptron(class_weight=weights),
        "knn": KNeighborsClassifier(),
    }
    places = np.random.default_rng(0).uniform(own.min(axis=0), own.max(axis=0), (300, 2))
    for name, peer in peers.items():
        fit = here.result_of(FITS)[name]
        assert fit.wrong == (peer.fit(own, positive).predict(own) != positive).sum()
        assert np.array_equal(fit.score(places) > 0, peer.predict(places))
    shown, logistic = values(here), peers["logistic"]
    assert shown["probability"] == f"{logistic.predict_proba([(13, 2)])[0, 1]:.1%}"
    row = shown["point"]["n"] - 1
    loss = -logistic.predict_log_proba(X[[row]])[0, int(y[row] == 1)]
    assert shown["rows"][1]["loss"][1].value == pytest.approx(loss, rel=1e-3)


@pytest.mark.parametrize("labels", [(1, -1), (1, 1, -1), (1, 1, 1, -1), (1, 1, -1, -1)])
def test_when_every_point_votes_there_is_no_boundary(labels):
    points = np.arange(len(labels), dtype=float)[:, None]
    assert vote_score(points, np.array(labels), len(labels)) is None


def test_dragging_a_far_point_moves_the_logistic_boundary_alone(launch, qtbot):
    student = launch("far-point", step="baselines")
    assert {"SVM", "Logistic regression", "Perceptron", "Nearest neighbours"} <= set(student.labels)
    before = student.store.scene
    student.drag((2, 4.5), (0, 4.5), release=False)
    assert student.store.scene.latest(FITS), "the boundaries stay while they are fitted again"
    qtbot.waitUntil(lambda: not student.store.scene.unfinished)
    after = student.store.scene
    X, y = after.task.points, after.task.labels
    theta = after.latest(FITS)["logistic"].score.theta
    assert theta == pytest.approx(LogisticRegression().fit(X, y).coef_[0])
    assert theta != pytest.approx(before.latest(FITS)["logistic"].score.theta, rel=0.01)
    assert after.optimum.theta == before.optimum.theta
    student.release(0, 4.5)
    student.store.load(example("three-features"))
    assert not student.store.scene.latest(FITS), "other data have no earlier boundary"


def test_a_view_that_cannot_show_a_boundary_says_so():
    document = edits.delete(example("iris-4"), set(range(0, 100, 2)))
    said = comparisons.remark(scene(document, "baselines"))
    assert said.endswith("truly: Logistic regression, Perceptron, Nearest neighbours.")
    assert comparisons.remark(scene(document, "scaling")).endswith("truly: raw units.")
    assert not comparisons.remark(scene("3 features", "baselines", camera=(0.5, 0.5)))


def test_the_window_never_imports_scikit_learn():
    script = """
import sys
from svmgui import app
from svmgui.examples.catalogue import EXAMPLES
from svmgui.lesson.blocks import Part, request
from svmgui.state.store import Store
from svmgui.view.view import View
application = app.application()
store = Store(EXAMPLES["wine-units"].document(), View())
for step in ("scaling", "imbalance", "baselines"):
    store.update_view(step=step)
    store.finish()
    assert not store.scene.unfinished and request(store.scene, Part.LIVE, 400)
store.worker.stop()
assert "sklearn" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
