"""Choosing points from a table in the window, with the real dialogs."""

import threading
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QProgressDialog, QPushButton

from solver import RBF, Linear
from svmgui.files.table import delimited
from svmgui.ui import progress
from svmgui.ui.files.preview import Preview
from tests.paths import RELEASED, TABLES
from tests.student import labels_of

MISREAD = TABLES / "misread"
SCENE = RELEASED / "scene.svmlab"
SIX = [[1, 1], [2, 1.5], [1.5, 3], [4, 4], [5, 3.5], [4.5, 6]]


@pytest.fixture
def student(launch, monkeypatch):
    monkeypatch.setattr(progress, "DELAY", 60)  # so that a slow machine shows no progress dialog
    return launch("li-hang-7.1")


def showing(student, kind=QDialog):
    return [dialog for dialog in student.window.findChildren(kind) if dialog.isVisible()]


def open_file(student, path):
    student.choose("Open…")
    student.answer_file_dialog(path)


def preview_of(student, path):
    open_file(student, path)
    (preview,) = showing(student, Preview)
    return preview


def pick(combo, text):
    """From the opened list, with the keyboard."""
    row = combo.findText(text)
    assert row >= 0
    combo.showPopup()
    for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * row, Qt.Key.Key_Return):
        QTest.keyClick(combo.view(), key)


def notes(preview):
    return preview.notes.toPlainText().splitlines()


def can_be_used(preview):
    return preview.buttons.button(preview.buttons.StandardButton.Ok).isEnabled()


def the_six_as(student):
    """Use the points, which must be the six, and give the classes of the first and last three."""
    student.press("Use these points")
    document = student.store.document
    rows = zip(document.points.tolist(), labels_of(document), strict=True)
    names = {tuple(x): document.classes[int(y < 0)] for x, y in rows}
    assert len(document) == 6
    (low,), (high,) = ({names[tuple(x)] for x in part} for part in (SIX[:3], SIX[3:]))
    return low, high


@pytest.mark.parametrize(
    ("name", "classes", "said"),
    [
        ("id-headerless.data", ("B", "M"), ["may be a row number", "not used: column 1", "Every"]),
        ("class-named-NA.csv", ("EU", "NA"), ["as a class", "Every row"]),
        ("units-and-total.csv", ("no", "yes"), ["not used: name", "Line 2", "Line 9"]),
        ("orange-class-first.tab", ("small", "big"), ["not used: site", "Every row"]),
        ("plain.arff", ("small", "big"), ["Every row"]),
        ("comment-becomes-header.arff", ("small", "big"), ["Every row"]),
        ("course.mat", ("0", "1"), ["Every row"]),
        ("accents-utf8.csv", ("Vuë Bîrô-Doçlämâ", "dog"), ["Every row"]),
    ],
)
def test_the_preview_opens_on_the_right_points(student, name, classes, said):
    preview = preview_of(student, MISREAD / name)
    assert all(words in note for words, note in zip(said, notes(preview), strict=True))
    assert the_six_as(student) == classes


@pytest.mark.parametrize(
    ("name", "features", "count", "note"),
    [
        ("commented-row.csv", ("x", "y"), 3, "Line 5 is left out: it is a comment"),
        ("id-chinese-header.csv", ("长度", "重量"), 6, "Columns that are not used: 编号"),
        ("fraction-cells.csv", ("x1", "x2"), 4, "Every row is used."),
        ("comment-becomes-header.arff", ("length", "width"), 6, "Every row is used."),
    ],
)
def test_the_preview_takes_the_right_rows_and_columns(student, name, features, count, note):
    assert note in notes(preview_of(student, MISREAD / name))
    student.press("Use these points")
    assert (student.store.document.features, len(student.store.document)) == (features, count)


def test_one_feature_is_drawn_on_a_number_line(student):
    preview = preview_of(student, MISREAD / "root-cell.csv")
    assert preview.caption.text() == "x, on a number line."
    student.press("Use these points")
    assert student.store.document.features == ("x",)


