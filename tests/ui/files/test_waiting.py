"""An export waits only for what it uses, shows that it is waiting, and can be cancelled."""

import json
import os
import threading
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from svmgui.files import exports, latex, sheet
from svmgui.lesson import typst_render
from svmgui.lesson.course import STEPS
from svmgui.lesson.steps import generalisation
from svmgui.state import readiness, store
from svmgui.state.worker import WorkFailed
from svmgui.ui import pictures, progress
from svmgui.view.view import Overlay
from tests import jobs
from tests.budgets import IN_THE_WORKER
from tests.files.printed import pages

CANCELLED = "Cancelled. Nothing was exported."


def export(student, command, path=None):
    """Unlike `choose`, it does not wait for the background work."""
    student.action(command).trigger()
    if path:
        student.name_file(path)
    QApplication.processEvents()


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr(progress, "DELAY", 0)


@pytest.fixture
def studying(launch, monkeypatch):
    """The error map, which only the panel shows, will never be done."""
    jobs.never_finish(monkeypatch, generalisation.SCORE_MAP)
    student = launch("li-hang-7.1")
    student.store.update_view(step="generalisation")
    return student


@pytest.fixture
def solving(launch, monkeypatch, at_once):
    """The solve will never be done."""
    student = launch("li-hang-7.1")
    monkeypatch.setattr(store, "completing", jobs.endless)
    student.store.edit(replace(student.store.document, C=1.0))
    return student


@pytest.fixture
def hold(monkeypatch, at_once):
    """Make a function wait until the test is over."""
    over = threading.Event()
    yield lambda module, name: monkeypatch.setattr(module, name, lambda *_, **__: over.wait())
    over.set()


def test_a_study_that_is_not_exported_is_not_waited_for(studying, tmp_path):
    export(studying, "Model as JSON…", tmp_path / "m.json")
    assert json.loads((tmp_path / "m.json").read_bytes())["theta"] == [0.5, 0.5]
    export(studying, "Copy the result as LaTeX")
    assert r"\theta_0 &= -2" in QApplication.clipboard().text()
    export(studying, "Handout as PDF…", tmp_path / "h.pdf")
    assert "θ0=−2" in "".join(pages((tmp_path / "h.pdf").read_bytes()))
    export(studying, "Figure as PDF…", tmp_path / "f.pdf")
    assert "testerror" in pages((tmp_path / "f.pdf").read_bytes())[0]
    assert studying.store.worker.busy


def test_the_whole_window_waits_for_every_study(studying, at_once):
    with studying.cancelling() as labels:
        export(studying, "Whole window as PNG…")
    assert labels == {"Waiting for the solver…"}


@pytest.mark.parametrize("step", [name for name, step in STEPS.items() if step.background_tasks])
@pytest.mark.parametrize("overlays", [{}, dict.fromkeys(Overlay, False)], ids=["usual", "bare"])
def test_the_figure_waits_for_just_the_tasks_that_change_it(launch, step, overlays):
    student = launch(step=step, overlays=overlays, selection=frozenset({4}), frame=1)
    scene, canvas = student.store.scene, student.canvas
    whole = pictures.of_scene(scene, canvas.plot, canvas.size()).svg()
    assert scene.task_results
    for task in scene.task_results:
        early = replace(scene, task_results={**scene.task_results, task: None})
        same = pictures.of_scene(early, canvas.plot, canvas.size()).svg() == whole
        assert readiness.for_figure(early) == same


@pytest.mark.parametrize(
    "command", ["Figure as PNG…", "Figure as SVG…", "Figure as PDF…", "Handout as PDF…"]
)
def test_waiting_for_a_hard_solve_can_be_cancelled(solving, tmp_path, command):
    with solving.cancelling() as labels:
        export(solving, command, tmp_path / "out")
    assert labels == {"Waiting for the solver…"}
    assert solving.window.status.currentMessage() == CANCELLED
    assert not list(tmp_path.iterdir())
    assert solving.summary.startswith("Solving…")


