"""Text that is still being typed when a command is given."""

import json
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from svmgui.examples.catalogue import EXAMPLES
from svmgui.files import opening
from tests.student import COLUMNS, X1


def in_a_cell(student, text, line=0):
    student.click_on(*student.cell(line, X1))
    student.table.setFocus()
    student.type(text)


def in_the_box_for_C(student, text):
    box = student.window.parameters.editors["C"].box
    box.setFocus()
    box.selectAll()
    student.type(text)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "scene.svmlab"


@pytest.fixture
def student(launch, path, tmp_path):
    """With (3, 2) and (1, 1) and C = 1 saved, in a window that asks before closing."""
    student = launch(replace(EXAMPLES["two-points"].document(), C=1.0))
    student.window.files.persist_in(tmp_path / "home")
    student.keys("Ctrl+S")
    student.answer_file_dialog(path)
    student.window.status.clearMessage()
    return student


def saved(path):
    document = opening.read(path).document
    return document.points[0, 0], document.C


def asks_to_save(student):
    return any(box.isVisible() for box in student.window.findChildren(QMessageBox))


@pytest.mark.parametrize(("type_", "wanted"), [(in_a_cell, (7, 1)), (in_the_box_for_C, (3, 7))])
def test_saving_includes_it(student, path, type_, wanted):
    type_(student, "7")
    student.keys("Ctrl+S")
    assert saved(path) == wanted
    assert not student.window.isWindowModified()


def test_an_export_includes_it(student, tmp_path):
    in_a_cell(student, "7")
    student.keys("Ctrl+E")
    student.answer_file_dialog(tmp_path / "model.json")
    assert json.loads((tmp_path / "model.json").read_text())["theta"] == pytest.approx(
        [12 / 37, 2 / 37]  # 2d/‖d‖², where d = (7, 2) − (1, 1)
    )


def test_a_copy_includes_it(student):
    in_a_cell(student, "7.25")
    student.choose("Copy the table as LaTeX")
    assert "7.25" in QApplication.clipboard().text()


@pytest.mark.parametrize("type_", [in_a_cell, in_the_box_for_C])
@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda student: student.keys("Ctrl+N"), id="new"),
        pytest.param(lambda student: student.keys("Ctrl+Q"), id="quit"),
        pytest.param(lambda student: student.window.windowHandle().close(), id="title bar"),
    ],
)
def test_it_is_not_discarded_without_asking(student, type_, leave):
    type_(student, "7")
    leave(student)
    assert asks_to_save(student)


def test_a_menu_opens_on_the_document_with_it(student):
    in_a_cell(student, "7")
    student.window.files.menu.popup(student.window.pos())
    assert student.places[0] == (7, 2)
    student.window.files.menu.close()


@pytest.mark.parametrize("type_", [in_a_cell, in_the_box_for_C])
def test_what_cannot_be_used_holds_the_command_back_until_it_is_cancelled(student, path, type_):
    type_(student, "7x")
    student.keys("Ctrl+S")
    assert "Correct it, or press Esc" in student.window.status.currentMessage()
    assert QApplication.focusWidget().text() == "7x"
    assert not student.window.close()
    student.keys("Esc", "Ctrl+S")
    assert student.window.status.currentMessage().startswith("Saved")
    assert saved(path) == (3, 1)


def test_half_a_point_is_marked_as_not_saved(student):
    in_a_cell(student, "7", line=2)
    student.keys("Ctrl+S")
    row = [student.table.model().index(2, column).data() for column in range(len(COLUMNS))]
    assert (row[X1], row[COLUMNS.status]) == ("7", "not saved until it has both coordinates")
