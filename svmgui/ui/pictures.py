"""Pictures as PNG, SVG and PDF. Nothing here needs a display."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from svmgui.lesson.scene import Scene
from svmgui.ui.canvas import figure
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.painter import Painter, Text, tint
from svmgui.ui.canvas.plot_view import PlotView
from svmgui.ui.canvas.viewport import Viewport
from svmgui.view.palette import PAPER

_DPI = 96
_LINE, _INDENT = 22, 12  # pixels, of a caption


@dataclass(frozen=True)
class Picture:
    size: QSize
    paint: Callable[[Painter], None]
    cancelled: Callable[[], bool] = lambda: False  # as for a `Painter`

    def lines(self, text: Text) -> list[Text]:
        return text.wrapped(self.size.width() - 2 * _INDENT)

    def captioned(self, words: str) -> "Picture":
        return self.above(self.lines(Text(words, shaped=False)))

    def above(self, lines: list[Text]) -> "Picture":
        """A taller picture, with those lines under this one."""
        width, height = self.size.width(), self.size.height()

        def paint(painter: Painter) -> None:
            painter.qpainter.save()
            self.paint(painter)
            painter.qpainter.restore()
            for k, line in enumerate(lines):
                painter.text(line, (width / 2, height + (k + 0.5) * _LINE))

        return replace(
            self, size=QSize(width, height + _LINE * len(lines) + _INDENT // 2), paint=paint
        )

    def encoded(self, ending: str, scale: float = 1) -> bytes:
        """As "png", "svg" or "pdf". Only the first has a scale."""
        if ending == "png":
            return png(self.image(scale))
        return self.svg() if ending == "svg" else self.pdf()

    def image(self, scale: float) -> QImage:
        image = _blank(self.size, scale)
        self._paint_on(image)
        return image

    def svg(self) -> bytes:
        buffer, generator = _buffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setResolution(_DPI)
        generator.setSize(self.size)
        generator.setViewBox(QRectF(0, 0, self.size.width(), self.size.height()))
        generator.setTitle("Margin Lab")
        generator.setDescription("")
        self._paint_on(generator, outlines=True)
        return bytes(buffer.data().data())

    def pdf(self) -> bytes:
        buffer = _buffer()
        writer = QPdfWriter(buffer)
        writer.setResolution(_DPI)
        writer.setCreator("Margin Lab")
        points = QSizeF(self.size) * 72 / _DPI
        exact = QPageSize.SizeMatchPolicy.ExactMatch
        writer.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", exact))
        writer.setPageMargins(QMarginsF())
        self._paint_on(writer)
        return bytes(buffer.data().data())

    def _paint_on(self, device: QPaintDevice, outlines: bool = False) -> None:
        with QPainter(device) as qpainter:
            ground = QRectF(-1, -1, self.size.width() + 2, self.size.height() + 2)
            qpainter.fillRect(ground, tint(PAPER))
            qpainter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(Painter(qpainter, outlines=outlines, cancelled=self.cancelled))


def of_scene(scene: Scene, viewport: Viewport, size: QSize) -> Picture:
    return Picture(
        size, lambda painter: figure.paint(PaintContext(scene, viewport, painter), size.toSizeF())
    )


def of_canvas(canvas: PlotView) -> Picture:
    return of_scene(canvas.store.scene, canvas.plot, canvas.size())


def window_image(window: QWidget, scale: float) -> QImage:
    image = _blank(window.size(), scale)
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


def _blank(size: QSize, scale: float) -> QImage:
    image = QImage(size * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    image.fill("white")
    return image


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer
