"""The tinted sides, and the band between the planes."""

import numpy as np

from svmgui.core.palette import BAND, class_colour
from svmgui.ui.canvas.pencil import tint
from svmgui.ui.canvas.sketch import Sketch

_DEEPER_AT = (1.25, 1.5, 2.0, 3.0, 5.0)  # a curved score is shaded by its size as well


def sides(sketch: Sketch) -> None:
    if not sketch.field:
        return
    levels = (0.0, *(_DEEPER_AT if sketch.normal is None else ()))
    for label in (1, -1):
        for level in levels:
            region = sketch.field.region(*sorted((label * level, label * np.inf)))
            sketch.pencil.shape(region, tint(class_colour(label), 0.03 if level else 0.065))


def band(sketch: Sketch) -> None:
    if sketch.field:
        sketch.pencil.shape(sketch.field.region(-1, 1), BAND)
