"""A line of the status bar. A QLabel would lay the window out again whenever its text changed."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from svmgui.ui.canvas.painter import Painter, Text, tint
from svmgui.view.palette import CARD

_PADDING = 8


class Readout(QWidget):
    """One line of text, elided if it does not fit. The style sheet sets its font size."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._string, self._colour = "", colour
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def text(self) -> str:
        return self._string

    def setText(self, string: str) -> None:
        if string != self._string:
            self._string = string
            self.setAccessibleName(string)
            self.update()

    def index_at(self, x: int) -> int | None:
        """Of the character that is drawn there."""
        text = self._text
        ends = (text._replace(string=text.string[: k + 1]) for k in range(len(text.string)))
        found = (k for k, upto in enumerate(ends) if x < _PADDING + upto.extent[0])
        return next(found, None) if x >= _PADDING else None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as qpainter:
            qpainter.fillRect(event.rect(), tint(CARD))
            Painter(qpainter).text_in(
                self._text, self.rect().adjusted(_PADDING, 0, -_PADDING, 0), 0
            )

    @property
    def _text(self) -> Text:
        return Text(self._string, self._colour, self.font().pixelSize())


class Hint(Readout):
    """A `Readout` whose size hint is the width of its text."""

    def setText(self, string: str) -> None:
        super().setText(string)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(math.ceil(self._text.extent[0]) + 2 * _PADDING, 0)
