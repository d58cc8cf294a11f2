"""Starting Qt, with a window on screen or with none."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication

from svmgui.core.document import Document
from svmgui.core.language import LANGUAGES
from svmgui.core.view import View
from svmgui.state.store import Store
from svmgui.ui import pictures, theme
from svmgui.ui.messages import report_exceptions
from svmgui.ui.window import SIZE, Window


def system_language() -> str:
    spoken = (name[:2] for name in QLocale.system().uiLanguages())
    return next((code for code in spoken if code in LANGUAGES), "en")


@cache
def application(*arguments: str) -> QApplication:
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else QApplication(["svmgui", *arguments])
    app.setApplicationName("Margin Lab")
    theme.dress(app)
    return app


def run(document: Document, view: View) -> int:
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python cannot see Ctrl+C while Qt waits
    window = Window(Store(document, view))
    report_exceptions(window)
    window.resize(SIZE.boundedTo(window.screen().availableSize()))
    window.show()
    return app.exec()


@contextmanager
def unseen_window(document: Document, view: View) -> Iterator[Window]:
    """A finished window that needs no display. An exception that Qt would only print is raised."""
    app = application("-platform", "offscreen")
    errors: list[BaseException] = []
    usual, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    window = Window(Store(document, view))
    try:
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.show()
        window.store.finish()
        app.processEvents()
        yield window
    finally:
        sys.excepthook = usual
        window.close()
        window.deleteLater()
    if errors:
        raise errors[0]


def picture(document: Document, view: View, kind: str, scale: float, whole_window: bool) -> bytes:
    """What the window would export as "png", "svg" or "pdf"."""
    with unseen_window(document, view) as window:
        if whole_window:
            return pictures.png(pictures.window_image(window, scale))
        if kind == "png":
            return pictures.png(pictures.figure_image(window.canvas, scale))
        return pictures.svg(window.canvas) if kind == "svg" else pictures.pdf(window.canvas)
