"""A term's meaning and the way to its step, with real events."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from svmgui.lesson.blocks import Part
from svmgui.ui.glossary import GlossaryDialog
from tests.student import COLUMNS, LEFT


def tip(widget, at):
    QToolTip.showText(QPoint(), "none", widget)
    QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, at, widget.mapToGlobal(at)))
    return QToolTip.text()


def right_click(widget, at):
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, widget.mapToGlobal(at))
    QApplication.sendEvent(widget, event)
    return widget.findChild(QMenu)


def place_of(block, term):
    return next(mark.rect for mark in block.terms if mark.term.id == term).center().toPoint()


@pytest.mark.parametrize(
    ("view", "term", "meaning", "step"),
    [
        ({}, "convex", "Shaped like a bowl", "primal"),
        ({"language": "ko"}, "convex", "<b>볼록</b> (convex): 그릇처럼", "primal"),
        ({"notation": "w"}, "multiplier", "α, the price", "multiplier"),
    ],
)
def test_a_term_in_a_lesson_gives_its_meaning_and_leads_on(launch, view, term, meaning, step):
    student = launch(step="dual", **view)
    block = student.panel.blocks[Part.IDEA]
    at = place_of(block, term)
    assert meaning in tip(block, at)
    assert tip(block, QPoint(1, 1)) == "none"
    QTest.mouseClick(block, LEFT, pos=at)
    assert student.store.view.step == step


def test_a_term_in_a_points_row_leaves_the_click_to_the_point(launch):
    student = launch()
    block = student.panel.blocks[Part.LIVE]
    at = [mark.rect for mark in block.terms if mark.term.id == "multiplier"][-1].center().toPoint()
    assert "the price" in tip(block, at)
    assert "Click" not in tip(block, at)
    QTest.mouseClick(block, LEFT, pos=at)
    assert (student.store.view.step, len(student.store.view.selection)) == ("overview", 1)


def test_the_table_still_sorts_and_selects_and_a_right_click_leads_on(launch):
    student = launch()
    table, header = student.table, student.table.horizontalHeader()
    heading = QPoint(header.sectionViewportPosition(COLUMNS.multiplier) + 20, 8)
    assert "Lagrange multiplier" in tip(header.viewport(), heading)
    QTest.mouseClick(header.viewport(), LEFT, pos=heading)
    assert header.sortIndicatorSection() == COLUMNS.multiplier
    cell = table.visualRect(table.points.index(0, COLUMNS.status)).center()
    assert "<b>margin</b>" in tip(table.viewport(), cell)
    QTest.mouseClick(table.viewport(), LEFT, pos=cell)
    assert (student.store.view.step, len(student.store.view.selection)) == ("overview", 1)
    right_click(table.viewport(), cell).actions()[0].trigger()
    assert student.store.view.step == "many-lines"


def test_the_status_bar_tells_its_terms_apart(launch):
    student = launch()
    summary = student.window.statusBar().summary
    start = summary.text().index("duality gap")
    at = QPoint(next(x for x in range(summary.width()) if summary.index_at(x) == start + 2), 5)
    assert "<b>duality gap</b>" in tip(summary, at)
    assert "<b>score</b>" in tip(summary, QPoint(12, 5))
    QTest.mouseClick(summary, LEFT, pos=at)
    assert student.store.view.step == "duality-gap"


def test_the_help_menu_lists_the_terms_and_finds_one_by_its_english_name(launch):
    student = launch(language="ko")
    student.choose("용어집")
    dialog = student.window.findChild(GlossaryDialog)
    assert "결정 경계 (decision boundary)" in dialog.list.toPlainText()
    QTest.keyClicks(dialog.search, "Hinge")
    assert "결정 경계" not in dialog.list.toPlainText()
    QTest.keyClick(dialog.list, Qt.Key.Key_Tab)
    QTest.keyClick(dialog.list, Qt.Key.Key_Return)
    assert student.store.view.step == "soft-margin"
