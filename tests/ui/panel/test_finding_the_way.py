"""The lecture and the further reading, the contents, the chapters' questions, and reopening."""

from fractions import Fraction

import pytest
from PySide6.QtWidgets import QMenu
from sklearn.metrics import recall_score
from sklearn.svm import SVC

from svmgui import app
from svmgui.cli.dispatch import main
from svmgui.lesson.course import CHAPTERS, LECTURE, STEPS
from svmgui.lesson.questions import QUESTIONS
from svmgui.lesson.step import Chapter
from svmgui.text.language import LANGUAGES
from svmgui.ui.preferences import Preferences
from tests.ui.panel.test_in_sight import in_sight, laid_out, resized
from tests.ui.panel.test_panel import squeezed


def test_the_lecture_leads_into_practice_and_the_rest_is_further_reading(launch):
    student = launch(step="prediction")
    assert student.panel.navigator.further.text() == ""
    student.press("Next: By hand  ›")
    student.press("Further reading")
    assert student.store.view.step == "soft-margin"
    assert student.panel.navigator.further.text() == "Further reading"
    student.press("‹  Back")
    student.press("Next: practice  ›")
    assert student.store.activity is student.window.student_menu.practice


def test_the_lesson_menu_has_the_steps_by_chapter(launch):
    student = launch()
    (dual,) = (menu for menu in student.window.findChildren(QMenu) if menu.title() == "Dual")
    steps = [action.text() for action in dual.actions()]
    assert steps == ["Dual problem", "Duality gap", "Two-point dual"]
    student.choose("Duality gap")
    assert student.store.view.step == "duality-gap"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_menu_fits_under_the_menu_bar_of_a_small_laptop(launch, language):
    student = launch(language=language, step="many-lines")
    heights = {}
    for menu in student.window.findChildren(QMenu):
        menu.aboutToShow.emit()
        rows = [menu.actionGeometry(action).height() for action in menu.actions()]
        heights[menu.title()] = sum(rows)
    assert 0 < max(heights.values()) < 600, heights


def test_the_contents_tick_what_was_visited_and_lead_to_any_step(launch):
    student = launch()
    student.keys("PgDown")
    student.press("Dual")
    student.choose("Contents")
    contents = student.panel.contents
    ticked = [step for step, button in contents.steps.items() if button.text().startswith("✓")]
    assert ticked == ["overview", "score", "dual"]
    assert contents.counts[0].text() == f"The lecture: 3 of {len(LECTURE)} steps visited"
    assert list(contents.steps) == list(STEPS)
    student.press("○ KKT conditions")
    assert student.store.view.step == "kkt"
    assert student.panel.page.isVisible()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_chapter_ends_with_a_question_whose_choices_are_all_explained(launch, language):
    student = resized(launch(language=language), (1100, 700))
    panel, question = student.panel, student.panel.question
    for chapter, steps in CHAPTERS.items():
        student.store.update_view(step=steps[-1].id)
        laid_out(student)
        student.press(panel.footer.question.text())
        assert in_sight(student, question), chapter
        assert squeezed(student) == []
        verdicts = []
        for button in (b for b in question.choices.buttons() if b.isVisible()):
            student.press(button.text())
            laid_out(student)
            assert in_sight(student, question.verdict), chapter
            verdicts.append(question.verdict.text())
        assert len(set(verdicts)) == len(verdicts) >= 3
        assert [verdict[0] for verdict in verdicts].count("✓") == 1
        assert chapter.name in panel.record.answered
    student.press(panel.navigator.contents.text())
    assert squeezed(student) == []


def test_a_wrong_choice_is_told_its_mistake_and_does_not_count(launch):
    student = launch(step="width")
    student.press("1/5")
    assert student.panel.question.verdict.text().startswith("✗ Not quite. That is the margin")
    assert student.panel.record.answered == set()
    student.keys("PgUp")
    assert not student.panel.question.isVisible()


def test_the_right_answers_are_those_of_another_solver():
    def fitted(points, labels, C=1e6):
        return SVC(kernel="linear", C=C, tol=1e-9).fit(points, labels)

    pair = fitted([[0, 0], [2, 0]], [-1, 1])
    band = fitted([[-0.12, -0.16], [0.12, 0.16]], [-1, 1])
    soft = fitted([[-(0.125**0.5)], [0.125**0.5]], [-1, 1], C=2)
    three = fitted([[1, 2], [1, -1], [0, 0]], [1, 1, -1])
    assert band.coef_[0] == pytest.approx([3, 4], rel=1e-4)
    assert soft.decision_function([[0.125**0.5]]) == pytest.approx(0.5)
    negative, first, second = abs(three.dual_coef_[0])
    assert second == pytest.approx(2 * first, rel=1e-4)
    expected = {
        Chapter.MARGINS: 2 * (0.12**2 + 0.16**2) ** 0.5,
        Chapter.LAGRANGIAN: negative / first,
        Chapter.DUAL: pair.dual_coef_.max(),
        Chapter.PREDICTION: pair.decision_function([[3, 5]])[0],
        Chapter.BEYOND: soft.dual_coef_.max(),
        Chapter.IN_PRACTICE: 100 * recall_score([1] * 5 + [0] * 95, [0] * 100),
    }
    for chapter, value in expected.items():
        (right,) = (choice.text for choice in QUESTIONS[chapter].choices if choice.right)
        assert float(Fraction(right.rstrip("%"))) == pytest.approx(value, rel=1e-4), chapter


def test_what_was_visited_and_answered_is_kept_and_two_windows_add_up(launch, tmp_path):
    first, second = launch(step="width"), launch(step="dual")
    for student in (first, second):
        Preferences(tmp_path).keep(student.panel.record)
    first.press("2/5")
    second.press("KKT")
    Preferences(tmp_path).keep(record := launch().panel.record)
    assert record.visited == {"overview", "width", "dual", "kkt"}
    assert record.answered == {"MARGINS"}
    assert Preferences(tmp_path).last_step() == "kkt"


@pytest.mark.parametrize(
    ("stored", "flags", "step"),
    [
        ("", [], "overview"),
        ("step=dual", [], "dual"),
        ("step=no-such-step", [], "overview"),
        ("step=dual", ["--step", "kkt"], "kkt"),
        ("step=dual", ["--example", "rings"], "overview"),
    ],
)
def test_the_app_reopens_where_the_student_stopped(monkeypatch, tmp_path, stored, flags, step):
    (tmp_path / "preferences.ini").write_text(f"[General]\n{stored}\n")
    views = []
    monkeypatch.setattr(app, "preferences", lambda: Preferences(tmp_path))
    monkeypatch.setattr(app, "run", lambda opened, view, *_, **__: views.append(view))
    main(["open", *flags])
    assert [view.step for view in views] == [step]
