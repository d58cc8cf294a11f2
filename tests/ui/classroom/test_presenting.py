from functools import partial
from itertools import pairwise

import pytest
from PySide6.QtWidgets import QLabel, QSplitter

from solver import RBF
from svmgui.examples.catalogue import EXAMPLES
from svmgui.lesson.course import STEPS, neighbour
from svmgui.ui.shortcuts import ShortcutsDialog
from svmgui.view.view import Flag
from tests.ui.classroom.projector import PROJECTOR, is_whole, on_projector, presenting


def test_one_key_takes_the_screen_and_escape_gives_everything_back(launch):
    student = launch()
    window = student.window

    def looks():
        chrome = [widget.isVisible() for widget in (window.menus, window.toolbar, window.table)]
        sizes = [splitter.sizes() for splitter in window.findChildren(QSplitter)]
        return chrome, window.status.summary.font().pixelSize(), window.size(), sizes

    before = looks()
    presenting(student)
    assert window.isFullScreen()
    assert looks()[:2] == ([False] * 3, 22)
    student.keys("Esc")
    assert not window.isFullScreen()
    student.qtbot.waitUntil(lambda: looks() == before)


@pytest.mark.parametrize(("on", "back"), [("PgDown", "PgUp"), ("Right", "Left"), ("Space", "Up")])
def test_a_clicker_shows_the_lines_and_the_answer_before_the_next_step(launch, on, back):
    student = presenting(launch(step="dual"))
    student.store.select([0])
    before, seen = student.store.document, []
    for key in [on] * 6 + [back] * 6:
        student.keys(key)
        view = student.store.view
        seen.append((view.step, view.unfolded, Flag.ANSWER in view.flags))
    within = [*(("dual", lines, False) for lines in range(5)), ("dual", 4, True)]
    assert seen == [*within[1:], (neighbour("dual", 1).id, 0, False), *within[::-1]]
    assert student.store.document is before


def test_page_down_turns_the_steps_again_afterwards(launch):
    student = presenting(launch(step="primal"))
    student.keys("F5", "PgDown")
    assert student.store.view.step == "separability"


def test_the_working_comes_a_line_a_press(launch):
    student = presenting(launch("li-hang-7.1", step="by-hand"))
    student.keys("L")  # without the panel, its lines and its answer are passed over
    frames = []
    for key in ["PgDown"] * 3 + ["PgUp"] * 3:
        student.keys(key)
        frames.append(student.store.view.frame)
    assert frames == [0, 1, 2, 1, 0, None]


def test_keys_switch_the_margin_and_the_kernel_and_reset_undoably(launch):
    student = presenting(launch())
    before = student.store.document
    student.keys("M", "K", "K")
    assert (student.store.document.C, type(student.store.document.kernel)) == (1, RBF)
    student.press("Hard")
    assert not student.store.document.soft
    student.keys("R")
    assert student.store.document.same_as(before)
    student.keys("Ctrl+Z")
    assert isinstance(student.store.document.kernel, RBF)


def test_a_key_hides_the_panel_until_the_talk_ends(launch):
    student = presenting(launch())
    student.keys("L")
    assert not student.panel.isVisible()
    student.keys("Esc")
    assert student.panel.isVisible()


def test_f1_lists_the_keys_of_a_talk(launch):
    student = presenting(launch())
    student.keys("F1")
    texts = [
        label.text() for label in student.window.findChild(ShortcutsDialog).findChildren(QLabel)
    ]
    listed = dict(pairwise(texts))
    names = ("Reveal more, or go on", "Reset the scene", "Switch the margin", "Hide the panel")
    assert [listed[name] for name in names] == ["PgDown", "R", "M", "L"]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_steps_main_picture_is_whole_on_a_720p_projector(launch, language):
    student = on_projector(launch(language=language))
    pictured = set()
    for step in STEPS.values():
        student.store.load_example(EXAMPLES[step.example].document())
        student.store.update_view(step=step.id)
        student.settle()
        if plot := student.panel.main_plot:
            pictured.add(step.id)
            student.qtbot.waitUntil(partial(is_whole, plot))
        assert student.window.size() == PROJECTOR, step.id
        assert is_whole(student.canvas.viewport()), step.id
        assert student.canvas.plot.holds(
            student.canvas.plot.to_pixels(student.store.scene.places)
        ).all()
    assert pictured == {step.id for step in STEPS.values() if step.plot or step.lifts}
    assert pictured >= {"kernel-trick", "dual", "soft-margin", "generalisation"}


def test_the_arrows_nudge_again_afterwards(launch):
    student = presenting(launch())
    student.keys("F5")
    student.store.select([0])
    student.keys("Right")
    assert student.store.view.step == "overview"
    assert student.store.document.points[0, 0] > 1


@pytest.mark.parametrize("key", ["H", "B", "."])
def test_a_key_hides_and_reveals_the_solution(launch, key):
    student = presenting(launch())
    student.keys(key)
    assert "Solution hidden" in student.summary
    assert not any("λ" in label for label in student.labels)
    student.keys(key)
    assert "−x₁ + 2x₂ − 2" in student.summary


def test_the_shortcuts_of_the_hidden_menus_work(launch):
    student = presenting(launch())
    student.keys("Ctrl+A", "Del")
    assert len(student.store.document) == 0
    student.keys("Ctrl+Z")
    assert len(student.store.document) == 7