def test_the_picture_passes_over_features_that_never_vary(student):
    preview = preview_of(student, MISREAD / "constant-first-columns.csv")
    assert preview.caption.text() == (
        "Across: x₁. Up: x₃. The picture shows 2 of the 4 features; the model uses all."
    )
    student.tick(preview.features, "column 1", "column 2")
    assert notes(preview)[0] == "Columns that are not used: column 1, column 2"
    assert the_six_as(student) == ("b", "g")


def test_a_pasted_exercise_in_three_dimensions_keeps_every_column(student):
    QApplication.clipboard().setText("1\t1\t3\t1\n2\t0\t3\t1\n1\t1\t1\t-1\n2\t0\t1\t-1\n")
    student.keys("Ctrl+V")
    student.press("Use these points")
    optimum = student.store.scene.optimum
    assert (optimum.theta, optimum.theta0) == ((0, 0, 1), -2)  # x₃ alone separates the classes


def test_a_few_of_500_columns_are_found_by_name_and_the_rest_are_kept(student, tmp_path):
    values = np.random.default_rng(0).normal(size=(12, 500)).round(3)
    rows = [[*(f"gene{k}" for k in range(500)), "class"]]
    rows += [[*map(str, row), "ab"[k % 2]] for k, row in enumerate(values.tolist())]
    (tmp_path / "t.csv").write_text("\n".join(map(",".join, rows)))
    preview = preview_of(student, tmp_path / "t.csv")
    assert preview.features.count.text() == "500 of 500 used"
    student.press("Untick all")
    assert (preview.verdict.text(), can_be_used(preview)) == ("Tick at least one feature.", False)
    QTest.keyClicks(preview.features.search, "GENE49")
    student.press("Tick all")
    student.tick(preview.features, "gene490")
    student.press("Use these points")
    document = student.store.document
    assert document.points.tolist() == values[:, [49, *range(491, 500)]].tolist()
    assert len(document.unused) == 490
    assert all(u.values.tolist() == values[:, u.position].tolist() for u in document.unused)


def test_a_kernel_matrix_is_refused(student):
    open_file(student, MISREAD / "precomputed.libsvm")
    (box,) = showing(student)
    assert isinstance(box, QMessageBox)
    assert "kernel matrix" in box.text()


@pytest.mark.parametrize(
    ("name", "doubt", "classes"),
    [
        ("label-first-type.csv", "Type, Nuts", ("Bar", "Cookie")),
        ("label-two-yes-no.csv", "late, member", ("No", "Yes")),
    ],
)
def test_a_doubt_about_the_label_waits_for_the_answer(student, name, doubt, classes):
    preview = preview_of(student, MISREAD / name)
    assert preview.verdict.text() == f"It is not clear which column is the label: {doubt}."
    assert (preview.label.currentText(), notes(preview), can_be_used(preview)) == ("", [], False)
    label, other = doubt.split(", ")
    pick(preview.label, label)
    if other == "Nuts":  # a column of numbers that is not the label is a feature
        student.tick(preview.features, other)
    assert notes(preview)[0] == f"Columns that are not used: {other}"
    assert the_six_as(student) == classes


def test_the_header_line_of_a_text_file_can_be_pointed_out(student, tmp_path):
    (tmp_path / "t.csv").write_text("2023,2024,result\n1,1.5,no\n2,2.5,no\n3,0.5,yes\n")
    preview = preview_of(student, tmp_path / "t.csv")
    QTest.keyClick(preview.header, Qt.Key.Key_Up)
    student.press("Use these points")
    assert (student.store.document.features, len(student.store.document)) == (("2023", "2024"), 3)


def test_na_can_be_chosen_as_a_class(student, tmp_path):
    (tmp_path / "t.csv").write_text("a,b,y\n1,1.5,Asia\n2,2.5,Europe\n3,0.5,NA\n4,4.5,Asia\n")
    preview = preview_of(student, tmp_path / "t.csv")
    pick(preview.positive, "NA")
    assert preview.verdict.text() == "NA (+1): 1 point  ·  Asia (−1): 2 points"


