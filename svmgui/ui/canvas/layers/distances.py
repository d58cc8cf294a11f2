"""Each point against the line: its two margins."""

import numpy as np

from svmgui.exact_math import square_root
from svmgui.lesson.scene import Model
from svmgui.text.number_format import subscript
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import Stroke, Text
from svmgui.view.palette import BAD, INK, MUTED, class_colour


def _nearest(context: PaintContext, model: Model) -> list[int]:
    return context.foremost(context.rows[np.argsort(model.margins[context.rows].astype(float))])


def _label(context: PaintContext, row: int, symbol: str, value: str, wrong: bool) -> None:
    text = Text(f"{symbol}{subscript(row + 1)} {value}", BAD if wrong else INK)
    label = Beside(text, context.pixels[row], context.radius + 4, context.outward(row), boxed=True)
    context.labels.add(label, rank=1)


def functional(context: PaintContext) -> None:
    if model := context.scene.model:
        for row in _nearest(context, model):
            margin = model.margins[row]
            _label(context, row, "γ̃", context.scene.numeral(margin).stated, margin <= 0)


def feet(context: PaintContext) -> None:
    model = context.scene.model
    if not model or context.normal is None:
        return
    rows, norm = _nearest(context, model), square_root(model.norm_squared)
    along = context.viewport.direction((-model.theta[1], model.theta[0])) if model.theta else 0
    margins, starts, positive = model.margins[rows], context.pixels[rows], context.positive[rows]
    scores = np.where(positive, 1, -1) * margins.astype(float)
    feet = starts - np.outer(scores, context.across)
    for label, own in ((1, positive), (-1, ~positive)):
        context.painter.segments(np.hstack([starts, feet])[own], Stroke(class_colour(label), 1.6))
    up = np.outer(7 * np.sign(scores), context.normal)
    corners = feet + up + 7 * along  # of the squares that mark the right angles
    sides = np.block([[feet + up, corners], [corners, feet + 7 * along]])
    context.painter.segments(sides, Stroke(MUTED, 1))
    for row, margin, ends in zip(rows, margins, np.stack([starts, feet], axis=1), strict=True):
        context.labels.avoid_line(ends)
        _label(context, row, "γ", context.scene.numeral(margin / norm).stated, margin <= 0)
