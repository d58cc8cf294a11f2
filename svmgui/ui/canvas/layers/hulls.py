"""The convex hulls: the bridge between them, or a point that is in both."""

import numpy as np

from svmgui.geometry.hulls import convex_hull
from svmgui.text.language import tr
from svmgui.text.number_format import stated_root
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.layers.measures import name_width
from svmgui.ui.canvas.painter import DOTTED, Stroke, Text, tint
from svmgui.view.palette import BAD, INK, PAPER
from svmgui.view.view import Overlay


def hulls(context: PaintContext) -> None:
    scene, optimum = context.scene, context.scene.optimum
    for label in (1, -1):
        corners = convex_hull(scene.places[scene.task.labels == label])
        colour = context.scene.colour(label)
        if len(corners) > 1:
            outline = context.viewport.to_pixels(corners)
            context.painter.shape([outline], tint(colour, 0.13), Stroke(colour, 1.4))
            context.labels.avoid_line(np.vstack([outline, outline[:1]]))
    if not optimum or scene.student_model or scene.document.soft or not scene.document.linear:
        return
    ends = context.to_pixels(np.array([optimum.class_mean(1), optimum.class_mean(-1)], float))
    context.painter.line(ends, Stroke(INK, 3))
    value = stated_root(4 / optimum.norm_squared, context.scene.style)
    name_width(context, ends[::-1], Text(tr("width {value}", value=value)))
    for end, name, side in zip(ends, ("p⁺", "p⁻"), (1, -1), strict=True):
        context.painter.circles(end, 4.5, Stroke(PAPER, 1), INK)
        toward = side * (ends[0] - ends[1])
        on_a_point = (np.hypot(*(context.pixels[optimum.support] - end).T) < 12).any()
        text, clearance = Text(name, context.scene.colour(side), 16, True), 24 if on_a_point else 9
        context.labels.add(Beside(text, end, clearance, toward), rank=1)


def overlap(context: PaintContext) -> None:
    """The points that cannot be separated, and the place to which each class of them mixes."""
    proof = context.scene.analysis.overlap
    if not proof or context.scene.student_model:
        return
    culprits = context.pixels[proof.rows]
    context.painter.circles(culprits, context.radius + 5, Stroke(BAD, 1.6))
    if proof.point is None or not context.scene.shows(Overlay.HULLS):
        return
    at = context.to_pixels(proof.point)
    for culprit, label in zip(culprits, context.scene.task.labels[proof.rows], strict=True):
        context.painter.line([culprit, at], Stroke(context.scene.colour(label), 1.4, DOTTED))
    for slant in (np.array([11, 11]), np.array([11, -11])):
        context.painter.line([at - slant, at + slant], Stroke(BAD, 2.4))
    context.labels.keep_off(at, 11)
    text = Text(tr("in both hulls"), BAD, bold=True)
    context.labels.add(Beside(text, at, 17, (-0.7, -0.7), boxed=True), rank=0)
