"""The figure and the window as pictures. Nothing here needs a display."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from svmgui.lesson.scene import Scene
from svmgui.ui.canvas import figure
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.canvas.viewport import Viewport

_DPI = 96


def _paint(canvas: Canvas, device: QPaintDevice) -> None:
    with QPainter(device) as qpainter:
        context = PaintContext(canvas.store.scene, canvas.plot, Painter(qpainter))
        figure.paint(context, QSizeF(canvas.size()))


def _blank(widget: QWidget, scale: float) -> QImage:
    image = QImage(widget.size() * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    image.fill("white")
    return image


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def figure_image(canvas: Canvas, scale: float) -> QImage:
    image = _blank(canvas, scale)
    _paint(canvas, image)
    return image


def window_image(window: QWidget, scale: float) -> QImage:
    image = _blank(window, scale)
    window.render(image)
    return image


def png(image: QImage) -> bytes:
    """Marked with its density, so that a document places every scale at the same size."""
    density = round(image.devicePixelRatio() * _DPI / 0.0254)
    image.setDotsPerMeterX(density)
    image.setDotsPerMeterY(density)
    buffer = _buffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def svg(canvas: Canvas) -> bytes:
    return svg_of(canvas.store.scene, canvas.plot, canvas.size())


def svg_of(scene: Scene, viewport: Viewport, size: QSize) -> bytes:
    return painted_svg(
        lambda painter: figure.paint(PaintContext(scene, viewport, painter), size.toSizeF()), size
    )


def painted_svg(paint: Callable[[Painter], None], size: QSize) -> bytes:
    buffer, generator = _buffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setResolution(_DPI)
    generator.setSize(size)
    generator.setViewBox(QRectF(0, 0, size.width(), size.height()))
    generator.setTitle("Margin Lab")
    generator.setDescription("")
    with QPainter(generator) as qpainter:
        paint(Painter(qpainter, outlines=True))
    return bytes(buffer.data().data())


def pdf(canvas: Canvas) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setResolution(_DPI)
    writer.setCreator("Margin Lab")
    points = QSizeF(canvas.size()) * 72 / _DPI
    exact = QPageSize.SizeMatchPolicy.ExactMatch
    writer.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", exact))
    writer.setPageMargins(QMarginsF())
    _paint(canvas, writer)
    return bytes(buffer.data().data())
