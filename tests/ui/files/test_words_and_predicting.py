"""Words, blanks and predictions in the window."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.files import lab
from svmgui.lesson.steps.scaling import COMPARISON
from svmgui.ui.features_dialog import FeaturesDialog
from svmgui.ui.table.view import PointsTable
from tests.evaluation.peers import confusion
from tests.loans import loans, pipeline
from tests.paths import TABLES
from tests.ui.files.test_preview import preview_of, showing

LOANS = loans(30)
BLANK = LOANS["age"].isna().to_numpy()
FEATURES = ["age", *(f"city={c}" for c in ("Busan", "Daegu", "Jeju", "Seoul")), "income"]


@pytest.fixture
def student(launch, tmp_path):
    """With the table open, standardised, under a soft margin."""
    student = launch(Document(C=1.0))
    LOANS.to_csv(tmp_path / "loans.csv", index=False)
    preview = preview_of(student, tmp_path / "loans.csv")
    for box in (preview.one_hot, preview.fill, preview.standardise):
        assert box.isVisible()
        box.click()
    assert "“name” seldom recur" in preview.notes.toPlainText()
    assert preview.cells.horizontalHeaderItem(2).text() == "x₂–x₅\ncity"
    assert preview.caption.text().startswith("Across: z(age). Up: z(income).")
    student.press("Use these points")
    student.settle()
    return student


def test_a_plain_table_has_no_such_controls(launch):
    preview = preview_of(launch(), TABLES / "misread" / "id-headerless.data")
    assert not (preview.one_hot.isVisible() or preview.fill.isVisible())


def test_filled_values_are_marked_and_remembered(student):
    store, table = student.store, student.window.findChild(PointsTable).points
    assert list(store.document.raw_features) == [*FEATURES, "owns=flat", "owns=house"]
    assert store.document.raw_points[BLANK, 0] == pytest.approx(LOANS["age"].mean())
    assert [text == "[0]" for text in student.column(1)[:30]] == BLANK.tolist()
    assert "was blank" in table.index(2, 1).data(Qt.ItemDataRole.ToolTipRole)

    table.setData(table.index(2, 1), "1.5")
    store.edit(edits.delete(store.document, {0}))
    again = lab.decode(lab.encode(store.document, store.view).decode()).document
    for document in (store.document, again):
        assert np.flatnonzero(document.filled[:, 0]).tolist() == [8, 15, 22]
        assert list(document.categories) == ["city", "owns"]
    store.undo()
    store.undo()
    assert store.document.filled[:, 0].tolist() == BLANK.tolist()


def test_the_features_dialog_keeps_the_blanks(student):
    def change(*names, fill=False):
        student.choose("Features…")
        (dialog,) = showing(student, FeaturesDialog)
        student.tick(dialog.checklist, *names)
        if fill:
            dialog.fill.click()
            dialog.delete_incomplete.click()
        student.press("OK")
        return student.store.document

    assert np.isnan(change("age", "city=Jeju").unused[0].values).tolist() == BLANK.tolist()
    assert change("age").filled[:, 0].tolist() == BLANK.tolist()
    dropped = change(fill=True)
    assert (len(dropped), dropped.filling) == (len(LOANS.dropna()), None)


def test_the_scaling_step_fills_the_blanks_too(student):
    student.store.update_view(step="scaling")
    student.settle()
    found = student.store.scene.result_of(COMPARISON)
    assert found.all_rows.mean[0] == pytest.approx(LOANS["age"].mean())
    right = np.trace(confusion(pipeline(True), LOANS, LOANS["label"]))
    assert found.standardised.held_out_wrong == len(LOANS) - right


@pytest.mark.parametrize("saved", [False, True])
def test_predicting_a_table(student, tmp_path, saved):
    new, out = tmp_path / "new.csv", tmp_path / "out.csv"
    (frame := loans(12, seed=1).drop(columns="label")).to_csv(new, index=False)
    if saved:
        student.choose("Model as JSON…")
        student.answer_file_dialog(tmp_path / "model.json")
    student.choose("With a saved model…" if saved else "With the current model…")
    for path in [tmp_path / "model.json"] * saved + [new, out]:
        student.answer_file_dialog(path)
    (box,) = showing(student, QMessageBox)
    assert box.text().startswith("Rows predicted: 12 of 12")
    scores = pipeline(True).fit(LOANS, LOANS["label"]).decision_function(frame)
    assert pd.read_csv(out)["score"].tolist() == pytest.approx(scores, abs=1e-4)
