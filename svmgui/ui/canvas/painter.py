"""Drawing in pixels with ordinary pens, which gives true vectors in SVG and PDF."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)

from svmgui.exact_math import Floats
from svmgui.ui.canvas.field import distances
from svmgui.ui.theme import font
from svmgui.view.palette import INK, PAPER, shade, theme

DASHED = (5.0, 3.0)
DOTTED = (1.5, 2.0)
_MANY_LINES = 20
_HEAD = np.array([0, 1 + 0.36j, 1 - 0.36j])  # of an arrow that points left
_ACCENT = "\u0303"  # of γ̃, which only shaping puts in place
_AS_WIDEST = str.maketrans("0123456789", "4" * 10)  # so that a changing number is measured once
_LINES = pg.Qt.internals.PrimitiveArray(QLineF, 4)  # lets Qt read numpy's memory


class Stroke(NamedTuple):
    colour: str = INK
    width: float = 1.2
    dashes: tuple[float, ...] = ()  # in widths
    opacity: float = 1.0


class Text(NamedTuple):
    string: str
    colour: str = INK
    size: int = 14
    bold: bool = False
    shaped: bool = True  # shaping swaps = and − for glyphs that a PDF cannot give back as text

    @property
    def extent(self) -> tuple[float, float]:
        return _advance(self), self.size + 2.0

    @property
    def font(self) -> QFont:
        """A rounded number changes in every frame of a drag, and kerning doubles its cost."""
        shaped = self.shaped and "≈" not in self.string
        return font(self.size, self.bold, shaped or _ACCENT in self.string)

    def wrapped(self, width: float) -> list["Text"]:
        """In lines no wider than that, broken between words."""
        lines: list[Text] = []
        for word in self.string.split():
            longer = lines and self._replace(string=f"{lines[-1].string} {word}")
            if longer and longer.extent[0] <= width:
                lines[-1] = longer
            else:
                lines.append(self._replace(string=word).elided(width))
        return lines

    def elided(self, width: float) -> "Text":
        """With … for its middle if it is wider, as a name's end often holds its unit or sign."""
        metrics = QFontMetricsF(self.font)
        return self._replace(
            string=metrics.elidedText(self.string, Qt.TextElideMode.ElideMiddle, width)
        )


@lru_cache(maxsize=4096)
def _advance(text: Text) -> float:
    return QFontMetricsF(text.font).horizontalAdvance(text.string)


def tint(colour: str, opacity: float = 1.0) -> QColor:
    return _mixed(shade(colour), opacity)


def on_paper(colour: str, opacity: float) -> QColor:
    """The solid colour that a tint makes, which is far quicker to fill with."""
    return _mixed(shade(colour), opacity, shade(PAPER))


@lru_cache(maxsize=256)
def _mixed(colour: str, opacity: float, ground: str = "") -> QColor:
    mixed = QColor(colour)
    if not ground:
        mixed.setAlphaF(opacity)
        return mixed
    pairs = zip(mixed.getRgbF(), QColor(ground).getRgbF(), strict=True)  # type: ignore[call-overload]
    return QColor.fromRgbF(*(under + opacity * (own - under) for own, under in pairs))


def _dashes(curve: Floats, dash: float, gap: float) -> Floats:
    """Both ends of each, in a row."""
    distance = distances(curve)
    at = np.arange(0, distance[-1], dash + gap)[:, None] + (0, dash)
    return np.interp(at, distance, curve[:, 0] + 1j * curve[:, 1]).view(float)


def _polygon(points: ArrayLike) -> QPolygonF:
    array = np.asarray(points, dtype=float)
    polygon: QPolygonF = pg.functions.create_qpolygonf(len(array))
    if len(array):
        pg.functions.ndarray_from_qpolygonf(polygon)[:] = array
    return polygon


def _path(outlines: Iterable[ArrayLike]) -> QPainterPath:
    path = QPainterPath()
    for outline in outlines:
        path.addPolygon(_polygon(outline))
        path.closeSubpath()
    return path


@lru_cache(maxsize=256)
def _pen(stroke: Stroke | None, hairline: bool, theme: str) -> QPen:
    if not stroke:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(tint(stroke.colour, stroke.opacity), stroke.width)
    pen.setCosmetic(hairline)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if stroke.dashes:
        pen.setDashPattern(stroke.dashes)
    return pen


