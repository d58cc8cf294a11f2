"""λ typed in the box beside its slider."""

from fractions import Fraction

import pytest

from svmgui.lesson import controls
from svmgui.lesson.course import STEPS
from svmgui.view.view import Flag

WITH_LAMBDAS = [
    step.id
    for step in STEPS.values()
    if {controls.LAMBDAS, controls.BALANCED_LAMBDAS} & set(step.controls)
]


def typed(student, name, text):
    box = student.slider(name).reading
    box.setFocus()
    box.selectAll()
    student.type(text)
    return box


@pytest.mark.parametrize("step", WITH_LAMBDAS)
def test_a_fraction_stays_exact_and_is_one_undo(launch, step):
    student = launch("two-points", step=step, flags=frozenset({Flag.MINE}))
    before = student.store.document
    assert typed(student, "λ₁", "2/7\n").text() == "2/7"
    assert student.store.document.lambdas[0] == Fraction(2, 7)
    student.choose("Undo")
    assert student.store.document is before


@pytest.mark.parametrize(
    ("text", "said"), [("-1", "negative"), ("one", "Cannot read"), ("1e99", "too large")]
)
def test_a_slip_is_explained_and_escape_drops_it(launch, text, said):
    student = launch("two-points", step="lagrangian")
    before, reading = student.store.document, student.slider("λ₁").reading.text()
    box = typed(student, "λ₁", text + "\n")
    assert said in student.panel.controls.refusal.text()
    student.keys("Esc")
    assert (box.text(), student.store.document) == (reading, before)
    assert not student.panel.controls.refusal.isVisible()


def test_a_command_takes_what_is_still_being_typed(launch):
    student = launch("two-points", step="lagrangian")
    typed(student, "λ₂", "1/3")
    student.choose("Next")
    assert student.store.document.lambdas[1] == Fraction(1, 3)
