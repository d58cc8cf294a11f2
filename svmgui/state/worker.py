"""Runs long jobs in another process, as a Python thread would hold the GIL and stall the window."""

import logging
import pickle
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal

from svmgui.environment import child_environment
from svmgui.models.work import Work
from svmgui.state import worker_process
from svmgui.state.budgets import Budgets

_log = logging.getLogger(__name__)


class WorkFailed(Exception):
    """The process raised, or died."""


@dataclass(frozen=True, eq=False)
class Job:
    function: Callable[..., Work[Any]]  # defined at module level, so that it can be pickled
    arguments: tuple[object, ...]
    then: Callable[[Any], None]
    meanwhile: Callable[[Any], None] = lambda partial: None  # given the result so far


class Worker(QObject):
    """Runs one job at a time. A new request replaces the last, though that may still finish."""

    progressed = Signal()
    failed = Signal()

    def __init__(self, parent: QObject, budgets: Budgets) -> None:
        super().__init__(parent)
        self._budgets = budgets
        self.share: float | None = None
        self._requested: Job | None = None
        self._running: Job | None = None
        self._since = 0.0
        self._process: QProcess | None = None
        self._received = bytearray()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._dispatch)

    @property
    def busy(self) -> bool:
        return self._requested is not None

    @property
    def process_id(self) -> int | None:
        return self._process.processId() if self._process else None

    def request(self, job: Job | None) -> None:
        if job is not self._requested:
            self._requested, self.share = job, None
            self._dispatch()

    def wait(self, until: Callable[[], bool], seconds: float) -> bool:
        """Block until there is no job, or `until` holds. False if the time ran out first."""
        deadline = time.monotonic() + seconds
        while self._requested and self._process and not until():
            if time.monotonic() >= deadline:
                return False
            self._process.waitForReadyRead(50)
            self._dispatch()
        return True

    def stop(self) -> None:
        self._requested = None
        self._end_process()

    def _dispatch(self) -> None:
        """Start or stop work as requested. An outdated job gets as long as a restart would take."""
        if self._running and self._running is not self._requested:
            grace = self._since + self._budgets.restart - time.monotonic()
            if grace > 0:
                self._timer.start(int(1000 * grace) + 1)
                return
            self._end_process()
        if self._requested and not self._running:
            self._running = job = self._requested
            self._since = time.monotonic() + (0 if self._process else self._budgets.restart)
            self._process = self._process or self._new_process()
            self._process.write(worker_process.framed((job.function, job.arguments)))
        elif not self._requested and self._process:
            idle = int(1000 * (self._since + self._budgets.idle - time.monotonic()))
            self._timer.start(idle) if idle > 0 else self._end_process()

    def _new_process(self) -> QProcess:
        environment, process = QProcessEnvironment.systemEnvironment(), QProcess(self)
        environment.insert("PYTHONPATH", child_environment()["PYTHONPATH"])
        environment.insert("OPENBLAS_NUM_THREADS", "1")  # leave the window a core
        process.setProcessEnvironment(environment)
        process.readyReadStandardOutput.connect(self._read)
        process.readyReadStandardError.connect(self._log_output)
        process.finished.connect(
            lambda code: self._fail(f"the solver's process ended unexpectedly, with code {code}")
        )
        process.start(sys.executable, ["-P", "-m", worker_process.__name__])
        if not process.waitForStarted():
            self._fail(process.errorString())
        return process

    def _end_process(self) -> None:
        process, self._process, self._running = self._process, None, None
        self._received.clear()
        self._timer.stop()
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def _log_output(self) -> None:
        assert self._process
        output = bytes(self._process.readAllStandardError().data())
        _log.warning("%s", output.decode(errors="replace").rstrip())

    def _read(self) -> None:
        assert self._process
        self._received += self._process.readAllStandardOutput().data()
        start = worker_process.HEADER.size
        while len(self._received) >= start:
            end = start + worker_process.HEADER.unpack_from(self._received)[0]
            if len(self._received) < end:
                return
            kind, value = pickle.loads(self._received[start:end])
            del self._received[:end]
            self._on_message(kind, value)

    def _on_message(self, kind: str, value: Any) -> None:
        job = self._running
        if kind == "failed":
            self._fail(*value)
        elif kind == "progress" and job is self._requested:
            self.share = value
            self.progressed.emit()
        elif kind == "partial" and job and job is self._requested:
            job.meanwhile(value)
        elif kind == "done" and job:
            self._running, self._since = None, time.monotonic()
            if job is self._requested:
                self._requested = None
            job.then(value)
            self._dispatch()

    def _fail(self, why: str, details: str = "") -> None:
        self.stop()
        self.failed.emit()
        error = WorkFailed(why)
        error.add_note(details)
        raise error