def _brush(fill: str | QColor | None) -> QBrush:
    return QBrush() if fill is None else QBrush(tint(fill) if isinstance(fill, str) else fill)


def _blank(width: float, height: float, scale: float) -> QPixmap:
    picture = QPixmap(math.ceil(width * scale), math.ceil(height * scale))
    picture.fill(Qt.GlobalColor.transparent)
    picture.setDevicePixelRatio(scale)
    return picture


@lru_cache(maxsize=32)
def _lettering(text: Text, scale: float, theme: str) -> QPixmap:
    picture = _blank(text.extent[0] + 4, 1.4 * text.size, scale)
    with QPainter(picture) as qpainter:
        Painter(qpainter).text(text, (2, 0.7 * text.size), align=0)
    return picture


@lru_cache(maxsize=32)
def _turned(text: Text, angle: float, scale: float, theme: str) -> QPixmap:
    """A picture of text turns far quicker than its glyphs do."""
    level = _lettering(text, 1.5 * scale, theme)
    turn = QTransform().rotate(angle)
    box = turn.mapRect(QRectF(QPointF(), level.deviceIndependentSize()))
    picture = _blank(box.width(), box.height(), scale)
    with QPainter(picture) as qpainter:
        qpainter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        qpainter.setTransform(turn * QTransform.fromTranslate(-box.left(), -box.top()))
        qpainter.drawPixmap(0, 0, level)
    return picture


