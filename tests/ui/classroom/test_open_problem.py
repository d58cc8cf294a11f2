"""What surrounds a problem: the student's own scene, the lessons, a restart and the record."""

import json
import re
from dataclasses import replace
from fractions import Fraction

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from solver import Polynomial
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.lesson import blocks
from svmgui.lesson.course import STEPS
from svmgui.lesson.practice.answers import Question
from svmgui.lesson.practice.generate import exercise
from svmgui.lesson.practice.progress import Progress, Topic
from svmgui.models.analysis import analyse
from svmgui.models.student_edits import adopt_line
from svmgui.ui.classroom.progress_dialog import ProgressDialog
from svmgui.view.view import Flag, Overlay
from tests.files.printed import pages
from tests.lesson.states import intruded
from tests.student import COLUMNS, LEFT
from tests.ui.classroom.test_practice import KEY, answer, practise, verdict


@pytest.fixture
def student(launch):
    return practise(launch(), 1, 93381)


@pytest.fixture
def start(launch, tmp_path):
    """Open a window that keeps its files in the same home as the others."""

    def started(resume=True):
        student = launch()
        student.window.files.persist_in(tmp_path)
        student.window.student_menu.persist_in(tmp_path, resume)
        student.page = student.window.student_menu.practice.problem_page
        student.settle()
        return student

    return started


def half_done(student):
    student.click(4, 0)
    answer(student, Question.LINE, "-1\t-3\t9")
    student.press("Hint")
    student.page.typed[Question.WIDTH].boxes[0].setFocus()
    student.type("sqrt(1")
    return student


def assert_half_done(student):
    page = student.page
    assert page.isVisible()
    assert "wrong scale" in verdict(student, Question.LINE)
    assert (page.typed[Question.WIDTH].texts, verdict(student, Question.WIDTH)) == (["sqrt(1"], "")
    assert [button.isChecked() for button in page.picks.buttons[:5]] == [1, 0, 0, 0, 0]
    assert page.hints.text().count("Hint ") == 1
    assert student.store.scene.optimum is None
    assert student.store.scene.student_model.theta == (-1, -3)


def record(student):
    student.choose("My progress…")
    (dialog,) = (d for d in student.window.findChildren(ProgressDialog) if d.isVisible())
    return dialog


def results(dialog, topic):
    return [dialog.cells[topic, question].text() for question in Question]


def test_let_me_try_sets_the_scene_without_its_selection_or_its_adopted_answer(launch):
    student = launch("seven-points", step="kkt", flags=frozenset({Flag.MINE}))
    student.press("Use the best λ")
    student.click_on(*student.cell(2, COLUMNS.margin))
    own = student.store.document
    student.keys("Ctrl+T")
    student.page = student.window.student_menu.practice.problem_page
    assert student.store.document.same_problem(own)
    assert not (student.store.view.selection or student.store.document.lambdas)
    assert not student.table.selectionModel().selectedRows()
    answer(student, Question.LINE, "-1\t2\t-2")
    assert verdict(student, Question.LINE) == "✓ Correct."
    assert not student.page.own_key.isVisible()
    student.press("Show the solution")
    assert "θ = (−1, 2),  θ₀ = −2" in student.page.own_key.text()
    student.press("Stop practising")
    assert student.store.document is own


def test_a_large_scene_is_refused(launch):
    student = launch("iris")
    student.keys("Ctrl+T")
    assert "too large to work by hand" in student.answer()
    assert student.store.activity is None


def test_a_diagnosis_leads_to_its_step_and_back(student):
    half_done(student).press("Read the lesson: Functional margin  ›")
    assert (student.panel.isVisible(), student.store.view.step) == (True, "functional-margin")
    student.click(1, 0)
    student.choose("Overview")
    student.press("‹  Back to the problem")
    assert_half_done(student)
    student.choose("Overview")
    assert student.panel.isVisible()
    student.press("Load this step's example")
    student.keys("Ctrl+B")
    assert_half_done(student)


