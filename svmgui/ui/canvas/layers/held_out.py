"""One fold of the cross-validation: its points, and the model that never saw them."""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.lesson.held_out import Fold
from svmgui.lesson.scene import Scene
from svmgui.lesson.steps.generalisation import fold_score, held_out_fold
from svmgui.text.language import tr
from svmgui.ui.canvas.context import MOST_LABELLED, PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.layers import number_line
from svmgui.ui.canvas.layers.lines import level_set
from svmgui.ui.canvas.layers.regions import tint_sides
from svmgui.ui.canvas.painter import Painter, Stroke, Text
from svmgui.ui.canvas.sprites import Sprite
from svmgui.view.palette import BAD, INK, MINE
from svmgui.view.view import Overlay


def _fold(scene: Scene) -> Fold | None:
    return held_out_fold(scene) if scene.shows(Overlay.HELD_OUT) else None


def held_out(context: PaintContext) -> None:
    if not (fold := _fold(context.scene)):
        return
    score = fold_score(context.scene)
    tint_sides(context, context.field_of(score))
    number_line.graph(context, score)
    level_set(context, score, 0, Stroke(INK, 2), tr("trained without the held-out points"))
    held = np.intersect1d(fold.held_out, context.rows)
    context.painter.circles(context.pixels[held], 1.9 * context.radius, Stroke(MINE, 2))
    for row in np.intersect1d(fold.wrong, held)[:MOST_LABELLED]:
        text = Text(tr("test error"), BAD, 13, bold=True)
        context.labels.add(Beside(text, context.pixels[row], 2.1 * context.radius), rank=0)


def errors(context: PaintContext) -> None:
    """A cross on each point that the fold's model gets wrong."""
    if fold := _fold(context.scene):
        mark = Sprite(crosses, (context.radius,), 1.5 * context.radius)
        context.mark(mark, context.seen & np.isin(np.arange(len(context.seen)), fold.wrong))


def crosses(painter: Painter, at: Floats, radius: float) -> None:
    """Thin, and longer than the marker is wide, so that the point's class still shows."""
    for slant in (1, -1):
        arm = 1.2 * radius * np.array([1, slant])
        painter.segments(np.hstack([at - arm, at + arm]), Stroke(INK, 0.27 * radius))
