"""The points: a circle for +1 and a square for −1, with the KKT status cut into each."""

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
    at, labels, radius = sketch.at(sketch.rows), sketch.scene.document.labels, sketch.radius
    for y in (-1, 1):  # where both share a place, the square's corners show round the circle
        rows = sketch.rows[labels[sketch.rows] == y]
        sketch.marks.append((Stamp(markers, (y, radius), radius), sketch.at(rows)))
    sketch.labels.keep_off(at, 0.9 * sketch.radius)
    if len(at) > _MOST_COUNTED:
        return
    places, counts = np.unique(at @ (1, 1j), return_counts=True)
    for place, count in zip(places[counts > 1], counts[counts > 1], strict=True):
        text, at = Text(f"×{count}", INK, 11, bold=True), np.array([place.real, place.imag])
        sketch.labels.add(Beside(text, at, sketch.radius + 2, (0.7, -0.7), reaches=(0, 10, 22)), 0)


def marks(sketch: Sketch) -> None:
    optimum = sketch.scene.optimum
    if optimum and not sketch.scene.attempt:
        statuses, radius = optimum.statuses[sketch.rows], sketch.radius
        for status in (s for s in Status if s is not Status.OUTSIDE):
            at = sketch.at(sketch.rows[statuses == status.value])
            sketch.marks.append((Stamp(status_marks, (status, radius), radius), at))


def stamp(sketch: Sketch) -> None:
    """Draw, in one pass, the marks that the layers below have asked for."""
    draw_marks(sketch.pencil, sketch.marks, sketch.memory.sheet if sketch.memory else None)


def numbers(sketch: Sketch) -> None:
    """Each point's row in the table, unless another label already gives it."""
    scene = sketch.scene
    numbered = scene.shows(Overlay.FUNCTIONAL) or scene.shows(Overlay.FEET)
    if len(sketch.rows) > MOST_LABELLED or numbered:
        return
    ringed = sketch.support if scene.shows(Overlay.RINGS) else sketch.support[:0]
    for row in np.setdiff1d(sketch.rows, sketch.support if scene.shows(Overlay.LAMBDAS) else []):
        text, clearance = (
            Text(str(row + 1), MUTED, 13),
            sketch.radius + (13 if row in ringed else 3),
        )
        sketch.labels.add(Beside(text, sketch.pixels[row], clearance, reaches=(0, 12)), rank=4)