@pytest.mark.parametrize(
    "settings", [{}, {"C": 0.013}, {"kernel": Polynomial(2, 1, 1)}], ids=["hard", "soft", "kernel"]
)
def test_no_step_layer_or_export_gives_the_answer_away(launch, settings):
    """The answers are numbers that nothing shows by chance, such as θ = (5/73, 11/73)."""
    points = [(8, 18), (3, 7), (12, 25), (-2, 1)]
    document = replace(edits.add(Document(), points, [1, -1, 1, -1]), **settings)
    solved = analyse(document)
    student = launch(replace(document, line=adopt_line(solved).line, lambdas={0: 1 / 73}))
    student.keys("Ctrl+T")
    student.page, store = student.window.student_menu.practice.problem_page, student.store
    if document.linear:  # right but for its scale, which a lesson would put right
        answer(student, Question.LINE, "5\t11\t-165")
    best = solved.optimum.solution
    key = [*best.lambdas, *(solved.optimum.theta or ()), best.theta0, best.margin_width]
    secrets = {f"{abs(float(v)):.4g}" for v in key} - {"0", f"{document.C}"}
    exports = [a for a in student.exports if re.search("Model|CSV|LaTeX", a.text())]
    assert exports
    for step in STEPS.values():
        student.choose(step.title)
        assert (student.panel.isVisible(), store.view.step) == (True, step.id)
        for flags in (frozenset(), frozenset(Flag) - {Flag.PLAYING, Flag.DRAFT}):
            store.update_view(overlays=dict.fromkeys(Overlay, True), flags=flags)
            student.settle()
            scene = store.scene
            assert not (scene.optimum or scene.analysis.start)
            assert student.panel.isVisible()  # and not the Evaluate page
            live = [blocks.request(scene, part, 400) for part in blocks.Part if part.live]
            cells = student.column(COLUMNS.multiplier)
            seen = " ".join([*live, *student.labels, *cells, student.summary])
            numbers = re.findall(r"\d+\.\d+(?:e-\d+)?|\d+/[1-9]\d*", seen)
            assert secrets.isdisjoint(f"{float(Fraction(n)):.4g}" for n in numbers), step.id
            assert not any(action.isEnabled() for action in exports)
            assert not any(text.startswith("Use the best") for text in student.buttons)
    paper = "".join(pages(student.handout()))
    assert "Solutionhidden" in paper
    assert not any(secret in paper for secret in (*secrets, "73"))


def test_of_many_classes_the_pair_in_focus_is_set_with_its_weights(start):
    blank = Document.empty(("x1",), classes=("a", "b", "c"), C=0.1, class_weights=(1.0, 2.0, 1.0))
    student = start()
    student.store.load(edits.add_to_classes(blank, [(9,), (0,), (1,), (-1,)], [0, 1, 2, 1]))
    student.keys("Ctrl+T")
    assert "two classes" in student.answer()
    student.store.update_view(focus=(1, 2))
    student.keys("Ctrl+T")
    assert student.places == [(0,), (1,), (-1,)]
    assert "C = 1/5 for +1 and C = 1/10 for −1" in student.page.own_statement.text()
    answer(student, Question.LAMBDAS, "1/10\t1/10\t0")  # b's nearest point balances c's C
    assert verdict(student, Question.LAMBDAS) == "✓ Correct."
    student.window.close()
    assert start().page.own_statement.text() == student.page.own_statement.text()


def test_a_button_that_would_change_the_problem_is_disabled(launch):
    student = launch(intruded(), step="separability", locked=True)
    buttons = student.panel.controls.buttons.values()
    assert {button.text(): button.isEnabled() for button in buttons} == {
        "Use a soft margin": False,
        "Use an RBF kernel": False,
    }


def test_on_a_small_screen_the_points_and_the_success_are_in_view(launch):
    student = launch()
    student.window.resize(1366, 700)
    practise(student, 2, 7)
    assert len(student.places) == 7
    last = student.table.visualRect(student.table.model().index(6, 0))
    assert last.bottom() <= student.table.viewport().height()
    practise(student, 1, 93381)
    student.click(4, 0)
    student.click(5, 3)
    for count, (question, text) in enumerate(KEY.items(), 2):
        answer(student, question, text.replace("+1", "+"))
        assert student.page.result.text() in (f"{count} of 5 right", "All five are right!")
        assert student.page.result.visibleRegion().boundingRect() == student.page.result.rect()
    assert "three or more" not in student.page.suggestion.text()  # once right is not yet known


