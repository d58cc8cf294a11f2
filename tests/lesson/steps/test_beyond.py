"""The four steps beyond the lecture, and the controls for C and the kernel."""

import math
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from sklearn.svm import SVC

from solver import RBF, Linear, Polynomial
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.examples.catalogue import EXAMPLES
from svmgui.examples.generators import GENERATORS
from svmgui.models import lifting
from svmgui.models.analysis import analyse
from svmgui.ui.examples_menu import GenerateDialog
from svmgui.view.view import Flag
from tests.student import COLUMNS, LEFT, labels_of


def test_haykins_xor(launch):
    student = launch("haykin-xor", step="kernel-trick")
    assert student.column(COLUMNS.multiplier) == ["1/8"] * 4
    assert "f(x) = −x₁x₂  ·" in student.summary


@pytest.mark.parametrize("kernel", [Polynomial(1, 2.0, 1.0), Polynomial(3, 0.5, 2.0)])
def test_a_polynomial_multiplied_out_is_the_same_score(kernel):
    document = replace(GENERATORS["moons"].document(20), kernel=kernel)
    terms = lifting.monomials(analyse(document).optimum)
    x1, x2 = document.points.T
    peer = SVC(C=document.C, kernel="poly", tol=1e-10, **vars(kernel))
    expected = peer.fit(document.points, labels_of(document)).decision_function(document.points)
    assert sum(float(c) * x1**a * x2**b for (a, b), c in terms.items()) == pytest.approx(
        expected, abs=1e-3
    )


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(3, 1.0, 1.0), RBF(2.0)])
@pytest.mark.parametrize("zoom", [1, 200])
def test_contours_lie_on_their_levels(launch, kernel, zoom):
    document = replace(EXAMPLES["moons"].document(), kernel=kernel)
    student = launch(document)
    solution = student.store.scene.optimum.solution
    for level in (0, 1, -1):
        student.canvas.fit()
        plot = student.canvas.plot
        curve = student.context().field.curves(level)[0]
        centre, size = plot.to_data(curve[len(curve) // 2]), np.subtract(plot.high, plot.low)
        student.canvas.frame(centre - size / zoom / 2, centre + size / zoom / 2)
        plot, pixels = student.canvas.plot, np.vstack(student.context().field.curves(level))
        here, right, below = (
            solution.decision_function(plot.to_data(pixels + step))
            for step in np.array([(0, 0), (1, 0), (0, 1)])
        )
        assert (abs(here - level) / np.hypot(right - here, below - here)).max() < 0.5  # pixels


@pytest.mark.parametrize("name", ["rings", "xor"])
def test_the_plane_gives_the_kernels_scores(launch, name):
    document = replace(EXAMPLES[name].document(), kernel=Polynomial(2, 0.7, 0.0))
    student = launch(document, step="kernel-trick")
    optimum = student.store.scene.optimum
    lift = lifting.into_features(document.kernel, optimum)
    places = np.random.default_rng(0).normal(size=(50, 2))
    votes = (optimum.solution.lambdas * labels_of(document)) @ (
        0.7 * document.points @ places.T
    ) ** 2
    expected = votes + optimum.solution.theta0
    assert lift.place(places) @ lift.normal + lift.offset == pytest.approx(expected)

    drawn = student.panel.lifted_view.picture
    normal = np.cross(*(drawn.plane[1:3] - drawn.plane[0]))
    ratios = (drawn.points.at(1) - drawn.plane[0]) @ normal / optimum.solution.scores
    assert ratios == pytest.approx(np.full(len(ratios), ratios[0]))
    assert np.nanmax(abs((drawn.curve.at(1) - drawn.plane[0]) @ normal / ratios[0])) < 0.01


def test_the_lift_plays_down_and_up_and_can_be_turned(launch, qtbot):
    student = launch("rings", step="kernel-trick")
    store, view = student.store, student.panel.lifted_view
    student.slide("lift", 47)
    student.press("Play / pause")
    qtbot.waitUntil(lambda: Flag.PLAYING not in store.view.flags)
    assert store.scene.frame == 50
    student.press("Play / pause")
    qtbot.waitUntil(lambda: store.scene.frame < 49)
    student.press("Play / pause")
    before = view.grab().toImage()
    student.drag_on(view, QPoint(100, 100), QPoint(160, 100))
    assert view.grab().toImage() != before


def test_inseparable_rings_are_offered_the_kernel(launch):
    student = launch(replace(EXAMPLES["rings"].document(), kernel=Linear()), step="kernel-trick")
    assert "Not separable" in student.summary
    student.press("Use the squared inner product")
    assert "Optimal" in student.summary
    assert student.panel.lifted_view.isVisible()


def test_the_bumps_add_up_to_the_score():
    optimum = analyse(EXAMPLES["moons"].document()).optimum
    places = optimum.solution.points
    bumps = sum(lifting.Bump(optimum, row).decision_function(places) for row in optimum.support)
    assert bumps + optimum.theta0 == pytest.approx(optimum.solution.scores)


def test_dragging_the_cursor_sets_c_as_one_edit(launch):
    student = launch("two-points", step="soft-margin")
    (block, start), (_, end) = student.spot("set:C=1.0"), student.spot("set:C=0.1")
    student.drag_on(block, start, end)
    assert student.store.document.C == 0.1
    assert student.column(COLUMNS.multiplier) == ["1/10", "1/10"]  # a hard margin would need 2/5
    assert "3/4+3/4=3/2" in student.reads().replace("(", "").replace(")", "")
    student.keys("Ctrl+Z")
    assert math.inf == student.store.document.C


def test_a_click_on_the_map_sets_both_and_the_errors_follow(launch):
    student = launch("moons", step="generalisation")
    block, at = student.spot("set:C=1000.0,gamma=100.0")
    cells = [target for target, _ in block.spots]
    QTest.mouseClick(block, LEFT, pos=at)
    student.settle()
    document = student.store.document
    assert (document.C, document.kernel) == (1000, RBF(100))
    assert [target for target, _ in block.spots] == cells
    assert "points0/48=0%" in student.reads()
    student.slide("held out", 1)
    assert "test error" in student.labels


def test_the_leave_one_out_bound_is_not_claimed_where_it_can_fail(launch):
    points = edits.add(Document(), [(4, 1), (3, 3), (0, 3), (1, 2), (2, 0)], [-1, 1, 1, -1, 1])
    student = launch(replace(points, C=0.01), step="generalisation")
    assert "theboundmayfail" in student.reads()
    student.store.load(EXAMPLES["seven-points"].document())
    student.settle()
    assert "theboundmayfail" not in student.reads()


def test_the_replay_can_be_scrubbed_and_ends_on_the_solution(launch, qtbot):
    student = launch("li-hang-7.1", step="solver")
    last = student.store.scene.last_frame
    student.slide("pivot", 0)
    assert "noboundaryyet" in student.reads()
    student.slide("pivot", 1)
    assert "Point3had" in student.reads()  # f = +1 at first, and point 3 is the only −1
    assert {"violator", "after pivot 1"} <= set(student.labels)
    student.slide("pivot", last - 1)
    student.press("Play / pause")
    qtbot.waitUntil(lambda: Flag.PLAYING not in student.store.view.flags)
    assert "Thisistheoptimum" in student.reads()
    assert student.reads().count("1/4") == 2


def test_only_the_parameters_that_apply_are_shown(launch):
    student = launch()

    def shown():
        return [name for name, e in student.window.parameters.editors.items() if e.isVisible()]

    assert shown() == []
    student.press("Soft")
    assert shown() == ["C"]
    student.press("Polynomial")
    assert shown() == ["C", "degree", "gamma", "coef0"]
    student.press("RBF")
    student.press("Hard")
    assert shown() == ["gamma"]


def test_the_c_slider_solves_as_it_is_dragged_and_undoes_once(launch):
    student = launch(replace(EXAMPLES["two-points"].document(), C=1.0))
    slider = student.window.parameters.editors["C"].slider
    handle = QPoint(round(8 + (slider.width() - 16) * 60 / 140), slider.height() // 2)
    student.drag_on(slider, handle, handle - QPoint(40, 0), release=False)
    C = student.store.document.C
    assert C < 0.4
    assert student.store.scene.optimum.solution.lambdas.tolist() == [C, C]
    QTest.mouseRelease(slider, LEFT)
    student.keys("Ctrl+Z")
    assert (student.store.document.C, student.store.can_undo) == (1, False)


@pytest.mark.parametrize(("typed", "C"), [("0.25", 0.25), ("0", 1), ("many", 1)])
def test_typing_c(launch, typed, C):
    student = launch(replace(EXAMPLES["two-points"].document(), C=1.0))
    box = student.window.parameters.editors["C"].box
    box.setFocus()
    box.selectAll()
    student.type(typed + "\n")
    assert student.store.document.C == C
    assert ("is a number from" in student.window.status.currentMessage()) == (C == 1)


def test_generating_points(launch):
    student = launch()
    student.choose("Choose size and noise…")
    dialog = student.window.findChild(GenerateDialog)
    dialog.shape.setCurrentText("Rings")
    dialog.count.setValue(12)
    dialog.noise.setValue(0)
    dialog.accept()
    radii = np.hypot(*student.store.document.points.T)
    assert radii == pytest.approx([0.8, 1.8] * 6, abs=0.01)
