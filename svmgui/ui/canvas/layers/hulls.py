"""The convex hulls: the bridge between them, or a point that is in both."""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.geometry.hulls import convex_hull, reduced_hull
from svmgui.models.optimum import Optimum
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import stated_root
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.layers.measures import name_width
from svmgui.ui.canvas.painter import DOTTED, Stroke, Text, tint
from svmgui.view.palette import BAD, INK, PAPER
from svmgui.view.view import Overlay


def hulls(context: PaintContext) -> None:
    scene, optimum = context.scene, context.scene.optimum
    bridged = optimum if scene.document.linear and not scene.student_model else None
    for label in (1, -1):
        own, colour = scene.task.labels == label, context.scene.colour(label)
        corners = convex_hull(scene.places[own])
        if bridged and scene.document.soft:
            _outline(context, corners, colour, filled=False)
            caps = np.broadcast_to(scene.task.bounds, len(own))[own] / float(bridged.class_total)
            corners = reduced_hull(scene.places[own], caps)
        _outline(context, corners, colour)
    if bridged and bridged.norm_squared:
        _bridge(context, bridged)


def _outline(context: PaintContext, corners: Floats, colour: str, filled: bool = True) -> None:
    if len(corners) < 2:
        return
    outline = context.viewport.to_pixels(corners)
    closed = np.vstack([outline, outline[:1]])
    if filled:
        context.painter.shape([outline], tint(colour, 0.13), Stroke(colour, 1.4))
    else:
        context.painter.line(closed, Stroke(colour, 1, DOTTED))
    context.labels.avoid_line(closed)


def _bridge(context: PaintContext, optimum: Optimum) -> None:
    ends = context.to_pixels(np.array([optimum.class_mean(1), optimum.class_mean(-1)], float))
    context.painter.line(ends, Stroke(INK, 3))
    value = stated_root(optimum.norm_squared / optimum.class_total**2, context.scene.style)
    name = tr_noop("bridge {value}") if context.scene.document.soft else tr_noop("width {value}")
    name_width(context, ends[::-1], Text(tr(name, value=value)))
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