class Painter:
    def __init__(
        self,
        qpainter: QPainter,
        outlines: bool = False,
        fast: bool = False,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        """With `outlines`, text becomes shapes, and looks the same where the font is missing.

        A `fast` painter, for a drag, leaves out smoothing that cannot be seen in motion.
        `cancelled` is asked between batches of points, and the rest are skipped once it is true.
        """
        self.qpainter = qpainter
        self._outlines, self.fast, self.cancelled = outlines, fast, cancelled

    def take(self, stroke: Stroke | None, fill: str | QColor | None = None) -> None:
        self._ink(stroke)
        self.qpainter.setBrush(_brush(fill))

    def _ink(self, stroke: Stroke | None, hairline: bool = False) -> None:
        self.qpainter.setPen(_pen(stroke, hairline, theme()))

    def segments(self, ends: Floats, stroke: Stroke, smooth: bool = True) -> None:
        """A row is x and y of one end, then of the other."""
        self._ink(stroke, hairline=self.fast and stroke.width == 1)
        self._smooth(smooth and not (self.fast and len(ends) > _MANY_LINES))
        self._lines(ends)
        self._smooth(True)

    def fill_region(self, outlines: Iterable[ArrayLike], fill: str | QColor) -> None:
        """A large, pale shape."""
        self._smooth(not self.fast)
        self.shape(outlines, fill)
        self._smooth(True)

    def _lines(self, ends: Floats) -> None:
        if len(ends):
            _LINES.resize(len(ends))
            _LINES.ndarray()[:] = ends
            self.qpainter.drawLines(*_LINES.drawargs())

    def _smooth(self, wanted: bool) -> None:
        self.qpainter.setRenderHint(QPainter.RenderHint.Antialiasing, wanted)

    def line(self, points: ArrayLike, stroke: Stroke) -> None:
        """Qt is ten times quicker with no joins to work out, so a fast line is in pieces."""
        corners = np.asarray(points, dtype=float)
        if len(corners) == 2:
            self._ink(stroke)
            self.qpainter.drawLine(QLineF(*corners.ravel().tolist()))
        elif not self.fast:
            self._ink(stroke)
            self.qpainter.drawPolyline(_polygon(corners))
        elif stroke.dashes:  # Qt would start the pattern afresh at each piece
            self._ink(stroke._replace(dashes=()))
            self._lines(_dashes(corners, *(stroke.width * length for length in stroke.dashes)))
        else:
            self._ink(stroke)
            self._lines(np.concatenate([corners[:-1], corners[1:]], axis=1))

    def broken_line(self, points: Floats, stroke: Stroke) -> None:
        """A row with a NaN makes a gap."""
        for piece in np.split(points, np.flatnonzero(np.isnan(points).any(axis=1))):
            if len(corners := piece[~np.isnan(piece).any(axis=1)]) > 1:
                self.line(corners, stroke)

    def shape(
        self, outlines: Iterable[ArrayLike], fill: str | QColor | None, stroke: Stroke | None = None
    ) -> None:
        if (path := _path(outlines)).isEmpty():
            return
        if stroke:
            self.take(stroke, fill)
            self.qpainter.drawPath(path)
        else:
            self.qpainter.fillPath(path, _brush(fill))

    @contextmanager
    def clipped_to(self, outlines: Iterable[ArrayLike]) -> Iterator[None]:
        self.qpainter.save()
        self.qpainter.setClipPath(_path(outlines), Qt.ClipOperation.IntersectClip)
        yield
        self.qpainter.restore()

    def arrow(self, tail: Floats, tip: Floats, stroke: Stroke, both_ends: bool = False) -> None:
        start, end = complex(*tail.tolist()), complex(*tip.tolist())
        if (length := abs(end - start)) <= 1:
            return
        back = (start - end) * min(10.0 / length, 0.5 if both_ends else 1.0)
        heads = [end + back * _HEAD, start - back * _HEAD][: 1 + both_ends]
        start, end = start - back * both_ends, end + back
        self.line([(start.real, start.imag), (end.real, end.imag)], stroke)
        self.shape([head.view(float).reshape(3, 2) for head in heads], stroke.colour)

    def circles(
        self,
        centres: ArrayLike,
        radius: float,
        stroke: Stroke | None = None,
        fill: str | QColor | None = None,
    ) -> None:
        self.take(stroke, fill)
        for x, y in np.reshape(centres, (-1, 2)).tolist():
            self.qpainter.drawEllipse(QPointF(x, y), radius, radius)

    def squares(
        self, centres: ArrayLike, half: float, stroke: Stroke | None = None, fill: str | None = None
    ) -> None:
        self.take(stroke, fill)
        for x, y in (np.reshape(centres, (-1, 2)) - half).tolist():
            self.qpainter.drawRect(QRectF(x, y, 2 * half, 2 * half))

    def card(
        self, rect: QRectF, fill: str | QColor, stroke: Stroke | None, radius: float = 3
    ) -> None:
        self.take(stroke, fill)
        if self.fast:
            self._smooth(False)
            self.qpainter.drawRect(rect.toRect())
            self._smooth(True)
        else:
            self.qpainter.drawRoundedRect(rect, radius, radius)

    def text(self, text: Text, at: ArrayLike, align: float = 0.5, angle: float = 0.0) -> None:
        """`at` is the text's left end if `align` is 0, and its right end if 1."""
        x, y = np.asarray(at, dtype=float).tolist()
        left, baseline = -align * text.extent[0], 0.36 * text.size
        if not (angle or self._outlines):
            self._write(text, QPointF(x + left, y + baseline))
            return
        if self.fast:
            picture = _turned(
                text, round(4 * angle) / 4, self.qpainter.deviceTransform().m11(), theme()
            )
            middle = complex(x, y) + cmath.rect((0.5 - align) * text.extent[0], math.radians(angle))
            half = picture.deviceIndependentSize() / 2
            corner = QPointF(middle.real - half.width(), middle.imag - half.height())
            self.qpainter.drawPixmap(corner, picture)
            return
        usual, start = self.qpainter.transform(), QPointF(left, baseline)
        self.qpainter.setTransform(QTransform(usual).translate(x, y).rotate(angle))
        if self._outlines:
            path = QPainterPath()
            path.setFillRule(Qt.FillRule.WindingFill)
            path.addText(start, text.font, text.string)
            self.qpainter.fillPath(path, tint(text.colour))
        else:
            self._write(text, start)
        self.qpainter.setTransform(usual)

    def text_in(self, text: Text, rect: QRect, align: float = 0.5) -> None:
        """On one line, ending in … if it does not fit."""
        x, middle, width = rect.x(), rect.y() + rect.height() / 2, rect.width()
        widest = text._replace(string=text.string.translate(_AS_WIDEST))
        if widest.extent[0] > width and text.extent[0] > width:
            metrics = QFontMetricsF(text.font)
            elided = metrics.elidedText(text.string, Qt.TextElideMode.ElideRight, width)
            text = text._replace(string=elided)
        left = x + align * (width - text.extent[0]) if align else x
        self._write(text, QPointF(left, round(middle + 0.36 * text.size)))

    def _write(self, text: Text, start: QPointF) -> None:
        self.qpainter.setFont(text.font)
        self._ink(Stroke(text.colour))
        self.qpainter.drawText(start, text.string)
