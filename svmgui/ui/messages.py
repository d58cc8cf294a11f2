"""Message boxes. None blocks the event loop, and none takes its text for markup."""

import sys
import traceback
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from svmgui.core.language import tr


def tell(parent: QWidget, headline: str, text: str, details: str = "", warn: bool = True) -> None:
    icon = QMessageBox.Icon.Warning if warn else QMessageBox.Icon.NoIcon
    box = QMessageBox(icon, "Margin Lab", f"{headline}\n\n{text}", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDetailedText(details)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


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
        if "drawForeground" in details or "paintEvent" in details:
            painted.add(details)  # closing the box repaints, which would raise it again for ever
        showing = True
        sys.__excepthook__(kind, error, trace)
        QTimer.singleShot(0, window, lambda: show(error, details))

    sys.excepthook = hook
