"""One feature: the line that the points lie on, and the graph of f over it."""

import numpy as np

from svmgui.geometry.projection import NumberLine
from svmgui.geometry.score_function import ScoreFunction
from svmgui.ui.canvas.context import MOST_LABELLED, PaintContext
from svmgui.ui.canvas.labels import Along
from svmgui.ui.canvas.painter import DOTTED, Stroke, Text
from svmgui.view.palette import FAINT, INK, MINE, MUTED

_FAR = 1e4  # pixels; Qt is slow to draw a line that runs far outside its clip


def number_line(context: PaintContext) -> None:
    if isinstance(context.scene.projection, NumberLine):
        viewport = context.viewport
        ends = viewport.to_pixels([(viewport.low[0], 0), (viewport.high[0], 0)])
        context.painter.line(ends, Stroke(MUTED, 1.6))
        context.labels.avoid_line(ends)


def graph(context: PaintContext, score: ScoreFunction | None) -> None:
    """The height of the curve over a point is that point's score."""
    if not score or not isinstance(context.scene.projection, NumberLine):
        return
    viewport, points = context.viewport, context.scene.task.points[context.rows]
    xs = np.linspace(viewport.low[0], viewport.high[0], int(viewport.rect.width()) // 2)
    xs = xs if score.support is None else np.union1d(xs, score.support[:100, 0])
    curve = viewport.to_pixels(np.column_stack([xs, score(xs[:, None])])).clip(-_FAR, _FAR)
    colour = MINE if context.scene.student_model else INK
    context.painter.broken_line(curve, Stroke(colour, 1.4))
    if 0 < len(points) <= MOST_LABELLED:
        tops = viewport.to_pixels(np.column_stack([points, score(points)])).clip(-_FAR, _FAR)
        context.painter.segments(
            np.hstack([context.pixels[context.rows], tops]), Stroke(FAINT, 1, DOTTED)
        )
        context.painter.circles(tops, 2.5, fill=colour)
    if len(seen := curve[viewport.holds(curve)]) > 1:
        context.labels.avoid_line(seen)
        context.labels.add(Along(Text("f(x)", colour), seen, np.array([0.0, -1.0])), rank=3)
