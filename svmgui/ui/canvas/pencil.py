"""Drawing in pixels with ordinary pens, which gives true vectors in SVG and PDF."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)

from svmgui.core.numbers import Floats
from svmgui.core.palette import INK, PAPER, shade, theme
from svmgui.ui.canvas.field import distances
from svmgui.ui.theme import font

DASHED = (5.0, 3.0)
DOTTED = (1.5, 2.0)
_MANY_LINES = 20
_LINES = pg.Qt.internals.PrimitiveArray(QLineF, 4)  # lets Qt read numpy's memory
_NO_BRUSH = QBrush()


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

    @cached_property
    def extent(self) -> tuple[float, float]:
        return _advance(self.string, self.size, self.bold), self.size + 2.0


@lru_cache(maxsize=4096)
def _advance(string: str, size: int, bold: bool) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(string)


def tint(colour: str, opacity: float = 1.0) -> QColor:
    tinted = QColor(shade(colour))
    tinted.setAlphaF(opacity)
    return tinted


def on_paper(colour: str, opacity: float) -> QColor:
    """The solid colour that a tint makes, which is far quicker to fill with."""
    pairs = zip(tint(colour).getRgbF(), tint(PAPER).getRgbF(), strict=True)  # type: ignore[call-overload]
    return QColor.fromRgbF(*(paper + opacity * (own - paper) for own, paper in pairs))


def _dashes(curve: Floats, dash: float, gap: float) -> Floats:
    """Both ends of each, in a row."""
    distance = distances(curve)
    at = np.add.outer(np.arange(0, distance[-1], dash + gap), (0, dash))
    return np.stack([np.interp(at, distance, axis) for axis in curve.T], axis=-1).reshape(-1, 4)


def _polygon(points: ArrayLike) -> QPolygonF:
    array = np.asarray(points, dtype=float)
    polygon: QPolygonF = pg.functions.create_qpolygonf(len(array))
    if len(array):
        pg.functions.ndarray_from_qpolygonf(polygon)[:] = array
    return polygon


@lru_cache(maxsize=256)
def _pen(stroke: Stroke | None, theme: str) -> QPen:
    if not stroke:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(tint(stroke.colour, stroke.opacity), stroke.width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if stroke.dashes:
        pen.setDashPattern(stroke.dashes)
    return pen


@lru_cache(maxsize=32)
def _lettering(text: Text, scale: float, theme: str) -> QPixmap:
    """Text as a picture, which turns far quicker than its glyphs do."""
    picture = QPixmap(math.ceil((text.extent[0] + 4) * scale), math.ceil(2 * text.size * scale))
    picture.fill(Qt.GlobalColor.transparent)
    picture.setDevicePixelRatio(scale)
    with QPainter(picture) as painter:
        Pencil(painter).text(text, (2, text.size), align=0)
    return picture


class Pencil:
    def __init__(self, painter: QPainter, outlines: bool = False, hurried: bool = False) -> None:
        """With `outlines`, text becomes shapes, and looks the same where the font is missing.

        A `hurried` pencil, for a drag, leaves out smoothing that cannot be seen in motion.
        """
        self.painter = painter
        self._outlines, self.hurried = outlines, hurried

    def take(self, stroke: Stroke | None, fill: str | QColor | None = None) -> None:
        self.painter.setPen(_pen(stroke, theme()))
        fill = tint(fill) if isinstance(fill, str) else fill
        self.painter.setBrush(_NO_BRUSH if fill is None else QBrush(fill))

    def segments(self, ends: Floats, stroke: Stroke, smooth: bool = True) -> None:
        """A row is x and y of one end, then of the other."""
        self.take(stroke)
        if self.hurried and stroke.width == 1:
            pen = self.painter.pen()
            pen.setCosmetic(True)
            self.painter.setPen(pen)
        with self._smoothing(smooth and not (self.hurried and len(ends) > _MANY_LINES)):
            self._lines(ends)

    def wash(self, outlines: Iterable[ArrayLike], fill: str | QColor) -> None:
        """A large, pale shape."""
        with self._smoothing(not self.hurried):
            self.shape(outlines, fill)

    def _lines(self, ends: Floats) -> None:
        if len(ends):
            _LINES.resize(len(ends))
            _LINES.ndarray()[:] = ends
            self.painter.drawLines(*_LINES.drawargs())

    @contextmanager
    def _smoothing(self, wanted: bool) -> Iterator[None]:
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, wanted)
        yield
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def line(self, points: ArrayLike, stroke: Stroke) -> None:
        """Qt is ten times quicker with no joins to work out, so a hurried line is in pieces."""
        corners = np.asarray(points, dtype=float)
        if not self.hurried:
            self.take(stroke)
            self.painter.drawPolyline(_polygon(corners))
        elif stroke.dashes and len(corners) > 2:  # Qt would start the pattern afresh at each piece
            self.take(replace(stroke, dashes=()))
            self._lines(_dashes(corners, *(stroke.width * length for length in stroke.dashes)))
        else:
            self.take(stroke)
            self._lines(np.concatenate([corners[:-1], corners[1:]], axis=1))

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
        shaft = QLineF(*tip.tolist(), *tail.tolist())
        if (length := shaft.length()) > 1:
            back = (shaft.p2() - shaft.p1()) * min(10.0 / length, 1.0)
            neck, side = shaft.p1() + back, QPointF(-back.y(), back.x()) * 0.36
            self.take(stroke)
            self.painter.drawLine(shaft.p2(), neck)
            self.take(None, stroke.colour)
            self.painter.drawConvexPolygon([shaft.p1(), neck + side, neck - side])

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
        with self._smoothing(not self.hurried):
            self.painter.drawRoundedRect(rect, radius, radius)

    def text(self, text: Text, at: ArrayLike, align: float = 0.5, angle: float = 0.0) -> None:
        """`at` is the text's left end if `align` is 0, and its right end if 1."""
        x, y = np.asarray(at, dtype=float).tolist()
        start = QPointF(-align * text.extent[0], 0.36 * text.size)
        if not (angle or self._outlines):
            self._write(text, start + QPointF(x, y))
            return
        usual = self.painter.transform()
        self.painter.setTransform(QTransform(usual).translate(x, y).rotate(angle))
        if angle and self.hurried:
            picture = _lettering(text, 1.5 * self.painter.device().devicePixelRatioF(), theme())
            self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self.painter.drawPixmap(QPointF(start.x() - 2, -text.size), picture)
        elif self._outlines:
            path = QPainterPath()
            path.setFillRule(Qt.FillRule.WindingFill)
            path.addText(start, font(text.size, text.bold), text.string)
            self.painter.fillPath(path, tint(text.colour))
        else:
            self._write(text, start)
        self.painter.setTransform(usual)

    def _write(self, text: Text, start: QPointF) -> None:
        self.painter.setFont(font(text.size, text.bold))
        self.painter.setPen(_pen(Stroke(text.colour), theme()))
        self.painter.drawText(start, text.string)
