"""Arrows that measure a straight boundary: its width, its normal, and how far off it lies."""

import numpy as np

from svmgui.document.line import nearest_at_level
from svmgui.exact_math import Floats
from svmgui.geometry.surfaces import plane_in_box
from svmgui.geometry.turned_view import TurnedView
from svmgui.text.language import notate, tr
from svmgui.text.number_format import stated_root
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.handles import ARM, handles
from svmgui.ui.canvas.labels import Across, Beside
from svmgui.ui.canvas.painter import DOTTED, Stroke, Text
from svmgui.view.palette import INK, MINE, MUTED, PAPER

# Where along the boundary the width is drawn: the first at which both its ends are in view.
_WIDTH_AT = np.array([(1 - share, share) for share in (0.75, 0.65, 0.25, 0.55)])
_SHAFT = np.linspace(10, ARM - 9, 6)[:, None]  # places along the arrow of θ, which no label hides
_BOTH_WAYS = np.array([[-1.0], [1.0]])


def name_segment(context: PaintContext, a: Floats, b: Floats, text: Text, at: float = 0.5) -> None:
    """Label a segment from the side, `at` that share of the way from a to b."""
    context.labels.avoid_line(np.array([a, b]))
    side = np.array([a[1] - b[1], b[0] - a[0]])
    context.labels.add(Beside(text, a + at * (b - a), 6, side if side[0] > 0 else -side), rank=2)


def name_width(context: PaintContext, ends: Floats, text: Text) -> None:
    """Label a segment that spans the band, from the minus-plane to the plus-plane.

    In a slice it is foreshortened, so its length is not written.
    """
    context.labels.avoid_line(ends)
    if context.across is not None:
        context.labels.add(Across(text, ends, context.along(context.across)), rank=2)


def _boundary_in_view(context: PaintContext) -> Floats | None:
    """The two ends, in pixels, of a segment of a straight boundary."""
    score, projection = context.scene.score_function, context.scene.projection
    if score and isinstance(projection, TurnedView):
        corners = context.to_pixels(plane_in_box(score, 0, projection.low, projection.high))
        return corners[[corners[:, 0].argmin(), corners[:, 0].argmax()]] if len(corners) else None
    return next(iter(context.field.curves(0)), None) if context.field else None


def width(context: PaintContext) -> None:
    model = context.scene.model
    if not model or context.across is None or (ends := _boundary_in_view(context)) is None:
        return
    spans = (_WIDTH_AT @ ends)[:, None] + _BOTH_WAYS * context.across
    span = spans[context.viewport.holds(spans, 4).all(axis=1).argmax()]
    context.painter.arrow(span[0], span[1], Stroke(MUTED), both_ends=True)
    text = Text(tr("width {value}", value=stated_root(4 / model.norm_squared, context.scene.style)))
    name_width(context, span, text)


def theta(context: PaintContext) -> None:
    """Only its direction: θ is measured in score a unit, so its length means nothing here."""
    if context.normal is None or (ends := _boundary_in_view(context)) is None:
        return
    shift = handles(context.scene, context.viewport).get("shift")
    tail = shift.at if shift else np.dot((0.6, 0.4), ends)
    colour, tip = MINE if context.scene.student_model else INK, tail + (ARM - 7) * context.normal
    context.painter.arrow(tail, tip, Stroke(colour, 1.6))
    context.labels.keep_off(tail + _SHAFT * context.normal, 3)
    name_segment(context, tail, tip, Text(notate("θ"), colour, 16, bold=True), at=0.6)


def origin(context: PaintContext) -> None:
    mine = context.scene.student_line
    if not mine or context.across is None:
        return
    origin = (0.0,) * len(mine.theta)
    zero, foot = map(context.to_pixels, (origin, nearest_at_level(origin, mine.theta, mine.theta0)))
    context.painter.line([zero, foot], Stroke(MUTED, 1.4, DOTTED))
    context.painter.circles(zero, 3, fill=MUTED)
    sign = -1 if mine.theta0 > 0 else 1
    value = stated_root(mine.theta0**2 / mine.norm_squared, context.scene.style, sign)
    name_segment(context, zero, foot, Text(notate(f"−θ₀/‖θ‖ {value}"), MUTED), at=0.7)


def crossing(context: PaintContext) -> None:
    mine = context.scene.student_line
    if not mine or context.normal is None or context.across is None:
        return
    minus, plus = map(context.to_pixels, mine.crossing)
    context.painter.arrow(minus, plus - 4 * context.normal, Stroke(INK, 1.6))
    value = stated_root(4 / mine.norm_squared, context.scene.style)
    name_width(context, np.array([minus, plus]), Text(notate(f"‖tθ‖ {value}")))
    positive, negative = map(context.scene.colour, (1, -1))
    context.painter.circles(minus, 7, Stroke(negative, 2.4), PAPER)
    context.painter.circles(plus, 4, Stroke(positive, 1.6), PAPER)
    for at, name, colour, side in ((minus, "x⁻", negative, -1), (plus, "x⁺", positive, 1)):
        context.labels.keep_off(at, 7)
        context.labels.add(Beside(Text(name, colour, 16, True), at, 11, side * context.normal), 1)
