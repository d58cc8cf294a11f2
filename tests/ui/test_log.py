"""Unexpected failures reach the log file, and the message names it."""

import logging
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from svmgui.state import log
from svmgui.state.worker import Job
from svmgui.ui.message_boxes import report_exceptions, show_message
from tests import jobs

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def start(launch, monkeypatch):
    """Open a window that logs to a folder, as the app's does."""
    handlers = []

    def started(folder):
        student = launch()
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        monkeypatch.setattr(logging.root, "handlers", handlers)
        report_exceptions(student.window, log.start(folder))
        return student

    yield started
    logging.captureWarnings(False)
    for handler in handlers:
        handler.close()


def message(student):
    student.qtbot.waitUntil(lambda: student.window.findChild(QMessageBox) is not None)
    return student.answer()


def test_a_failure_in_the_window(start, tmp_path):
    student, file = start(tmp_path / "new"), tmp_path / "new" / "svmgui.log"
    QTimer.singleShot(0, lambda: {}["열쇠"])
    assert message(student).endswith(f"\n{file}")
    assert "KeyError: '열쇠'" in file.read_text(encoding="utf-8")


def test_a_failure_behind_another_message_is_still_logged(start, tmp_path):
    student = start(tmp_path)
    show_message(student.window, "Something else", "")
    QTimer.singleShot(0, lambda: 1 / 0)
    student.settle()
    assert "ZeroDivisionError" in (tmp_path / "svmgui.log").read_text()


@pytest.mark.parametrize(
    ("job", "said"),
    [(jobs.raising, "ZeroDivisionError: in the worker"), (jobs.crashing, "ended unexpectedly")],
)
def test_a_failure_in_the_worker_is_logged_with_its_traceback(start, tmp_path, job, said):
    student = start(tmp_path)
    student.store.worker.request(Job(job, (), print))
    text = message(student)
    assert said in text
    assert "Traceback" not in text
    assert f"in {job.__name__}" in (tmp_path / "svmgui.log").read_text()


def test_the_log_stays_small_and_keeps_the_latest(start, tmp_path):
    start(tmp_path)
    for k in range(100):
        logging.warning("%s entry %d", "x" * 10_000, k)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 400_000
    assert (tmp_path / "svmgui.log").read_text().endswith("entry 99\n")


def test_a_log_that_cannot_be_written_is_not_named(start, tmp_path):
    (tmp_path / "file").touch()
    student = start(tmp_path / "file" / "folder")
    QTimer.singleShot(0, lambda: 1 / 0)
    assert message(student).endswith("division by zero")