def test_the_problem_outlasts_saving_and_a_save_that_is_cancelled(start, tmp_path):
    student = start()
    student.click(2, 2)
    half_done(practise(student, 1, 93381)).keys("Ctrl+S")
    student.answer_file_dialog(tmp_path / "problem.svmlab")
    student.window.close()
    student.answer("Save")
    next(d for d in student.window.findChildren(QFileDialog) if d.isVisible()).reject()
    assert_half_done(student)
    student.window.close()
    student.answer("Save")
    student.answer_file_dialog(tmp_path / "own.svmlab")
    assert_half_done(start())


def test_a_problem_waits_behind_other_data_and_is_gone_once_stopped(start):
    half_done(practise(start(), 1, 93381)).window.close()
    second = start(resume=False)
    assert second.store.activity is None
    second.choose("Back to the problem")
    assert_half_done(second)
    second.press("Stop practising")
    second.window.close()
    assert start().window.student_menu.practice.state is None


def test_an_own_scene_is_written_without_closing_and_left_to_its_window(start, tmp_path, qtbot):
    first = start()
    first.store.edit(replace(first.store.document, C=2.0))
    first.keys("Ctrl+T")
    answer(first, Question.WIDTH, "7")
    qtbot.waitUntil(lambda: any('"7"' in p.read_text() for p in tmp_path.glob("*/*.problem")))
    assert start().store.activity is None
    first.window.files.document_file.asks_on_close = False
    first.window.close()
    again = start()
    assert again.store.document.same_problem(first.store.document)
    assert "not 2/‖θ‖" in verdict(again, Question.WIDTH)


@pytest.mark.parametrize(
    "change", [{"hints": [99]}, {"draft": {"picked": [9], "typed": {}}}, {"problem": "{"}]
)
def test_a_damaged_problem_is_reported_and_spares_the_record(start, tmp_path, change):
    half_done(practise(start(), 1, 93381)).window.close()
    (file,) = tmp_path.glob("*/*.problem")
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    student = start()
    assert "damaged" in student.answer()
    assert file.with_suffix(".unreadable").exists()
    assert results(record(student), Topic.PAIR) == ["✗", "✗", "–", "–", "–"]


def test_only_a_first_unaided_answer_counts_and_two_windows_add_up(start):
    first = practise(start(), 1, 93381)
    answer(first, Question.WIDTH, "3.2")  # close, which decides nothing
    answer(first, Question.WIDTH, "3.16")
    answer(first, Question.LAMBDAS, "1")
    second = practise(start(), 1, 93381)
    answer(second, Question.LAMBDAS, KEY[Question.LAMBDAS])
    first.window.activateWindow()
    first.settle()
    answer(first, Question.LAMBDAS, KEY[Question.LAMBDAS])
    first.press("Show the solution")
    answer(first, Question.LINE, KEY[Question.LINE])
    dialog = record(second)
    assert results(dialog, Topic.PAIR) == ["✗", "✗", "✓", "✗ ✓", "✗"]
    assert "Support vectors, θ and θ₀, Prediction." in dialog.suggestion.text()
    second.press("Clear the record…")
    second.press("Yes, clear it for good")
    assert results(record(first), Topic.PAIR) == ["–"] * 5


@pytest.mark.parametrize(
    ("content", "said", "kept"),
    [
        (b"\xff{", "damaged", "progress.1.unreadable"),
        (b'{"format": "svmgui-progress", "version": 2}', "newer", "progress.json"),
    ],
)
def test_an_unreadable_record_is_reported_and_kept(start, tmp_path, content, said, kept):
    (tmp_path / "progress.json").write_bytes(content)
    student = practise(start(), 1, 93381)
    QTest.mouseClick(student.page.hint, LEFT)
    assert said in student.answer()
    answer(student, Question.WIDTH, "3.16")
    assert results(record(student), Topic.PAIR) == ["✗", "–", "✓", "–", "–"]
    assert (tmp_path / kept).read_bytes() == content


def test_what_is_needed_moves_on_when_a_kind_is_known_and_back_after_a_miss():
    progress, all_right = Progress(), dict.fromkeys(Question, True)
    for topic in Topic:
        for _ in range(2):
            assert progress.needed is topic
            progress = progress.after(topic, all_right)
        assert {Topic.of(exercise(*topic.problem_near(n))) for n in (4, 5)} == {topic}
    assert progress.after(Topic.SOFT, {Question.WIDTH: False}).needed is Topic.SOFT
