"""The whole figure, painted the same way on screen and into a file."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from svmgui.lesson.scene import Scene
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers import FRAME, PLOT, Layer, axes, caption, legend, notice
from svmgui.ui.canvas.painter import tint
from svmgui.view.palette import PAPER
from svmgui.view.view import Overlay


def plot_area(scene: Scene, size: QSizeF) -> QRectF:
    """What the axes and the legend leave of a figure of this size, before any magnification."""
    size = size / scene.view.magnification
    width = max(size.width() - axes.LEFT, 10.0)
    top = legend.height(scene, width)
    bottom = axes.bottom(scene) + caption.height(scene, width)
    return QRectF(axes.LEFT, top, width, max(size.height() - top - bottom, 10.0))


def paint(context: PaintContext, size: QSizeF, framed: bool = True) -> None:
    """Unless `framed`, the axes and the legend are left as they were.

    In a drag the tinted sides cover the whole plot, so the paper under them is left out.
    """

    def draw(layers: tuple[Layer, ...]) -> None:
        for layer in layers:
            if layer.overlay is None or context.scene.shows(layer.overlay):
                layer.paint(context)

    qpainter = context.painter.qpainter
    qpainter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if framed or not (
        context.painter.fast and context.scene.shows(Overlay.SIDES) and context.field
    ):
        # At a pixel ratio of 1.5, the last column of the screen lies half outside the widget.
        qpainter.fillRect(QRectF(-1, -1, size.width() + 2, size.height() + 2), tint(PAPER))
    qpainter.save()
    qpainter.scale(context.scene.view.magnification, context.scene.view.magnification)
    qpainter.save()
    qpainter.setClipRect(context.viewport.rect)
    draw(PLOT)
    context.labels.draw(context.painter)
    notice.notice(context)
    qpainter.restore()
    draw(FRAME if framed else ())
    qpainter.restore()
