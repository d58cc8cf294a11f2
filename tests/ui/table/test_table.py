"""Reading, sorting and typing in the table of points."""

import math
import sys
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.state.store import Store
from svmgui.ui.table.view import PointsTable
from svmgui.view.view import View
from tests.student import COLUMNS, SHIFT, X1, X2, labels_of

CONTROL = Qt.KeyboardModifier.ControlModifier


def type_in(student, line, column, text):
    student.click_on(*student.cell(line, column))
    student.table.setFocus()
    student.type(text)


def test_it_gives_each_points_margin_lambda_and_status(launch):
    student = launch("lfd-problem-8.2")
    assert student.column(COLUMNS.margin) == ["1", "1", "1"]
    assert student.column(COLUMNS.multiplier) == ["1/2", "0", "1/2"]
    assert student.column(COLUMNS.status)[1].endswith("on the margin, yet λ = 0")


def test_a_sorted_table_still_selects_and_edits_the_right_point(launch):
    student = launch()
    header = student.table.horizontalHeader()
    over_lambda = QPoint(header.sectionViewportPosition(COLUMNS.multiplier) + 40, 10)
    for _ in range(2):
        student.click_on(header.viewport(), over_lambda)
    assert student.column(COLUMNS.multiplier)[:4] == ["5/2", "2", "1/2", "0"]
    student.click_on(*student.cell(0, COLUMNS.number))
    assert student.store.view.selection == {4}
    type_in(student, 0, X1, "3.25\n")
    assert student.places[4] == (3.25, 2)


def test_typing_a_coordinate_or_a_label_solves_again(launch):
    student = launch("two-points")
    type_in(student, 0, X2, "1\n")
    assert "f(x) = x₁ − 2" in student.summary
    type_in(student, 1, COLUMNS.label, "+1\n")
    assert student.summary.startswith("Only one class")


def test_rows_are_added_by_typing_in_the_blank_one(launch):
    student = launch(Document())
    type_in(student, 0, X1, "2\t0\t1\t0\t0\t-1\n")
    assert student.places == [(2, 0), (0, 0)]
    assert "f(x) = x₁ − 1" in student.summary


@pytest.mark.parametrize(
    ("column", "text"),
    [
        (X1, "two"),
        (X1, "sqrt(-1)"),
        (X1, "1/0"),
        (X2, "1e99"),
        (COLUMNS.label, "0"),
    ],
)
def test_what_cannot_be_used_is_refused_with_a_reason(launch, column, text):
    student = launch("two-points")
    type_in(student, 0, column, text + "\n")
    assert student.places == [(3, 2), (1, 1)]
    assert f"“{text}”" in student.window.status.currentMessage()
    assert not student.store.can_undo


def test_a_point_typed_out_of_view_is_brought_into_it(launch):
    student = launch()
    model = student.table.model()
    for column, text in ((1, "40"), (2, "30")):
        model.setData(model.index(7, column), text)
    assert student.canvas.plot.holds(student.canvas.plot.to_pixels((40, 30)))


def test_a_long_coordinate_is_shown_rounded_and_edited_in_full(launch):
    student = launch("two-points")
    type_in(student, 0, X1, "1.23456789e-7\n")
    type_in(student, 1, X1, "-0.1234567\n")
    assert student.column(X1) == ["≈ 1.235×10⁻⁷", "−0.1234567"]
    cell = student.table.model().index(0, X1)
    assert cell.data(Qt.ItemDataRole.EditRole) == "1.23456789e-07"


@pytest.mark.parametrize("sort_by", [COLUMNS.number, X1])
def test_enter_after_y_starts_the_next_row(launch, sort_by):
    student = launch(Document())
    student.table.sortByColumn(sort_by, Qt.SortOrder.AscendingOrder)
    type_in(student, 0, X1, "5\t0\t1\n3\t1\t-1\n2\n2\n1\t3\t-\t0\t4\t+\n")
    assert student.places == [(5, 0), (3, 1), (2, 2), (1, 3), (0, 4)]
    assert labels_of(student.store.document).tolist() == [1, -1, 1, -1, 1]


def test_enter_after_an_old_points_y_goes_to_the_point_below(launch):
    student = launch("two-points")
    type_in(student, 0, COLUMNS.label, "1\n9\n")
    assert student.places == [(3, 2), (9, 1)]


def test_emptying_a_cell_of_the_blank_row_forgets_it(launch):
    student = launch(Document())
    type_in(student, 0, X1, "5\t")
    student.keys("Shift+Tab", "Backspace", "Return")
    student.type("6\n")
    assert student.places == []


