"""Work that outlasts a frame."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from solver import RBF, Linear, solve
from svmgui.document import edits
from svmgui.examples.catalogue import EXAMPLES
from svmgui.examples.generators import GENERATORS
from svmgui.lesson.blocks import Part
from svmgui.lesson.steps.generalisation import TRIALS
from svmgui.lesson.steps.soft_margin import PATH
from svmgui.state.worker import Job, WorkFailed
from svmgui.ui import pictures
from svmgui.view.view import Overlay
from tests import jobs
from tests.budgets import HOUR, IN_THE_WORKER
from tests.paths import ROOT
from tests.student import COLUMNS, LEFT, labels_of

LARGE = replace(GENERATORS["moons"].document(2100, 0.2), C=1.0)  # too many to solve in a frame
linux = pytest.mark.skipif(sys.platform != "linux", reason="asks /proc about a process")


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def start_a_long_solve(launch):
    """A student who has just changed the kernel of a large, solved problem.

    Not a fixture: pytest-qt handles events after set-up, and the answer could be one of them.
    """
    student = launch(replace(LARGE, kernel=Linear()))
    student.store.edit(LARGE)
    return student


def test_the_old_answer_is_marked_and_not_exported(launch):
    waiting = start_a_long_solve(launch)
    assert waiting.summary.startswith("Solving…")
    assert waiting.window.status.progress.isVisible()
    assert "old boundary" in waiting.labels
    assert waiting.panel.blocks[Part.LIVE].outdated
    assert waiting.table.model().index(0, COLUMNS.multiplier).data() == "–"
    QTest.mouseClick(waiting.window.status.stop_button, LEFT)
    waiting.store.update_view(overlays={Overlay.LEGEND: False})
    exported = pictures.of_canvas(waiting.canvas).image(1)
    waiting.store.update_view(concealed=True)  # the points, and nothing else
    assert exported == pictures.of_canvas(waiting.canvas).image(1)


def test_the_answer_arrives_by_itself(launch, qtbot):
    waiting = start_a_long_solve(launch)
    qtbot.waitUntil(lambda: "Optimal" in waiting.summary)
    expected = solve(LARGE.points, labels_of(LARGE), LARGE.C, LARGE.kernel)
    assert waiting.store.scene.optimum.lambdas == pytest.approx(expected.lambdas, abs=1e-6)
    assert not waiting.window.status.progress.isVisible()
    assert not waiting.panel.blocks[Part.LIVE].outdated


def test_a_newer_edit_wins(launch):
    waiting = start_a_long_solve(launch)
    newer = replace(edits.flip(LARGE, {0}), kernel=RBF(0.5))
    waiting.store.edit(newer)
    waiting.settle()
    solution = waiting.store.scene.optimum.solution
    assert (solution.kernel, solution.labels[0]) == (RBF(0.5), -labels_of(LARGE)[0])


@linux
def test_stopping_and_resuming(launch):
    waiting = start_a_long_solve(launch)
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
def test_closing_the_window_ends_the_process(launch):
    waiting = start_a_long_solve(launch)
    pid = waiting.store.worker.process_id
    waiting.window.close()
    assert not alive(pid)


@linux
def test_killing_the_app_ends_the_process_in_the_middle_of_a_step(qtbot):
    program = """
from svmgui import app
from svmgui.state.budgets import Budgets
from svmgui.state.worker import Job, Worker
from tests import jobs
running = app.application()
worker = Worker(running, Budgets())
worker.progressed.connect(lambda: print(worker.process_id, flush=True))
worker.request(Job(jobs.endless, (), print))
running.exec()
"""
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=ROOT, stdout=subprocess.PIPE
    ) as window:
        pid = int(window.stdout.readline())
        assert alive(pid)
        window.kill()
    qtbot.waitUntil(lambda: not alive(pid))


@linux
def test_a_process_that_dies_is_reported_and_can_be_resumed(launch, qtbot):
    waiting = start_a_long_solve(launch)
    with qtbot.captureExceptions() as raised:
        os.kill(waiting.store.worker.process_id, 9)
        qtbot.waitUntil(lambda: waiting.summary.startswith("Stopped"))
    assert [kind for kind, _, _ in raised] == [WorkFailed]
    waiting.press("Resume")
    assert "Optimal" in waiting.summary


def test_a_study_reports_its_progress_and_gives_way_to_another_step(launch, qtbot, monkeypatch):
    jobs.never_finish(monkeypatch, TRIALS)
    student = launch(GENERATORS["moons"].document(40), budgets=IN_THE_WORKER)
    student.store.update_view(step="generalisation")
    qtbot.waitUntil(lambda: student.window.status.progress.value() == 25)
    assert "Optimal" in student.summary
    student.store.update_view(step="overview")
    assert not student.window.status.progress.isVisible()
    assert student.store.worker.process_id is None


def test_an_outdated_job_may_run_on_so_that_its_process_is_kept(launch):
    student = launch("two-points", budgets=replace(IN_THE_WORKER, restart=HOUR))
    pid, document = student.store.worker.process_id, student.store.document
    student.store.edit(replace(document, C=1.0))
    student.store.edit(replace(document, C=2.0))
    student.settle()
    assert (student.store.worker.process_id, student.store.scene.optimum.solution.C) == (pid, 2)


def test_an_idle_process_is_ended(launch):
    student = launch("two-points", budgets=replace(IN_THE_WORKER, idle=0))
    assert "Optimal" in student.summary
    assert student.store.worker.process_id is None


def test_a_library_that_uses_stdin_and_stdout_does_not_meet_the_pipes(launch, caplog, qtbot):
    """On Windows, a DLL that so much as looks at a pipe that is being read never loads."""
    worker, results = launch().store.worker, []
    worker.request(Job(jobs.using_the_standard_streams, (), results.append))
    qtbot.waitUntil(lambda: bool(results) and "a banner" in caplog.text)
    assert results == [{"stdin is a pipe": False, "stdin holds": b""}]


@pytest.mark.parametrize("part", [Part.LIVE, Part.DETAILS])
def test_not_separable_leaves_the_panel_as_soon_as_it_is_false(launch, monkeypatch, part):
    jobs.never_finish(monkeypatch, TRIALS)
    hard = replace(EXAMPLES["haykin-xor"].document(), kernel=Linear())
    student = launch(hard, step="generalisation")
    assert "Notseparable" in student.reads(Part.LIVE)
    student.store.edit(replace(hard, C=1.0))
    assert "Optimal" in student.summary
    assert student.store.scene.unfinished
    assert "Notseparable" not in student.reads(part)
    assert not student.panel.blocks[part].outdated


def test_solution_hidden_leaves_the_panel_while_a_study_runs(launch, monkeypatch):
    jobs.never_finish(monkeypatch, TRIALS)
    student = launch(step="generalisation", concealed=True)
    assert "Solutionhidden" in student.reads()
    student.store.update_view(concealed=False)
    assert "Solutionhidden" not in student.reads()


def test_old_numbers_stay_faded_while_a_study_runs(launch, monkeypatch):
    student = launch("outlier", step="soft-margin")
    numbers = student.reads()
    jobs.never_finish(monkeypatch, PATH)
    student.store.edit(edits.flip(student.store.document, {0}))
    assert (student.reads(), student.panel.blocks[Part.LIVE].outdated) == (numbers, True)


def test_too_many_points_for_a_kernel(launch):
    crowd = edits.add(GENERATORS["blobs"].document(20_000), [(0, 0)], [1])
    assert "Too many points" in launch(replace(crowd, kernel=RBF(1.0))).summary
