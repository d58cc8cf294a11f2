"""λ on the canvas: a ring that grows with it, and its value."""

import numpy as np

from svmgui.text.language import notate
from svmgui.text.number_format import subscript
from svmgui.ui.canvas.context import MOST_LABELLED, PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import Painter, Stroke, Text
from svmgui.ui.canvas.sprites import Sprite
from svmgui.view.palette import INK, MINE


def _smallest(context: PaintContext) -> float:
    return context.radius * 1.3 + 1.5


def rings(context: PaintContext) -> None:
    crowded = np.count_nonzero(context.support) > MOST_LABELLED
    stroke = Stroke(MINE if context.scene.student_model else INK, 0.8 if crowded else 1.3)
    growths = context.ring_growths
    for growth in range(3) if crowded else sorted(set(growths[context.support].tolist())):
        radius, ringed = _smallest(context) + growth, context.support & (growths == growth)
        context.mark(Sprite(Painter.circles, (radius, stroke), radius + 1), ringed)
        if not crowded:
            context.labels.keep_off(context.pixels[ringed], 0.72 * radius)


def lambdas(context: PaintContext) -> None:
    """The heaviest first. In a crowd, the mark says λ = C, and only other values are written."""
    scene, model, written = context.scene, context.scene.model, context.support
    if not model:
        return
    if np.count_nonzero(written) > MOST_LABELLED / 2:
        written = written & (context.lit | (context.weights != scene.task.bounds))
    rows = np.flatnonzero(written)
    size, colour = 14 if len(rows) <= 8 else 12, MINE if scene.student_model else INK
    for row in context.rows_to_label(rows[(-context.weights[rows]).argsort(kind="stable")]):
        radius = _smallest(context) + context.ring_growths.item(row)
        number = subscript(scene.task.number(row))
        value = notate(f"λ{number} {scene.numeral(model.lambdas[row]).stated}")
        text = Text(value, colour, size, bold=True)
        label = Beside(text, context.pixels[row], radius + 3, context.outward(row), boxed=True)
        context.labels.add(label, rank=1)
