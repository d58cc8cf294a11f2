"""Unsaved work outlives whatever replaces it, and one window does not overwrite another's."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QDialog

from svmgui.files import opening
from svmgui.ui.files import recovery
from tests.paths import RELEASED

SCENE = RELEASED / "scene.svmlab"  # five points
MINE = [(3, 2), (1, 1), (3, 1)]  # the example "Two points", and a click


@pytest.fixture
def start(launch, tmp_path, monkeypatch):
    """A window that autosaves as soon as it is idle, and asks before closing."""
    monkeypatch.setattr(recovery, "DELAY_MS", 0)

    def started(path=None):
        student = launch("two-points", step="functional-margin")
        student.window.files.persist_in(tmp_path / "home")
        if path:
            student.window.files.opener.open(path)
            student.settle()
        return student

    return started


@pytest.fixture
def working(start):
    student = start()
    student.click(3, 1)
    return student


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(SCENE, tmp_path))


def places(path):
    return [tuple(place) for place in opening.read(path).document.points.tolist()]


@pytest.fixture
def autosaved(tmp_path):
    def read(student):
        student.settle()
        return sorted(map(places, tmp_path.glob("home/autosave/*.svmlab")))

    return read


def generate(student):
    student.choose("Choose size and noise…")
    (dialog,) = (d for d in student.window.findChildren(QDialog) if d.isVisible())
    dialog.accept()


REPLACEMENTS = {
    "step's example": lambda student: student.press("Load this step's example"),
    "examples menu": lambda student: student.choose("Seven points"),
    "generator": generate,
    "practice": lambda student: student.keys("Ctrl+1"),
    "two examples": lambda student: [student.choose(n) for n in ("Seven points", "Two points")],
    "practice, then an example": lambda s: (s.keys("Ctrl+1"), s.choose("Seven points")),
}


@pytest.mark.parametrize("replace", REPLACEMENTS.values(), ids=REPLACEMENTS)
def test_the_autosave_holds_the_work_and_not_what_replaced_it(working, autosaved, replace):
    replace(working)
    assert working.places != MINE
    assert autosaved(working) == [MINE]


def test_work_that_practice_hides_before_its_first_autosave(working, autosaved, tmp_path):
    working.action("Undo").trigger()
    assert autosaved(working) == []
    working.action("Redo").trigger()
    working.window.student_menu.practice.begin(1, 1)
    assert autosaved(working) == [MINE]
    (file,) = tmp_path.glob("home/autosave/*.svmlab")
    assert not opening.read(file).view_settings["concealed"]


def test_an_edited_example_is_autosaved_beside_the_work(working, autosaved):
    working.choose("Seven points")
    working.click(3, 1)
    assert autosaved(working) == sorted([MINE, working.places])
    working.choose("Undo")
    working.choose("Undo")
    assert (working.places, autosaved(working)) == (MINE, [MINE])
    working.choose("Redo")
    assert autosaved(working) == [MINE]


def test_saving_the_example_does_not_give_up_the_work(working, autosaved, tmp_path):
    working.choose("Seven points")
    working.choose("Save")
    working.answer_file_dialog(tmp_path / "example.svmlab")
    assert (working.window.isWindowModified(), autosaved(working)) == (False, [MINE])
    working.window.close()
    assert "before these are not saved" in working.answer("Cancel")
    assert (working.window.isVisible(), len(working.places)) == (True, 7)


def test_closing_saves_each_unsaved_document_in_turn(working, autosaved, tmp_path):
    working.choose("Seven points")
    working.click(3, 1)
    working.window.close()
    for name in ("example.svmlab", "mine.svmlab"):
        working.answer("Save")
        working.answer_file_dialog(tmp_path / name)
    assert (len(places(tmp_path / "example.svmlab")), places(tmp_path / "mine.svmlab")) == (8, MINE)
    assert not working.window.isVisible()
    assert not list(tmp_path.glob("home/autosave/*"))


def test_replaced_work_is_saved_to_its_own_file(start, path):
    student = start(path)
    student.click(3, 2)
    student.choose("Seven points")
    student.choose("New")
    student.answer("Save")
    assert (len(places(path)), student.places) == (6, [])


@pytest.mark.parametrize("command", ["New", "Quit"])
def test_not_saving_gives_up_everything_at_once(working, tmp_path, command):
    working.choose("Seven points")
    working.click(3, 1)
    working.choose(command)
    assert "all will be lost" in working.answer("Don't save")
    assert not list(tmp_path.glob("home/autosave/*"))


def test_loading_the_points_that_are_already_there_keeps_the_file(start, tmp_path):
    student = start()
    student.choose("Save")
    student.answer_file_dialog(tmp_path / "two.svmlab")
    student.click(3, 1)
    student.choose("Undo")
    student.choose("Two points")
    assert student.window.windowHandle().title() == "two.svmlab — Margin Lab"


@pytest.fixture
def second(start, path):
    """It has added a point to the file, to which another window has just saved two."""
    student = start(path)
    student.click(3, 2)
    first = start(path)
    first.click(3, 2.5)
    first.click(2.5, 2.5)
    first.choose("Save")
    return student


@pytest.mark.parametrize(("button", "points"), [("Cancel", 7), ("Overwrite", 6)])
def test_a_file_that_another_window_saved_is_not_overwritten_unasked(second, path, button, points):
    second.choose("Save")
    assert "scene.svmlab has been changed by another window" in second.answer(button)
    assert (len(places(path)), second.window.isWindowModified()) == (points, button == "Cancel")


def test_both_versions_can_be_kept_on_closing(second, path, tmp_path):
    second.window.close()
    second.answer("Save")
    second.answer("Save as…")
    second.answer_file_dialog(tmp_path / "second.svmlab")
    assert (len(places(path)), len(places(tmp_path / "second.svmlab"))) == (7, 6)
    assert not second.window.isVisible()


@pytest.mark.parametrize("harmless", [Path.touch, Path.unlink])
def test_there_is_no_question_if_nothing_would_be_lost(start, path, harmless):
    student = start(path)
    student.click(3, 2)
    harmless(path)
    student.choose("Save")
    assert len(places(path)) == 6


@pytest.mark.parametrize("since", ["nothing", "a save", "an update of the app"])
def test_recovered_work_overwrites_only_the_file_that_it_knew(start, path, tmp_path, since):
    lost = start(path)
    lost.click(3, 2)
    lost.settle()
    for file in list(tmp_path.glob("home/autosave/*")):  # as a killed window leaves them
        older = since == "an update of the app" and file.suffix == ".digest"
        if file.suffix != ".lock" and not older:
            shutil.copy(file, file.with_stem("killed"))
    if since == "a save":
        lost.click(3, 2.5)
        lost.choose("Save")
    student = start()
    student.window.files.recovery.at_start_up(recover=True)
    student.answer()
    student.choose("Save")
    if since != "nothing":
        student.answer("Overwrite")
    assert len(places(path)) == 6
