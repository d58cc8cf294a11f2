"""Three features in space: the box with its scales, and the surfaces on which f is constant."""

import numpy as np

from svmgui.exact_math import Floats, round_step
from svmgui.geometry import surfaces
from svmgui.geometry.score_function import ScoreFunction
from svmgui.geometry.turned_view import TurnedView
from svmgui.models import messages
from svmgui.text.number_format import coordinate
from svmgui.ui.canvas.context import MOST_LABELLED, PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import DOTTED, Stroke, Text, tint
from svmgui.view.palette import FAINT, MUTED, RULE

_TICK_PIXELS = 44  # the least distance between ticks
_LONGEST_NAME = 200  # pixels


def box(context: PaintContext) -> None:
    view = context.scene.projection
    if not isinstance(view, TurnedView):
        return
    edges = surfaces.box_edges(view.low, view.high)
    context.painter.segments(context.to_pixels(edges).reshape(-1, 4), Stroke(RULE, 1))
    for feature, name in enumerate(messages.feature_names(context.scene.document)):
        parallel = edges[edges[:, 0, feature] != edges[:, 1, feature]]
        middles = context.to_pixels(parallel.mean(axis=1))
        outermost = middles[:, 0].argmin() if feature == 2 else middles[:, 1].argmax()
        _scale(context, view, parallel[outermost], feature, name)
    if len(context.rows) <= MOST_LABELLED:  # a line to the floor shows how far off a point is
        floor = context.scene.task.points[context.rows].copy()
        floor[:, 2] = view.low[2]
        feet = context.to_pixels(floor)
        drops = np.hstack([context.pixels[context.rows], feet])
        context.painter.segments(drops, Stroke(FAINT, 1, DOTTED))
        context.painter.circles(feet, 1.8, fill=FAINT)


def _scale(context: PaintContext, view: TurnedView, edge: Floats, feature: int, name: str) -> None:
    """Ticks along one edge of the box, and the feature's name beside them."""
    ends = context.to_pixels(edge)
    context.painter.line(ends, Stroke(MUTED, 1))
    if (length := float(np.hypot(*(ends[1] - ends[0])))) < 2 * _TICK_PIXELS:
        return  # it points at the viewer
    outward = np.array([ends[1, 1] - ends[0, 1], ends[0, 0] - ends[1, 0]]) / length
    outward *= np.sign(outward @ (ends[0] - context.to_pixels(view.origin))) or 1
    low, high = view.low[feature], view.high[feature]
    step = round_step((high - low) * _TICK_PIXELS / length)
    for k in range(int(np.ceil(low / step)), int(np.floor(high / step)) + 1):
        at = ends[0] + (ends[1] - ends[0]) * (float(k * step) - low) / (high - low)
        context.painter.line([at, at + 4 * outward], Stroke(MUTED, 1))
        tick = Text(str(coordinate(k * step)), MUTED, 12)
        context.labels.add(Beside(tick, at, 6, outward, reaches=(0,)), rank=2)
    title = Text(name, MUTED, bold=True).elided(_LONGEST_NAME)
    context.labels.add(Beside(title, ends.mean(axis=0), 34, outward, reaches=(0,)), rank=2)


def surface(
    context: PaintContext, view: TurnedView, score: ScoreFunction, level: float, stroke: Stroke
) -> Floats | None:
    """Draw where f = level. Returns an edge along which to write its name, if it has one."""
    if score.theta is None:
        thin = stroke._replace(width=0.8 if level else 1, dashes=(), opacity=0.3 if level else 0.7)
        for fixed in (2,) if level else (0, 2):
            for curve in surfaces.wireframe(score, level, view.low, view.high, fixed):
                context.painter.line(context.to_pixels(curve), thin)
        return None
    corners = context.to_pixels(surfaces.plane_in_box(score, level, view.low, view.high))
    if not len(corners):
        return None
    fill = tint(stroke.colour, 0.06 if level else 0.1)
    context.painter.shape([corners], fill, stroke._replace(width=0.7 * stroke.width))
    context.labels.avoid_line(np.vstack([corners, corners[:1]]))
    edges = np.stack([corners, np.roll(corners, 1, axis=0)], axis=1)
    longest = edges[np.hypot(*(edges[:, 1] - edges[:, 0]).T).argmax()]
    return np.asarray(longest[longest[:, 0].argsort()])
