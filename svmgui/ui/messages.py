"""Message boxes. None blocks the event loop, and none takes its text for markup."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from svmgui.core.language import tr

Button = QMessageBox.StandardButton


def tell(parent: QWidget, headline: str, text: str, details: str = "", warn: bool = True) -> None:
    icon = QMessageBox.Icon.Warning if warn else QMessageBox.Icon.NoIcon
    box = _box(parent, icon, f"{headline}\n\n{text}", Button.Ok)
    box.setDetailedText(details)
    box.open()


def offer_to_save(parent: QWidget, save: Callable[[], None], discard: Callable[[], object]) -> None:
    text = tr("Save your changes first? Otherwise they will be lost.")
    box = _box(parent, QMessageBox.Icon.Warning, text, Button.Save | Button.Discard | Button.Cancel)
    box.button(Button.Discard).setText(tr("Don't save"))
    box.setDefaultButton(Button.Save)
    answers: dict[int, Callable[[], object]] = {Button.Save: save, Button.Discard: discard}
    box.finished.connect(lambda answer: answer in answers and answers[answer]())
    box.open()


@contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


def _box(parent: QWidget, icon: QMessageBox.Icon, text: str, buttons: Button) -> QMessageBox:
    box = QMessageBox(icon, "Margin Lab", text, buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def report_exceptions(window: QWidget) -> None:
    """Turn uncaught exceptions into a message, and carry on."""
    showing = False

    def show(error: BaseException, details: str) -> None:
        nonlocal showing
        showing = False
        headline = tr("Something went wrong. Your points are safe.")
        tell(window, headline, f"{type(error).__name__}: {error}", details)

    painted: set[str] = set()

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        nonlocal showing
        details = "".join(traceback.format_exception(kind, error, trace))
        if showing or details in painted or window.findChild(QMessageBox):
            return
        if "paintEvent" in details:
            painted.add(details)  # closing the box repaints, which would raise it again for ever
        showing = True
        sys.__excepthook__(kind, error, trace)
        QTimer.singleShot(0, window, lambda: show(error, details))

    sys.excepthook = hook
