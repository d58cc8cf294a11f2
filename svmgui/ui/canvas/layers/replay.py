"""The solver's work so far: its boundary, its support vectors, and the points that it has moved."""

from solver import Event
from svmgui.exact_math import Flags
from svmgui.geometry.score_function import ScoreFunction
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


def classifier(context: PaintContext, score: ScoreFunction | None, colour: str, name: str) -> None:
    """The sides, band, planes and boundary of an f that is not the scene's own."""
    if field := context.field_of(score):
        tint_sides(context, field)
        context.painter.fill_region(field.region(-1, 1), BAND)
    for label in (1, -1):
        level_set(context, score, label, Stroke(context.scene.colour(label), 1.3, DASHED))
    number_line.graph(context, score)
    level_set(context, score, 0, Stroke(colour, 2), name)


def rings(context: PaintContext, ringed: Flags) -> None:
    radius = context.radius
    ring = Sprite(Painter.circles, (1.9 * radius, Stroke(INK, 1.3)), 1.9 * radius + 1)
    context.mark(ring, context.seen & ringed)
    context.labels.keep_off(context.pixels[ringed], 1.6 * radius)


def replay(context: PaintContext) -> None:
    scene, painter, radius = context.scene, context.painter, context.radius
    pivots = scene.result_of(PIVOTS) or []
    if not scene.optimum or (pivots and not scene.frame):
        return
    pivot = shown_pivot(scene)
    state = pivot or scene.optimum.solution
    score = pivot_score(scene) if pivot else scene.optimum.score_function
    name = tr("after pivot {k}", k=scene.frame) if pivot else tr("the optimum")
    classifier(context, score, INK, name)
    rings(context, state.lambdas > 0)
    if not pivot:
        return
    notes = {pivot.entering: Text(tr("violator"), BAD, bold=True)}
    if pivot.event is Event.BOUNDED and pivot.point != pivot.entering:
        bound = "C" if pivot.lambdas[pivot.point] else "0"
        notes[pivot.point] = Text(notate(f"λ → {bound}"), MUTED, bold=True)
    for row, text in notes.items():
        painter.circles(context.pixels[row], 3 * radius, fill=tint(text.colour, 0.22))
        context.labels.add(Beside(text, context.pixels[row], 3 * radius, boxed=True), rank=0)
