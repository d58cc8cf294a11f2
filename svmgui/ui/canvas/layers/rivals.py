"""Other lines that separate the points, and the noise that they must survive."""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.geometry.projection import NumberLine
from svmgui.geometry.turned_view import TurnedView
from svmgui.text.language import tr
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers.lines import level_set
from svmgui.ui.canvas.painter import DASHED, Stroke, tint
from svmgui.view.palette import BAD, INK, MUTED
from svmgui.view.view import Flag

_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_CIRCLE = np.exp(2j * np.pi * np.arange(72) / 72).view(float).reshape(-1, 2)


def rivals(context: PaintContext) -> None:
    scene = context.scene
    for row in context.rows if scene.noise and scene.document.linear else ():
        colour = context.scene.colour(scene.task.labels[row])
        _noise(context, context.pixels[row], colour)
    for rival in scene.rivals:
        hit = scene.hits(rival.margin)
        stroke = Stroke(BAD, 1.4, DASHED) if hit else Stroke(MUTED, 1.4)
        level_set(context, rival.score_function, 0, stroke, rival.name)
    if scene.optimum and scene.rivals and scene.student_line and Flag.WIDEST in scene.view.flags:
        hit = scene.hits(scene.optimum.solution.margin_width / 2)
        stroke = Stroke(BAD, 2.4, DASHED) if hit else Stroke(INK, 2.4)
        level_set(
            context,
            scene.optimum.score_function,
            0,
            stroke,
            tr("widest {hyperplane}", hyperplane=scene.hyperplane),
        )


def _noise(context: PaintContext, centre: Floats, colour: str) -> None:
    """What the view shows of a ball: an ellipse or, on the number line, a stretch of it."""
    projection, stroke, fill = (
        context.scene.projection,
        Stroke(colour, 1, opacity=0.35),
        tint(colour, 0.09),
    )
    spread = context.scene.noise * np.diag(context.viewport.scale)
    if isinstance(projection, NumberLine):
        half = np.array([spread[0, 0], 2 * context.radius])
        context.painter.shape([centre + half * _SQUARE], fill, stroke)
        return
    if isinstance(projection, TurnedView):  # whose features may be stretched unequally
        spread = spread @ np.linalg.cholesky(projection.basis @ projection.basis.T)
    context.painter.shape([centre + _CIRCLE @ spread.T], fill, stroke)
