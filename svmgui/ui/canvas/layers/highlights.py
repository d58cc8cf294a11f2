"""What the student is pointing at, and what they can take hold of."""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.ui.canvas.context import CROWD, Sketch
from svmgui.ui.canvas.handles import handles
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import DOTTED, Pencil, Stroke, Text, on_paper, tint
from svmgui.ui.canvas.sprites import Stamp
from svmgui.view.palette import INK, MINE, PAPER, class_colour

_DIAMOND = 9.0 * np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])


def halos(sketch: Sketch) -> None:
    """Translucent halos would add up and hide a crowd, so there they are small and solid."""
    if not sketch.on_screen:
        return
    lit = sketch.lit & sketch.seen
    crowded = bool(np.count_nonzero(lit) > CROWD)
    radius = (2 if crowded else 3.2) * sketch.radius
    for label, own in ((1, sketch.positive), (-1, ~sketch.positive)):
        sketch.stamp(Stamp(_halo, (label, radius, crowded), radius), lit & own)


def _halo(pencil: Pencil, at: Floats, label: int, radius: float, solid: bool) -> None:
    colour = class_colour(label)
    pencil.circles(at, radius, fill=on_paper(colour, 0.35) if solid else tint(colour, 0.2))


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
