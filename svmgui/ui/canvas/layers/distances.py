"""Each point against the line: its two margins."""

import numpy as np

from svmgui.exact_math import square_root
from svmgui.lesson.scene import Model
from svmgui.text.number_format import subscript
from svmgui.ui.canvas.context import Sketch
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import Stroke, Text
from svmgui.view.palette import BAD, INK, MUTED, class_colour


def _nearest(sketch: Sketch, model: Model) -> list[int]:
    return sketch.foremost(sketch.rows[np.argsort(model.margins[sketch.rows].astype(float))])


def _label(sketch: Sketch, row: int, symbol: str, value: str, wrong: bool) -> None:
    text = Text(f"{symbol}{subscript(row + 1)} {value}", BAD if wrong else INK)
    label = Beside(text, sketch.pixels[row], sketch.radius + 4, sketch.outward(row), boxed=True)
    sketch.labels.add(label, rank=1)


def functional(sketch: Sketch) -> None:
    if model := sketch.scene.model:
        for row in _nearest(sketch, model):
            margin = model.margins[row]
            _label(sketch, row, "γ̃", sketch.scene.numeral(margin).stated, margin <= 0)


def feet(sketch: Sketch) -> None:
    model = sketch.scene.model
    if not model or sketch.normal is None:
        return
    rows, norm = _nearest(sketch, model), square_root(model.norm_squared)
    along = sketch.viewport.direction((-model.theta[1], model.theta[0])) if model.theta else 0
    margins, starts, positive = model.margins[rows], sketch.pixels[rows], sketch.positive[rows]
    scores = np.where(positive, 1, -1) * margins.astype(float)
    feet = starts - np.outer(scores, sketch.across)
    for label, own in ((1, positive), (-1, ~positive)):
        sketch.pencil.segments(np.hstack([starts, feet])[own], Stroke(class_colour(label), 1.6))
    up = np.outer(7 * np.sign(scores), sketch.normal)
    corners = feet + up + 7 * along  # of the squares that mark the right angles
    sides = np.block([[feet + up, corners], [corners, feet + 7 * along]])
    sketch.pencil.segments(sides, Stroke(MUTED, 1))
    for row, margin, ends in zip(rows, margins, np.stack([starts, feet], axis=1), strict=True):
        sketch.labels.avoid_line(ends)
        _label(sketch, row, "γ", sketch.scene.numeral(margin / norm).stated, margin <= 0)
