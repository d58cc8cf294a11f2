"""What the student is pointing at, and what they can take hold of."""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.ui.canvas.context import CROWD, PaintContext
from svmgui.ui.canvas.handles import handles
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import DOTTED, Painter, Stroke, Text, on_paper, tint
from svmgui.ui.canvas.sprites import Sprite
from svmgui.view.palette import CLASSES, INK, MINE, PAPER

_DIAMOND = 9.0 * np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])


def halos(context: PaintContext) -> None:
    """Translucent halos would add up and hide a crowd, so there they are small and solid."""
    lit = context.lit & context.seen
    if not (context.on_screen and lit.any()):
        return
    crowded = bool(np.count_nonzero(lit) > CROWD)
    radius = (2 if crowded else 3.2) * context.radius
    rows, colours = np.flatnonzero(lit), CLASSES[: len(context.scene.document.classes)]
    marks = tuple(Sprite(_halo, (colour, radius, crowded), radius) for colour in colours)
    context.mark_each(marks, context.scene.task.class_index[rows], rows)


def _halo(painter: Painter, at: Floats, colour: str, radius: float, solid: bool) -> None:
    painter.circles(at, radius, fill=on_paper(colour, 0.35) if solid else tint(colour, 0.2))


def picked(context: PaintContext) -> None:
    row = context.scene.picked
    if row is not None:
        at, radius = context.pixels[row], 3.4 * context.radius
        context.painter.circles(at, radius, Stroke(INK, 2, DOTTED))
        text = Text(f"s = {context.scene.task.number(row)}", bold=True)
        context.labels.add(Beside(text, at, radius + 2, -context.outward(row)), rank=0)


def line_handles(context: PaintContext) -> None:
    offered = handles(context.scene, context.viewport) if context.on_screen else {}
    if context.held is not None:
        context.painter.circles(context.held, 16, Stroke(MINE, 1.5), tint(MINE, 0.15))
    if turn := offered.get("turn"):
        context.painter.line([offered["shift"].at, turn.at], Stroke(MINE, 1, DOTTED))
        context.painter.circles(turn.at, 6.5, Stroke(MINE, 2.4), PAPER)
        context.labels.keep_off(turn.at, 9)
    if shift := offered.get("shift"):
        context.painter.shape([shift.at + _DIAMOND], PAPER, Stroke(MINE, 2.4))
        context.labels.keep_off(shift.at, 9)
