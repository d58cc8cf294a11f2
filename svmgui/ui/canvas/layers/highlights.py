"""What the student is pointing at, and what they can take hold of."""

import numpy as np

from svmgui.core.palette import INK, MINE, PAPER, class_colour
from svmgui.ui.canvas.handles import handles
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.pencil import DOTTED, Stroke, Text, tint
from svmgui.ui.canvas.sketch import Sketch

_DIAMOND = 9.0 * np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])


def halos(sketch: Sketch) -> None:
    document = sketch.scene.document
    lit = sketch.scene.selected + document.rows(sketch.hover) if sketch.on_screen else []
    for row in np.array(lit, dtype=int)[np.isin(lit, sketch.rows)].tolist():
        wash = tint(class_colour(document.labels[row]), 0.2)
        sketch.pencil.circles(sketch.pixels[row], 3.2 * sketch.radius, fill=wash)


def picked(sketch: Sketch) -> None:
    row = sketch.scene.picked
    if row is not None:
        at, radius = sketch.pixels[row], 3.4 * sketch.radius
        sketch.pencil.circles(at, radius, Stroke(INK, 2, DOTTED))
        text = Text(f"s = {row + 1}", bold=True)
        sketch.labels.add(Beside(text, at, radius + 2, -sketch.outward(row)), rank=0)


def line_handles(sketch: Sketch) -> None:
    offered = handles(sketch.scene, sketch.viewport) if sketch.on_screen else {}
    if "shift" in offered:
        shift, turn = offered["shift"].at, offered["turn"].at
        sketch.pencil.line([shift, turn], Stroke(MINE, 1, DOTTED))
        sketch.pencil.shape([shift + _DIAMOND], PAPER, Stroke(MINE, 2.4))
        sketch.pencil.circles(turn, 6.5, Stroke(MINE, 2.4), PAPER)
        sketch.labels.keep_off(np.array([shift, turn]), 9)
