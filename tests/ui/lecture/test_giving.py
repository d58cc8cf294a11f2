"""Going through a lecture with a clicker."""

import shutil
from functools import partial

from PySide6.QtWidgets import QMessageBox

from svmgui.lesson.blocks import Part
from svmgui.ui.lecture.controller import SAMPLE
from svmgui.view.view import Flag
from tests.lectures import scene, written
from tests.ui.classroom.projector import ends_in_sight, is_whole, on_projector, presenting


def place(student):
    view = student.store.view
    return student.window.lectures.file.index, view.unfolded, Flag.ANSWER in view.flags


def test_the_sample_from_first_to_last_with_page_down_alone_and_back(launch):
    student = launch()
    student.choose("Open the sample lecture")
    panel, lectures = on_projector(student).panel, student.window.lectures
    student.panel.player.timeout.disconnect()  # the animation stays on its first frame
    wait, route, expected = student.qtbot.waitUntil, [], []

    def press(key):
        student.keys(key)
        return (*place(student), student.store.view.frame)

    for index, entry in enumerate(lectures.file.lecture.scenes):
        route.append(press("PgDown") if index else (*place(student), None))
        assert lectures.heading.title.text() == entry.title["en"]
        wait(partial(is_whole, panel.main_plot or student.canvas.viewport()))
        lines = panel.blocks[Part.DERIVATION].block.lines
        for part in [Part.DERIVATION] * lines + [Part.QUESTION]:
            route.append(press("PgDown"))
            wait(partial(ends_in_sight, panel.blocks[part]))
        expected += [(index, k, False, None) for k in range(lines + 1)]
        expected.append((index, lines, True, None))
        if entry.view.step == "kernel-trick":
            assert press("PgDown")[3] == 0
            assert Flag.PLAYING in student.store.view.flags
            wait(partial(is_whole, panel.lifted_view))
            route.append(press("PgDown"))
            expected.append(expected[-1])
    assert route == expected
    assert press("PgDown") == route[-1]
    assert [press("PgUp") for _ in route] == [*route[-2::-1], route[0]]


def test_an_animation_plays_to_its_end_and_then_the_next_scene_comes(launch, tmp_path):
    student = launch()
    lift = scene("A", "haykin-xor", step="kernel-trick", frame=47)
    student.window.files.opener.open(written(tmp_path / "a.svmlecture", lift, scene("B")))
    student.keys("L", "PgDown")
    student.qtbot.waitUntil(lambda: student.store.view.frame is None)
    student.keys("PgDown")
    assert place(student)[0] == 1
    student.keys("PgUp", "PgUp")
    assert (place(student)[0], student.store.view.frame) == (0, 47)


def test_a_hidden_solution_is_revealed_on_the_way(launch, tmp_path):
    student = launch()
    student.window.files.opener.open(written(tmp_path / "a.svmlecture", scene("A", concealed=True)))
    student.keys("L", "PgDown")
    assert "−x₁ + 2x₂ − 2" in student.summary
    student.keys("PgUp")
    assert "Solution hidden" in student.summary


def test_changes_in_a_talk_are_temporary_and_leave_the_file_alone(launch, tmp_path):
    student, path = launch("two-points"), tmp_path / "a.svmlecture"
    shutil.copy(SAMPLE, path)
    student.window.files.persist_in(tmp_path)
    student.window.files.opener.open(path)
    before = presenting(student).places
    student.keys("V")
    student.drag((3, 3), (3, 2.5))
    student.keys("M")
    assert student.places != before
    student.keys("R")
    assert (student.places, student.store.document.soft) == (before, False)

    student.drag((3, 3), (3, 2.5))
    student.choose("Two points")  # an example does not end the lecture
    student.keys("L", "PgDown", "PgUp")
    assert (place(student)[0], student.places) == (0, before)
    student.drag((3, 3), (3, 2.5))
    student.keys("Esc")
    assert not student.window.isWindowModified()
    assert student.window.close()
    assert not student.window.findChildren(QMessageBox)
    assert path.read_bytes() == SAMPLE.read_bytes()
