"""Work that outlasts a frame."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from solver import RBF, Linear, solve
from svmgui.core import edits
from svmgui.core.generators import GENERATORS
from svmgui.core.view import Overlay
from svmgui.lesson.blocks import Part
from svmgui.state.worker import WorkFailed
from svmgui.ui import pictures
from svmgui.ui.table_model import Column
from tests.student import LEFT

LARGE = replace(GENERATORS["moons"].document(2100, 0.2), C=1.0)  # too many to solve in a frame
linux = pytest.mark.skipif(sys.platform != "linux", reason="asks /proc about a process")


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.fixture
def waiting(launch):
    """A student who has just changed the kernel of a large, solved problem."""
    student = launch(replace(LARGE, kernel=Linear()))
    student.store.edit(LARGE)
    return student


def test_the_old_answer_is_marked_and_not_exported(waiting):
    assert waiting.summary.startswith("Solving…")
    assert waiting.window.status.progress.isVisible()
    assert "old boundary" in waiting.labels
    assert waiting.panel.blocks[Part.LIVE].outdated
    assert waiting.table.model().index(0, Column.LAMBDA).data() == "–"
    QTest.mouseClick(waiting.window.status.halt, LEFT)
    waiting.store.look(overlays={Overlay.LEGEND: False})
    exported = pictures.figure_image(waiting.canvas, 1)
    waiting.store.look(concealed=True)  # the points, and nothing else
    assert exported == pictures.figure_image(waiting.canvas, 1)


def test_the_answer_arrives_by_itself(waiting, qtbot):
    qtbot.waitUntil(lambda: "Optimal" in waiting.summary, timeout=60_000)
    expected = solve(LARGE.points, LARGE.labels, LARGE.C, LARGE.kernel)
    assert waiting.store.scene.optimum.lambdas == pytest.approx(expected.lambdas, abs=1e-6)
    assert not waiting.window.status.progress.isVisible()
    assert not waiting.panel.blocks[Part.LIVE].outdated


def test_a_newer_edit_wins(waiting):
    newer = replace(edits.flip(LARGE, {0}), kernel=RBF(0.5))
    waiting.store.edit(newer)
    waiting.settle()
    solution = waiting.store.scene.optimum.solution
    assert (solution.kernel, solution.labels[0]) == (RBF(0.5), -LARGE.labels[0])


@linux
def test_stopping_and_resuming(waiting):
    pid = waiting.store.worker.process_id
    assert alive(pid)
    waiting.press("Stop")
    assert waiting.summary.startswith("Stopped")
    assert not alive(pid)
    waiting.keys("PgDown", "PgUp")
    assert waiting.summary.startswith("Stopped")
    waiting.press("Resume")
    assert "Optimal" in waiting.summary


@linux
def test_closing_the_window_ends_the_process(waiting):
    pid = waiting.store.worker.process_id
    waiting.window.close()
    assert not alive(pid)


@linux
def test_killing_the_app_ends_the_process(qtbot):
    program = """
from svmgui import app
from svmgui.core.generators import GENERATORS
from svmgui.core.view import View
from svmgui.state.store import Store
running = app.application()
store = Store(GENERATORS["spirals"].document(20_000, 0.5), View())
print(store.worker.process_id, flush=True)
running.exec()
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as window:
        pid = int(window.stdout.readline())
        qtbot.wait(1500)
        assert alive(pid)
        window.kill()
    qtbot.waitUntil(lambda: not alive(pid), timeout=20_000)


@linux
def test_a_process_that_dies_is_reported_and_can_be_resumed(waiting, qtbot):
    with qtbot.captureExceptions() as raised:
        os.kill(waiting.store.worker.process_id, 9)
        qtbot.waitUntil(lambda: waiting.summary.startswith("Stopped"))
    assert [kind for kind, _, _ in raised] == [WorkFailed]
    waiting.press("Resume")
    assert "Optimal" in waiting.summary


def test_a_study_reports_its_progress_and_gives_way_to_another_step(launch, qtbot):
    student = launch(GENERATORS["moons"].document(400))
    student.store.look(step="generalisation")
    qtbot.waitUntil(lambda: student.window.status.progress.value() > 0, timeout=60_000)
    assert "Optimal" in student.summary
    student.store.look(step="overview")
    assert not student.window.status.progress.isVisible()
    qtbot.waitUntil(lambda: student.store.worker.process_id is None)


def test_too_many_points_for_a_kernel(launch):
    crowd = edits.add(GENERATORS["blobs"].document(20_000), [(0, 0)], [1])
    assert "Too many points" in launch(replace(crowd, kernel=RBF(1.0))).summary
