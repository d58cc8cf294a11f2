"""Drawing in pixels with ordinary pens, which gives true vectors in SVG and PDF."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from svmgui.core.numbers import Floats
from svmgui.core.palette import INK, shade
from svmgui.ui.theme import font

DASHED = (5.0, 3.0)
DOTTED = (1.5, 2.0)


@dataclass(frozen=True)
class Stroke:
    colour: str = INK
    width: float = 1.2
    dashes: tuple[float, ...] = ()  # in widths
    opacity: float = 1.0


@dataclass(frozen=True)
class Text:
    string: str
    colour: str = INK
    size: int = 14
    bold: bool = False

    @property
    def extent(self) -> tuple[float, float]:
        return _advance(self.string, self.size, self.bold), self.size + 2.0


@lru_cache(maxsize=4096)
def _advance(string: str, size: int, bold: bool) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(string)


def tint(colour: str, opacity: float = 1.0) -> QColor:
    tinted = QColor(shade(colour))
    tinted.setAlphaF(opacity)
    return tinted


def _polygon(points: ArrayLike) -> QPolygonF:
    array = np.asarray(points, dtype=float)
    polygon: QPolygonF = pg.functions.create_qpolygonf(len(array))
    if len(array):
        pg.functions.ndarray_from_qpolygonf(polygon)[:] = array
    return polygon


class Pencil:
    def __init__(self, painter: QPainter, outlines: bool = False) -> None:
        """With `outlines`, text becomes shapes, and looks the same where the font is missing."""
        self.painter = painter
        self._outlines = outlines

    def take(self, stroke: Stroke | None, fill: str | QColor | None = None) -> None:
        pen = QPen(Qt.PenStyle.NoPen)
        if stroke:
            pen = QPen(tint(stroke.colour, stroke.opacity), stroke.width)
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            if stroke.dashes:
                pen.setDashPattern(stroke.dashes)
        self.painter.setPen(pen)
        fill = tint(fill) if isinstance(fill, str) else fill
        self.painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)

    def line(self, points: ArrayLike, stroke: Stroke) -> None:
        self.take(stroke)
        self.painter.drawPolyline(_polygon(points))

    def broken_line(self, points: Floats, stroke: Stroke) -> None:
        """A row of NaN lifts the pencil."""
        for piece in np.split(points, np.flatnonzero(np.isnan(points[:, 0]))):
            self.line(piece[~np.isnan(piece[:, 0])], stroke)

    def shape(
        self, outlines: Iterable[ArrayLike], fill: str | QColor | None, stroke: Stroke | None = None
    ) -> None:
        path = QPainterPath()
        for outline in outlines:
            path.addPolygon(_polygon(outline))
            path.closeSubpath()
        if not path.isEmpty():
            self.take(stroke, fill)
            self.painter.drawPath(path)

    def arrow(self, tail: Floats, tip: Floats, stroke: Stroke) -> None:
        length = float(np.hypot(*(tip - tail)))
        if length > 1:
            back = (tail - tip) / length * min(10.0, length)
            side = np.array([-back[1], back[0]]) * 0.36
            self.line([tail, tip + back], stroke)
            self.shape([[tip, tip + back + side, tip + back - side]], stroke.colour)

    def circles(
        self,
        centres: ArrayLike,
        radius: float,
        stroke: Stroke | None = None,
        fill: str | QColor | None = None,
    ) -> None:
        self.take(stroke, fill)
        for x, y in np.reshape(centres, (-1, 2)).tolist():
            self.painter.drawEllipse(QPointF(x, y), radius, radius)

    def squares(
        self, centres: ArrayLike, half: float, stroke: Stroke | None = None, fill: str | None = None
    ) -> None:
        self.take(stroke, fill)
        for x, y in (np.reshape(centres, (-1, 2)) - half).tolist():
            self.painter.drawRect(QRectF(x, y, 2 * half, 2 * half))

    def card(self, rect: QRectF, fill: str | QColor, stroke: Stroke, radius: float = 3) -> None:
        self.take(stroke, fill)
        self.painter.drawRoundedRect(rect, radius, radius)

    def text(self, text: Text, at: ArrayLike, align: float = 0.5, angle: float = 0.0) -> None:
        """`at` is the text's left end if `align` is 0, and its right end if 1."""
        x, y = np.asarray(at, dtype=float)
        start = QPointF(-align * text.extent[0], 0.36 * text.size)
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(angle)
        if self._outlines:
            path = QPainterPath()
            path.setFillRule(Qt.FillRule.WindingFill)
            path.addText(start, font(text.size, text.bold), text.string)
            self.painter.fillPath(path, tint(text.colour))
        else:
            self.painter.setFont(font(text.size, text.bold))
            self.painter.setPen(tint(text.colour))
            self.painter.drawText(start, text.string)
        self.painter.restore()
