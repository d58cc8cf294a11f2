"""What the student is pointing at, and what they can take hold of."""

import numpy as np

from svmgui.core.numbers import Floats
from svmgui.core.palette import INK, MINE, PAPER, class_colour
from svmgui.ui.canvas.handles import handles
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.pencil import DOTTED, Pencil, Stroke, Text, tint
from svmgui.ui.canvas.sketch import Sketch
from svmgui.ui.canvas.stamps import Stamp

_DIAMOND = 9.0 * np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])


def halos(sketch: Sketch) -> None:
    if sketch.on_screen:
        lit, radius = sketch.lit & sketch.seen, 3.2 * sketch.radius
        for label, own in ((1, sketch.positive), (-1, ~sketch.positive)):
            sketch.marks[Stamp(_halo, (label, radius), radius)] = lit & own


def _halo(pencil: Pencil, at: Floats, label: int, radius: float) -> None:
    pencil.circles(at, radius, fill=tint(class_colour(label), 0.2))


def picked(sketch: Sketch) -> None:
    row = sketch.scene.picked
    if row is not None:
        at, radius = sketch.pixels[row], 3.4 * sketch.radius
        sketch.pencil.circles(at, radius, Stroke(INK, 2, DOTTED))
        text = Text(f"s = {row + 1}", bold=True)
        sketch.labels.add(Beside(text, at, radius + 2, -sketch.outward(row)), rank=0)


def line_handles(sketch: Sketch) -> None:
    offered = handles(sketch.scene, sketch.viewport) if sketch.on_screen else {}
    if sketch.held is not None:
        sketch.pencil.circles(sketch.held, 16, Stroke(MINE, 1.5), tint(MINE, 0.15))
    if "shift" in offered:
        shift, turn = offered["shift"].at, offered["turn"].at
        sketch.pencil.line([shift, turn], Stroke(MINE, 1, DOTTED))
        sketch.pencil.shape([shift + _DIAMOND], PAPER, Stroke(MINE, 2.4))
        sketch.pencil.circles(turn, 6.5, Stroke(MINE, 2.4), PAPER)
        sketch.labels.keep_off(np.array([shift, turn]), 9)
