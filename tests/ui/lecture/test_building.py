"""Making a lecture in the window, and never losing it or the user's own points."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDockWidget, QLabel

from svmgui.files import opening
from svmgui.lesson.course import neighbour
from svmgui.ui.lecture.controller import SAMPLE
from tests.lectures import MARKUP, scene, written


@pytest.fixture
def path(tmp_path):
    scenes = (scene("A"), scene("B", "square", notation="w", fractions=False), scene("C", "scale"))
    return written(tmp_path / "talk.svmlecture", *scenes)


@pytest.fixture
def teacher(launch, path, tmp_path):
    student = launch("two-points")
    student.window.files.persist_in(tmp_path)
    student.window.files.opener.open(path)
    student.settle()
    yield student
    student.window.files.document_file.asks_on_close = False


def listed(student):
    scenes = student.window.lectures.dock.scenes
    return [scenes.item(row).text() for row in range(scenes.count())]


def click_scene(student, row):
    scenes = student.window.lectures.dock.scenes
    student.click_on(scenes.viewport(), scenes.visualItemRect(scenes.item(row)).center())


def stored(path):
    return opening.read_any(path).scenes


def test_the_list_appears_with_the_first_scene_and_gets_thumbnails(launch, tmp_path):
    student = launch(step="dual")
    assert not student.window.findChildren(QDockWidget)
    student.keys("Ctrl+L", "PgDown", "Ctrl+L")
    assert listed(student) == ["1. Dual problem", f"2. {neighbour('dual', 1).title}"]
    scenes = student.window.lectures.dock.scenes
    student.qtbot.waitUntil(lambda: not any(scenes.item(k).icon().isNull() for k in (0, 1)))
    student.choose("Save the lecture")
    student.answer_file_dialog(tmp_path / "new")
    assert stored(tmp_path / "new.svmlecture")[0].view.step == "dual"
    student.choose("Close the lecture")
    assert not scenes.isVisible()


def test_each_edit_can_be_undone_and_redone(teacher):
    seen = [listed(teacher)]
    for button in ("↓", "Duplicate", "↑", "Remove", "Add"):
        teacher.press(button)
        seen.append(listed(teacher))
    orders = ["".join(title[3] for title in titles) for titles in seen]
    assert orders == ["ABC", "BAC", "BAAC", "BAAC", "BAC", "BAOC"]
    teacher.keys(*["Ctrl+Z"] * 4)  # moving a scene past its copy changed nothing
    assert (listed(teacher), teacher.window.isWindowModified()) == (seen[0], False)
    teacher.keys(*["Ctrl+Y"] * 4)
    assert listed(teacher) == seen[-1]


def test_update_keeps_what_is_on_screen_and_save_writes_the_lecture(teacher, path):
    teacher.click(2, 2.5)
    teacher.canvas.frame((0, 0), (9, 9))
    teacher.press("Update")
    teacher.keys("Ctrl+S")
    first = stored(path)[0]
    assert (first.title, len(first.opened.document)) == ("A", 8)
    assert first.opened.frame[1][1] >= 9
    assert teacher.window.windowHandle().title() == "talk.svmlecture — Margin Lab"
    teacher.keys("Ctrl+Z")
    assert len(teacher.places) == 7


def test_typed_text_stays_text_and_is_one_undo(teacher, path):
    dock, heading = teacher.window.lectures.dock, teacher.window.lectures.heading
    QTest.keyClicks(dock.title, MARKUP)
    dock.remark.insertPlainText(f"{MARKUP}\n한글 שלום")
    assert (heading.title.text(), heading.remark.text()) == (MARKUP + "A", f"{MARKUP}\n한글 שלום")
    assert {label.textFormat() for label in heading.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }
    teacher.choose("Save the lecture")
    assert stored(path)[0].remark == heading.remark.text()
    teacher.choose("Undo in the lecture")
    teacher.choose("Undo in the lecture")
    assert (dock.title.text(), dock.remark.toPlainText()) == ("A", "")


def test_the_users_own_work_comes_back_with_its_history_and_notation(launch, path):
    student = launch()
    student.click(2, 2.5)
    own = student.store.document
    student.window.files.opener.open(path)
    student.settle()
    click_scene(student, 1)
    assert (student.store.view.notation, student.store.view.fractions) == ("w", False)
    student.choose("Two points")
    student.press("Back to my own points")
    assert student.store.document is own
    assert (student.store.view.notation, student.store.view.fractions) == ("theta", True)
    assert student.window.isWindowModified()
    student.canvas.setFocus()
    student.keys("Ctrl+Z")
    assert len(student.places) == 7


def test_saving_warns_of_a_change_on_disk(teacher, path):
    teacher.press("Remove")
    shutil.copy(SAMPLE, path)
    teacher.keys("Ctrl+S")
    assert "changed by another window" in teacher.answer("Cancel")
    assert path.read_bytes() == SAMPLE.read_bytes()


def test_the_sample_is_saved_under_another_name(teacher, tmp_path):
    before = SAMPLE.read_bytes()
    teacher.choose("Open the sample lecture")
    QTest.keyClicks(teacher.window.lectures.dock.title, "My ")
    teacher.keys("Ctrl+S")
    teacher.answer_file_dialog(tmp_path / "mine.svmlecture")
    title = stored(tmp_path / "mine.svmlecture")[0].title
    assert title == {"en": "My A line as a classifier", "ko": "직선으로 분류하기"}
    assert SAMPLE.read_bytes() == before


def test_a_damaged_file_leaves_the_open_lecture_and_a_good_one_asks_first(teacher, tmp_path):
    teacher.press("Remove")
    (bad := tmp_path / "bad.svmlecture").write_text("{")
    teacher.window.files.opener.open(bad)
    assert "damaged" in teacher.answer()
    teacher.window.files.opener.open(written(tmp_path / "other.svmlecture", scene("Z")))
    assert "Save the lecture first?" in teacher.answer("Cancel")
    assert listed(teacher) == ["1. B", "2. C"]


def test_closing_asks_about_the_lecture_and_then_the_points(teacher, path, tmp_path):
    teacher.press("Remove")
    teacher.press("Back to my own points")
    teacher.click(2, 2)
    assert not teacher.window.close()
    assert "Save the lecture first?" in teacher.answer("Save")
    assert "Save your changes first?" in teacher.answer("Don't save")
    assert (teacher.window.isVisible(), len(stored(path))) == (False, 2)
    assert not [*tmp_path.glob("autosave/*.svmlecture")]


def test_an_unsaved_lecture_outlives_its_window(teacher, launch, path, tmp_path):
    teacher.press("Remove")
    teacher.qtbot.waitUntil(lambda: any(tmp_path.glob("autosave/*.svmlecture")))
    left = tmp_path / "killed" / "autosave"
    locks = shutil.ignore_patterns("*.lock")
    # The default, copy2, needs a function that Wine 8 lacks.
    shutil.copytree(tmp_path / "autosave", left, ignore=locks, copy_function=shutil.copy)
    again = launch()
    again.window.files.persist_in(left.parent)
    again.window.files.lecture_recovery.at_start_up(recover=True)
    assert "Your unsaved lecture is back" in again.answer()
    assert listed(again) == ["1. B", "2. C"]
    again.choose("Save the lecture")
    assert [entry.title for entry in stored(path)] == ["B", "C"]
