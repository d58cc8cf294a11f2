"""Moving through the lecture, and reading it in another language or notation."""

import re

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QAbstractButton, QLabel

from svmgui import app
from svmgui.lesson.blocks import Part
from svmgui.lesson.course import STEPS
from svmgui.ui.readout import Readout
from svmgui.view.view import Flag

SYLLABUS = """score many-lines functional-margin geometric-margin width primal separability
multiplier lagrangian stationarity dual duality-gap two-points kkt support-vectors
intercept prediction""".split()  # noqa: SIM905


def squeezed(student):
    """The panel's buttons that are narrower than their words, or stick out of it."""
    panel = student.panel
    return [
        button.text()
        for button in panel.findChildren(QAbstractButton)
        if button.isVisible()
        and (
            button.width() < button.fontMetrics().horizontalAdvance(button.text())
            or button.mapTo(panel, button.rect().topRight()).x() > panel.width()
        )
    ]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_page_down_walks_the_lecture_on_a_small_screen_and_keeps_the_points(launch, language):
    student = launch("li-hang-7.1", language=language)
    student.window.resize(1100, 700)
    for step in SYLLABUS:
        student.keys("PgDown")
        assert student.store.view.step == step
        navigator = student.panel.navigator
        assert [c for c, b in navigator.chapters.items() if b.isChecked()] == [STEPS[step].chapter]
        assert squeezed(student) == []
        page = student.panel.page
        assert page.widget().width() <= page.viewport().width(), step
    student.keys("PgUp")
    assert student.store.view.step == "intercept"
    assert not student.store.can_undo


def test_back_next_and_the_pipeline_are_buttons_too(launch):
    student = launch()
    assert not student.panel.footer.back.isEnabled()
    student.press("Dual")
    student.press("Next: Duality gap  ›")
    assert student.store.view.step == "duality-gap"
    student.press("‹  Back")
    assert student.store.view.step == "dual"


def test_a_derivation_unfolds_a_line_at_a_time_each_with_its_reason(launch):
    student = launch(step="width")
    assert not student.panel.blocks[Part.DERIVATION].isVisible()
    student.press("Show line 1 of 4")
    assert student.reads(Part.DERIVATION).endswith("isalongθ.x^(+)=x^−+tθ")
    for line in (2, 3, 4):
        student.press(f"Show line {line} of 4")
    assert student.reads(Part.DERIVATION).endswith("=t‖θ‖=2/‖θ‖")
    student.press("Fold away")
    assert not student.panel.blocks[Part.DERIVATION].isVisible()


def test_an_answer_is_hidden_until_asked_for_and_again_on_the_next_step(launch):
    student = launch(step="width")
    assert "Nothing." not in student.reads(Part.QUESTION)
    student.press("Show the answer")
    assert "Nothing." in student.reads(Part.QUESTION)
    student.keys("PgDown")
    assert student.panel.reveal.text() == "Show the answer"


def test_a_steps_example_is_one_click_and_one_undo(launch):
    student = launch("two-points", step="functional-margin")
    student.press("Load this step's example")
    assert "γ̃₁ = 10" in student.labels
    student.keys("Ctrl+Z")
    assert student.places == [(3, 2), (1, 1)]


def test_each_link_of_the_closing_chain_leads_back_to_its_step(launch):
    student = launch(step="prediction")
    student.click_on(*student.spot("step:lagrangian", Part.DETAILS))
    assert student.store.view.step == "lagrangian"


def words(student):
    kinds = (QLabel, QAbstractButton, Readout)
    widgets = [widget for kind in kinds for widget in student.window.findChildren(kind)]
    texts = [widget.text() for widget in widgets if widget.isVisible()]
    texts += [action.text() for action in student.window.menuBar().actions()]
    texts += [student.table.model().headerData(k, student.table.horizontalHeader().orientation(), 0)
              for k in range(7)]  # fmt: skip
    texts += student.labels + student.column(6) + [student.reads(part) for part in Part]
    return [text for text in texts if text]


def test_the_language_changes_everywhere_and_nothing_is_lost(launch):
    student = launch(step="kkt", unfolded=2, flags=frozenset({Flag.MINE}))
    student.drag((2, 3), (2, 3.5))
    english, document, selection = words(student), student.store.document, {1}
    student.choose("한국어")
    kept = {"KKT", "RBF", "plus-plane  f = +1", "minus-plane  f = −1"}
    assert {
        text for text in words(student) if text in english and re.search("[A-Za-z]{3}", text)
    } <= kept
    assert "상보적여유조건" in student.reads()
    assert student.store.document is document
    assert (student.store.view.selection, student.store.view.unfolded) == (selection, 2)
    student.choose("English")
    assert words(student) == english
    assert student.store.can_undo


def test_the_notation_changes_everywhere(launch):
    student = launch(step="stationarity", unfolded=3, flags=frozenset({Flag.MINE}))
    student.choose("w, b, α")
    assert [text for text in words(student) if re.search("[θλ]", text)] == []
    assert "w=∑_iα_iy_ix_i" in student.reads(Part.IDEA)
    assert "α₅ = 1" in student.labels
    assert student.slider("α₅").reading.text() == "1"


@pytest.mark.parametrize(("system", "spoken"), [("ko_KR", "ko"), ("en_GB", "en"), ("fr_FR", "en")])
def test_the_language_follows_the_system(monkeypatch, system, spoken):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert app.system_language() == spoken
