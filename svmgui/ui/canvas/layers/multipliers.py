"""λ on the canvas: a ring that grows with it, and its value."""

import numpy as np

from svmgui.text.language import notate
from svmgui.text.number_format import subscript
from svmgui.ui.canvas.context import MOST_LABELLED, Sketch
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import Pencil, Stroke, Text
from svmgui.ui.canvas.sprites import Stamp
from svmgui.view.palette import INK, MINE


def _smallest(sketch: Sketch) -> float:
    return sketch.radius * 1.3 + 1.5


def rings(sketch: Sketch) -> None:
    crowded = np.count_nonzero(sketch.support) > MOST_LABELLED
    stroke = Stroke(MINE if sketch.scene.attempt else INK, 0.8 if crowded else 1.3)
    growths = sketch.ring_growths
    for growth in range(3) if crowded else sorted(set(growths[sketch.support].tolist())):
        radius, ringed = _smallest(sketch) + growth, sketch.support & (growths == growth)
        sketch.stamp(Stamp(Pencil.circles, (radius, stroke), radius + 1), ringed)
        if not crowded:
            sketch.labels.keep_off(sketch.pixels[ringed], 0.72 * radius)


def lambdas(sketch: Sketch) -> None:
    """The heaviest first. In a crowd, the mark says λ = C, and only other values are written."""
    scene, model, written = sketch.scene, sketch.scene.model, sketch.support
    if not model:
        return
    if np.count_nonzero(written) > MOST_LABELLED / 2:
        written = written & (sketch.lit | (sketch.weights != scene.document.C))
    rows = np.flatnonzero(written)
    size, colour = 14 if len(rows) <= 8 else 12, MINE if scene.attempt else INK
    for row in sketch.foremost(rows[(-sketch.weights[rows]).argsort(kind="stable")]):
        radius = _smallest(sketch) + sketch.ring_growths.item(row)
        value = notate(f"λ{subscript(row + 1)} {scene.numeral(model.lambdas[row]).stated}")
        text = Text(value, colour, size, bold=True)
        label = Beside(text, sketch.pixels[row], radius + 3, sketch.outward(row), boxed=True)
        sketch.labels.add(label, rank=1)
