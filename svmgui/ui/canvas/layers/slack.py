"""A segment from each point with ξ > 0 to its own plane."""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.ui.canvas.context import MOST_LABELLED, PaintContext
from svmgui.ui.canvas.painter import Stroke

_MOST = 60  # more would merge into one patch, so a crowd shows the longest


def slack(context: PaintContext) -> None:
    model, document = context.scene.model, context.scene.document
    field, across = context.field, context.across
    if not model or not document.soft or (across is None and not (field and field.faithful)):
        return
    margins = np.asarray(model.margins, dtype=float)
    rows = np.flatnonzero(context.seen & (margins < 1))
    if len(rows) > _MOST:
        order = margins.take(rows)
        order[context.lit.take(rows)] = -np.inf
        rows = rows[order.argpartition(_MOST)[:_MOST]]
    positive = context.positive[rows]
    for label, own in ((1, rows[positive]), (-1, rows[~positive])):
        starts = context.pixels[own]
        if across is not None:
            ends = starts + (1 - margins[own, None]) * (label * across)
        elif field and (curves := field.curves(label)):
            ends = _nearest(np.vstack(curves), starts)
        else:
            continue
        stroke = Stroke(
            context.scene.colour(label), 1.6 if len(rows) <= MOST_LABELLED else 1, opacity=0.6
        )
        context.painter.segments(np.concatenate([starts, ends], axis=1), stroke)


def _nearest(plane: Floats, starts: Floats) -> Floats:
    """A curved plane has no one normal: the segment goes to its nearest point in view."""
    return np.asarray(plane[((plane**2).sum(axis=1) - 2 * starts @ plane.T).argmin(axis=1)])
