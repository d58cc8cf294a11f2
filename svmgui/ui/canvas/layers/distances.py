"""Each point against the line: its two margins."""

import numpy as np

from svmgui.exact_math import Floats, square_root
from svmgui.lesson.scene import Model
from svmgui.text.number_format import subscript
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import Stroke, Text
from svmgui.view.palette import BAD, INK, MUTED


def _nearest(context: PaintContext, model: Model) -> list[int]:
    return context.rows_to_label(
        context.rows[np.argsort(model.margins[context.rows].astype(float))]
    )


def _label(context: PaintContext, row: int, symbol: str, value: str, wrong: bool) -> None:
    text = Text(
        f"{symbol}{subscript(context.scene.task.number(row))} {value}", BAD if wrong else INK
    )
    label = Beside(text, context.pixels[row], context.radius + 4, context.outward(row), boxed=True)
    context.labels.add(label, rank=1)


def functional(context: PaintContext) -> None:
    if model := context.scene.model:
        for row in _nearest(context, model):
            margin = model.margins[row]
            _label(context, row, "γ̃", context.scene.numeral(margin).stated, margin <= 0)


def feet(context: PaintContext) -> None:
    model = context.scene.model
    if not model or model.theta is None or not model.norm_squared:
        return
    rows, norm = _nearest(context, model), square_root(model.norm_squared)
    if context.across is not None:
        _perpendiculars(context, rows, model.margins[rows].astype(float), context.across)
    for row, margin in zip(rows, model.margins[rows], strict=True):
        _label(context, row, "γ", context.scene.numeral(margin / norm).stated, margin <= 0)


def _perpendiculars(
    context: PaintContext, rows: list[int], margins: Floats, across: Floats
) -> None:
    starts, positive = context.pixels[rows], context.positive[rows]
    scores = np.where(positive, margins, -margins)
    feet = starts - np.outer(scores, across)
    for label, own in ((1, positive), (-1, ~positive)):
        context.painter.segments(
            np.hstack([starts, feet])[own], Stroke(context.scene.colour(label), 1.6)
        )
    for ends in np.stack([starts, feet], axis=1):
        context.labels.avoid_line(ends)
    if context.field and context.scene.document.dimension > 1:  # mark the right angles
        up = np.outer(7 * np.sign(scores), across / np.hypot(*across))
        along = 7 * context.along(across)
        corners = feet + up + along
        sides = np.block([[feet + up, corners], [corners, feet + along]])
        context.painter.segments(sides, Stroke(MUTED, 1))
