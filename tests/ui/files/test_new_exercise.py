"""File → New exercise, with real key events."""

from fractions import Fraction

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit

from svmgui.kernels.registry import KERNELS
from svmgui.ui.files.exercise_dialog import ExerciseDialog
from tests import cases
from tests.student import PLAIN, labels_of


def dialog_of(student):
    (dialog,) = (d for d in student.window.findChildren(ExerciseDialog) if d.isVisible())
    with student.qtbot.waitActive(dialog):
        dialog.activateWindow()
    return dialog


def ask(student):
    student.keys("Ctrl+Shift+N")
    return dialog_of(student)


def write(student, text):
    """`QTest` has no key for − or ᵀ."""
    for character in text:
        if character.isascii():
            student.type(character)
        else:
            event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, PLAIN, character)
            QApplication.sendEvent(QApplication.focusWidget(), event)


def ready(dialog):
    return dialog.buttons.button(QDialogButtonBox.StandardButton.Ok).isEnabled()


def close(student, button="OK"):
    student.press(button)
    with student.qtbot.waitActive(student.window):
        student.window.activateWindow()


def enter(student, points, labels, settings, by_class):
    """With Tab and the arrows alone. `settings` are named like the flags of the command line."""
    dialog = ask(student)
    written = [", ".join(map(str, point)).replace("-", "−") for point in points]
    pairs = list(enumerate(zip(written, labels, strict=True), 1))
    if by_class:
        for label in (1, -1):
            write(student, ", ".join(f"x{k} = ({x})ᵀ" for k, (x, y) in pairs if y == label) + "\t")
    else:
        write(student, "\t\t" + "\n".join(f"({x}) {y:+}" for _, (x, y) in pairs))
    student.keys("Tab")
    if "C" in settings:
        student.keys("Down", "Tab")
        student.type(str(settings["C"]))
    student.keys("Tab")
    kernel = settings.get("kernel", "linear")
    name = "map" if "map" in settings else kernel if kernel in KERNELS else "formula"
    student.keys(*["Down"] * dialog.settings.kernel.findData(name), "Tab")
    while isinstance(box := QApplication.focusWidget(), QLineEdit):
        student.type(f"{settings.get(box.accessibleName(), settings.get('map', kernel))}\t")
    assert dialog.obstacle.text() == ""
    close(student)
    assert labels_of(student.store.document).tolist() == labels
    return student.store.scene.optimum.exact


@pytest.mark.parametrize(("step", "shown"), [("lagrangian", "overview"), ("by-hand", "by-hand")])
def test_an_exercise_opens_on_its_answer_and_not_on_a_guess(launch, step, shown):
    student = launch(step=step)
    student.choose("Contents")
    enter(student, [(1, 4), (4, 5), (2, 1), (5, 1)], [1, 1, -1, -1], {}, by_class=True)
    assert student.store.view.step == shown
    assert student.panel.page.isVisible()
    assert student.store.scene.model.theta == (Fraction(-1, 5), Fraction(3, 5))


def fractions(texts):
    return [Fraction(text) for text in texts]


@pytest.mark.parametrize("case", cases.load("exercises"), ids=lambda case: case["name"])
def test_every_exercise_has_its_exact_answer(launch, case):
    student, flags = launch(), [flag.removeprefix("--") for flag in case["flags"]]
    settings = dict(zip(flags[::2], flags[1::2], strict=True))
    answer = enter(student, case["points"], case["labels"], settings, by_class=False)
    assert answer.theta0 == Fraction(case["theta0"])
    columns = student.table.model().columns
    margins = [y * f for y, f in zip(case["labels"], fractions(case["scores"]), strict=True)]
    assert student.column(columns.margin) == [str(margin) for margin in margins]
    assert answer.lambdas_unique == bool(case["lambdas"])
    if case["lambdas"]:
        assert student.column(columns.multiplier) == case["lambdas"]


@pytest.mark.parametrize("case", cases.load("textbook"), ids=lambda case: case["name"])
def test_every_textbook_problem_has_its_exact_answer(launch, case):
    settings, key = {**case["kernel"], "kernel": case["kernel"]["name"]}, case["fractions"]
    answer = enter(launch(), case["points"], case["labels"], settings, by_class=True)
    assert [answer.theta0, answer.primal_objective] == fractions([key["theta0"], key["objective"]])
    if "theta" in key:
        assert list(answer.theta) == fractions(key["theta"])
    if key["lambdas"]:
        assert list(answer.lambdas) == fractions(key["lambdas"])


def test_it_shows_what_it_understood_or_the_slip(launch):
    student = launch()
    dialog = ask(student)
    assert not ready(dialog)
    write(student, "(1/3, √2)\t(0, 0)\n(1, 2, 3)")
    assert dialog.obstacle.text().startswith("Class −1 · Line 2, column 1: Coordinates")
    assert [mark.cursor.selectedText() for mark in dialog.boxes[1].extraSelections()] == [
        "(1, 2, 3)"
    ]
    assert not ready(dialog)
    student.keys(*["Backspace"] * 4)
    student.type(")")
    assert dialog.understood.toPlainText().splitlines() == [
        "Class +1, 1 point:  (1/3, ≈ 1.414)",
        "Class −1, 2 points:  (0, 0), (1, 2)",
    ]
    assert ready(dialog)
    student.keys("Tab", "Tab", "Down", "Tab", "0")
    assert dialog.obstacle.text().startswith("C is a number from")
    assert not ready(dialog)


def test_cancel_keeps_the_text_and_undo_brings_the_work_back(launch):
    student = launch()
    student.click(0.5, 0.5)
    before = student.places
    ask(student)
    student.type("1, 2\t5")
    close(student, "Cancel")
    assert student.places == before
    ask(student)
    close(student)
    assert student.places == [(1,), (2,), (5,)]
    student.keys("Ctrl+Z")
    assert student.places == before
    assert [box.toPlainText() for box in ask(student).boxes] == ["", "", ""]


def test_pasting_into_the_window(launch):
    student = launch()
    QApplication.clipboard().setText("{((1, 1/2), +1), ((0, 0), −1)}")
    student.keys("Ctrl+V")
    assert "2 points" in dialog_of(student).counts.text()
    close(student)
    assert student.places == [(1, 0.5), (0, 0)]


def test_a_slip_in_a_formula(launch):
    student = launch()
    dialog = ask(student)
    student.type("(1, 2)\t(0, 0)\t\t\t")
    student.keys("End", "Tab")
    student.type("x1, x2 ? 2")
    assert dialog.obstacle.text().startswith("φ(x), column 8: ")
    student.keys(*["Backspace"] * 5, "3")
    assert "x₃" in dialog.obstacle.text()
    assert not ready(dialog)
