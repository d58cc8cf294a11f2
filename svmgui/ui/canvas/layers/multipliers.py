"""λ on the canvas: a ring that grows with it, and its value."""

import numpy as np

from svmgui.core.language import notate
from svmgui.core.numbers import Floats
from svmgui.core.numerals import subscript
from svmgui.core.palette import INK, MINE
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.pencil import Pencil, Stroke, Text
from svmgui.ui.canvas.sketch import MOST_LABELLED, Sketch
from svmgui.ui.canvas.stamps import Stamp


def _smallest(sketch: Sketch) -> float:
    return sketch.radius * 1.3 + 1.5


def _radii(sketch: Sketch) -> Floats:
    """Of the ring round each of `sketch.support`."""
    model = sketch.scene.model
    if not model or not len(sketch.support):
        return np.empty(0)
    shares = model.lambdas[sketch.support] / model.lambdas.max()
    growth = 1.2 * sketch.radius if len(model.support) <= 12 else 2.0
    return np.asarray(_smallest(sketch) + growth * np.sqrt(shares.astype(float)))


def rings(sketch: Sketch) -> None:
    """Their sizes go in whole pixels, so that a crowd has only three."""
    at, crowded = sketch.at(sketch.support), len(sketch.support) > MOST_LABELLED
    stroke = Stroke(MINE if sketch.scene.attempt else INK, 0.8 if crowded else 1.3)
    grades = np.rint(_radii(sketch) - _smallest(sketch))
    for grade in range(3) if crowded else sorted(set(grades.tolist())):
        radius, centres = _smallest(sketch) + grade, at.compress(grades == grade, axis=0)
        sketch.marks.append((Stamp(Pencil.circles, (radius, stroke), radius + 1), centres))
        if not crowded:
            sketch.labels.keep_off(centres, 0.72 * radius)


def lambdas(sketch: Sketch) -> None:
    """In a crowd, the mark already says λ = C, and only the other values are written."""
    scene, model = sketch.scene, sketch.scene.model
    if not model:
        return
    rows, radii = sketch.support, np.zeros(len(model.lambdas))
    radii[rows] = _radii(sketch)
    if len(rows) > MOST_LABELLED / 2:
        lit = sketch.is_lit(rows)
        rows = rows[lit | (model.lambdas[rows].astype(float) != scene.document.C)]
    for row in sketch.foremost(rows):
        value = notate(f"λ{subscript(row + 1)} {scene.numeral(model.lambdas[row]).stated}")
        text = Text(value, MINE if scene.attempt else INK, 14 if len(rows) <= 8 else 12, bold=True)
        label = Beside(text, sketch.pixels[row], radii[row] + 3, sketch.outward(row), boxed=True)
        sketch.labels.add(label, rank=1)
