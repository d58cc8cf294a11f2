"""The curves on which f is 0, +1 and −1."""

import math

import numpy as np

from svmgui.exact_math import Floats
from svmgui.lesson import step_tasks
from svmgui.text.language import tr
from svmgui.ui.canvas.context import CROWD, Sketch
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.labels import Along
from svmgui.ui.canvas.painter import DASHED, DOTTED, Stroke, Text
from svmgui.view.palette import INK, MINE, MUTED, class_colour
from svmgui.view.view import Overlay


def captioned(
    sketch: Sketch,
    curves: list[Floats],
    stroke: Stroke,
    caption: str,
    side: int = 1,
    skip: float = 0,
) -> None:
    """Draw curves, and name the longest on θ's side (1) or the other (−1), `skip` pixels off."""
    for curve in curves:
        sketch.pencil.line(curve, stroke)
        sketch.labels.avoid_line(curve)
    if curves:
        toward = side * (np.array([0.0, -1.0]) if sketch.normal is None else sketch.normal)
        label = Along(Text(caption, stroke.colour), max(curves, key=len), toward, 11 + skip)
        sketch.labels.add(label, rank=3)


def boundary(sketch: Sketch) -> None:
    if len(sketch.rows) <= CROWD:
        _boundary(sketch)


def boundary_over_a_crowd(sketch: Sketch) -> None:
    """Where the points are so many that they would bury it."""
    if len(sketch.rows) > CROWD and sketch.scene.shows(Overlay.BOUNDARY):
        _boundary(sketch)


def _boundary(sketch: Sketch) -> None:
    if not sketch.field:
        return
    mine = sketch.scene.attempt is not None
    caption = tr("your line  f = 0") if mine else tr("boundary  f = 0")
    room = _room(sketch)
    cramped = room < 22 and sketch.scene.shows(Overlay.PLANES)
    stroke = Stroke(MINE if mine else INK, 2)
    captioned(sketch, sketch.field.curves(0), stroke, caption, skip=room if cramped else 0)


def _room(sketch: Sketch) -> float:
    """The pixels between a straight boundary and a plane, also where the scales are unequal."""
    model = sketch.scene.model
    if not model or sketch.normal is None:
        return 0.0
    return 1 / math.hypot(*(np.array(model.theta, dtype=float) / sketch.viewport.scale).tolist())


def planes(sketch: Sketch) -> None:
    if sketch.field:
        for label, caption in ((1, tr("plus-plane  f = +1")), (-1, tr("minus-plane  f = −1"))):
            stroke = Stroke(class_colour(label), 1.3, DASHED)
            captioned(sketch, sketch.field.curves(label), stroke, caption, side=label)


def ghost(sketch: Sketch) -> None:
    found = sketch.scene.found(step_tasks.GHOST)
    without = found and found.optimum
    if without and without.norm_squared and step_tasks.ghost_moves(sketch.scene):
        curves = Field(without, sketch.viewport).curves(0)
        captioned(sketch, curves, Stroke(MUTED, 2.4, DOTTED), tr("without the selection"))
