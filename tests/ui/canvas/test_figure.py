"""What the canvas draws: the solution, the states that have none, and the overlays."""

import itertools

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog

from svmgui.document.document import Document
from svmgui.geometry.hulls import convex_hull
from tests.lesson.states import example, intruded
from tests.student import RIGHT, labels_of


def picture(student):
    return student.canvas.grab().toImage()


def test_the_three_lines_are_where_the_score_is_0_and_plus_or_minus_1(launch):
    context = launch().context()
    for level in (-1, 0, 1):
        (curve,) = context.field.curves(level)
        assert context.viewport.to_data(curve) @ (-1, 2) - 2 == pytest.approx(level, abs=1e-9)


def test_a_vertical_boundary_is_drawn_and_named(launch):
    student = launch("mit-6.034")
    context = student.context()
    assert context.viewport.to_data(context.field.curves(0)[0])[:, 0] == pytest.approx(1.5)
    assert {"boundary  f = 0", "width = 1"} <= set(student.labels)


def test_the_first_two_states_say_what_to_do_next(launch):
    student = launch(Document())
    assert "Clicktoaddapoint" in student.reads()
    student.click(1, 1, RIGHT)
    assert "AddapointofClass+1" in student.reads()
    assert student.context().field is None


def test_inseparable_points_show_a_proof_and_never_the_old_boundary(launch):
    student = launch()
    student.click(1.5, 2.5, RIGHT)
    assert "Not separable" in student.summary
    assert student.context().field is None
    assert "in both hulls" in student.labels
    assert set(student.column(5)) == {"–"}
    assert "chooseasoftmargin" in student.reads()
    document, proof = student.store.document, student.store.scene.analysis.overlap
    for label in (1, -1):
        corners = convex_hull(document.points[labels_of(document) == label])
        edges, to_point = np.roll(corners, -1, axis=0) - corners, np.float64(proof.point) - corners
        assert (edges[:, 0] * to_point[:, 1] - edges[:, 1] * to_point[:, 0] >= -1e-9).all()
    student.keys("Ctrl+Z")
    assert "f(x) = −x₁ + 2x₂ − 2" in student.summary


def test_there_is_no_model_to_export_without_a_solution(launch):
    student = launch(intruded())
    student.keys("Ctrl+E")
    assert student.window.findChild(QFileDialog) is None


def test_each_overlay_can_be_switched_off_and_on(launch):
    student = launch()
    whole = picture(student)
    for title in (
        *("Tinted sides", "Band", "Grid", "Boundary", "Plus- and minus-planes", "Width"),
        *("Direction of θ", "Rings on support vectors", "KKT marks", "λ labels"),
        *("Point numbers", "Legend"),
    ):
        student.choose(title)
        assert picture(student) != whole, title
        student.choose(title)
        assert picture(student) == whole, title


def test_a_step_shows_the_layers_that_it_needs_and_no_others(launch):
    student = launch(step="functional-margin")
    assert not any(label.startswith(("λ", "width", "boundary")) for label in student.labels)
    assert "γ̃₁ = 0.5" in student.labels


@pytest.mark.parametrize(
    ("step", "name"),
    [("overview", "width"), ("separability", "width"), ("width", "‖tθ‖"), ("many-lines", "your")],
)
def test_no_line_runs_through_a_measurement_or_a_caption(launch, step, name):
    context = launch(step=step).context()
    (label,) = (p for p in context.labels.placed if p.text.string.startswith(name))
    middles = np.reshape(label.boxes, (-1, 2, 2)).mean(axis=1)
    assert not context.labels.on_a_line(np.hstack([middles - 5, middles + 5])).any()


@pytest.mark.parametrize("name", ["seven-points", "islr-9.3", "iris"])
def test_labels_cover_neither_each_other_nor_a_point(launch, name):
    context = launch(example(name)).context()
    assert (
        sum(p.text.string.startswith("λ") for p in context.labels.placed) == context.support.sum()
    )
    groups = [np.array(placed.boxes) for placed in context.labels.placed] + [
        np.tile(context.pixels, 2)
    ]
    for first, second in itertools.combinations(groups, 2):
        meet = (first[:, None, :2] < second[:, 2:]) & (second[:, :2] < first[:, None, 2:])
        assert not meet.all(axis=2).any()
