"""The solver's work so far: its boundary, its support vectors, and the points that it has moved."""

import numpy as np

from solver import Event
from svmgui.lesson.steps.solver import PIVOTS, pivot_score, shown_pivot
from svmgui.text.language import notate, tr
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.layers import number_line
from svmgui.ui.canvas.layers.lines import level_set
from svmgui.ui.canvas.layers.regions import tint_sides
from svmgui.ui.canvas.painter import DASHED, Painter, Stroke, Text, tint
from svmgui.ui.canvas.sprites import Sprite
from svmgui.view.palette import BAD, BAND, INK, MUTED


def replay(context: PaintContext) -> None:
    scene, painter, radius = context.scene, context.painter, context.radius
    pivots = scene.result_of(PIVOTS) or []
    if not scene.optimum or (pivots and not scene.frame):
        return
    pivot = shown_pivot(scene)
    state = pivot or scene.optimum.solution
    support = np.flatnonzero(state.lambdas)
    score = pivot_score(scene) if pivot else scene.optimum.score_function
    if field := context.field_of(score):
        tint_sides(context, field)
        painter.fill_region(field.region(-1, 1), BAND)
    for label in (1, -1):
        level_set(context, score, label, Stroke(context.scene.colour(label), 1.3, DASHED))
    number_line.graph(context, score)
    name = tr("after pivot {k}", k=scene.frame) if pivot else tr("the optimum")
    level_set(context, score, 0, Stroke(INK, 2), name)
    ring = Sprite(Painter.circles, (1.9 * radius, Stroke(INK, 1.3)), 1.9 * radius + 1)
    context.mark(ring, context.seen & (state.lambdas > 0))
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
