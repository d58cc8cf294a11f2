"""The tinted sides, and the band between the planes."""

import numpy as np

from svmgui.ui.canvas.context import Sketch
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.painter import Pencil, on_paper
from svmgui.view.palette import BAND, class_colour

_DEEPER_AT = (1.5, 2.5, 5.0)  # a curved score is shaded by its size as well


def sides(sketch: Sketch) -> None:
    if sketch.field:
        tint_sides(sketch.pencil, sketch.field, _DEEPER_AT if sketch.normal is None else ())


def tint_sides(pencil: Pencil, field: Field, deeper_at: tuple[float, ...] = ()) -> None:
    for label in (1, -1):
        for depth, level in enumerate((0.0, *deeper_at)):
            region = field.region(*sorted((label * level, label * np.inf)))
            pencil.wash(region, on_paper(class_colour(label), 0.065 + 0.04 * depth))


def band(sketch: Sketch) -> None:
    if sketch.field:
        sketch.pencil.wash(sketch.field.region(-1, 1), BAND)
