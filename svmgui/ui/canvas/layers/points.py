"""The points: a circle for +1 and a square for −1, with the KKT status cut into each."""

import math
from collections import Counter

import numpy as np

from solver import Status
from svmgui.exact_math import Floats, Integers
from svmgui.geometry.turned_view import TurnedView
from svmgui.ui.canvas.context import CROWD, MOST_LABELLED, PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import Painter, Stroke, Text
from svmgui.ui.canvas.sprites import Sprite
from svmgui.view.palette import INK, MUTED, PAPER, class_colour
from svmgui.view.view import Overlay

_MOST_COUNTED = 300  # points in view; zooming in brings the counts of stacks back
_SLABS = 32  # of equal depth, in space
_LEAST_EDGED = 3  # radius; round smaller markers, a pale edge would be half of the ink


def markers(painter: Painter, at: Floats, label: int, radius: float, colour: str = "") -> None:
    edge = Stroke(PAPER, 0.8) if radius >= _LEAST_EDGED else None
    fill = colour or class_colour(label)
    if label > 0:
        painter.circles(at, radius, edge, fill)
    else:
        painter.squares(at, 0.93 * radius, edge, fill)


def status_marks(painter: Painter, at: Floats, status: Status, radius: float) -> None:
    """A point outside the margin is left solid."""
    stroke, arm = Stroke(PAPER, 0.27 * radius), 0.52 * radius
    if status is Status.SUPPORT:
        painter.circles(at, 0.3 * radius, fill=PAPER)
    elif status is Status.ON_MARGIN:
        painter.circles(at, 0.66 * radius, fill=PAPER)
    for centre in at if status > Status.SUPPORT else ():
        if status is Status.ON_MARGIN_AT_C:
            painter.line(centre + arm * np.array([(-1.1, 0), (1.1, 0)]), stroke)
        elif status is Status.INSIDE:
            painter.shape([centre + arm * np.array([(0, -1.1), (1, 0.7), (-1, 0.7)])], PAPER)
        else:
            for slant in (1, -1):
                painter.line(centre + arm * np.array([(-1, -slant), (1, slant)]), stroke)


def _marked(painter: Painter, at: Floats, label: int, status: Status, radius: float) -> None:
    markers(painter, at, label, radius)
    status_marks(painter, at, status, radius)


def plain(context: PaintContext) -> None:
    if not context.scene.shows(Overlay.MARKS):
        _points(context, Status.OUTSIDE)


def marked(context: PaintContext) -> None:
    optimum = context.scene.optimum
    _points(
        context, optimum.statuses if optimum and not context.scene.student_model else Status.OUTSIDE
    )


def _points(context: PaintContext, statuses: Integers | Status) -> None:
    """A point and its status are one mark, so whatever covers the one covers the other."""
    radius, kinds = context.radius, context.positive * len(Status) + statuses
    marks = tuple(Sprite(_marked, (y, s, radius), radius) for y in (-1, 1) for s in Status)
    # Where both classes share a place, the square goes first, and its corners show.
    rows = context.rows[
        (_depths(context) * len(marks) + kinds)[context.rows].argsort(kind="stable")
    ]
    context.mark_each(marks, kinds[rows], rows)
    at = context.pixels if context.seen.all() else context.pixels[context.rows]
    context.labels.keep_off(at, 0.9 * radius)
    if len(at) <= _MOST_COUNTED:
        _count_stacks(context, at)


def _depths(context: PaintContext) -> Integers:
    """A crowd is shuffled into batches, drawn from 0 up, so that neither class buries the other.

    The batch is a hash of the place, so a stack stays together and nothing flickers in a drag.
    On screen, a few selected points go on top. In space, the nearer points go on top.
    """
    if isinstance(view := context.scene.projection, TurnedView):
        return (
            view.nearness(context.scene.task.points).argsort().argsort()
            * _SLABS
            // len(context.pixels)
        )
    (x, y), count = context.scene.task.points.T[[0, -1]], math.ceil(len(context.pixels) / CROWD)
    depths: Integers = (np.sin(12.9898 * x + 78.233 * y) * 43758.5453 % 1 * count).astype(np.int64)
    if context.on_screen and count > 1 and np.count_nonzero(context.lit) <= CROWD:
        depths[context.lit] = count
    return depths


def _count_stacks(context: PaintContext, at: Floats) -> None:
    for place, count in Counter(map(tuple, at.tolist())).items():
        if count > 1:
            text, clearance = Text(f"×{count}", INK, 11, bold=True), context.radius + 2
            label = Beside(text, np.array(place), clearance, (0.7, -0.7), reaches=(0, 10, 22))
            context.labels.add(label, rank=0)


def numbers(context: PaintContext) -> None:
    """Each point's row in the table, unless another label already gives it."""
    scene = context.scene
    numbered = scene.shows(Overlay.FUNCTIONAL) or scene.shows(Overlay.FEET)
    if len(context.rows) > MOST_LABELLED or numbered:
        return
    ringed = context.support & scene.shows(Overlay.RINGS)
    for row in np.flatnonzero(context.seen & ~(context.support & scene.shows(Overlay.LAMBDAS))):
        text, clearance = Text(str(row + 1), MUTED, 13), context.radius + (13 if ringed[row] else 3)
        context.labels.add(Beside(text, context.pixels[row], clearance, reaches=(0, 12)), rank=4)
