"""The curves on which f is 0, +1 and −1."""

import math

import numpy as np

from svmgui.exact_math import Floats
from svmgui.lesson.steps.support_vectors import GHOST, ghost_moves
from svmgui.text.language import tr
from svmgui.ui.canvas.context import CROWD, PaintContext
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.labels import Along
from svmgui.ui.canvas.painter import DASHED, DOTTED, Stroke, Text
from svmgui.view.palette import INK, MINE, MUTED, class_colour
from svmgui.view.view import Overlay


def captioned(
    context: PaintContext,
    curves: list[Floats],
    stroke: Stroke,
    caption: str,
    side: int = 1,
    skip: float = 0,
) -> None:
    """Draw curves, and name the longest on θ's side (1) or the other (−1), `skip` pixels off."""
    for curve in curves:
        context.painter.line(curve, stroke)
        context.labels.avoid_line(curve)
    if curves:
        toward = side * (np.array([0.0, -1.0]) if context.normal is None else context.normal)
        label = Along(Text(caption, stroke.colour), max(curves, key=len), toward, 11 + skip)
        context.labels.add(label, rank=3)


def boundary(context: PaintContext) -> None:
    if len(context.rows) <= CROWD:
        _boundary(context)


def boundary_over_a_crowd(context: PaintContext) -> None:
    """Where the points are so many that they would bury it."""
    if len(context.rows) > CROWD and context.scene.shows(Overlay.BOUNDARY):
        _boundary(context)


def _boundary(context: PaintContext) -> None:
    if not context.field:
        return
    mine = context.scene.student_model is not None
    caption = tr("your line  f = 0") if mine else tr("boundary  f = 0")
    room = _room(context)
    cramped = room < 22 and context.scene.shows(Overlay.PLANES)
    stroke = Stroke(MINE if mine else INK, 2)
    captioned(context, context.field.curves(0), stroke, caption, skip=room if cramped else 0)


def _room(context: PaintContext) -> float:
    """The pixels between a straight boundary and a plane, also where the scales are unequal."""
    model = context.scene.model
    if not model or context.normal is None:
        return 0.0
    return 1 / math.hypot(*(np.array(model.theta, dtype=float) / context.viewport.scale).tolist())


def planes(context: PaintContext) -> None:
    if context.field:
        for label, caption in ((1, tr("plus-plane  f = +1")), (-1, tr("minus-plane  f = −1"))):
            stroke = Stroke(class_colour(label), 1.3, DASHED)
            captioned(context, context.field.curves(label), stroke, caption, side=label)


def ghost(context: PaintContext) -> None:
    found = context.scene.result_of(GHOST)
    without = found and found.optimum
    if without and without.norm_squared and ghost_moves(context.scene):
        curves = Field(without, context.viewport).curves(0)
        captioned(context, curves, Stroke(MUTED, 2.4, DOTTED), tr("without the selection"))
