"""The points: each class in its own shape and colour, with the KKT status cut into each."""

import math
from collections import Counter

import numpy as np

from solver import Status
from svmgui.exact_math import Flags, Floats, Integers
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.ui.canvas.context import CROWD, MOST_LABELLED, PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import Painter, Stroke, Text
from svmgui.ui.canvas.sprites import Sprite, draw_shapes, draw_sprites
from svmgui.view.palette import CLASSES, FAINT, INK, MUTED, PAPER
from svmgui.view.shapes import REACH, SHAPES
from svmgui.view.view import Overlay

_MOST_COUNTED = 300  # points in view; zooming in brings the counts of stacks back
_SLABS = 32  # of equal depth, in space
_LEAST_EDGED = 3  # radius; round smaller markers, a pale edge would be half of the ink


def class_markers(
    painter: Painter, at: Floats, index: int, radius: float, colour: str = ""
) -> None:
    """`index` is the class's position in the document's. Of two, 0 is the class +1."""
    edge = Stroke(PAPER, 0.8) if radius >= _LEAST_EDGED else None
    fill = colour or CLASSES[index]
    if index == 0:
        painter.circles(at, radius, edge, fill)
    elif index == 1:
        painter.squares(at, 0.93 * radius, edge, fill)
    else:
        for centre in at:
            painter.shape([centre + radius * SHAPES[index]], fill, edge)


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


def _marked(painter: Painter, at: Floats, index: int, status: Status, radius: float) -> None:
    class_markers(painter, at, index, radius)
    status_marks(painter, at, status, radius if index < 2 else 0.85 * radius)  # a narrower middle


def bystanders(context: PaintContext) -> None:
    """The points of the classes that are out of focus, small and grey."""
    scene, radius = context.scene, 0.7 * context.radius
    if len(rows := scene.bystanders):
        classes = range(len(scene.document.classes))
        marks = tuple(Sprite(class_markers, (k, radius, FAINT), REACH * radius) for k in classes)
        at = context.to_pixels(scene.document.points[rows])
        seen = context.viewport.holds(at, inset=-8)
        if seen.any():
            draw = draw_sprites if context.on_screen else draw_shapes
            draw(context.painter, marks, scene.document.class_index[rows][seen], at[seen])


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
    radius, last = context.radius, len(context.scene.document.classes) - 1
    kinds = (last - context.scene.task.class_index) * len(Status) + statuses
    reach = radius if last == 1 else REACH * radius
    marks = tuple(
        Sprite(_marked, (k, s, radius), reach) for k in range(last, -1, -1) for s in Status
    )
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


def supporting(scene: Scene) -> Flags:
    """Where all the classes are shown, and are no crowd: which points have some λ > 0."""
    optimum = scene.combined_optimum
    if optimum and len(scene.task) <= CROWD:
        return optimum.supports > 0
    return np.zeros(len(scene.task), dtype=bool)


def numbers(context: PaintContext) -> None:
    """Each point's row in the table, unless another label already gives it."""
    scene = context.scene
    numbered = scene.shows(Overlay.FUNCTIONAL) or scene.shows(Overlay.FEET)
    if len(context.rows) > MOST_LABELLED or numbered:
        return
    ringed = (context.support | supporting(scene)) & scene.shows(Overlay.RINGS)
    for row in np.flatnonzero(context.seen & ~(context.support & scene.shows(Overlay.LAMBDAS))):
        text = Text(str(scene.task.number(row)), MUTED, 13)
        clearance = context.radius + (13 if ringed[row] else 3)
        context.labels.add(Beside(text, context.pixels[row], clearance, reaches=(0, 12)), rank=4)
