"""Typed text: reading a number from it, and committing it before anything acts on the document."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from svmgui.text.language import tr
from svmgui.text.number_parser import Unreadable, parse_number


def typed_number(text: str) -> float | None:
    """The value of a decimal, a fraction or a root, or None if the text is none of them."""
    try:
        return float(parse_number(text))
    except Unreadable:
        return None


def with_way_out(error: str) -> str:
    """The message for refused text that stays in its editor."""
    return f"{error} {tr('Correct it, or press Esc.')}"


@runtime_checkable
class Editor(Protocol):
    def commit(self) -> bool:
        """Apply the text being typed, if any. If it is refused, keep it, say why, return False."""


class PendingText(QObject):
    """The text in a window's focused editor. Shortcuts, toolbar buttons and the close button do
    not move the focus, so Qt would leave that text out of the document."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def commit(self) -> bool:
        """False if the text was refused, and so the action that waits for it must not go on."""
        widget: QWidget | None = self._window.focusWidget()
        if isinstance(widget, QAbstractSpinBox):
            widget.interpretText()
        while widget:
            if isinstance(widget, Editor):
                return widget.commit()
            widget = widget.parentWidget()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and not self.commit():
            event.ignore()
            return True
        return False
