"""A point with y·f = 0 is on the boundary: not misclassified, and not counted as correct."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

import solver
from solver import Status
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.document.line import Line
from svmgui.view import palette

# By symmetry f = x₁, and the two points at the origin have y·f = 0, ξ = 1 and λ = C.
POINTS, LABELS = [(1, 0), (-1, 0), (0, 0), (0, 0)], [1, -1, 1, -1]
DOCUMENT = replace(edits.add(Document(), POINTS, LABELS), C=1.0)


@pytest.mark.parametrize("solve", [solver.solve, solver.solve_exact])
def test_the_solver_calls_it_inside_the_margin(solve):
    assert list(solve(POINTS, LABELS, 1).statuses[2:]) == [Status.INSIDE] * 2


@pytest.mark.parametrize("shift", [0.1, 0.3, 0.7, 1.1, 2.3])
def test_rounding_does_not_put_it_on_the_wrong_side(shift):
    solution = solver.solve(0.7 * np.array(POINTS) + shift, LABELS, 10)
    assert list(solution.statuses[2:]) == [Status.INSIDE] * 2


def test_the_table_and_the_tooltip_call_it_inside_the_margin(launch):
    student = launch(DOCUMENT)
    assert student.column(4)[2:] == ["0", "0"]
    assert all("inside the margin" in status for status in student.column(6)[2:])
    student.hover(0, 0)
    assert student.canvas.tooltip.text().endswith("inside the margin, λ = C")


def test_on_the_students_line_it_is_on_neither_side(launch):
    line = Line(normal=(Fraction(1), Fraction(0)), anchor=(Fraction(0), Fraction(0)))
    student = launch(replace(DOCUMENT, line=line), step="functional-margin")
    assert student.column(6) == ["on the correct side of your line"] * 2 + ["on your line"] * 2
    assert student.store.scene.student_model.correct == 2
    texts = [placed.text for placed in student.context().labels.placed]
    failing = {text.string for text in texts if text.colour == palette.BAD}
    assert failing == {"γ̃₃ = 0", "γ̃₄ = 0"}, "the lesson asks for y·f > 0"
