"""Practice in the real window, on problems that were worked by hand."""

import subprocess
import sys

import pytest
from PySide6.QtTest import QTest

from svmgui.examples.catalogue import EXAMPLES, PETALS, SEPALS, iris
from svmgui.files import opening
from svmgui.lesson.practice.answers import Question
from svmgui.state.budgets import Budgets
from svmgui.view.view import Tool
from tests.student import COLUMNS, LEFT, X1

# Level 1, no. 93381: (4, 0) and (1, 0) against (5, 3), (4, 5) and (3, 5); predict at (4, 1).
KEY = {
    Question.LINE: "-1/5\t-0.6\t9/5",
    Question.WIDTH: "sqrt(10)",
    Question.LAMBDAS: "1/5\t1/5",
    Question.PREDICTION: "2/5\t+1",
}


def practise(student, level, number):
    practice = student.window.student_menu.practice
    practice.begin(level, number)
    student.page = practice.problem_page
    student.settle()
    return student


@pytest.fixture
def student(launch):
    return practise(launch(), 1, 93381)


def answer(student, question, text):
    box = student.page.typed[question].boxes[0]
    box.setFocus()
    box.selectAll()
    student.type(text + "\n")


def verdict(student, question):
    label = student.page.cards[question].verdict
    return label.text() if label.isVisible() else ""


def hidden(student):
    """Whether the optimum is absent from the canvas, the table, the status bar and the panel."""
    return [
        not any("λ₁" in label or "3.162" in label for label in student.labels),
        set(student.column(COLUMNS.multiplier)) == {"–"},
        "support vectors of" not in student.summary,
        not student.page.solution.isVisible() and not student.panel.isVisible(),
    ]


def test_a_key_sets_a_problem_and_a_number_from_a_sheet_brings_up_that_one(launch):
    student = launch()
    student.keys("Ctrl+3")
    number = student.window.student_menu.practice.problem_page.number
    number.setFocus()
    number.selectAll()
    student.type("93385\n")
    assert student.column(X1) == ["3", "2", "4", "1", "0", "1"]
    assert student.store.document.C == 4
    student.press("Next problem")
    assert number.text() == "no. 93386"
    assert not student.store.document.linear


def test_the_solution_is_hidden_everywhere_until_it_is_earned(student):
    student.click(4, 0)
    student.click(2, 2)  # beside the points, which must not drop the pick
    student.click(5, 3)
    for question, text in KEY.items():
        assert all(hidden(student))
        answer(student, question, text)
        assert verdict(student, question) == "✓ Correct."
    assert not any(hidden(student))
    assert "θ_0=9/5" in "".join(student.page.solution.accessibleDescription().split())


def test_a_wrong_line_is_drawn_and_its_fault_is_named(student):
    answer(student, Question.LINE, "0\t-1/2\t1")
    assert "Primal feasibility fails at point 2: y·f(x) = 1/2" in verdict(student, Question.LINE)
    assert "your line  f = 0" in student.labels
    assert student.column(COLUMNS.margin) == ["1", "0.5", "1.5", "1", "1.5"]
    student.type("1")
    assert verdict(student, Question.LINE) == ""
    assert "your line  f = 0" not in student.labels


def test_wrong_picks_draw_their_band_and_lose_their_mark_when_changed(student):
    student.click(1, 0)
    QTest.mouseClick(student.page.picks.buttons[1], LEFT)
    student.press("Check")
    assert "Primal feasibility fails at point 1" in verdict(student, Question.SUPPORT)
    assert "your line  f = 0" in student.labels
    student.click(1, 0)
    assert [button.isChecked() for button in student.page.picks.buttons[:4]] == [0, 1, 0, 0]
    assert verdict(student, Question.SUPPORT) == ""


def test_a_wrong_curve_is_drawn_in_the_panel(launch):
    student = practise(launch(), 3, 93386)
    answer(student, Question.LINE, "1\t2sqrt2\t3\t-12")
    assert "wrong scale" in verdict(student, Question.LINE)
    assert student.page.curve.isVisible()
    answer(student, Question.LINE, "1/9\t2sqrt2/9\t1/3\t-4/3")
    assert verdict(student, Question.LINE) == "✓ Correct."


def test_hints_come_one_at_a_time_and_then_the_solution(student):
    for count in range(1, 8):
        student.press("Hint")
        assert student.page.hints.text().count("Hint ") == count
    assert not student.page.hint.isEnabled()
    assert all(hidden(student))
    student.press("Show the solution")
    assert not any(hidden(student))
    student.press("Next problem")
    assert student.page.number.value() == 93382
    assert all(hidden(student))
    assert not student.page.hints.isVisible()


def test_the_problem_cannot_be_changed(student):
    before = student.store.document
    student.drag((4, 0), (2, 2))
    student.keys("Del", "F", "Up", "Ctrl+Z")
    student.press("Soft")
    assert student.store.document.same_problem(before)


