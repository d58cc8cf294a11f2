"""Typing a kernel or a feature map in the window."""

import re
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from PySide6.QtWidgets import QToolButton

from solver import Polynomial
from svmgui.document import features
from svmgui.kernels.typed import TypedKernel, TypedMap
from svmgui.lesson.blocks import Part
from svmgui.lesson.course import STEPS
from svmgui.text import language
from tests.lesson.states import between, example, intruded, points

XOR = points("--++", [(1, 1), (-1, -1), (1, -1), (-1, 1)])


def enter(student, text):
    editor = student.window.parameters.formula
    editor.box.setFocus()
    editor.box.selectAll()
    student.type(text)
    return editor


def test_a_typed_map_is_solved_and_undone(launch):
    student = launch(XOR)
    assert not student.window.parameters.formula.isVisible()
    student.choose("Feature map")
    editor = enter(student, "x1, x1*x2\n")
    assert "f(x) = −x₁x₂" in student.summary
    assert student.window.mapped.picture.labels == ("(1, 1)", "(−1, 1)", "(1, −1)", "(−1, −1)")
    student.choose("Undo")
    assert editor.box.text() == "x1, x2, x1*x2"
    enter(student, "x1, x2, x1x2, x1^2\n")
    assert not student.window.mapped.isVisible()


def test_a_mistake_is_marked_and_changes_nothing(launch):
    student = launch(replace(XOR, kernel=TypedKernel("dot(x,z)^2")))
    editor = enter(student, "dot(x,z) + foo\n")
    assert student.store.document.kernel == TypedKernel("dot(x,z)^2")
    assert "“foo” is not known" in editor.remark.text()
    assert editor.box.cursorPositionAt(editor.box.marked_area().topLeft().toPoint()) == 11
    assert not editor.commit()
    student.keys("Esc")
    assert (editor.box.text(), editor.box.marked_area()) == ("dot(x,z)^2", None)


def test_a_distance_is_refused_and_a_sum_is_not(launch):
    student = launch(step="valid-kernels")
    student.press("Try a distance")
    assert "Not a valid kernel" in student.summary
    student.press("Try a sum of kernels")
    assert "Optimal" in student.summary


def test_dropping_a_feature_that_the_formula_names_gets_a_message(launch):
    student = launch(document := replace(XOR, kernel=TypedMap("x1, x1*x2")))
    student.store.edit(features.apply(document, features.of(document)[:1], standardise=False))
    student.settle()
    assert "uses x₂" in student.summary
    assert student.window.grab().width()


@pytest.mark.parametrize(
    "document",
    [
        between(kernel=TypedMap("(x-3.5)^2"), C=1.0),
        between(kernel=TypedMap("x, x^2")),
        between(kernel=TypedMap("1, √2x, x^2")),
        intruded(kernel=TypedMap("sqrt(x1), x1*x2"), C=1.0),
        replace(example("rings"), kernel=TypedMap("x1, x2, ‖x‖²")),
        replace(example("iris-4"), kernel=TypedMap("x1, x2*x3, x4")),
    ],
    ids=lambda document: document.kernel.formula,
)
def test_each_mapped_point_is_as_far_from_the_flat_boundary_as_its_score_says(launch, document):
    student = launch(document)
    picture, scores = student.window.mapped.picture, student.store.scene.optimum.solution.scores
    corner, *others = picture.plane
    normal = np.cross(others[0] - corner, others[1] - corner if others[1:] else (0, 1, 0))
    heights = (picture.points.at(1) - corner) @ normal
    assert heights == pytest.approx(scores * (heights @ scores) / (scores @ scores), abs=1e-9)
    assert heights.any()


@pytest.mark.parametrize(
    "document",
    [
        intruded(kernel=TypedKernel("sqrt(x1)*sqrt(z1) + x2*z2"), C=1.0, query=(-1.0, 2.0)),
        between(kernel=TypedMap("sqrt(x - 1), 1/x, x, x^2"), query=(0.0,)),
        replace(example("iris-4"), kernel=TypedMap("sqrt(x1), x4"), query=(-1.0,) * 4),
    ],
    ids=["2 features", "1 feature", "4 features"],
)
def test_every_step_draws_a_formula_that_is_undefined_nearby(launch, document):
    student = launch(document)
    student.store.update_view(selection=frozenset(student.store.scene.optimum.support[:1].tolist()))
    for step in STEPS:
        student.store.update_view(step=step)
        student.settle()
        assert student.window.grab().width()
        said = [student.panel.blocks[Part.LIVE].accessibleDescription(), *student.labels]
        assert not re.search(r"\bnan\b", " ".join(said))
    student.store.update_view(step="prediction")
    student.settle()
    assert "noprediction" in student.reads()
    assert len(pypdfium2.PdfDocument(student.handout())) > 1


@pytest.mark.parametrize("tongue", language.LANGUAGES)
@pytest.mark.parametrize("kernel", [Polynomial(2, 1.0, 1.0), TypedMap("x1")], ids=["poly", "map"])
def test_both_bars_fit_a_small_screen(launch, tongue, kernel):
    language.set_language(tongue)
    student = launch(replace(XOR, kernel=kernel, C=1.0), language=tongue)
    student.window.resize(1366, 768)
    student.settle()
    bar = student.window.parameters
    for each in (student.window.toolbar, bar):
        assert not each.findChild(QToolButton, "qt_toolbar_ext_button").isVisible()
    assert bar.formula.isVisible() or bar.equation.text().endswith("(gamma·xᵀz + coef0)^degree")
