"""A drag repaints as little as it can. What is left on the screen must still be right."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solver import RBF, Linear
from svmgui.examples.generators import GENERATORS
from svmgui.lesson.blocks import Part
from svmgui.lesson.steps.support_vectors import GHOST
from tests.student import LEFT, PLAIN


def pixels(picture):
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits(), dtype=int).reshape(image.height(), image.width(), 4)


def on_screen(widget):
    """What is there already. `grab` would paint all of it again."""
    window = widget.window()
    area = QRect(widget.mapTo(window, QPoint()), widget.size())
    return pixels(window.screen().grabWindow(window.winId()).copy(area))


def in_mid_drag(student):
    """Take a support vector for a walk, a frame at a time. Returns where the mouse is."""
    row, viewport = student.store.scene.optimum.margin_support[0], student.canvas.viewport()
    start = student.at(*student.store.document.points[row])
    QTest.mousePress(viewport, LEFT, PLAIN, start)
    for k in range(1, 9):
        QTest.mouseMove(viewport, at := start + QPoint(5 * k, 7 * k))
        student.settle()
    return at


def moons(size, kernel):
    return replace(GENERATORS["moons"].document(size, 0.2), C=1.0, kernel=kernel)


@pytest.mark.parametrize(("size", "kernel"), [(30, Linear()), (600, Linear()), (200, RBF(1.0))])
def test_earlier_frames_leave_nothing_behind_on_the_canvas(launch, size, kernel):
    student = launch(moons(size, kernel), snap=False)
    at = in_mid_drag(student)
    shown = on_screen(student.canvas)
    afresh = pixels(student.canvas.grab())
    QTest.mouseRelease(student.canvas.viewport(), LEFT, PLAIN, at)
    assert np.array_equal(shown, afresh)


def test_the_table_and_the_status_bar_are_already_what_the_release_will_show(launch):
    student = launch(moons(200, Linear()), snap=False)
    views = (student.table.viewport(), student.window.status.summary)
    before = [on_screen(view) for view in views]
    at = in_mid_drag(student)
    during = [on_screen(view) for view in views]
    QTest.mouseRelease(student.canvas.viewport(), LEFT, PLAIN, at)
    student.store.set_hover([])
    QApplication.processEvents()
    for view, old, shown in zip(views, before, during, strict=True):
        assert not np.array_equal(shown[:, :700], old[:, :700])
        assert np.array_equal(
            shown[:, :700], pixels(view.grab())[:, :700]
        )  # the hint takes the rest


def test_the_problem_without_the_dragged_point_is_solved_once(launch):
    student = launch(step="support-vectors")
    student.drag((3, 2), (3, 2.5), release=False)
    ghost = student.store.scene.result_of(GHOST)
    QTest.mouseMove(student.canvas.viewport(), student.at(3, 1.5))
    student.release(3, 1.5)
    assert (3, 1.5) in student.places
    assert ghost.optimum
    assert student.store.scene.result_of(GHOST) is ghost


def test_the_page_can_be_turned_in_mid_drag(launch):
    student = launch(step="primal")
    student.drag((3, 2), (3, 1.5), release=False)
    student.keys("PgDown")
    student.qtbot.waitUntil(lambda: "hull" in student.reads(Part.IDEA))
    student.release(3, 1.5)
