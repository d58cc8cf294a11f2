"""Long tasks that the user has to wait for: reading a file, exporting, printing.

Each function returns when its task has ended. A task that takes over half a second gets a modal
progress dialog, whose Cancel button makes the function raise `Cancelled`.
"""

import threading
import time
from collections.abc import Callable
from concurrent import futures
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from svmgui.models.work import Result, Work
from svmgui.state.readiness import Ready
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui.message_boxes import busy
from svmgui.ui.widgets import plain_label

DELAY = 0.5  # seconds before the dialog appears
_POLL_MS = 30


class Cancelled(Exception):
    """The wait was given up, so there is no result."""


def run(
    parent: QWidget,
    label: str,
    function: Callable[[], Result],
    share: Callable[[], float | None] = lambda: None,
) -> Result:
    """Call `function` on another thread, and return or raise what it does.

    It must not touch a widget or change anything: a thread cannot be interrupted, so after Cancel
    it runs to its end, and its result is dropped. `run_steps` ends sooner.
    """
    executor = futures.ThreadPoolExecutor(max_workers=1)
    future = executor.submit(function)
    executor.shutdown(wait=False)
    _wait(parent, label, lambda seconds: bool(futures.wait([future], seconds).done), share)
    return future.result()


def run_steps(parent: QWidget, label: str, work: Work[Result]) -> Result:
    """Like `run`, for a generator. The bar shows its progress, and Cancel ends it at a yield."""
    abandoned = threading.Event()
    share: float | None = None

    def steps() -> Result:
        nonlocal share
        try:
            while not abandoned.is_set():
                share = next(work).share
        except StopIteration as stop:
            result: Result = stop.value
            return result
        raise Cancelled

    try:
        return run(parent, label, steps, lambda: share)
    finally:
        abandoned.set()


def run_between_events(parent: QWidget, label: str, work: Work[Result]) -> Result:
    """Like `run_steps`, for short steps that have to run on the window's thread."""
    results: list[Result] = []
    share: float | None = None

    def ends_within(seconds: float) -> bool:
        nonlocal share
        deadline = time.perf_counter() + max(seconds, _POLL_MS / 1000)
        try:
            while not results and time.perf_counter() < deadline:
                share = next(work).share
        except StopIteration as stop:
            results.append(stop.value)
        return bool(results)

    _wait(parent, label, ends_within, lambda: share)
    return results[0]


def run_polling(
    parent: QWidget, label: str, function: Callable[[Callable[[], bool]], Result]
) -> Result:
    """Like `run`, for one call that has to run on the window's thread.

    The function must often ask its argument whether it is cancelled, which is when the dialog
    gets its events. It may then return anything.
    """
    dialog, due = _dialog(parent, label), time.perf_counter() + DELAY
    dialog.reset()  # or it would show itself after a delay of its own
    dialog.setModal(True)

    def cancelled() -> bool:
        if time.perf_counter() >= due and not dialog.wasCanceled():
            dialog.show()
            QApplication.processEvents()
        return dialog.wasCanceled()

    dialog.rejected.connect(dialog.cancel)
    try:
        with busy():
            result = function(cancelled)
        if dialog.wasCanceled():
            raise Cancelled
        return result
    finally:
        dialog.hide()
        dialog.deleteLater()


def wait_for_scene(parent: QWidget, store: Store, ready: Ready) -> None:
    """Wait for the store's background work, which Cancel leaves running.

    If the user has already stopped that work, the scene is taken as it is.
    """
    if store.worker.busy:
        label = tr("Waiting for the solver…")
        _wait(parent, label, partial(store.finish, ready), lambda: store.worker.share)
        if not ready(store.scene):  # the worker failed, and has reported why
            raise Cancelled


def _dialog(parent: QWidget, label: str) -> QProgressDialog:
    dialog = QProgressDialog(parent, maximum=0, autoReset=False)
    dialog.setLabel(plain_label(text=label))
    dialog.setWindowTitle("Margin Lab")
    dialog.setMinimumWidth(360)
    return dialog


def _wait(
    parent: QWidget,
    label: str,
    ends_within: Callable[[float], bool],
    share: Callable[[], float | None],
) -> None:
    """Wait for a task that is running elsewhere.

    `ends_within` blocks for at most so many seconds, and says whether the task has ended. `share`
    gives the part that is done, from 0 to 1, or None if that is not known.
    """
    with busy():
        if ends_within(DELAY):
            return
    dialog = _dialog(parent, label)

    def poll() -> None:
        if ends_within(0):
            dialog.accept()
        else:
            done = share()
            dialog.setMaximum(0 if done is None else 100)
            dialog.setValue(round(100 * (done or 0)))

    timer = QTimer(dialog, interval=_POLL_MS)
    timer.timeout.connect(poll)
    timer.start()
    dialog.canceled.connect(dialog.reject)
    ended = dialog.exec() == QProgressDialog.DialogCode.Accepted
    timer.stop()
    dialog.deleteLater()
    if not ended:
        raise Cancelled
