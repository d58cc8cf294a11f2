"""What one support vector adds to the score."""

import numpy as np

from svmgui.models.lifting import Bump
from svmgui.text.language import tr
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers.lines import level_set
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
    name = tr("bump of point {n}", n=scene.task.number(rows[0]))
    stroke = Stroke(scene.colour(label), 1, DOTTED)
    for k, level in enumerate(term(scene.task.points[rows[:1]])[0] * np.array(_SHARES)):
        region = field.region(*sorted((level, label * np.inf)))
        context.painter.fill_region(region, tint(context.scene.colour(label), 0.1))
        level_set(context, term, level, stroke, "" if k else name)
