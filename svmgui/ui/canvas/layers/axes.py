"""The grid, the axes with their names, and the credit for the data."""

from fractions import Fraction
from functools import lru_cache

import numpy as np

from svmgui.exact_math import Floats, round_step
from svmgui.geometry.projection import NumberLine
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers import caption
from svmgui.ui.canvas.painter import Stroke, Text
from svmgui.ui.canvas.viewport import Viewport
from svmgui.view.palette import INK, MUTED

LEFT = 56.0


def bottom(scene: Scene) -> float:
    """The room under the plot for the scale and the credit. The caption goes between them."""
    return _scale_height(scene) + (14.0 if scene.document.credit else 0.0)


def _scale_height(scene: Scene) -> float:
    return 2.0 if isinstance(scene.projection, TurnedView) else 42.0


def _tick_step(viewport: Viewport, axis: int) -> Fraction:
    return round_step(80 / abs(viewport.scale[axis]))


def grid(context: PaintContext) -> None:
    """The lines that points snap to or, without snapping, those of the ticks."""
    projection = context.scene.projection
    if isinstance(projection, TurnedView):
        return
    snap = context.scene.view.snap and projection.axes_are_features
    for opacity, ends in _grid_lines(context.viewport, snap).items():
        context.painter.segments(ends, Stroke(INK, 1, opacity=opacity), smooth=False)


@lru_cache(maxsize=1)
def _grid_lines(viewport: Viewport, snap: bool) -> dict[float, Floats]:
    (x0, y0), (x1, y1) = viewport.low, viewport.high
    lines: dict[float, list[Floats]] = {}
    for axis in (0, 1):
        step = viewport.steps(snap)[axis] if snap else _tick_step(viewport, axis)
        for value in viewport.multiples(axis, step):
            ends = [(x0, value), (x1, value)] if axis else [(value, y0), (value, y1)]
            pixels = viewport.to_pixels(ends).round() + 0.5
            lines.setdefault(0.055 if value else 0.16, []).append(pixels.ravel())
    return {opacity: np.array(ends) for opacity, ends in lines.items()}


def axes(context: PaintContext) -> None:
    scene, rect = context.scene, context.viewport.rect
    if not isinstance(scene.projection, TurnedView):  # which has its scales on its box
        _scales(context)
    top = rect.bottom() + _scale_height(scene)
    caption.caption(context, top)
    if scene.document.credit:
        credit = Text(tr(scene.document.credit), MUTED, 11).elided(rect.right() - 12)
        middle = top + caption.height(scene, rect.width()) + 5.5
        context.painter.text(credit, (rect.right() - 6, middle), align=1)


def _scales(context: PaintContext) -> None:
    viewport, painter = context.viewport, context.painter
    rect = viewport.rect
    left, base = rect.left() - 0.5, rect.bottom() + 0.5
    painter.line([(left, rect.top()), (left, base), (rect.right(), base)], Stroke(MUTED, 1))
    for value in viewport.multiples(0, _tick_step(viewport, 0)):
        tick, x = Text(str(coordinate(value)), MUTED, 13), viewport.to_pixels((value, 0))[0]
        if x + tick.extent[0] / 2 < rect.right():
            painter.text(tick, (x, base + 12))
    step = _tick_step(viewport, 1)
    if isinstance(context.scene.projection, NumberLine) and step == 2:  # f = ±1 must be marked
        step = Fraction(1)
    for value in viewport.multiples(1, step):
        tick, y = Text(str(coordinate(value)), MUTED, 13), viewport.to_pixels((0, value))[1]
        if tick.extent[0] < LEFT - 26 and y > 7:
            painter.text(tick, (left - 5, y), align=1)
        elif y > tick.extent[0] / 2:  # a long number stands on end
            painter.text(tick, (left - 12, y), angle=-90)
    name_x, name_y = caption.axis_names(context.scene)
    painter.text(Text(name_x, MUTED).elided(rect.width() - 8), (rect.center().x(), base + 29))
    painter.text(Text(name_y, MUTED).elided(rect.height() - 8), (12, rect.center().y()), angle=-90)
