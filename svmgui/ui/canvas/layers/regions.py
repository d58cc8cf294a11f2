"""The tinted sides, and the band between the planes."""

import numpy as np

from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.painter import on_paper
from svmgui.view.palette import BAND

_DEEPER_AT = (1.5, 2.5, 5.0)  # a curved score is shaded by its size as well


def sides(context: PaintContext) -> None:
    tint_sides(context, context.field, _DEEPER_AT if context.normal is None else ())


def tint_sides(
    context: PaintContext,
    field: Field | None,
    deeper_at: tuple[float, ...] = (),
    threshold: float = 0.0,
) -> None:
    if not field:
        return
    for label in (1, -1):
        for depth, level in enumerate((0.0, *deeper_at)):
            region = field.region(*sorted((threshold + label * level, label * np.inf)))
            colour = on_paper(context.scene.colour(label), 0.065 + 0.04 * depth)
            context.painter.fill_region(region, colour)


def band(context: PaintContext) -> None:
    if context.field:
        context.painter.fill_region(context.field.region(-1, 1), BAND)
