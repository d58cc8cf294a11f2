"""Opening, saving and exporting with the real menus and dialogs."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.files import opening
from svmgui.models import student_edits
from svmgui.ui import pictures
from svmgui.ui.files.preview import Preview
from svmgui.ui.message_boxes import report_exceptions
from svmgui.view.view import Flag
from tests.budgets import HOUR
from tests.paths import RELEASED, ROOT, TABLES
from tests.student import LEFT, PLAIN

SCENE = RELEASED / "scene.svmlab"
IRIS = ROOT / "resources" / "data" / "iris.csv"


@pytest.fixture
def student(launch):
    return launch("li-hang-7.1")


@pytest.fixture
def kept(student, tmp_path):
    """The same, in a window that autosaves and asks before closing."""
    student.window.files.persist_in(tmp_path / "home")
    return student


def showing(student, kind=QDialog):
    return [dialog for dialog in student.window.findChildren(kind) if dialog.isVisible()]


def answer(student, button="OK"):
    """Close the message that is showing, and give its text."""
    (box,) = showing(student, QMessageBox)
    text = box.text()
    student.press(button)
    student.window.activateWindow()
    student.settle()
    return text


def open_file(student, path):
    student.choose("Open…")
    student.answer_file_dialog(path)


def pick(combo, text):
    """With the arrow keys."""
    steps = combo.findText(text) - combo.currentIndex()
    for _ in range(abs(steps)):
        QTest.keyClick(combo, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)
    assert combo.currentText() == text


def paste(student, text):
    QApplication.clipboard().setText(text)
    student.keys("Ctrl+V")


HOURS_AND_ATTENDANCE = "hours,attendance,label\n2,50,a\n4,70,a\n5,74,a\n7,85,b\n8,95,b\n6,80,b"


def test_unlike_units_fill_the_canvas_until_an_example_is_loaded(student):
    paste(student, HOURS_AND_ATTENDANCE)
    student.press("Use these points")
    across = student.at(8, 95).x() - student.at(2, 50).x()
    assert across > student.canvas.plot.rect.width() / 2
    context = student.context()
    (caption,) = (p for p in context.labels.placed if p.text.string.startswith("boundary"))
    middles = np.reshape(caption.boxes, (-1, 2, 2)).mean(axis=1)
    assert not context.labels.on_a_line(np.hstack([middles - 5, middles + 5])).any()
    student.choose("Seven points")
    assert student.canvas.plot.scale[0] == pytest.approx(-student.canvas.plot.scale[1])


def test_the_preview_can_keep_one_scale_for_both_axes(student):
    paste(student, HOURS_AND_ATTENDANCE)
    (preview,) = showing(student, Preview)
    QTest.keyClick(preview.equal_axes, Qt.Key.Key_Space)
    pick(preview.negative, "all the others")  # which must leave the tick alone
    student.press("Use these points")
    assert len(student.places) == 6
    assert student.canvas.plot.scale[0] == pytest.approx(-student.canvas.plot.scale[1])


def test_a_table_comes_in_through_the_preview_with_its_names(student):
    open_file(student, TABLES / "ragged.csv")
    (preview,) = showing(student, Preview)
    combos = (preview.label, preview.positive, preview.negative)
    assert [c.currentText() for c in combos] == ["결과", "합격", "불합격"]
    assert [line[:6] for line in preview.notes.toPlainText().splitlines()] == ["Line 4", "Line 8"]
    assert len(student.store.document) == 3
    student.press("Use these points")
    assert student.store.scene.optimum.theta == (-2, 4)
    assert student.table.model().headerData(1, Qt.Orientation.Horizontal) == "공부 시간"
    assert not student.window.isWindowModified()


def test_features_classes_and_standardising_are_chosen_in_the_preview(student):
    open_file(student, IRIS)
    (preview,) = showing(student, Preview)
    student.tick(preview.features, "sepal length (cm)", "petal length (cm)")
    assert preview.verdict.text().count("50 points") == 3
    assert not preview.positive.isVisible()
    QTest.keyClick(preview.every_class, Qt.Key.Key_Space)
    pick(preview.positive, "setosa")
    assert "different classes" in preview.verdict.text()
    assert not preview.buttons.button(preview.buttons.StandardButton.Ok).isEnabled()
    pick(preview.negative, "all the others")
    QTest.keyClick(preview.standardise, Qt.Key.Key_Space)
    assert preview.verdict.text() == "setosa (+1): 50 points  ·  not setosa (−1): 100 points"
    student.press("Use these points")
    document = student.store.document
    assert document.features == ("z(sepal width (cm))", "z(petal width (cm))")
    assert [u.name for u in document.unused] == ["sepal length (cm)", "petal length (cm)"]
    assert document.points.std(axis=0) == pytest.approx([1, 1])


def test_a_paste_with_a_doubtful_comma_waits_for_the_answer_and_counts_as_unsaved(student):
    paste(student, "a\tb\ty\n1,250\t1\tno\n3\t2\tyes\n")
    (preview,) = showing(student, Preview)
    assert "“1,250” on line 2 may mean 1250 or 1.25" in preview.verdict.text()
    pick(preview.decimal, "comma: 1.234,5")
    student.press("Use these points")
    assert student.store.document.points.tolist() == [[1.25, 1], [3, 2]]
    assert student.window.isWindowModified()


def test_a_file_dropped_on_the_canvas_opens(student):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(SCENE))])
    at = student.canvas.mapTo(student.window, QPoint(200, 200))
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(at.toPointF(), Qt.DropAction.CopyAction, mime, LEFT, PLAIN)
        QApplication.sendEvent(student.window.windowHandle(), event)
    student.qtbot.waitUntil(lambda: len(student.store.document) == 5)


def test_a_scene_opens_as_it_was_prepared_even_from_practice(student):
    student.keys("Ctrl+1")
    open_file(student, SCENE)
    view, plot = student.store.view, student.canvas.plot
    assert (view.step, view.unfolded, view.flags) == ("kkt", 2, {Flag.ANSWER})
    assert (view.locked, view.concealed) == (False, False)
    assert [*plot.low, *plot.high] == pytest.approx([-1, -2, 4, 3])
    assert student.window.windowHandle().title() == "scene.svmlab — Margin Lab"


def test_saving_and_the_modified_mark(student, tmp_path):
    path, window = tmp_path / "mine.svmlab", student.window
    student.click(4, 2)
    assert window.isWindowModified()
    student.keys("Ctrl+S")
    student.answer_file_dialog(tmp_path / "mine")
    assert (len(opening.read(path).document), window.isWindowModified()) == (4, False)
    student.choose("Undo")
    assert window.windowHandle().title() == "mine.svmlab* — Margin Lab"
    student.choose("Redo")
    assert not window.isWindowModified()
    student.click(2, 3)
    student.choose("Save")
    assert (len(opening.read(path).document), showing(student)) == (5, [])


def test_an_example_is_never_saved_over_the_open_file(student, tmp_path):
    path = Path(shutil.copy(SCENE, tmp_path))
    open_file(student, path)
    student.choose("Two points")
    assert (student.window.files.document_file.path, student.window.isWindowModified()) == (
        None,
        False,
    )
    student.choose("Undo")
    assert (student.window.files.document_file.path, student.window.isWindowModified()) == (
        path,
        False,
    )


def test_unsaved_work_that_is_out_of_sight_still_counts(student):
    student.click(4, 2)
    student.choose("Two points")
    assert student.window.isWindowModified()


@pytest.mark.parametrize(("button", "points"), [("Cancel", 4), ("Don't save", 5), ("Save", 5)])
def test_opening_asks_before_discarding(student, tmp_path, button, points):
    student.click(4, 2)
    open_file(student, shutil.copy(SCENE, tmp_path / "second.svmlab"))
    answer(student, button)
    if button == "Save":
        assert len(student.store.document) == 4
        student.answer_file_dialog(tmp_path / "first.svmlab")
        assert len(opening.read(tmp_path / "first.svmlab").document) == 4
    assert len(student.store.document) == points


@pytest.mark.parametrize(("button", "points"), [("Save", 6), ("Don't save", 5)])
def test_reopening_the_current_file_shows_what_it_holds_after_the_prompt(
    student, tmp_path, button, points
):
    path = Path(shutil.copy(SCENE, tmp_path))
    open_file(student, path)
    student.click(3, 2)
    open_file(student, path)
    answer(student, button)
    assert len(student.places) == len(opening.read(path).document) == points
    assert (student.window.isWindowModified(), showing(student)) == (False, [])


def test_saving_in_practice_writes_the_problem_and_leaves_the_students_file(student, tmp_path):
    path = Path(shutil.copy(SCENE, tmp_path))
    open_file(student, path)
    student.click(3, 2)
    student.keys("Ctrl+1", "Ctrl+S")
    student.answer_file_dialog(tmp_path / "problem.svmlab")
    assert opening.read(tmp_path / "problem.svmlab").document.same_problem(student.store.document)
    assert path.read_bytes() == SCENE.read_bytes()
    student.press("Stop practising")
    assert student.window.windowHandle().title() == "scene.svmlab* — Margin Lab"


def test_practice_neither_marks_the_work_nor_is_saved_in_its_place(student, tmp_path):
    path = Path(shutil.copy(SCENE, tmp_path))
    open_file(student, path)
    student.keys("Ctrl+1")
    student.store.edit(student_edits.reverse(student.store.document))
    student.store.leave()
    assert not student.window.isWindowModified()
    student.click(1, 1)
    student.keys("Ctrl+1")
    student.choose("New")
    answer(student, "Save")
    assert (len(opening.read(path).document), len(student.store.document)) == (6, 0)


def test_a_damaged_file_leaves_the_work_alone(student, tmp_path):
    (tmp_path / "cut.svmlab").write_bytes(SCENE.read_bytes()[:200])
    student.click(4, 2)
    before = student.store.document
    open_file(student, tmp_path / "cut.svmlab")
    assert "Could not read cut.svmlab\n\nThe file is damaged" in answer(student)
    assert student.store.document is before
    assert student.window.isWindowModified()


def test_a_failed_save_keeps_the_window_open_and_the_work_marked(kept, tmp_path):
    (tmp_path / "gone").mkdir()
    open_file(kept, shutil.copy(SCENE, tmp_path / "gone"))
    shutil.rmtree(tmp_path / "gone")
    kept.click(3, 2.5)
    kept.window.close()
    answer(kept, "Save")
    assert "Could not write" in answer(kept)
    assert kept.window.isVisible()
    assert kept.window.isWindowModified()


def test_autosave_waits_for_a_drag_to_end_and_goes_when_the_work_is_given_up(kept, tmp_path):
    timer = kept.window.files.recovery.findChild(QTimer)

    def saved():
        return [opening.read(path).document for path in tmp_path.glob("home/autosave/*.svmlab")]

    timer.setInterval(int(1000 * HOUR))  # or on a slow machine it would fire before the drag
    kept.click(4, 2)
    kept.drag((3, 3), (2, 3), release=False)
    assert timer.isActive()
    timer.setInterval(0)
    kept.qtbot.waitUntil(lambda: not timer.isActive())
    assert not saved()
    kept.release(2, 3)
    kept.qtbot.waitUntil(lambda: bool(saved()))
    assert saved()[0].points.tolist() == [[2, 3], [4, 3], [1, 1], [4, 2]]
    kept.window.close()
    answer(kept, "Cancel")
    assert kept.window.isVisible()
    kept.window.close()
    answer(kept, "Don't save")
    assert not kept.window.isVisible()
    assert not list(tmp_path.glob("home/autosave/*"))


def test_an_autosave_that_cannot_be_read_is_set_aside(kept, tmp_path):
    (tmp_path / "home" / "autosave").mkdir(parents=True)
    (tmp_path / "home" / "autosave" / "a.svmlab").write_text("{")
    kept.window.files.recovery.at_start_up(recover=True)
    assert "a.unreadable" in answer(kept)
    assert [path.name for path in tmp_path.glob("home/autosave/*")] == ["a.unreadable"]
    assert len(kept.store.document) == 3


def test_recent_files(kept, tmp_path):
    first, second = (shutil.copy(SCENE, tmp_path / name) for name in ("R&D, 1.svmlab", "b.svmlab"))
    open_file(kept, first)
    open_file(kept, second)
    menu = kept.window.files.recent.menu
    menu.aboutToShow.emit()
    assert [a.text().split("  ")[0] for a in menu.actions()] == ["b.svmlab", "R&&D, 1.svmlab"]
    menu.actions()[1].trigger()
    assert kept.window.files.document_file.path == first


def test_names_are_not_markup_anywhere(launch):
    names = {"features": ("<b>#panic(1)", "$a_{0}"), "classes": ("<i>{x}", '*"]')}
    student = launch(edits.add(Document(**names), [(3, 3), (1, 1)], [1, -1]), step="prediction")
    student.hover(3, 3)
    assert "<i>{x} (+1)" in student.canvas.tooltip.text()
    assert student.canvas.tooltip.textFormat() == Qt.TextFormat.PlainText
    for pdf in (student.handout(), pictures.of_canvas(student.canvas).pdf()):
        pages = pypdfium2.PdfDocument(pdf)
        assert "<b>#panic(1)" in "".join(page.get_textpage().get_text_range() for page in pages)


def test_the_model_and_the_figure_from_the_export_menu(student, tmp_path):
    student.choose("Model as JSON…")
    student.answer_file_dialog(tmp_path / "m.json")
    model = json.loads((tmp_path / "m.json").read_bytes())
    assert (model["theta"], model["theta0"]) == ([0.5, 0.5], -2)
    student.choose("PNG at 3×")
    student.choose("Figure as PNG…")
    student.answer_file_dialog(tmp_path / "f.png")
    assert QImage(str(tmp_path / "f.png")).size() == student.canvas.size() * 3


def test_the_clipboard(student):
    student.choose("Copy the figure")
    image, at = QApplication.clipboard().image(), student.at(4, 3) * 2
    assert image.size() == student.canvas.size() * 2
    assert image.pixelColor(at).name() == "#0072b2"
    student.choose("Copy the table as LaTeX")
    assert r"2 & $4$ & $3$ & $+1$ & $\frac{3}{2}$ & $0$" in QApplication.clipboard().text()
    student.choose("Copy the result as LaTeX")
    assert r"\theta_0 &= -2" in QApplication.clipboard().text()


def test_a_hidden_solution_cannot_be_exported(student):
    def offered():
        return {action.text() for action in student.exports if action.isEnabled()}

    before = offered()
    student.store.update_view(concealed=True)
    assert before - offered() >= {
        text for text in before if "Model" in text or "able" in text or "result" in text
    }
    assert "Model as ONNX…" in before - offered()
    assert {"Figure as SVG…", "Handout as PDF…"} <= offered()


def test_a_format_that_cannot_hold_the_model_says_so_before_asking_for_a_name(student):
    paste(student, "1,2,a\n3,5,b\n")
    showing(student, Preview)[0].standardise.setChecked(True)
    student.press("Use these points")
    student.window.commands.kernels[2].trigger()
    student.choose("Model for LIBSVM…")
    assert "cannot standardise" in answer(student)
    assert not showing(student)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_shows_a_message_and_keeps_the_points(student, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_exceptions(student.window)
    before = student.store.document
    with monkeypatch.context() as broken:
        broken.setattr(edits, "add_to_classes", lambda *arguments: 1 / 0)
        at = student.at(4, 2)  # posted, as an exception inside QTest.mouseClick crashes PySide
        for kind, held in (
            (QEvent.MouseButtonPress, LEFT),
            (QEvent.MouseButtonRelease, Qt.NoButton),
        ):
            event = QMouseEvent(kind, at, at, LEFT, held, PLAIN)
            QApplication.postEvent(student.canvas.viewport(), event)
        student.qtbot.waitUntil(lambda: bool(showing(student)))
    assert "Your points are safe.\n\nZeroDivisionError" in answer(student)
    assert student.store.document is before
    student.click(4, 2)
    assert len(student.store.document) == 4