def test_marks_follow_the_language_and_the_notation(student):
    answer(student, Question.WIDTH, "two")
    answer(student, Question.LAMBDAS, "-1")
    student.store.update_view(language="ko", notation="w")
    assert "읽을 수 없는 답" in verdict(student, Question.WIDTH)
    assert "1번 점이 쌍대 실현 가능성에 어긋납니다. α는" in verdict(student, Question.LAMBDAS)
    assert [box.accessibleName() for box in student.page.typed[Question.LINE].boxes[:3]] == [
        "w₁",
        "w₂",
        "b",
    ]
    assert "하드 마진" in student.page.statement.accessibleDescription()


def test_the_largest_problem_fits_the_narrowest_panel(launch):
    student = practise(launch(), 2, 7)
    student.window.centralWidget().setSizes([2000, 1])
    answer(student, Question.LAMBDAS, "13/10")
    boxes = student.page.typed[Question.LAMBDAS].boxes[:7]
    assert [box.visibleRegion().boundingRect().width() for box in boxes] == [
        box.width() for box in boxes
    ]
    assert all(box.width() > box.fontMetrics().horizontalAdvance("13/10") + 16 for box in boxes)


def test_stopping_gives_back_the_students_own_scene(launch):
    student = launch("square", step="kkt", tool=Tool.NEGATIVE)
    document, view = student.store.document, student.store.view
    practise(student, 2, 1)
    student.press("Level 3")
    student.press("Stop practising")
    assert student.store.document.same_as(document)
    assert student.store.view == view
    assert student.panel.isVisible()
    student.click(2, 1)
    assert len(student.store.document) == 5


def test_undo_and_redo_go_on_from_where_they_were(launch):
    student = launch("two-points")
    student.click(2, 2)
    student.click(3, 1)
    student.keys("Ctrl+Z")
    practise(student, 1, 93381)
    answer(student, Question.LINE, "0\t-1/2\t1")
    student.press("Next problem")
    student.press("Stop practising")
    student.keys("Ctrl+Y")
    assert student.places[2:] == [(2, 2), (3, 1)]
    student.keys("Ctrl+Z", "Ctrl+Z")
    assert (len(student.places), student.store.can_undo) == (2, False)


@pytest.mark.parametrize("keys", [(), ("Ctrl+-", "Left")], ids=["fitted", "zoomed"])
def test_stopping_restores_the_range_the_selection_and_the_pair_of_features(launch, keys):
    student = launch(iris(PETALS + SEPALS, "setosa", "versicolor"))
    student.press("Two features")
    student.canvas.setFocus()
    student.keys(*keys, "]")
    view, plot = student.store.view, student.canvas.plot
    practise(student, 3, 93385)  # its soft margin adds a bar, and so resizes the canvas
    assert not student.store.view.selection
    student.click(*student.places[1])
    student.press("Stop practising")
    now = student.canvas.plot
    assert student.store.view == view
    assert [*now.low, *now.high] == pytest.approx([*plot.low, *plot.high])


def test_a_language_chosen_in_practice_stays_afterwards(student):
    student.choose("한국어")
    student.store.leave()
    assert student.store.view.language == "ko"


def test_a_solve_that_practice_interrupts_is_taken_up_again(launch):
    student = launch("two-points", budgets=Budgets(0, 0, 0))
    student.store.load(EXAMPLES["seven-points"].document())
    assert student.store.scene.unfinished
    practise(student, 1, 1).press("Stop practising")
    assert "−x₁ + 2x₂ − 2" in student.summary


def test_closing_offers_to_save_the_students_own_work_and_cancel_keeps_the_problem(
    launch, tmp_path
):
    student = launch("two-points")
    student.window.files.persist_in(tmp_path / "home")
    student.click(2, 2)
    own = student.store.document
    answer(practise(student, 1, 93381), Question.WIDTH, "sqrt(10)")
    assert not student.window.close()
    student.answer("Cancel")
    assert verdict(student, Question.WIDTH) == "✓ Correct."
    student.window.close()
    student.answer("Save")
    student.answer_file_dialog(tmp_path / "own.svmlab")
    assert opening.read(tmp_path / "own.svmlab").document.same_problem(own)
    assert not student.window.isVisible()


def test_other_data_ends_practice(student):
    student.choose("Two points")
    assert student.store.document.same_problem(EXAMPLES["two-points"].document())
    assert student.panel.isVisible()
    assert "Optimal" in student.summary
    assert not student.store.view.locked
    student.choose("Undo")
    assert student.store.document.same_problem(EXAMPLES["seven-points"].document())


def test_none_of_it_is_imported_at_start_up():
    code = "import sys, svmgui.ui.window; print([m for m in sys.modules if 'practice' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
