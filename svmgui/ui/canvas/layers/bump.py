"""What one support vector adds to the score."""

import numpy as np

from svmgui.geometry.lifting import Bump
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.painter import DOTTED, Stroke, tint
from svmgui.view.palette import class_colour

_SHARES = (0.2, 0.4, 0.6, 0.8)  # of its value at the point itself


def bump(context: PaintContext) -> None:
    optimum, document = context.scene.optimum, context.scene.document
    rows = [row for row in context.scene.selected if optimum and optimum.lambdas[row]]
    if not optimum or not rows:
        return
    term, own = Bump(optimum, rows[0]), document.points[rows[:1]]
    field, label = Field(term, context.viewport, own), int(document.labels[rows[0]])
    for level in term(own)[0] * np.array(_SHARES):
        region = field.region(*sorted((level, label * np.inf)))
        context.painter.wash(region, tint(class_colour(label), 0.1))
        for curve in field.curves(level):
            context.painter.line(curve, Stroke(class_colour(label), 1, DOTTED))
