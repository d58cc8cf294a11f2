"""On a small laptop, what the student does and what it changes are on screen together."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSignalBlocker
from PySide6.QtWidgets import QToolButton

from svmgui.lesson.blocks import Part
from svmgui.lesson.controls import Sliders, Toggle
from svmgui.lesson.course import STEPS
from svmgui.text.language import LANGUAGES
from svmgui.view.view import Flag

LAPTOP = (1366, 740)  # a screen of 1366 × 768, less the title bar
FIRST_NUMBERS = 60  # pixels: two lines of formulas


def resized(student, size=LAPTOP):
    student.window.resize(*size)
    student.settle()
    assert student.window.size().toTuple() == size
    return student


def place(student, widget):
    return QRect(widget.mapTo(student.panel.page.viewport(), QPoint()), widget.size())


def in_sight(student, widget, most=None):
    """All of it, or its first `most` pixels."""
    rect = place(student, widget)
    rect.setHeight(min(rect.height(), most or rect.height()))
    return widget.isVisible() and student.panel.page.viewport().rect().contains(rect)


def laid_out(student):
    for _ in range(3):  # a change of size passes outward by one layout an event
        student.settle()


def out_of_sight(student):
    panel = student.panel
    needed = {"try it": panel.blocks[Part.QUESTION]}
    needed |= {name: row for (name, *_), row in panel.controls.sliders.items()}
    needed |= {button.text(): button for button in panel.controls.buttons.values()}
    if panel.blocks[Part.RESULT].isVisible():
        needed["result"] = panel.blocks[Part.RESULT]
    elif panel.main_plot:
        needed["plot"] = panel.main_plot
    elif not in_sight(student, panel.blocks[Part.LIVE], FIRST_NUMBERS):
        return ["numbers"]
    return [name for name, widget in needed.items() if not in_sight(student, widget)]


def with_example(student, step):
    with QSignalBlocker(student.store):  # or the page would be typeset twice
        student.store.update_view(step=step)
    student.panel.navigator.example.click()
    student.store.changed.emit()
    laid_out(student)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_shows_its_task_its_controls_and_their_effect_unscrolled(launch, language):
    student, hidden = resized(launch(language=language)), {}
    seven_points = student.store.document
    for step in STEPS.values():
        with_example(student, step.id)
        hidden[step.id] = out_of_sight(student)
        if any(isinstance(control, Sliders) for control in step.controls):
            student.store.load(seven_points)  # which gives the most sliders
            switches = {c.flag for c in step.controls if isinstance(c, Toggle)}
            student.store.update_view(flags=frozenset(switches & {Flag.MINE}))
            laid_out(student)
            hidden[f"{step.id}, seven points"] = out_of_sight(student)
    assert {step: names for step, names in hidden.items() if names} == {}


def test_a_formula_moves_under_a_plot_that_needs_its_room_and_back(launch):
    student = resized(launch(step="kkt", flags=frozenset({Flag.MINE})))
    blocks = student.panel.blocks
    assert student.reads(Part.WORDS) + student.reads(Part.FORMULA) == student.reads(Part.IDEA)
    laid_out(student)
    assert place(student, blocks[Part.FORMULA]).top() > place(student, blocks[Part.PLOT]).bottom()
    assert not blocks[Part.IDEA].isVisible()
    resized(student, (1366, 1000))
    assert blocks[Part.IDEA].isVisible()
    assert not blocks[Part.FORMULA].isVisible()


def test_the_lagrangian_stands_above_its_sliders(launch):
    student = resized(launch(step="lagrangian"))
    before, result = student.reads(Part.RESULT), student.panel.blocks[Part.RESULT]
    student.slider("λ₄").slider.setValue(50)
    assert before.startswith("L=")
    assert student.reads(Part.RESULT) != before
    assert place(student, result).bottom() < place(student, student.slider("λ₁")).top()


def test_each_new_line_of_a_derivation_is_in_sight_and_the_button_keeps_still(launch):
    student = resized(launch())
    panel, block = student.panel, student.panel.blocks[Part.DERIVATION]
    for step in ("primal", "lagrangian", "kkt"):
        student.store.update_view(step=step)
        laid_out(student)
        panel.page.ensureWidgetVisible(panel.unfold, 0, 10)
        tops = set()
        for _ in range(block.block.lines):
            earlier_lines = block.height() if block.isVisible() else 0
            student.press(panel.unfold.text())
            laid_out(student)
            new_line = place(student, block).adjusted(0, earlier_lines, 0, 0)
            assert panel.page.viewport().rect().contains(new_line), step
            assert in_sight(student, panel.unfold), step
            tops.add(place(student, panel.unfold).top())
        assert max(tops) - min(tops) <= 1, step


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_projector_shows_every_main_plot_whole(launch, language):
    student = launch(language=language, presenting=True)
    student.window.showNormal()
    resized(student, (1280, 720))
    for step in (step for step in STEPS.values() if step.pictured):
        with_example(student, step.id)
        assert in_sight(student, student.panel.main_plot), step.id


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("example", ["seven-points", "iris-species"])
def test_nothing_in_the_toolbar_overflows(launch, language, example):
    student = launch(example, language=language)
    for width in (1366, 1280):
        toolbar = resized(student, (width, 700)).window.toolbar
        assert not toolbar.findChild(QToolButton, "qt_toolbar_ext_button").isVisible()
        assert toolbar.sizeHint().width() <= width


def test_the_typed_kernels_are_behind_one_button_which_shows_that_one_is_in_use(launch):
    student = launch()
    more = student.window.toolbar.more_kernels
    assert [action.text() for action in more.menu().actions()] == ["Formula", "Feature map"]
    assert not more.isChecked()
    student.choose("Formula")
    assert more.isChecked()
    student.press("Linear")
    assert not more.isChecked()
