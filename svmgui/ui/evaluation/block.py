"""A typeset block of the Evaluate page, whose cells answer the mouse."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen

from svmgui.state.store import Store
from svmgui.ui.canvas.painter import tint
from svmgui.ui.classroom.typeset_block import TypesetBlock
from svmgui.view.palette import ACCENT


class EvaluationBlock(TypesetBlock):
    """Its spots are `cell:ROW,COLUMN` of the confusion matrix, and `set:C=10` of the map."""

    source = "evaluation/block.typ"
    clicked = Signal(str)
    pointed = Signal(str)  # empty when the mouse is on no spot

    def __init__(self, store: Store, selected: Callable[[str], bool]) -> None:
        super().__init__(store)
        self._selected, self._pointed = selected, ""
        self.outdated = False  # then it is faded, and does not answer
        self.setMouseTracking(True)

    def set_outdated(self, outdated: bool) -> None:
        self.outdated = outdated
        self.update()

    @property
    def spots(self) -> dict[str, QRectF]:
        if self.outdated or not self.block:
            return {}
        renderer, found = self._renderer, {}
        times = self.width() / renderer.viewBoxF().width()
        for k, target in enumerate(self.block.spots):
            name = f"spot-{k}"
            rect = renderer.transformForElement(name).mapRect(renderer.boundsOnElement(name))
            found[target] = QRectF(rect.topLeft() * times, rect.size() * times)
        return found

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as qpainter:
            qpainter.setOpacity(0.3 if self.outdated else 1)
            self._renderer.render(qpainter, QRectF(self.rect()))
            qpainter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for target, rect in self.spots.items():
                if (selected := self._selected(target)) or target == self._pointed:
                    qpainter.setPen(QPen(tint(ACCENT, 1 if selected else 0.5), 2))
                    qpainter.drawRoundedRect(rect, 4, 4)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._target_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at("")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if target := self._target_at(event.position()):
            self.clicked.emit(target)

    def _target_at(self, at: QPointF) -> str:
        return next((target for target, rect in self.spots.items() if rect.contains(at)), "")

    def _point_at(self, target: str) -> None:
        if target != self._pointed:
            self._pointed = target
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if target else Qt.CursorShape.ArrowCursor
            )
            self.pointed.emit(target)
            self.update()
