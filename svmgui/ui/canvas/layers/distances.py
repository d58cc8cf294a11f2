"""Each point against the line: its two margins."""

import numpy as np

from svmgui.core.numbers import square_root
from svmgui.core.numerals import subscript
from svmgui.core.palette import BAD, INK, MUTED, class_colour
from svmgui.lesson.scene import Model
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.pencil import Stroke, Text
from svmgui.ui.canvas.sketch import Sketch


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
    scores = sketch.scene.document.labels[rows] * model.margins[rows].astype(float)
    for row, foot in zip(rows, sketch.pixels[rows] - np.outer(scores, sketch.across), strict=True):
        margin, label = model.margins[row], sketch.scene.document.labels[row]
        sketch.pencil.line([sketch.pixels[row], foot], Stroke(class_colour(label), 1.6))
        sketch.labels.avoid_line(np.array([sketch.pixels[row], foot]))
        up = 7 * sketch.outward(row) * np.sign(float(margin))
        sketch.pencil.line([foot + up, foot + up + 7 * along, foot + 7 * along], Stroke(MUTED, 1))
        _label(sketch, row, "γ", sketch.scene.numeral(margin / norm).stated, margin <= 0)
