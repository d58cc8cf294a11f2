"""A point, its terms, its row, its bar and its Gram cells light up together."""

import pytest
from PySide6.QtCore import Qt

from svmgui.lesson.blocks import Part
from tests.student import NUMBERS


def lit(student):
    """The terms that belong to one point, which a cell of the Gram matrix does not."""
    return {t for part in NUMBERS for t in student.panel.blocks[part].lit() if "," not in t}


def lit_lines(student):
    model, role = student.table.model(), Qt.ItemDataRole.BackgroundRole
    return [line for line in range(7) if model.index(line, 0).data(role) is not None]


def test_a_point_and_its_term_light_each_other_in_every_step_that_has_terms(launch):
    student = launch()
    for step in (
        *("overview", "functional-margin", "geometric-margin", "primal", "separability"),
        *("lagrangian", "stationarity", "dual", "kkt", "support-vectors", "intercept"),
        "prediction",
    ):
        student.store.update_view(step=step)
        student.hover(3, 2)
        assert lit(student) == {"points:4"}, step
        assert lit_lines(student) == [4]
        student.point_at(*student.spot("points:2"))
        assert student.store.hover == {2}, step
        assert lit_lines(student) == [2]


@pytest.mark.parametrize("source", ["term", "row"])
def test_the_light_is_seen_on_the_canvas_and_in_the_formula(launch, source):
    student = launch(step="dual")
    views = (student.canvas, student.panel.blocks[Part.LIVE])
    dark = [view.grab().toImage() for view in views]
    student.point_at(*(student.spot("points:2") if source == "term" else student.cell(2, 0)))
    assert all(view.grab().toImage() != image for view, image in zip(views, dark, strict=True))


def test_a_selection_is_shared_by_the_canvas_the_table_and_the_terms(launch):
    student = launch(step="dual")
    student.click_on(*student.spot("points:2"))
    assert [index.row() for index in student.table.selectionModel().selectedRows()] == [2]
    student.click_on(*student.cell(0, 0))
    student.hover(5, 0.5)
    assert student.store.view.selection == {0}
    assert lit(student) == {"points:0"}


def test_a_gram_cell_lights_its_pair_and_a_point_its_row_and_column(launch):
    student = launch("li-hang-7.1", step="dual")
    block, at = student.spot("points:2,0", Part.PLOT)
    student.panel.page.ensureVisible(*block.mapTo(student.panel.page.widget(), at).toTuple())
    student.point_at(block, at)
    assert student.store.hover == {0, 2}
    student.hover(4, 3)
    cells = {target for target in block.lit() if "," in target}
    assert cells == {"points:1,0", "points:1,1", "points:1,2", "points:0,1", "points:2,1"}


def test_a_slider_and_its_point_light_each_other(launch):
    student = launch(step="lagrangian")
    student.hover(3, 2)
    assert [student.slider(name).property("lit") for name in ("λ₅", "λ₁")] == [True, None]
    row = student.slider("λ₁")
    student.point_at(row, row.rect().center())
    assert student.store.hover == {0}
