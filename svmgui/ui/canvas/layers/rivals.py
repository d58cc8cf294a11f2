"""Other lines that separate the points, and the noise that they must survive."""

import numpy as np
from PySide6.QtCore import QPointF

from svmgui.text.language import tr
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.layers.lines import captioned
from svmgui.ui.canvas.painter import DASHED, Stroke, tint
from svmgui.view.palette import BAD, INK, MUTED, class_colour
from svmgui.view.view import Flag


def rivals(context: PaintContext) -> None:
    scene, viewport = context.scene, context.viewport
    radii = (scene.noise * np.abs(viewport.scale)).tolist()
    for row in context.rows if scene.noise else ():
        colour = class_colour(scene.document.labels[row])
        context.painter.take(Stroke(colour, 1, opacity=0.35), tint(colour, 0.09))
        context.painter.qpainter.drawEllipse(QPointF(*context.pixels[row]), *radii)
    for rival in scene.rivals:
        hit = scene.hits(rival.margin)
        stroke = Stroke(BAD, 1.4, DASHED) if hit else Stroke(MUTED, 1.4)
        captioned(context, Field(rival, viewport).curves(0), stroke, rival.name)
    if scene.optimum and scene.rivals and Flag.WIDEST in scene.view.flags:
        curves = Field(scene.optimum, viewport).curves(0)
        hit = scene.hits(scene.optimum.solution.margin_width / 2)
        stroke = Stroke(BAD, 2.4, DASHED) if hit else Stroke(INK, 2.4)
        captioned(context, curves, stroke, tr("widest line"))