def test_a_cancelled_copy_leaves_the_clipboard_alone(solving):
    QApplication.clipboard().setText("mine")
    with solving.cancelling():
        export(solving, "Copy the figure")
    assert QApplication.clipboard().text() == "mine"
    assert solving.window.status.currentMessage() == CANCELLED


def test_nothing_is_exported_if_the_worker_dies_meanwhile(solving, tmp_path, qtbot):
    pids = [solving.store.worker.process_id]
    kill = solving.watching_progress(lambda dialog: pids and os.kill(pids.pop(), 9))
    with kill, qtbot.captureExceptions() as raised:
        export(solving, "Figure as SVG…", tmp_path / "f.svg")
    assert [kind for kind, _, _ in raised] == [WorkFailed]
    assert not list(tmp_path.iterdir())


def test_the_figure_has_the_answer_that_it_waited_for(launch, at_once, tmp_path):
    student = launch("li-hang-7.1", budgets=IN_THE_WORKER)
    student.store.edit(replace(student.store.document, C=1.0))
    assert student.summary.startswith("Solving…")
    export(student, "Figure as PDF…", tmp_path / "f.pdf")
    assert "boundary" in pages((tmp_path / "f.pdf").read_bytes())[0]


@pytest.mark.parametrize(
    ("command", "slow", "name", "label"),
    [
        ("Table as CSV…", (exports, "encode"), None, "Exporting…"),
        ("Copy the table as LaTeX", (latex, "table"), None, "Exporting…"),
        ("Figure as PNG…", (pictures, "png"), "f.png", "Exporting…"),
        ("Handout as PDF…", (typst_render, "pdf"), "h.pdf", "Making the handout…"),
    ],
)
def test_slow_writing_can_be_cancelled(launch, hold, tmp_path, command, slow, name, label):
    hold(*slow)
    student = launch()
    with student.cancelling() as labels:
        export(student, command, name and tmp_path / name)
    assert (labels, student.window.status.currentMessage()) == ({label}, CANCELLED)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", ["PNG", "SVG", "PDF", None])
def test_painting_the_points_can_be_cancelled(launch, at_once, tmp_path, kind):
    student = launch("iris")
    QApplication.clipboard().setText("mine")
    with student.cancelling(interval=0) as labels:
        command = f"Figure as {kind}…" if kind else "Copy the figure"
        export(student, command, kind and tmp_path / "figure")
    assert (labels, student.window.status.currentMessage()) == ({"Exporting…"}, CANCELLED)
    assert not list(tmp_path.iterdir())
    assert QApplication.clipboard().text() == "mine"


def test_a_figure_painted_behind_the_dialog_is_whole(launch, at_once, tmp_path):
    student = launch("iris")
    with student.watching_progress(lambda _: student.canvas.viewport().repaint(), 0) as labels:
        export(student, "Figure as SVG…", tmp_path / "f.svg")
    assert labels == {"Exporting…"}
    assert (tmp_path / "f.svg").read_bytes() == pictures.of_canvas(student.canvas).svg()


def test_a_long_sheet_can_be_cancelled(launch, hold, tmp_path):
    hold(typst_render, "pdf")
    student = launch()
    student.choose("Problem sheet as PDF…")
    (dialog,) = (d for d in student.window.findChildren(QDialog) if d.isVisible())
    dialog.accept()
    with student.cancelling() as labels:
        student.answer_file_dialog(tmp_path / "sheet.pdf")
    assert labels == {"Making the problem sheet…"}
    assert not list(tmp_path.iterdir())


def test_a_sheet_reports_each_problem():
    shares = [step.share for step in sheet.making(sheet.Order(4, 7))]
    assert shares == pytest.approx([0.05, 0.1, 0.15, 0.2, 0.2, 0.6])
