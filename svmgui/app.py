"""Starting Qt, for the interactive window or for an offscreen export."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QLocale, QStandardPaths, Qt, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from svmgui.document.document import Document
from svmgui.files.lecture.document import Lecture
from svmgui.files.opened import Opened
from svmgui.files.table.grid import Workbook
from svmgui.lesson.caption import caption
from svmgui.lesson.scene import Scene
from svmgui.state import log, readiness
from svmgui.state.store import Store
from svmgui.text.language import LANGUAGES, tr
from svmgui.ui import pictures, theme
from svmgui.ui.message_boxes import report_exceptions, show_alone
from svmgui.ui.preferences import Preferences
from svmgui.ui.step_plot import step_plot
from svmgui.ui.window import SIZE, Window
from svmgui.view.view import View

if TYPE_CHECKING:
    from svmgui.ui.gif.frames import Frames

_NAME = "Margin Lab"


class PendingTable(NamedTuple):
    """A table on the command line that needs the preview. `then` applies the flags to it."""

    book: Workbook
    path: Path
    then: Callable[[Opened], Opened]


class _Application(QApplication):
    file_requested = Signal(Path)

    def event(self, event: QEvent) -> bool:
        """Finder opens a file by an event. macOS also sends one for words of the command line."""
        if isinstance(event, QFileOpenEvent) and event.file():
            path = Path(event.file())
            if os.path.realpath(path) not in map(os.path.realpath, sys.orig_argv):
                self.file_requested.emit(path)
        return super().event(event)


def system_language() -> str:
    preferred = (name[:2] for name in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in LANGUAGES), "en")


@cache
def application(*arguments: str) -> QApplication:
    fonts = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.FontsLocation)
    os.environ.setdefault("QT_QPA_FONTDIR", fonts)  # offscreen on Windows, Qt looks nowhere else
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else _Application(["svmgui", *arguments])
    app.setApplicationName(_NAME)
    theme.apply_style(app)
    return app


def _home() -> Path:
    QApplication.setApplicationName(_NAME)
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    return Path(os.environ.get("SVMGUI_HOME") or usual)


@cache
def preferences() -> Preferences:
    return Preferences(_home())


def run(
    opened: Opened,
    view: View,
    question: PendingTable | None,
    recover: bool,
    lecture: Lecture | None = None,
) -> int:
    """Run the interactive app. Only its window uses the user's folder and prompts on closing."""
    log_file = log.start(_home())
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python cannot see Ctrl+C while Qt waits
    window = Window(Store(opened.document, view))
    report_exceptions(window, log_file)
    if (size := SIZE.boundedTo(window.screen().availableSize())) != SIZE:
        window.resize(size)
        window.setWindowState(Qt.WindowState.WindowMaximized)  # leaves room for the title bar
    preferences().attach(window, window.store, window.closed)
    preferences().keep(window.panel.record)
    window.show()
    window.files.persist_in(_home())
    window.files.opener.finish_opening(opened)
    if question:
        window.files.opener.preview(question.book, question.path.name, question.then)
    window.files.recovery.at_start_up(recover)
    if lecture is not None:
        window.lectures.open(lecture)
    window.files.lecture_recovery.at_start_up(recover)
    if path := opened.path if lecture is None else lecture.path:
        window.files.saver.folder = path.absolute().parent
    if isinstance(app, _Application):
        app.file_requested.connect(window.files.opener.open)
    window.student_menu.persist_in(_home(), resume=recover and not window.isWindowModified())
    gc.freeze()  # or a full collection would scan every module, and drop a frame of a drag
    gc.enable()
    return app.exec()


def report_unreadable(path: Path, why: str) -> None:
    """Say in a dialog why the window will not open, and wait until it is dismissed."""
    application()
    show_alone(tr("Could not read {name}", name=path.name), why)


@contextmanager
def offscreen_window(
    document: Document, view: View, ready: readiness.Ready = readiness.for_window
) -> Iterator[Window]:
    """A ready window that needs no display. An exception that Qt would only print is raised."""

    def on_message(kind: object, context: object, message: str) -> None:
        if not message.startswith("This plugin does not support"):  # offscreen, about itself
            print(message, file=sys.stderr)

    app = application("-platform", "offscreen")
    errors: list[BaseException] = []
    usual_hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    usual_log = qInstallMessageHandler(on_message)
    window = Window(Store(document, view))
    try:
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.show()
        window.store.finish(ready)
        app.processEvents()
        yield window
    finally:
        sys.excepthook = usual_hook
        window.close()
        window.deleteLater()
        qInstallMessageHandler(usual_log)
    if errors:
        raise errors[0]


def slides(lecture: Lecture, language: str) -> bytes:
    with offscreen_window(Document(), View(language=language)) as window:
        return window.lectures.slides_pdf(lecture)


def picture(opened: Opened, view: View, kind: str, scale: float) -> bytes:
    """What the window would export as "window", "handout" or "by-hand"."""
    ready = readiness.for_window if kind == "window" else readiness.for_handout
    with _framed(opened, view, ready) as window:
        if kind == "window":
            return pictures.png(pictures.window_image(window, scale))
        return window.classroom.handout_pdf(lecture=kind == "handout")


def figure(
    opened: Opened,
    view: View,
    ending: str,
    scale: float,
    plot: bool = False,
    captioned: bool = False,
) -> bytes:
    """The figure or else the step's `plot`, as "png", "svg" or "pdf"."""
    with _framed(opened, view, readiness.for_window if plot else readiness.for_figure) as window:
        scene = window.store.scene
        drawn = step_plot(scene) if plot else pictures.of_canvas(window.canvas)
        return (drawn.captioned(caption(scene)) if captioned else drawn).encoded(ending, scale)


def gif(
    opened: Opened, view: View, frames: "Callable[[Scene], Frames]", scale: float, captioned: bool
) -> bytes:
    from svmgui.ui.gif import encoding

    with _framed(opened, view, readiness.for_window) as window:
        return encoding.gif(window, window.canvas, frames(window.store.scene), scale, captioned)


@contextmanager
def _framed(opened: Opened, view: View, ready: readiness.Ready) -> Iterator[Window]:
    with offscreen_window(opened.document, view, ready) as window:
        if opened.frame:
            window.canvas.frame(*opened.frame)
        yield window
