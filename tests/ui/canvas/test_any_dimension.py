"""One, three and many features in the real window."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC

from solver import RBF
from svmgui.document import edits
from svmgui.document.document import Document, plain_features
from svmgui.models import student_edits
from svmgui.ui.canvas.layers import caption
from tests.data import breast_cancer
from tests.lesson.states import example
from tests.student import RIGHT, labels_of


def place(student, row):
    return student.store.scene.places[row]


def choose(box, index):
    for _ in range(abs(by := index - box.currentIndex())):
        QTest.keyClick(box, Qt.Key.Key_Down if by > 0 else Qt.Key.Key_Up)


def sides_as_drawn(student):
    """For each point, how many of the three vertical lines are to its left."""
    context = student.context()
    lines = [context.field.curves(level)[0][:, 0] for level in (-1, 0, 1)]
    assert [np.ptp(xs) for xs in lines] == pytest.approx([0, 0, 0], abs=1e-6)
    return sum(context.pixels[:, 0] > xs[0] for xs in lines)


def test_the_chooser_appears_only_with_three_or_more_features(launch):
    student = launch()
    bar = student.window.projections
    for name, visible in (("number-line", False), ("three-features", True), ("iris", False)):
        student.store.load_example(example(name))
        assert bar.isVisible() == visible
    student.store.load_example(example("iris-4"))
    student.settle()
    assert (bar.isVisible(), bar.space.isVisible(), bar.across.isVisible()) == (True, False, False)


def test_points_are_placed_and_dragged_on_a_number_line(launch):
    student = launch("number-line")
    assert "f(x) = x₁ − 2" in student.summary
    student.click(1.5, 1.7, RIGHT)
    student.drag((3, 0), (2.5, -1))
    assert student.places == [(-1,), (0,), (1,), (2.5,), (4.5,), (1.5,)]
    assert "f(x) = 2x₁ − 4" in student.summary
    assert "f(x)" in student.labels


def test_a_point_with_one_feature_is_typed_in_the_table(launch):
    student = launch("number-line")
    student.click_on(*student.cell(5, 1))
    student.type("2\n")
    assert student.places[-1] == (2,)
    assert "f(x) = 2x₁ − 3" in student.summary


def test_the_table_has_a_column_for_each_feature(launch):
    student = launch("three-features")
    student.click_on(*student.cell(8, 1))
    student.type("5\t6\t7\n")
    assert student.places[-1] == (5, 6, 7)
    student.store.load_example(breast_cancer())
    model, header = student.table.model(), student.table.horizontalHeader()
    names = [model.headerData(header.logicalIndex(k), Qt.Orientation.Horizontal) for k in range(35)]
    assert names == ["i", "y", "y·f(x)", "λ", "KKT status", *breast_cancer().features]
    student.keys("Ctrl+Z")
    assert [header.logicalIndex(k) for k in range(header.count())] == list(range(8))


@pytest.mark.parametrize(
    ("kernel", "settings"), [(None, {"kernel": "linear"}), (RBF(0.03), {"gamma": 0.03})]
)
def test_every_point_is_drawn_on_its_true_side_of_each_line(launch, kernel, settings):
    document = replace(breast_cancer(), kernel=kernel) if kernel else breast_cancer()
    svc = SVC(tol=1e-9, **settings).fit(document.points, labels_of(document))
    scores = svc.decision_function(document.points)
    off_the_lines = np.abs(np.abs(scores) - 1) > 1e-4
    drawn = sides_as_drawn(launch(document))
    assert (drawn == np.digitize(scores, (-1, 0, 1)))[off_the_lines].all()


def test_the_axes_hold_still_in_a_drag_and_the_sides_are_true_after_it(launch):
    student = launch("three-features")
    before, (x, y) = student.store.scene.places, place(student, 0)
    student.drag((x, y), (x - 1, y + 0.3), release=False)
    assert student.store.scene.places[1:] == pytest.approx(before[1:])
    assert place(student, 0) == pytest.approx((x - 1, y + 0.3), abs=0.03)
    student.release(x - 1, y + 0.3)
    document = student.store.document
    svc = SVC(C=1e6, kernel="linear", tol=1e-9).fit(document.points, labels_of(document))
    distances = svc.decision_function(document.points) / np.linalg.norm(svc.coef_)
    assert student.store.scene.places[:, 0] == pytest.approx(distances, abs=1e-4)
    student.keys("Ctrl+Z")
    assert student.places[0] == (3, 1, 2)


def test_a_click_in_the_margin_view_adds_a_point_at_that_distance(launch):
    student = launch("three-features")
    student.click(2, 1)
    assert (sum(student.places[-1]) - 4) / 3**0.5 == pytest.approx(2, abs=0.02)


def test_under_a_kernel_the_margin_view_only_selects(launch):
    student = launch(replace(example("three-features"), kernel=RBF(0.3)))
    before, (x, y) = student.places, place(student, 3)
    student.click(0, 0)
    student.drag((x, y), (0, 0))
    student.keys("Right")
    assert (student.places, student.store.scene.selected) == (before, [3])
    student.hover(0, 0)
    assert "choose two features" in student.window.status.hint.text()


def test_a_pair_of_features_is_a_labelled_slice_in_which_the_others_stay(launch):
    student = launch("three-features")
    student.press("Two features")
    choose(student.window.projections.up, 2)
    scene = student.store.scene
    assert caption.axis_names(scene) == ("x₁", "x₃")
    assert caption.description(scene).startswith("A slice at x₂ = 1.2.")
    ends = student.canvas.plot.to_data(student.context().field.curves(0)[0])
    assert ends.sum(axis=1) + 1.2 == pytest.approx([4, 4])  # f = (x₁ + x₂ + x₃ − 4)/2
    assert not any(label.startswith("width") for label in student.labels)
    student.drag((4, 3), (3.5, 3.5))
    student.click(4, 1)
    assert (student.places[3], student.places[-1]) == ((3.5, 3, 3.5), (4, 1.2, 1))


def test_choosing_one_feature_for_both_axes_swaps_them(launch):
    student = launch("iris-4", pair=(0, 1))
    choose(student.window.projections.across, 1)
    assert student.store.view.pair == (1, 0)


def test_three_features_turn_with_the_mouse_and_the_keys_and_nothing_is_edited(launch):
    student = launch("three-features")
    student.press("3-D")
    before, start = student.places, student.store.view.camera
    assert {"x₁", "x₂", "x₃"} <= set(student.labels)
    corner = student.canvas.rect().bottomRight() - QPoint(200, 100)
    student.click_on(student.canvas.viewport(), corner)
    student.drag_on(student.canvas.viewport(), corner, corner + QPoint(80, 16))
    assert np.subtract(student.store.view.camera, start) == pytest.approx((0.5, 0.1))
    student.keys("Left")
    assert student.store.view.camera[0] == pytest.approx(start[0] + 0.35)
    assert (student.places, student.store.can_undo) == (before, False)


def test_the_students_line_is_turned_and_shifted_in_a_slice_in_exact_numbers(launch):
    student = launch("three-features", step="score", pair=(0, 2))
    before = student.store.document.line
    pivot = student.store.scene.projection.project(before.anchor)
    student.drag_handle("turn", pivot + np.array([1.0, 0.0]))
    theta = student.store.document.line.theta
    assert (theta[0] > 0, theta[1], theta[2]) == (True, before.theta[1], 0)
    assert all(isinstance(component, Fraction) for component in theta)


def test_the_generalisation_step_is_seen_along_the_model_that_it_draws(launch):
    student = launch("iris-4", step="generalisation")
    document = student.store.document
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    kept, _ = next(folds.split(document.points, document.class_index))
    svc = SVC(kernel="linear", tol=1e-9).fit(document.points[kept], labels_of(document)[kept])
    expected = svc.decision_function(document.points) / np.linalg.norm(svc.coef_)
    assert student.store.scene.places[:, 0] == pytest.approx(expected, abs=1e-3)


def test_other_data_opens_in_the_margin_view(launch):
    student = launch("iris-4", pair=(2, 3))
    student.store.load_example(example("three-features"))
    assert caption.description(student.store.scene).startswith("Margin view of 3 features")


@pytest.mark.parametrize(
    ("dimension", "noun"), [(1, "threshold"), (2, "line"), (3, "plane"), (4, "hyperplane")]
)
def test_the_students_boundary_is_called_what_it_is(launch, dimension, noun):
    empty = Document.empty(plain_features(dimension))
    document = student_edits.begin(edits.add(empty, [[0] * dimension, [2] * dimension], [1, -1]))
    student = launch(document, step="score")
    model = student.table.model()
    heading = model.headerData(model.columns.status, Qt.Orientation.Horizontal)
    assert heading == f"Against your {noun}"
    assert student.summary.startswith(f"Your {noun} ")
    assert student.column(model.columns.status)[0].endswith(f"side of your {noun}")
    assert f"your {noun}  f = 0" in student.labels
