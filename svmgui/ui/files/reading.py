"""Reading a file behind a progress dialog."""

from collections.abc import Callable
from threading import Event

from PySide6.QtWidgets import QWidget

from svmgui.files import cancellation
from svmgui.models.work import Result
from svmgui.text.language import tr
from svmgui.ui import progress


def with_progress(parent: QWidget, name: str, task: Callable[[], Result]) -> Result:
    """Raises `progress.Cancelled` if the user gives up, and then the task ends too."""
    cancelled, label = Event(), tr("Reading {name}…", name=name)
    try:
        return progress.run(parent, label, lambda: cancellation.run(task, cancelled))
    finally:
        cancelled.set()