@pytest.mark.parametrize(
    ("text", "value"), [("sqrt(2)", math.sqrt(2)), ("-1/4", -0.25), (".5", 0.5)]
)
def test_a_root_or_a_fraction_is_understood(launch, text, value):
    student = launch("two-points")
    type_in(student, 0, X1, text + "\n")
    assert student.places[0] == (value, 2)
    assert replace(student.store.view, selection=frozenset()) == View()


@pytest.mark.parametrize("key", "pnvqsfhb.")
def test_a_key_that_is_also_a_shortcut_reaches_the_cell(launch, key):
    student = launch("two-points")
    type_in(student, 0, X1, key)
    assert QApplication.focusWidget().text() == key


def test_the_shortcuts_work_from_a_cell_that_takes_no_text(launch):
    student = launch("two-points")
    type_in(student, 0, COLUMNS.number, "")
    student.keys("Ctrl+A", "F")
    assert labels_of(student.store.document).tolist() == [-1, 1]


def test_a_cell_stays_with_its_point_when_a_solution_reorders_the_table(launch):
    student = launch(concealed=True)
    student.table.sortByColumn(COLUMNS.multiplier, Qt.SortOrder.DescendingOrder)
    before = student.places
    type_in(student, 0, X1, "-")
    student.store.update_view(concealed=False)
    student.type("7\n")
    assert student.places == [*before[:-1], (-7, before[-1][1])]


def test_typing_goes_on_with_the_selected_point_after_a_sort(launch):
    student = launch("two-points")
    type_in(student, 0, X2, "")
    student.table.sortByColumn(X1, Qt.SortOrder.AscendingOrder)
    student.type("8\n")
    assert student.places == [(3, 8), (1, 1)]


def test_rows_are_selected_with_shift_control_and_a_drag(launch):
    student = launch()
    for line, keys, selected in (
        (1, Qt.KeyboardModifier.NoModifier, {1}),
        (4, SHIFT, {1, 2, 3, 4}),
        (3, SHIFT, {1, 2, 3}),
        (2, CONTROL, {1, 3}),
        (5, CONTROL, {1, 3, 5}),
    ):
        student.click_on(*student.cell(line, COLUMNS.number), keys)
        assert student.store.view.selection == selected
    viewport, start = student.cell(0, COLUMNS.number)
    student.drag_on(viewport, start, student.cell(2, COLUMNS.number)[1])
    assert student.store.view.selection == {0, 1, 2}
    QTest.keyClick(student.table, Qt.Key.Key_Down)
    assert student.store.view.selection == {3}


@pytest.fixture
def table_of(qtbot):
    """The table alone, with so many points. They are of one class, so nothing is solved."""

    def shown(count, **names):
        points = np.random.default_rng(0).normal(size=(count, 2)) / 1e7
        store = Store(replace(edits.add(Document(), points, np.ones(count)), **names), View())
        table = PointsTable(store)
        qtbot.addWidget(table)
        with qtbot.waitExposed(table):
            table.show()
        return table, store

    return shown


def python_calls(work):
    calls = []
    sys.setprofile(lambda frame, event, argument: calls.append(event))
    try:
        work()
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize("every", [1, 2])
def test_a_large_selection_takes_no_more_calls_than_a_small_one(table_of, every):
    def cost(count):
        table, store = table_of(count)

        def work():
            store.select(store.document.ids[::every])
            table.grab()
            store.edit(edits.place(store.document, 0, (1, 1)))
            table.grab()
            table.setCurrentIndex(table.model().index(0, COLUMNS.number))
            QTest.keyClick(table, "z")  # with which Qt would search the column

        return python_calls(work)

    assert cost(4_000) < 2 * cost(200)


def test_a_selection_out_of_view_is_kept_by_a_control_click(table_of):
    table, store = table_of(1_000)
    store.select(store.document.ids)
    table.scrollToBottom()
    cell = table.model().index(999, COLUMNS.number)
    assert table.selectionModel().isSelected(cell)
    at = table.visualRect(cell).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, CONTROL, at)
    assert store.view.selection == set(range(999))


def test_long_numbers_and_names_fit_their_columns(table_of):
    names = ("mean concave points of the nucleus (standardised)", "꽃받침의 길이를 너비로 나눈 값")
    table, _ = table_of(200_000, features=names)
    for column, text in enumerate(table.points.cells(199_999, range(len(COLUMNS)))):
        needed = QFontMetricsF(text._replace(bold=True).font).horizontalAdvance(text.string)
        assert needed + 8 <= table.columnWidth(column), text
    for column, name in zip((X1, X2), names, strict=True):
        assert table.fontMetrics().horizontalAdvance(name) + 8 <= table.columnWidth(column)
