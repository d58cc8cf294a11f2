"""The solver's work so far: its boundary, its support vectors, and the points that it has moved."""

import numpy as np

from solver import Event
from svmgui.lesson.steps.solver import PIVOTS
from svmgui.text.language import notate, tr
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.layers.lines import captioned
from svmgui.ui.canvas.layers.regions import tint_sides
from svmgui.ui.canvas.painter import DASHED, Painter, Stroke, Text, tint
from svmgui.ui.canvas.sprites import Stamp
from svmgui.view.palette import BAD, BAND, INK, MUTED, class_colour


def replay(context: PaintContext) -> None:
    scene, painter, radius = context.scene, context.painter, context.radius
    pivots = scene.result_of(PIVOTS) or []
    if not scene.optimum or (pivots and not scene.frame):
        return
    pivot = pivots[scene.frame - 1] if 0 < scene.frame <= len(pivots) else None
    state = pivot or scene.optimum.solution
    support = np.flatnonzero(state.lambdas)
    if np.ptp(state.scores) > 1e-9:
        peaks = None if scene.document.linear else scene.document.points[support]
        field = Field(state, context.viewport, peaks)
        tint_sides(painter, field)
        painter.wash(field.region(-1, 1), BAND)
        for label in (1, -1):
            for curve in field.curves(label):
                painter.line(curve, Stroke(class_colour(label), 1.3, DASHED))
        caption = tr("after pivot {k}", k=scene.frame) if pivot else tr("the optimum")
        captioned(context, field.curves(0), Stroke(INK, 2), caption)
    ring = Stamp(Painter.circles, (1.9 * radius, Stroke(INK, 1.3)), 1.9 * radius + 1)
    context.stamp(ring, context.seen & (state.lambdas > 0))
    context.labels.keep_off(context.pixels[support], 1.6 * radius)
    if not pivot:
        return
    notes = {pivot.entering: Text(tr("violator"), BAD, bold=True)}
    if pivot.event is Event.BOUNDED and pivot.point != pivot.entering:
        bound = "C" if pivot.lambdas[pivot.point] else "0"
        notes[pivot.point] = Text(notate(f"λ → {bound}"), MUTED, bold=True)
    for row, text in notes.items():
        painter.circles(context.pixels[row], 3 * radius, fill=tint(text.colour, 0.22))
        context.labels.add(Beside(text, context.pixels[row], 3 * radius, boxed=True), rank=0)
