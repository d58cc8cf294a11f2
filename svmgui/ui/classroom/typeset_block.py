"""A typeset block of the practice page."""

import math

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from svmgui.lesson import typst_render
from svmgui.lesson.values import Values
from svmgui.state.store import Store
from svmgui.view import palette

_NARROWEST = 380  # formulas are set at least this wide


class TypesetBlock(QWidget):
    source = "practice/block.typ"  # in resources/lessons

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._values: Values | None = None
        self._last_request: object = None
        self.block: typst_render.Block | None = None
        self._renderer = QSvgRenderer(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def display(self, values: Values | None) -> None:
        """Typeset `source` with `values`. None hides the block."""
        self._values = values
        self.setVisible(values is not None)
        self._typeset()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._typeset()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as qpainter:
            self._renderer.render(qpainter, QRectF(self.rect()))

    def _typeset(self) -> None:
        if self._values is None:
            return
        view = self._store.view
        width = max(int(self.width() / view.magnification), _NARROWEST)
        request = self._values | {
            "language": view.language,
            "notation": view.notation,
            "width": width,
        }
        if (request, palette.theme()) != self._last_request:
            self._last_request = (request, palette.theme())
            self.block = block = typst_render.typeset(typst_render.to_request(request), self.source)
            self._renderer.load(QByteArray(block.svg))
            self.setAccessibleDescription(block.text)
            self.update()
        self.setFixedHeight(math.ceil(self._renderer.viewBoxF().height() * self.width() / width))