@pytest.mark.parametrize(
    ("name", "encoding", "classes"),
    [
        ("gbk-words.csv", "Simplified Chinese (GBK)", ("否", "是")),
        ("shift-jis.csv", "Japanese (Shift-JIS)", ("不合格", "合格")),
        ("cp1251.csv", "Cyrillic (CP1251)", ("нет", "да")),
    ],
)
def test_a_guessed_encoding_is_named_and_can_be_changed(student, name, encoding, classes):
    preview = preview_of(student, MISREAD / name)
    assert preview.encoding.currentText().startswith("guessed: CP")
    assert notes(preview)[0].startswith("The encoding was guessed as CP")
    pick(preview.encoding, "UTF-8")
    assert (preview.verdict.text(), can_be_used(preview)) == ("This is not text in utf-8.", False)
    pick(preview.encoding, encoding)
    assert not any("guessed" in note for note in notes(preview))
    assert the_six_as(student) == classes


def test_text_in_no_guessed_encoding_reaches_the_preview(student, tmp_path):
    (tmp_path / "t.csv").write_bytes("長さ、,b,y\n1,1.5,×\n2,2.5,○\n".encode("cp932") + b"\x81\x81")
    preview = preview_of(student, tmp_path / "t.csv")
    assert "choose its encoding" in preview.verdict.text()
    pick(preview.encoding, "Japanese (Shift-JIS)")
    assert preview.verdict.text() == "○ (+1): 1 point  ·  × (−1): 1 point"


def test_a_table_keeps_the_margin_and_kernel_and_a_scene_brings_its_own(student):
    student.store.edit(replace(student.store.document, C=10.0, kernel=RBF(0.5)))
    preview_of(student, MISREAD / "id-chinese-header.csv")
    student.press("Use these points")
    student.press("Don't save")
    document = student.store.document
    assert (len(document), document.C, document.kernel) == (6, 10, RBF(0.5))
    assert student.store.scene.optimum is not None
    assert not student.window.isWindowModified()
    student.window.activateWindow()
    open_file(student, SCENE)
    assert student.store.document.kernel == Linear()


@pytest.fixture
def cancelling(student, monkeypatch):
    """The first reading inside this lasts until the user cancels it, and must then end early."""

    @contextmanager
    def during(label):
        released, ended, seen, read = threading.Event(), Future(), [], delimited.read

        def slowly(text):
            released.wait(60)
            try:
                ended.set_result(read(text))
            except CancelledError:
                ended.set_result("early")
                raise

        def cancel():
            for dialog in showing(student, QProgressDialog):
                seen.append(dialog.labelText())
                QTest.mouseClick(dialog.findChild(QPushButton), Qt.MouseButton.LeftButton)

        monkeypatch.setattr(progress, "DELAY", 0)
        monkeypatch.setattr(delimited, "read", slowly)
        timer = QTimer(student.window, interval=0)
        timer.timeout.connect(cancel)
        timer.start()
        try:
            yield
        finally:
            timer.stop()
            released.set()
        assert (seen, ended.result(60)) == ([label], "early")

    return during


def test_opening_shows_progress_and_can_be_stopped(student, cancelling):
    before = student.store.document
    with cancelling("Reading cp1251.csv…"):
        open_file(student, MISREAD / "cp1251.csv")
    assert (showing(student), student.store.document) == ([], before)


def test_stopping_a_rereading_leaves_the_preview_as_it_was(student, cancelling):
    preview = preview_of(student, MISREAD / "cp1251.csv")
    before = preview.encoding.currentText(), preview.verdict.text()
    with cancelling("Reading cp1251.csv…"):
        pick(preview.encoding, "Cyrillic (CP1251)")
    assert (preview.encoding.currentText(), preview.verdict.text()) == before
    assert can_be_used(preview)
