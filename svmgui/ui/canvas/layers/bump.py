"""What one support vector adds to the score."""

import numpy as np

from svmgui.models.lifting import Bump
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.painter import DOTTED, Stroke, tint

_SHARES = (0.2, 0.4, 0.6, 0.8)  # of its value at the point itself


def bump(context: PaintContext) -> None:
    scene, optimum = context.scene, context.scene.optimum
    rows = [row for row in scene.selected if optimum and optimum.lambdas[row]]
    if not optimum or not rows:
        return
    term, label = Bump(optimum, rows[0]).score_function, int(scene.task.labels[rows[0]])
    if not (field := context.field_of(term)):
        return
    for level in term(scene.task.points[rows[:1]])[0] * np.array(_SHARES):
        region = field.region(*sorted((level, label * np.inf)))
        context.painter.fill_region(region, tint(context.scene.colour(label), 0.1))
        for curve in field.curves(level):
            context.painter.line(curve, Stroke(context.scene.colour(label), 1, DOTTED))
