"""Editing the points with the mouse and the keyboard."""

import json
from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from svmgui.document import edits
from svmgui.document.document import Document
from tests.student import LEFT, PLAIN, RIGHT, SHIFT

SEVEN = [(1, 2), (2, 3), (3, 3), (2, 1), (3, 2), (0.5, 3), (4.5, 1.5)]


def test_from_an_empty_canvas_to_an_exported_model(launch, tmp_path):
    """Li Hang's Example 7.1."""
    student = launch(Document())
    assert student.summary.startswith("No points yet")
    student.click(3, 3)
    student.click(4, 3)
    assert student.summary.startswith("Only one class")
    student.click(1, 1, RIGHT)
    assert "f(x) = (1/2)x₁ + (1/2)x₂ − 2" in student.summary
    assert student.column(5) == ["1/4", "0", "1/4"]
    assert {"λ₁ = 1/4", "λ₃ = 1/4", "width = 2√2 ≈ 2.828"} <= set(student.labels)
    student.keys("Ctrl+E")
    student.answer_file_dialog(tmp_path / "model.json")
    model = json.loads((tmp_path / "model.json").read_text("utf-8"))
    assert model["theta"] == pytest.approx([0.5, 0.5])
    assert model["theta0"] == pytest.approx(-2)


def test_click_adds_the_chosen_class_and_right_click_the_other(launch):
    student = launch(Document())
    student.press("Class −1")
    student.click(1, 1)
    student.click(3, 2, RIGHT)
    assert student.column(3) == ["−1", "+1"]
    student.hover(4, 3)
    assert "Click: add −1" in student.window.status.hint.text()


def pick(student, text):
    """Click that item of the open menu."""
    menu = QApplication.activePopupWidget()
    assert [a.text() for a in menu.actions() if a.isVisible()] == ["Flip the class", "Delete"]
    (action,) = (action for action in menu.actions() if action.text() == text)
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
    student.settle()


@pytest.mark.parametrize("tool", ["P", "N", "V", "Q"])
def test_right_clicking_a_point_offers_flip_and_delete(launch, tool):
    student = launch()
    student.keys(tool)
    student.click(2, 3, RIGHT)
    assert student.places == SEVEN
    pick(student, "Flip the class")
    assert student.column(3) == ["+1", "−1", "+1", "−1", "−1", "+1", "−1"]
    student.click(2, 1, RIGHT)
    pick(student, "Delete")
    assert student.places == SEVEN[:3] + SEVEN[4:]


def test_a_right_click_that_would_snap_onto_a_point_is_a_click_on_it(launch):
    student = launch()
    student.click(2.2, 3.2, RIGHT)
    assert student.places == SEVEN
    pick(student, "Delete")
    assert student.places == SEVEN[:1] + SEVEN[2:]


def test_the_menu_of_a_selected_point_acts_on_the_whole_selection(launch):
    student = launch()
    student.click(1, 2)
    student.click(2, 3, keys=SHIFT)
    student.click(1, 2, RIGHT)
    pick(student, "Delete")
    assert student.places == SEVEN[2:]


@pytest.mark.parametrize("tool", "PN")
def test_a_click_that_snaps_onto_a_point_selects_it_and_adds_none(launch, tool):
    student = launch("two-points")
    student.keys(tool)
    step = float(student.canvas.plot.steps(snap=True)[0])
    beside = (1 + 0.45 * step, 1 + 0.45 * step)
    assert student.canvas.point_at(student.canvas.plot.to_pixels(beside)) is None
    student.click(*beside)
    assert student.places == [(3, 2), (1, 1)]
    assert student.store.scene.selected == [1]


def test_a_locked_point_has_no_menu(launch):
    launch(locked=True).click(2, 3, RIGHT)
    assert QApplication.activePopupWidget() is None


def test_a_whole_selection_is_nudged_in_exact_decimals(launch):
    random = np.random.default_rng(0)
    points = np.vstack([random.normal(size=(150, 2)).round(2), random.normal(size=(150, 2))])
    student = launch(edits.add(Document(), points, [1] * 300))
    student.keys("Ctrl+A", "Right")
    step = student.canvas.plot.steps(snap=True)[0]
    assert student.places == [(float(Fraction(str(x)) + step), y) for x, y in points.tolist()]


def test_points_snap_to_the_grid_unless_that_is_off(launch):
    student = launch(Document())
    student.click(1.13, 1.92)
    student.keys("S")
    student.click(3.13, 2.92)
    assert student.places[0] == (1, 2)
    assert student.places[1] == pytest.approx((3.13, 2.92), abs=0.02)


