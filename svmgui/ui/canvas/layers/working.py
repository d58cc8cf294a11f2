"""The working so far: the guessed points, the boundary that they give, and the point to change."""

import numpy as np

from svmgui.lesson.steps.by_hand import place_of, working_of
from svmgui.text.language import notate, tr
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.layers.lines import level_set
from svmgui.ui.canvas.layers.replay import classifier, rings
from svmgui.ui.canvas.painter import DOTTED, Stroke, Text, tint
from svmgui.view.palette import BAD, INK, MINE, MUTED
from svmgui.working.changes import Cause, Change
from svmgui.working.drawing import score_function
from svmgui.working.guessing import Reason

_FAULTS = {
    Cause.NEGATIVE: "λ < 0",
    Cause.ABOVE_C: "λ > C",
    Cause.INSIDE: "yf < 1",
    Cause.CLEAR: "yf > 1",
}


def working(context: PaintContext) -> None:
    scene = context.scene
    if not (worked := working_of(scene)):
        return
    if not worked.rounds:
        classifier(context, worked.optimum.score_function, INK, tr("the optimum"))
        rings(context, worked.optimum.solution.lambdas > 0)
        return
    place = place_of(scene, worked)
    if (k := place.round) is None:
        return
    found, own = worked.rounds[k], worked.opening.reason is Reason.OWN
    done = place.judged and found is worked.rounds[-1]
    if place.solved:
        name = tr("the optimum") if done else tr("round {n}", n=k + 1)
        colour = MINE if own and not k and not done else INK
        classifier(context, score_function(worked.problem, found), colour, name)
    if own and k and worked.rounds[0].margins != found.margins:
        first = score_function(worked.problem, worked.rounds[0])
        level_set(context, first, 0, Stroke(MINE, 2.4, DOTTED), tr("your guess"))
    rings(context, np.isin(np.arange(len(scene.task)), found.guess.rows))
    notes = dict.fromkeys(context.rows_to_label(np.array(found.guess.at_C, dtype=int)), "λ = C")
    for row, note in notes.items():
        text = Text(notate(note), MUTED)
        context.labels.add(Beside(text, context.pixels[row], 2 * context.radius), rank=2)
    if place.judged and not done and (change := worked.changes[k]):
        _mark(context, change)


def _mark(context: PaintContext, change: Change) -> None:
    if change.cause in (Cause.TIED, Cause.AT_BOUNDS):
        return
    text = Text(notate(_FAULTS.get(change.cause, "✗")), BAD, bold=True)
    for row in change.rows:
        at, radius = context.pixels[row], 3 * context.radius
        context.painter.circles(at, radius, fill=tint(BAD, 0.22))
        context.labels.add(Beside(text, at, radius, boxed=True), rank=0)
