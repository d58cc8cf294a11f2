"""Three or more classes together: where each wins, where they tie, and who is misclassified."""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers.held_out import crosses
from svmgui.ui.canvas.layers.lines import level_set
from svmgui.ui.canvas.layers.points import supporting
from svmgui.ui.canvas.painter import DASHED, Painter, Stroke, on_paper
from svmgui.ui.canvas.region_map import RegionMap, region_map, shows_regions
from svmgui.ui.canvas.sprites import Sprite
from svmgui.view.palette import CLASSES, FAINT, INK, MUTED
from svmgui.view.view import Overlay

_MOST_NAMED = 6  # boundaries
_HATCH = 6.0  # pixels between the lines, across


def _regions(context: PaintContext) -> RegionMap | None:
    """Of the answer or, on screen while there is none yet, of the last one."""
    scene = context.scene
    if not scene.combined:
        return None
    solutions = scene.combined.outdated if context.on_screen else ()
    if optimum := scene.combined.optimum:
        solutions = tuple(part.solution for part in optimum.optima)
    if not solutions:
        return None
    return region_map(scene.combined.voting, solutions, scene.projection, context.viewport)


def regions(context: PaintContext) -> None:
    scene = context.scene
    if scene.combined_optimum and scene.shows(Overlay.SIDES) and (found := _regions(context)):
        for index, outlines in found.regions.items():
            context.painter.fill_region(outlines, on_paper(CLASSES[index], 0.12))
        hatch(context.painter, found.ties)


def hatch(painter: Painter, outlines: list[Floats]) -> None:
    """Slanting lines, which mark a tie."""
    if not outlines:
        return
    corners = np.vstack(outlines)
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    sums = _HATCH * np.arange((left + top) // _HATCH, (right + bottom) / _HATCH)  # x + y on a line
    ends = np.column_stack(np.broadcast_arrays(sums - top, top, sums - bottom, bottom))
    with painter.clipped_to(outlines):
        painter.segments(ends, Stroke(MUTED, 1))


def borders(context: PaintContext) -> None:
    scene = context.scene
    if scene.combined and scene.shows(Overlay.BOUNDARY) and (found := _regions(context)):
        for border in found.borders:
            context.painter.line(border, Stroke(INK if scene.combined_optimum else FAINT, 1.6))
            context.labels.avoid_line(border)


def pairs(context: PaintContext) -> None:
    """The boundary of each two-class problem, in full."""
    scene = context.scene
    if not (scene.combined and shows_regions(scene.projection)):
        return
    parts = scene.combined.needed
    for part in parts:
        name = messages.pair_name(part.task) if len(parts) <= _MOST_NAMED else ""
        if part.optimum:
            level_set(context, part.optimum.score_function, 0, Stroke(MUTED, 1.1, DASHED), name)


def rings(context: PaintContext) -> None:
    if context.scene.combined and context.scene.shows(Overlay.RINGS):
        radius = 1.5 * context.radius + 1.5
        ring = Sprite(Painter.circles, (radius, Stroke(INK, 1)), radius + 1)
        context.mark(ring, context.seen & supporting(context.scene))


def errors(context: PaintContext) -> None:
    if (optimum := context.scene.combined_optimum) and context.scene.shows(Overlay.MARKS):
        radius = max(context.radius, 4.0)
        context.mark(Sprite(crosses, (radius,), 1.5 * radius), context.seen & optimum.wrong)


def can_tie(scene: Scene) -> bool:
    """Whether this view may have a region of ties."""
    voting = scene.combined and scene.combined.voting
    return bool(voting and voting.counts_votes and shows_regions(scene.projection))
