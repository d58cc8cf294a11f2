"""The Evaluate page, by real events, against scikit-learn."""

import math
from dataclasses import replace

import numpy as np
import pandas as pd
import pypdfium2
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from sklearn.datasets import load_iris
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import cross_val_predict, train_test_split

from solver import RBF
from svmgui.evaluation.tuning import ScoreMap
from svmgui.examples.generators import GENERATORS
from svmgui.ui.evaluation import page as page_module
from tests import jobs
from tests.evaluation.peers import FOLDS, document_of, imbalanced, svc
from tests.student import squashed

MOONS = GENERATORS["moons"].document(60, 0.3, seed=5)
X, Y = MOONS.points.copy(), MOONS.class_index.copy()


class Evaluating:
    def __init__(self, student):
        self.student, self.store = student, student.store
        student.choose("Evaluate the model")
        self.page = student.window.evaluator.page

    def wait(self):
        self.student.qtbot.waitUntil(lambda: not self.page.busy)
        return self

    def click(self, block, target):
        self.student.click_on(block, block.spots[target].center().toPoint())

    def tick(self, box):
        self.student.click_on(box, QPoint(6, box.height() // 2))

    def method(self, name):
        box = self.page.choices.method
        for _ in range(box.findText(name)):
            QTest.keyClick(box, Qt.Key.Key_Down)
        assert box.currentText() == name

    @property
    def text(self):
        blocks = (self.page.overview, self.page.map_block, self.page.details)
        return squashed("".join(b.accessibleDescription() for b in blocks if b.isVisible()))

    def shows_matrix(self, labels, predicted):
        rows = confusion_matrix(labels, predicted).tolist()
        return ";".join(f"{k}:{a}{b}" for k, (a, b) in enumerate(rows)) in self.text


def test_the_page_follows_the_document_and_its_cells_answer_clicks(launch):
    student = launch(document_of(X, Y, kernel=RBF(1.0)))
    assert student.window.evaluator.page is None
    user = Evaluating(student).wait()
    page, store = user.page, user.store
    predicted = cross_val_predict(svc(kernel="rbf", gamma=1), X, Y, cv=FOLDS)
    assert user.shows_matrix(Y, predicted)
    assert f"{np.mean(predicted == Y):.1%}" in user.text

    user.click(page.overview, "cell:0,1")
    assert store.scene.selected == np.flatnonzero((Y == 0) & (predicted == 1)).tolist() != []

    found = page.map.result
    user.click(page.map_block, "set:C=100.0,gamma=10.0")
    assert (store.document.C, store.document.kernel) == (100, RBF(10))
    assert user.wait().shows_matrix(
        Y, cross_val_predict(svc(kernel="rbf", C=100, gamma=10), X, Y, cv=FOLDS)
    )
    assert page.map.result is found

    student.drag(X[0], X[0] + 0.5, release=False)
    user.wait()
    assert (page.overview.outdated, page.save.isEnabled()) == (True, False)
    student.release(*(X[0] + 0.5))
    user.wait()
    assert np.array_equal(page.evaluation.result.data.raw, store.document.points)
    assert not page.overview.outdated

    student.press("Back to the lesson")
    assert student.panel.isVisible()


def test_a_cell_outside_the_pair_in_focus_moves_the_focus(launch):
    points, labels = load_iris(return_X_y=True)
    user = Evaluating(launch(document_of(points, labels), focus=(0, 1))).wait()
    user.click(user.page.overview, "cell:2,2")
    predicted = cross_val_predict(svc(), points, labels, cv=FOLDS)
    assert user.store.view.selection == set(np.flatnonzero((labels == 2) & (predicted == 2)))


def test_a_hold_out_with_baselines_tuning_and_a_report(launch, tmp_path):
    student = launch(document_of(X, Y, C=0.003))
    user = Evaluating(student)
    choices = user.page.choices
    user.method("Hold-out")
    QTest.keyClick(choices.seed, Qt.Key.Key_Up)
    user.tick(choices.compare)
    user.tick(choices.tune)
    user.wait()
    student.press("Use the tuned settings")
    train, test = train_test_split(range(60), test_size=0.3, stratify=Y, random_state=1)
    peer = svc(C=student.store.document.C).fit(X[train], Y[train])
    assert user.wait().shows_matrix(Y[test], peer.predict(X[test]))
    assert "Logisticregression" in user.text
    assert not user.page.use_tuned.isVisible()
    student.press("Save the report…")
    student.answer_file_dialog(tmp_path / "report.pdf")
    text = pypdfium2.PdfDocument(tmp_path / "report.pdf")[0].get_textpage().get_text_range()
    assert "Held out: 18 of the 60 rows · seed 1" in text


def test_a_test_file(launch, tmp_path):
    student = launch(document_of(X[:40], Y[:40]))
    user = Evaluating(student)
    user.method("Test file")
    assert "Choose a table" in user.wait().page.message.text()
    frame = pd.DataFrame({"label": Y, "x2": X[:, 1], "x1": X[:, 0]})[40:]
    frame.rename(columns={"x2": "b"}).to_csv(tmp_path / "other.csv", index=False)
    frame.to_csv(tmp_path / "test.csv", index=False)
    student.press("Choose…")
    student.answer_file_dialog(tmp_path / "other.csv")
    assert "lacks these columns: x2" in user.wait().page.message.text()
    student.press("other.csv")
    student.answer_file_dialog(tmp_path / "test.csv")
    assert user.wait().shows_matrix(Y[40:], svc().fit(X[:40], Y[:40]).predict(X[40:]))


def test_what_cannot_be_evaluated_is_explained(launch):
    student = launch("seven-points")
    user = Evaluating(student).wait()
    assert "too few for 5 folds" in user.page.message.text()
    student.store.load(replace(document_of(X, Y), C=math.inf))
    assert user.wait().page.message.text().endswith("overlap. Choose a soft margin.")
    assert user.page.map_block.isVisible()  # a click on it is a way out
    student.store.load(document_of(*imbalanced()))
    assert "nobetterthanguessing" in user.wait().text
    student.store.update_view(concealed=True)
    assert (user.wait().text, user.page.message.text()) == ("", "Solution hidden")


def test_the_map_fills_in_and_can_be_stopped_and_resumed(launch, qtbot, monkeypatch):
    monkeypatch.setattr(page_module, "mapping", jobs.half_a_map)
    student = launch(document_of(X, Y), step="generalisation")
    student.press("Evaluate the model")
    page = student.window.evaluator.page
    qtbot.waitUntil(lambda: page.evaluation.finished and isinstance(page.map.result, ScoreMap))
    assert "75.0" in page.map_block.accessibleDescription()
    qtbot.waitUntil(lambda: page.progress.value() == 50)
    student.press("Stop")
    student.store.select([0])
    qtbot.waitUntil(lambda: not page.busy)
    assert (page.status.text(), page.map.worker.process_id) == ("Stopped", None)
    student.press("Resume")
    assert page.map.worker.busy
    student.choose("Next")
    qtbot.waitUntil(lambda: not page.busy)
    assert student.panel.isVisible()


def test_practice_has_no_evaluation(launch):
    student = launch()
    student.keys("Ctrl+1")
    with pytest.raises(AssertionError):
        student.action("Evaluate the model")
