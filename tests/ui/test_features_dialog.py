"""Changing the features in the real window."""

import threading
from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from svmgui.document import edits, features
from svmgui.document.document import Document
from svmgui.ui import progress
from svmgui.ui.features_dialog import FeaturesDialog


def dialog_of(student):
    student.choose("Features…")
    (dialog,) = (d for d in student.window.findChildren(FeaturesDialog) if d.isVisible())
    return dialog


def can_be_used(dialog):
    return dialog.buttons.button(dialog.buttons.StandardButton.Ok).isEnabled()


def toggle(box):
    QTest.keyClick(box, Qt.Key.Key_Space)


def test_features_and_standardising_change_in_one_undo_step(launch):
    student = launch("iris-4", pair=(2, 3))
    before, dialog = student.store.document, dialog_of(student)
    student.tick(dialog.checklist, "sepal width (cm)")
    toggle(dialog.standardise)
    assert "hyperplane, λ and query point will start again" in dialog.notes.text()
    student.press("OK")
    document = student.store.document
    assert document.points.std(axis=0) == pytest.approx([1, 1, 1])
    assert len(student.store.scene.optimum.theta) == len(document.line.theta) == 3
    assert student.store.view.pair is None
    student.store.undo()
    assert student.store.document is before
    student.store.redo()
    dialog = dialog_of(student)
    student.tick(dialog.checklist, "sepal width (cm)")
    toggle(dialog.standardise)
    student.press("OK")
    assert student.store.document.same_problem(before)


@pytest.mark.parametrize(("button", "change"), [("OK", False), ("Cancel", True)])
def test_nothing_changes_unasked(launch, button, change):
    student = launch("seven-points")
    dialog = dialog_of(student)
    if change:
        student.press("Add a feature")
        assert "0 at every point" in dialog.notes.text()
    student.press(button)
    assert not student.store.can_undo


def test_a_point_without_a_value_is_deleted_only_when_the_student_agrees(launch):
    student = launch("three-features")
    student.tick(dialog_of(student).checklist, "x₃")
    student.press("OK")
    student.store.edit(edits.add(student.store.document, [(5, 5)], [1]))
    dialog = dialog_of(student)
    student.tick(dialog.checklist, "x₃")
    assert dialog.obstacle.text() == "Some points have no value for “x₃”."
    assert dialog.delete_incomplete.text() == "Delete those points (1)"
    assert not can_be_used(dialog)
    toggle(dialog.delete_incomplete)
    student.press("OK")
    assert student.store.document.points[:, 2].tolist() == [2, 2, 4, 3, 0, 2, 0, 1]


def test_an_empty_exercise_can_have_three_features_or_one(launch):
    student = launch(Document())
    dialog_of(student)
    student.press("Add a feature")
    student.press("OK")
    assert student.store.document.features == ("x1", "x2", "x3")
    assert student.window.commands.features in student.window.projections.actions()
    dialog = dialog_of(student)
    for _ in range(2):
        dialog.checklist.list.setCurrentRow(0)
        student.press("Remove the selected one")
    assert not dialog.remove.isEnabled()
    student.press("OK")
    assert (student.store.document.features, student.store.document.unused) == (("x1",), ())


def test_a_new_feature_is_zero_and_leaves_the_optimum_as_it_was(launch):
    student = launch("li-hang-7.1")
    dialog_of(student)
    student.press("Add a feature")
    student.press("OK")
    assert student.store.scene.optimum.theta == (Fraction(1, 2), Fraction(1, 2), 0)


def test_a_choice_that_cannot_be_used_says_why(launch):
    far = edits.add(Document(), [(1e12, 0), (3e12, 1)], [1, -1])
    student = launch(features.standardised(far))
    dialog = dialog_of(student)
    toggle(dialog.standardise)
    assert ("up to 10⁹" in dialog.obstacle.text(), can_be_used(dialog)) == (True, False)
    student.press("Untick all")
    assert (dialog.obstacle.text(), can_be_used(dialog)) == ("Tick at least one feature.", False)


def test_a_long_change_can_be_stopped(launch, monkeypatch):
    student, released = launch("iris-4"), threading.Event()
    dialog = dialog_of(student)
    monkeypatch.setattr(features, "apply", lambda *_: released.wait())
    monkeypatch.setattr(progress, "DELAY", 0)
    try:
        with student.cancelling():
            toggle(dialog.standardise)
    finally:
        released.set()
    assert (dialog.obstacle.text()[:8], can_be_used(dialog)) == ("Stopped.", False)
