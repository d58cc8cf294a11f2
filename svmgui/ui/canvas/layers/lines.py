"""The curves or surfaces on which f is 0, +1 and −1."""

import math

import numpy as np

from svmgui.geometry.score_function import ScoreFunction
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.steps.support_vectors import GHOST, ghost_moves
from svmgui.text.language import tr
from svmgui.ui.canvas.context import CROWD, PaintContext
from svmgui.ui.canvas.labels import Along
from svmgui.ui.canvas.layers import number_line, space
from svmgui.ui.canvas.painter import DASHED, DOTTED, Stroke, Text
from svmgui.view.palette import INK, MINE, MUTED
from svmgui.view.view import Overlay


def level_set(
    context: PaintContext,
    score: ScoreFunction | None,
    level: float,
    stroke: Stroke,
    name: str = "",
    skip: float = 0,
) -> None:
    """Draw where f = level, and write its name beside it, `skip` pixels farther off than usual."""
    projection, named = context.scene.projection, None
    if score and isinstance(projection, TurnedView):
        named = space.surface(context, projection, score, level, stroke)
    elif field := context.field_of(score):
        for curve in field.curves(level):
            context.painter.line(curve, stroke)
            context.labels.avoid_line(curve)
        named = max(field.curves(level), key=len, default=None)
        name = name if field.faithful or not name else tr("{name} (slice)", name=name)
    if name and named is not None:
        toward = np.array([0.0, -1.0]) if context.normal is None else context.normal
        text = Text(name, stroke.colour)
        context.labels.add(Along(text, named, math.copysign(1, level) * toward, 11 + skip), rank=3)


def boundary(context: PaintContext) -> None:
    number_line.graph(context, context.scene.score_function)
    if len(context.rows) <= CROWD:
        _boundary(context)


def boundary_over_a_crowd(context: PaintContext) -> None:
    """Where the points are so many that they would bury it."""
    if len(context.rows) > CROWD and context.scene.shows(Overlay.BOUNDARY):
        _boundary(context)


def _boundary(context: PaintContext) -> None:
    mine, room = context.scene.student_model is not None, _room(context)
    name = (
        tr("your {hyperplane}  f = 0", hyperplane=context.scene.hyperplane)
        if mine
        else tr("boundary  f = 0")
    )
    skip = room if room < 22 and context.scene.shows(Overlay.PLANES) else 0
    level_set(
        context, context.scene.score_function, 0, Stroke(MINE if mine else INK, 2), name, skip
    )


def _room(context: PaintContext) -> float:
    """The pixels between a straight boundary and a plane, also where the scales are unequal."""
    score = context.scene.score_function
    if not score or context.unit_normal is None:
        return 0.0
    return 1 / score.norm / math.hypot(*(context.unit_normal / context.viewport.scale).tolist())


def planes(context: PaintContext) -> None:
    for label, name in ((1, tr("plus-plane  f = +1")), (-1, tr("minus-plane  f = −1"))):
        stroke = Stroke(context.scene.colour(label), 1.3, DASHED)
        level_set(context, context.scene.score_function, label, stroke, name)


def ghost(context: PaintContext) -> None:
    found = context.scene.result_of(GHOST)
    if not (found and found.optimum and ghost_moves(context.scene)):
        return
    stroke = Stroke(MUTED, 2.4, DOTTED)
    level_set(context, found.optimum.score_function, 0, stroke, tr("without the selection"))
