"""Three or more classes, and class weights, in the real window."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from solver import RBF, Linear
from svmgui.document import classes, edits
from svmgui.document.document import MOST_CLASSES, Document, Strategy
from svmgui.lesson.course import STEPS
from svmgui.ui.canvas import figure
from svmgui.ui.canvas.region_map import region_map
from svmgui.ui.weights_dialog import WeightsDialog
from svmgui.view import palette
from svmgui.view.shapes import SHAPES
from tests.student import COLUMNS, RIGHT

# Three bars round a triangle, each nearest to the next at one end, so that the votes go round.
PINWHEEL = edits.add_to_classes(
    Document(classes=("ant", "bee", "cat"), C=100.0),
    [(0, 0), (4, 0), (6, 0), (4, 3.5), (3, 5), (1, 2)],
    [0, 0, 1, 1, 2, 2],
)


def focus(student, text):
    box = student.window.class_bar.focus
    box.setCurrentIndex(line := box.findText(text))
    assert line >= 0
    box.activated.emit(line)
    student.settle()


def choose_from(student, menu, text):
    menu.aboutToShow.emit()
    (action,) = (action for action in menu.actions() if action.text() == text)
    action.trigger()
    student.settle()


def test_a_third_class_is_added_placed_and_undone(launch):
    student = launch()
    window = student.window
    assert not any(
        w.isVisible() for w in (window.class_bar, window.toolbar.class_button, window.parameters)
    )
    student.choose("Add a class")
    assert window.class_bar.isVisible()
    assert window.toolbar.class_button.text().startswith("Class 3")
    assert "7 of 7 classified correctly" in student.summary
    student.click(4.5, 3.5)
    assert student.column(COLUMNS.label) == list("11122123")
    assert "3 classes, one against one  ·  8 of 8 classified correctly" in student.summary
    student.keys("C")
    student.click(0.5, 2)
    student.click(3, 1, RIGHT)
    assert student.column(COLUMNS.label)[-2:] == ["1", "2"]
    student.keys(*["Ctrl+Z"] * 4)
    assert "f(x) = −x₁ + 2x₂ − 2" in student.summary
    assert not window.class_bar.isVisible()
    assert window.commands.tools[0].isVisible()


def test_a_pair_in_focus_keeps_the_documents_numbers(launch):
    """The nearest points are (4, 3.5) and (3, 5), so λ = 2/‖x⁺ − x⁻‖² there if they are alone."""
    student = launch(edits.delete(PINWHEEL, {2, 5}), step="kkt")
    focus(student, "bee against cat")
    assert student.column(COLUMNS.number) == ["3", "4"]
    assert student.column(COLUMNS.label) == ["bee (+1)", "cat (−1)"]
    assert student.column(COLUMNS.multiplier) == ["8/13", "8/13"]
    assert {"λ₃ = 8/13", "λ₄ = 8/13"} <= set(student.labels)
    assert "bee against cat" in student.summary
    assert "y=+1forbeeandy=−1forcat" in student.reads()
    student.drag((3, 5), (4, 5.5))
    assert student.places == [(0, 0), (4, 0), (4, 3.5), (4, 5.5)]
    assert student.column(COLUMNS.multiplier) == ["1/2", "1/2"]
    student.keys("Ctrl+A", "F")
    assert student.store.document.class_index.tolist() == [0, 0, 2, 1]
    student.keys("Del")
    assert student.places == [(0, 0), (4, 0)]


def test_a_points_class_is_changed_in_the_table_and_in_its_menu(launch):
    student = launch(PINWHEEL)
    student.click_on(*student.cell(0, COLUMNS.label))
    student.type("dog\n")
    assert "“dog” is not one of: ant, bee, cat" in student.window.status.currentMessage()
    student.keys("Esc")
    student.type("C\n")
    student.click(4, 0, RIGHT)
    assert student.window.classes.assign.menuAction() in student.canvas.point_menu.actions()
    student.canvas.point_menu.hide()
    choose_from(student, student.window.classes.assign, "bee")
    assert student.column(COLUMNS.label) == ["cat", "bee", "bee", "bee", "cat", "cat"]
    choose_from(student, student.window.classes.remove, "ant")
    assert student.store.document.classes == ("bee", "cat")


def test_what_leaves_the_focus_is_no_longer_selected(launch):
    student = launch(PINWHEEL)
    student.keys("Ctrl+A")
    focus(student, "ant against cat")
    student.keys("Del")
    assert student.places == [(6, 0), (4, 3.5)]


def inside(outlines, pixels):
    """By the even-odd rule, so that a hole is outside."""
    crossings = np.zeros(len(pixels), dtype=int)
    x, y = pixels.T[:, :, None]
    for outline in outlines:
        (x0, y0), (x1, y1) = outline.T, np.roll(outline, 1, axis=0).T
        with np.errstate(all="ignore"):
            crossed = ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        crossings += crossed.sum(axis=1)
    return crossings % 2 == 1


@pytest.mark.parametrize("kernel", [Linear(), RBF(0.2)])
@pytest.mark.parametrize("strategy", Strategy)
def test_the_regions_and_ties_are_scikit_learns(launch, strategy, kernel):
    student = launch(replace(PINWHEEL, strategy=strategy, kernel=kernel))
    scene, plot = student.store.scene, student.canvas.plot
    optimum = scene.combined_optimum
    solutions = tuple(part.solution for part in optimum.optima)
    drawn = region_map(optimum.voting, solutions, scene.projection, plot)
    left, top, right, bottom = plot.edges
    pixels = np.random.default_rng(0).uniform((left, top), (right, bottom), (4000, 2))
    theirs = SVC(
        C=100, kernel="linear" if kernel.linear else "rbf", gamma=0.2, tol=1e-7, max_iter=10**6
    )
    theirs.set_params(decision_function_shape="ovo")
    theirs = OneVsRestClassifier(theirs) if strategy is Strategy.OVR else theirs
    theirs.fit(PINWHEEL.points, PINWHEEL.class_index)
    expected = theirs.predict(plot.to_data(pixels))
    ab, ac, bc = (theirs.decision_function(plot.to_data(pixels)) > 0).T
    tied = (ab == bc) & (ab != ac) & (strategy is Strategy.OVO)
    assert tied.sum() > 20 or not (kernel.linear and strategy is Strategy.OVO)
    assert (inside(drawn.ties, pixels) != tied).sum() <= 1
    for index in range(3):
        assert (inside(drawn.regions[index], pixels) != ((expected == index) & ~tied)).sum() <= 1


def test_the_step_counts_the_votes_and_leads_to_a_problem(launch):
    student = launch(replace(PINWHEEL, query=(3.3, 1.7)), step="many-classes")
    assert "Votes:ant1bee1cat1" in student.reads()
    assert "3classestie" in student.reads()
    assert "ŷ = ant,  after a tie" in student.labels
    student.drag_handle("probe", (6, 2))
    assert "Votes:bee2" in student.reads()
    student.click_on(*student.spot("view:1,2"))
    assert student.window.class_bar.focus.currentText() == "bee against cat"
    student.press("One against the rest")
    assert student.window.class_bar.focus.currentText() == "all the classes"
    assert student.reads().endswith("ŷ=bee")


def test_with_more_features_no_false_boundary_is_drawn(launch):
    student = launch("iris-all")
    scene = student.store.scene
    assert region_map(scene.combined.voting, (), scene.projection, student.canvas.plot) is None
    assert "149 of 150 classified correctly" in student.summary
    focus(student, "versicolor against virginica")
    assert "boundary  f = 0" in student.labels
    assert len(student.context().rows) == 100


def test_weights_are_chosen_in_the_dialog(launch):
    student = launch("outlier")
    document = student.store.document
    student.press("Class weights: equal")
    dialog = student.window.findChild(WeightsDialog)
    dialog.boxes[1].selectAll()
    QTest.keyClicks(dialog.boxes[1], "0")
    assert "from 0.001 to 1000" in dialog.fault.text()
    QTest.keyClicks(dialog.boxes[1], ".25")
    assert [price.text() for price in dialog.prices] == ["C = 1", "C = 0.25"]
    QTest.keyClick(dialog.boxes[1], Qt.Key.Key_Return)
    student.settle()
    theirs = SVC(kernel="linear", class_weight={0: 1, 1: 0.25}, tol=1e-7, max_iter=10**6)
    theirs.fit(document.points, document.class_index)
    assert student.store.scene.optimum.solution.theta == pytest.approx(-theirs.coef_[0], abs=1e-5)
    assert student.window.parameters.weights.text() == "Class weights: typed"
    assert "Class+1:1;Class−1:0.25" in student.reads()


@pytest.mark.parametrize("step", [name for name, step in STEPS.items() if step.background_tasks])
def test_a_step_follows_weights_that_are_chosen_while_it_is_open(launch, step):
    student = launch("outlier")
    student.store.update_view(step=step)
    student.settle()
    before = student.reads()
    student.press("Class weights: equal")
    dialog = student.window.findChild(WeightsDialog)
    QTest.mouseClick(dialog.balanced, Qt.MouseButton.LeftButton)
    dialog.accept()
    student.settle()
    opened_with_them = launch(student.store.document)
    opened_with_them.store.update_view(step=step)
    opened_with_them.settle()
    assert student.store.document.weighted
    assert student.reads() == opened_with_them.reads()

    student.store.undo()
    student.settle()
    assert student.reads() == before


def test_twenty_classes_differ_in_colour_and_shape_and_their_legend_fits(launch):
    for theme in ("dark", "light"):
        with palette.using(theme):
            assert len(set(map(palette.shade, palette.CLASSES))) == MOST_CLASSES
    grid = np.stack(np.meshgrid(*[np.linspace(-1.7, 1.7, 40)] * 2), axis=-1).reshape(-1, 2)
    inks = np.array([inside([shape], grid) for shape in SHAPES])
    apart = (inks[:, None] != inks).sum(axis=2) / inks.sum(axis=1)
    assert apart[~np.eye(MOST_CLASSES, dtype=bool)].min() > 0.1

    document = Document(classes=("a rather long name of a class", "and another long name"))
    while len(document.classes) < MOST_CLASSES:
        document = classes.add(document)
    places = [divmod(k, 4) for k in range(MOST_CLASSES)]
    student = launch(edits.add_to_classes(document, places, range(MOST_CLASSES)))
    assert "20 of 20 classified correctly" in student.summary
    assert not student.window.classes.add.isEnabled()
    assert figure.plot_area(student.store.scene, student.canvas.size().toSizeF()).top() < 100


def test_the_working_by_hand_keeps_the_documents_numbers(launch):
    student = launch(edits.delete(PINWHEEL, {2, 5}), step="by-hand", focus=(1, 2))
    said = student.reads()
    assert "Supportvectors:3,4." in said
    assert "λ_3=8/13" in said
    assert "λ_1" not in said


def test_a_numbered_class_in_the_toolbar_follows_the_language(launch):
    student = launch()
    student.choose("Add a class")
    student.choose("한국어")
    assert student.window.toolbar.class_button.text().startswith("클래스 3")
