"""Each point against the line: its two margins, and its slack."""

import numpy as np

from svmgui.core.numbers import Floats, Integers, square_root
from svmgui.core.numerals import subscript
from svmgui.core.palette import BAD, INK, MUTED, class_colour
from svmgui.lesson.scene import Model
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.pencil import Stroke, Text
from svmgui.ui.canvas.sketch import Sketch


def _nearest(sketch: Sketch, model: Model) -> list[int]:
    return sketch.foremost(sketch.rows[np.argsort(model.margins[sketch.rows].astype(float))])


def _ends(sketch: Sketch, model: Model, rows: Integers | list[int], margin: int) -> Floats:
    """Where each point would be if it went along θ until y·f was `margin`."""
    to_go = sketch.scene.document.labels[rows] * (margin - model.margins[rows].astype(float))
    return np.asarray(sketch.pixels[rows] + np.outer(to_go, sketch.across))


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
    for row, foot in zip(rows, _ends(sketch, model, rows, 0), strict=True):
        margin, label = model.margins[row], sketch.scene.document.labels[row]
        sketch.pencil.line([sketch.pixels[row], foot], Stroke(class_colour(label), 1.6))
        sketch.labels.avoid_line(np.array([sketch.pixels[row], foot]))
        up = 7 * sketch.outward(row) * np.sign(float(margin))
        sketch.pencil.line([foot + up, foot + up + 7 * along, foot + 7 * along], Stroke(MUTED, 1))
        _label(sketch, row, "γ", sketch.scene.numeral(margin / norm).stated, margin <= 0)


def slack(sketch: Sketch) -> None:
    """From each point with ξ > 0 to its own plane."""
    model = sketch.scene.model
    if not model or not sketch.field or not sketch.scene.document.soft:
        return
    rows = sketch.rows[model.margins[sketch.rows] < 1]
    labels = sketch.scene.document.labels[rows]
    ends = _ends(sketch, model, rows, 1)
    if sketch.normal is None:  # a curved plane: to its nearest point in view
        for label in (1, -1):
            if curves := sketch.field.curves(label):
                plane = np.vstack(curves)
                for k in np.flatnonzero(labels == label):
                    ends[k] = plane[np.argmin(np.hypot(*(plane - ends[k]).T))]
    for start, end, label in zip(sketch.pixels[rows], ends, labels, strict=True):
        sketch.pencil.line([start, end], Stroke(class_colour(label), 1.6, opacity=0.6))