def test_a_drag_solves_on_every_move_and_is_one_undo(launch):
    student = launch("two-points")
    live = student.panel.blocks["live"]
    formulas = live.grab().toImage()
    student.drag((3, 2), (3, 1), release=False)
    student.qtbot.waitUntil(lambda: "f(x) = x₁ − 2" in student.summary)
    student.qtbot.waitUntil(
        lambda: live.formula_renderer.shown > 0 and live.grab().toImage() != formulas
    )
    student.release(3, 1)
    assert student.reads().startswith("f(x)=x_1−2")
    student.keys("Ctrl+Z")
    assert student.places == [(3, 2), (1, 1)]
    assert not student.store.can_undo
    student.keys("Ctrl+Shift+Z")
    assert student.places == [(3, 1), (1, 1)]


def test_escape_abandons_a_drag(launch):
    student = launch()
    student.drag((3, 3), (4, 3.5), release=False)
    student.keys("Esc")
    student.release(4, 3.5)
    assert student.places == SEVEN
    assert not student.store.can_undo


def test_a_point_cannot_be_dragged_out_of_sight(launch):
    student = launch()
    student.drag((2, 3), (2, 30))
    assert 3 < student.places[1][1] <= student.canvas.plot.high[1] + 0.25


def test_selecting_by_click_shift_click_and_rubber_band(launch):
    student = launch()
    student.click(1, 2)
    student.click(3, 2, keys=SHIFT)
    assert student.store.view.selection == {0, 4}
    student.click(1, 2, keys=SHIFT)
    assert student.store.view.selection == {4}
    student.keys("V")
    student.drag((1.5, 3.5), (3.5, 2.5))
    assert student.store.view.selection == {1, 2}
    student.drag((2, 3), (2.5, 3.5))
    assert student.places == [SEVEN[0], (2.5, 3.5), (3.5, 3.5), *SEVEN[3:]]
    student.click(5, 0.5)
    assert not student.store.view.selection
    assert len(student.places) == 7


def test_nudge_flip_delete_and_clear_are_each_undone(launch):
    student = launch()
    student.click(2, 3)
    student.keys("Up", "Right")
    assert student.places[1] == (2.5, 3.5)
    student.keys("F")
    assert student.column(3)[1] == "−1"
    student.keys("Del")
    assert student.places == SEVEN[:1] + SEVEN[2:]
    student.keys("Ctrl+Shift+Del")
    assert student.places == []
    student.keys(*["Ctrl+Z"] * 5)
    assert student.places == SEVEN
    assert "f(x) = −x₁ + 2x₂ − 2" in student.summary


def test_pan_zoom_and_fit_move_only_the_view(launch):
    student = launch()
    fitted, grabbed = student.canvas.plot, student.at(5, 0.5)
    student.drag_on(student.canvas.viewport(), grabbed, grabbed - QPoint(80, 40))
    assert (student.at(5, 0.5) - grabbed + QPoint(80, 40)).manhattanLength() <= 2
    under = student.at(2, 2)
    turn = (QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase)
    wheel = QWheelEvent(QPointF(under), QPointF(student.canvas.mapToGlobal(under)), *turn, False)
    QApplication.sendEvent(student.canvas.viewport(), wheel)
    across, up = np.abs(student.canvas.plot.scale)
    assert across > fitted.scale[0]
    assert across == pytest.approx(up, rel=1e-6), "or θ would not look perpendicular"
    assert (student.at(2, 2) - under).manhattanLength() <= 2
    student.keys("Ctrl+0")
    assert student.canvas.plot.low == pytest.approx(fitted.low)
    assert student.places == SEVEN
    assert not student.store.can_undo


def test_hovering_describes_the_point_and_what_the_mouse_will_do(launch):
    student = launch()
    student.hover(2, 1)
    assert student.canvas.tooltip.isVisible()
    assert student.canvas.tooltip.text().splitlines()[1:] == [
        "x = (2, 1),  y = −1",
        "f(x) = −2",
        "functional margin = 2",
        "geometric margin = 2/√5 ≈ 0.8944",
        "λ = 0",
        "outside the margin, so λ = 0",
    ]
    assert student.window.status.hint.text().startswith("Drag: move")
    student.hover(5, 0.5)
    assert not student.canvas.tooltip.isVisible()
    assert student.window.status.hint.text().startswith("Click: add +1")


def test_locked_points_are_not_said_to_be_movable(launch):
    student = launch(locked=True)
    student.hover(2, 1)
    assert student.window.status.hint.text().startswith("Click a point: select")


def test_stacked_points_show_their_count(launch):
    student = launch("stacked")
    student.hover(1, 2)
    assert "×2" in student.labels
    assert "2 points lie here" in student.canvas.tooltip.text()


def test_the_probe_reads_the_score_and_adds_no_point(launch):
    student = launch()
    student.press("Probe")
    student.click(4, 1)
    assert "f = −4,  ŷ = −1" in student.labels
    assert student.places == SEVEN
