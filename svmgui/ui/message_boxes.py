"""Message boxes. None blocks a window, and none treats its text as markup."""

import logging
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from svmgui.text.language import tr

Button = QMessageBox.StandardButton
Answer = Callable[[], object]

_NOTES_SHOWN = 8
_log = logging.getLogger(__name__)


def show_message(
    parent: QWidget, headline: str, text: str, details: str = "", warn: bool = True
) -> None:
    icon = QMessageBox.Icon.Warning if warn else QMessageBox.Icon.NoIcon
    box = _box(parent, icon, f"{headline}\n\n{text}", Button.Ok)
    box.setDetailedText(details)
    box.open()


def show_notes(parent: QWidget, headline: str, notes: Sequence[str]) -> None:
    """The first few, with all of them under the details."""
    more = len(notes) > _NOTES_SHOWN
    text = "\n".join([*notes[:_NOTES_SHOWN], *["…"] * more])
    show_message(parent, headline, text, "\n".join(notes) if more else "", warn=False)


def show_alone(headline: str, text: str) -> None:
    """For a failure before there is a window. Returns when the box is closed."""
    box = _box(None, QMessageBox.Icon.Warning, f"{headline}\n\n{text}", Button.Ok)
    box.button(Button.Ok).setText(tr("OK"))  # Qt's own translations come with the window
    box.exec()


def offer_to_save(parent: QWidget, question: str, save: Answer, discard: Answer) -> None:
    _ask(
        parent,
        question,
        {Button.Save: (tr("Save"), save), Button.Discard: (tr("Don't save"), discard)},
    )


def offer_to_replace(parent: QWidget, name: str, overwrite: Answer, save_as: Answer) -> None:
    question = tr(
        "{name} has been changed by another window or program since you opened or saved it. "
        "If you overwrite it, those changes will be lost.",
        name=name,
    )
    answers = {Button.Save: (tr("Save as…"), save_as), Button.Discard: (tr("Overwrite"), overwrite)}
    _ask(parent, question, answers)


def _ask(parent: QWidget, question: str, answers: dict[Button, tuple[str, Answer]]) -> None:
    """Save is the default answer, and Cancel does nothing."""
    box = _box(parent, QMessageBox.Icon.Warning, question, Button.Cancel)
    for button, (text, _) in answers.items():
        box.addButton(button).setText(text)
    box.setDefaultButton(Button.Save)
    box.finished.connect(lambda chosen: chosen in answers and answers[chosen][1]())
    box.open()


@contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str, buttons: Button) -> QMessageBox:
    box = QMessageBox(icon, "Margin Lab", text, buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def report_exceptions(window: QWidget, log: Path | None = None) -> None:
    """Log uncaught exceptions, turn them into a message that names the `log`, and carry on."""
    showing = False

    def show(error: BaseException, details: str) -> None:
        nonlocal showing
        showing = False
        headline = tr("Something went wrong. Your points are safe.")
        text = f"{type(error).__name__}: {error}"
        if log and log.is_file():
            text += "\n\n" + tr("If you report this, please attach the log file:") + f"\n{log}"
        show_message(window, headline, text, details)

    paint_errors: set[str] = set()

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        nonlocal showing
        details = "".join(traceback.format_exception(kind, error, trace))
        if details in paint_errors:
            return
        _log.error("Unexpected failure", exc_info=error)
        if "paintEvent" in details:
            paint_errors.add(details)  # closing the box repaints, which would raise it again
        if not showing and not window.findChild(QMessageBox):
            showing = True
            QTimer.singleShot(0, window, lambda: show(error, details))

    sys.excepthook = hook
