"""The by-hand step in the real window, on Li Hang's (3, 3)+, (4, 3)+, (1, 1)−."""

import json

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from svmgui.files import lab
from svmgui.lesson.blocks import Part
from svmgui.lesson.steps.by_hand import working_of
from svmgui.view.view import View
from svmgui.working.drawing import score_function
from tests.lesson.states import block, example, intruded, scene
from tests.lesson.test_every_step import check


@pytest.fixture
def student(launch):
    return launch("li-hang-7.1", step="by-hand")


def choose(student, *rows):
    for row in rows:
        student.click_on(*student.spot(f"view:{student.store.document.ids[row]}"))


def test_the_working_follows_a_drag(student):
    assert "18λ_1−6λ_3+θ_0=1" in student.reads()
    student.drag((1, 1), (2, 2))
    assert "18λ_1−12λ_3+θ_0=1" in student.reads()


def test_it_unfolds_and_the_boundary_is_drawn_once_it_is_found(student):
    student.press("One at a time")
    assert "Guess" not in student.reads()
    assert "the optimum" not in student.labels
    for _ in range(2):
        student.click_on(*student.spot("view:more"))
    assert "Guessonthemargin:1,3." in student.reads()
    assert "Tabulate" not in student.reads()
    student.press("Show all")
    assert "θ_0=−2" in student.reads()
    assert "the optimum" in student.labels


def test_a_line_lights_its_point(student):
    second = int(student.store.document.ids[1])
    widget, at = student.spot(f"points:{second}")
    student.settle()
    student.panel.page.ensureVisible(*widget.mapTo(student.panel.page.widget(), at).toTuple())
    student.point_at(widget, at)
    assert student.store.hover == {second}


def test_a_wrong_guess_is_followed_through_and_drawn(student):
    choose(student, 0, 1)
    assert "Guessonthemargin:2,3." in student.reads()
    assert "yf=6/13⋅3+4/13⋅3−23/13=7/13<1" in student.reads().replace("(", "").replace(")", "")
    assert "your guess" in student.labels
    working = working_of(student.store.scene)
    drawn = score_function(working.problem, working.rounds[0])
    assert drawn(np.array([[4.0, 3.0], [1.0, 1.0]])) == pytest.approx([1, -1])
    student.press("Suggest a guess")
    assert "your guess" not in student.labels


def test_the_selection_can_be_the_guess_and_be_put_at_c(launch):
    student = launch(intruded(C=1.0), step="by-hand")
    ids = student.store.document.ids
    student.store.select(ids[[0, 5]])
    student.press("Guess the selected points")
    assert "ownguess.Guessonthemargin:1,6." in student.reads()
    student.store.select(ids[[0]])
    student.press("Put it at C")
    assert "ownguess.Guessonthemargin:6.Withλ=C:1" in student.reads()


def test_other_data_gets_a_new_guess(student):
    choose(student, 1)
    student.store.load(example("li-hang-7.2"))
    assert "ownguess" not in student.reads()


def test_the_working_on_screen_is_copied_as_latex(student):
    choose(student, 0, 1)
    student.choose("Copy the working as LaTeX")
    text = QApplication.clipboard().text()
    assert r"25\lambda_{2}-7\lambda_{3}+\theta_{0}=1$ \hfill (1)" in text
    assert r"\lambda_{1}=\frac{1}{4}" in text
    assert text.isascii()


@pytest.mark.parametrize("state", ["soft", "polynomial", "RBF, soft", "4 features, soft"])
def test_a_wild_guess_fits_the_panel(qapp, state):
    guess = frozenset(range(7)), frozenset({7})
    check(block(scene(state, "by-hand", guess=guess), Part.LIVE))


def test_a_scene_on_this_step_is_saved_as_version_2():
    saved = lab.encode(example("li-hang-7.1"), View(step="by-hand"))
    assert json.loads(saved)["version"] == 2
