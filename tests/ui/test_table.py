"""Reading, sorting and typing in the table of points."""

import pytest
from PySide6.QtCore import QPoint, Qt

from svmgui.core.document import Document
from svmgui.ui.table_model import Column


def type_in(student, line, column, text):
    student.click_on(*student.cell(line, column))
    student.table.setFocus()
    student.type(text)


def test_it_gives_each_points_margin_lambda_and_status(launch):
    student = launch("lfd-problem-8.2")
    assert student.column(Column.MARGIN) == ["1", "1", "1"]
    assert student.column(Column.LAMBDA) == ["1/2", "0", "1/2"]
    assert student.column(Column.STATUS)[1].endswith("on the margin, yet λ = 0")


def test_a_sorted_table_still_selects_and_edits_the_right_point(launch):
    student = launch()
    header = student.table.horizontalHeader()
    over_lambda = QPoint(header.sectionViewportPosition(Column.LAMBDA) + 40, 10)
    for _ in range(2):
        student.click_on(header.viewport(), over_lambda)
    assert student.column(Column.LAMBDA)[:4] == ["5/2", "2", "1/2", "0"]
    student.click_on(*student.cell(0, Column.NUMBER))
    assert student.store.view.selection == {4}
    type_in(student, 0, Column.X1, "3.25\n")
    assert student.places[4] == (3.25, 2)


def test_typing_a_coordinate_or_a_label_solves_again(launch):
    student = launch("two-points")
    type_in(student, 0, Column.X2, "1\n")
    assert "f(x) = x₁ − 2" in student.summary
    type_in(student, 1, Column.LABEL, "+1\n")
    assert student.summary.startswith("Only one class")


def test_rows_are_added_by_typing_in_the_blank_one(launch):
    student = launch(Document())
    type_in(student, 0, Column.X1, "2\t0\t1\t0\t0\t-1\n")
    assert student.places == [(2, 0), (0, 0)]
    assert "f(x) = x₁ − 1" in student.summary


@pytest.mark.parametrize(
    ("column", "text"), [(Column.X1, "two"), (Column.X2, "1e99"), (Column.LABEL, "0")]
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
    type_in(student, 0, Column.X1, "1.23456789e-7\n")
    type_in(student, 1, Column.X1, "-0.1234567\n")
    assert student.column(Column.X1) == ["≈ 1.235×10⁻⁷", "−0.1234567"]
    cell = student.table.model().index(0, Column.X1)
    assert cell.data(Qt.ItemDataRole.EditRole) == "1.23456789e-07"
