"""The points: a circle for +1 and a square for −1, with the KKT status cut into each."""

from collections import Counter

import numpy as np

from solver import Status
from svmgui.core.numbers import Floats
from svmgui.core.palette import INK, MUTED, PAPER, class_colour
from svmgui.core.view import Overlay
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.pencil import Pencil, Stroke, Text
from svmgui.ui.canvas.sketch import MOST_LABELLED, Sketch
from svmgui.ui.canvas.stamps import Stamp, draw_marks

_MOST_COUNTED = 300  # points in view; zooming in brings the counts of stacks back
_MARKED = [status for status in Status if status is not Status.OUTSIDE]


def markers(pencil: Pencil, at: Floats, label: int, radius: float, colour: str = "") -> None:
    edge, fill = Stroke(PAPER, 0.8), colour or class_colour(label)
    if label > 0:
        pencil.circles(at, radius, edge, fill)
    else:
        pencil.squares(at, 0.93 * radius, edge, fill)


def status_marks(pencil: Pencil, at: Floats, status: Status, radius: float) -> None:
    """A point outside the margin is left solid."""
    stroke, arm = Stroke(PAPER, 0.27 * radius), 0.52 * radius
    if status is Status.SUPPORT:
        pencil.circles(at, 0.3 * radius, fill=PAPER)
    elif status is Status.ON_MARGIN:
        pencil.circles(at, 0.66 * radius, fill=PAPER)
    for centre in at if status > Status.SUPPORT else ():
        if status is Status.ON_MARGIN_AT_C:
            pencil.line(centre + arm * np.array([(-1.1, 0), (1.1, 0)]), stroke)
        elif status is Status.INSIDE:
            pencil.shape([centre + arm * np.array([(0, -1.1), (1, 0.7), (-1, 0.7)])], PAPER)
        else:
            for slant in (1, -1):
                pencil.line(centre + arm * np.array([(-1, -slant), (1, slant)]), stroke)


def points(sketch: Sketch) -> None:
    # Where both share a place, the square's corners show round the circle.
    for label, own in ((-1, ~sketch.positive), (1, sketch.positive)):
        sketch.marks[Stamp(markers, (label, sketch.radius), sketch.radius)] = sketch.seen & own
    at = sketch.pixels if sketch.seen.all() else sketch.pixels[sketch.rows]
    sketch.labels.keep_off(at, 0.9 * sketch.radius)
    if len(at) <= _MOST_COUNTED:
        _count_stacks(sketch, at)


def _count_stacks(sketch: Sketch, at: Floats) -> None:
    for place, count in Counter(map(tuple, at.tolist())).items():
        if count > 1:
            text, clearance = Text(f"×{count}", INK, 11, bold=True), sketch.radius + 2
            label = Beside(text, np.array(place), clearance, (0.7, -0.7), reaches=(0, 10, 22))
            sketch.labels.add(label, rank=0)


def marks(sketch: Sketch) -> None:
    optimum = sketch.scene.optimum
    if optimum and not sketch.scene.attempt:
        statuses, radius = optimum.statuses.astype(np.int8) * sketch.seen, sketch.radius
        for status in _MARKED:
            sketch.marks[Stamp(status_marks, (status, radius), radius)] = statuses == int(status)


def stamp(sketch: Sketch) -> None:
    """Draw, in one pass, the marks that the layers below have asked for."""
    if sketch.memory:
        sketch.memory.stamper.draw(sketch.pencil, sketch.marks, sketch.pixels, sketch.lit)
    else:
        draw_marks(sketch.pencil, sketch.marks, sketch.pixels)


def numbers(sketch: Sketch) -> None:
    """Each point's row in the table, unless another label already gives it."""
    scene = sketch.scene
    numbered = scene.shows(Overlay.FUNCTIONAL) or scene.shows(Overlay.FEET)
    if len(sketch.rows) > MOST_LABELLED or numbered:
        return
    ringed = sketch.support & scene.shows(Overlay.RINGS)
    for row in np.flatnonzero(sketch.seen & ~(sketch.support & scene.shows(Overlay.LAMBDAS))):
        text, clearance = Text(str(row + 1), MUTED, 13), sketch.radius + (13 if ringed[row] else 3)
        sketch.labels.add(Beside(text, sketch.pixels[row], clearance, reaches=(0, 12)), rank=4)
