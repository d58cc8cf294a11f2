"""The layers of the figure, from the bottom up."""

from collections.abc import Callable
from dataclasses import dataclass

from svmgui.text.language import tr_noop
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers import (
    axes,
    bump,
    caption,
    combined,
    comparisons,
    distances,
    held_out,
    highlights,
    hulls,
    legend,
    lines,
    measures,
    multipliers,
    number_line,
    outdated,
    pair_steps,
    points,
    probe,
    regions,
    replay,
    rivals,
    slack,
    space,
    working,
)
from svmgui.view.view import Overlay


@dataclass(frozen=True)
class Layer:
    paint: Callable[[PaintContext], None]
    overlay: Overlay | None = None  # the switch that hides it
    title: str = ""  # of that switch


PLOT = (
    Layer(regions.sides, Overlay.SIDES, tr_noop("Tinted sides")),
    Layer(combined.regions),
    Layer(comparisons.threshold_sides),
    Layer(regions.band, Overlay.BAND, tr_noop("Band")),
    Layer(bump.bump, Overlay.BUMP, tr_noop("The selected point's bump")),
    Layer(held_out.held_out, Overlay.HELD_OUT, tr_noop("Held-out points")),
    Layer(replay.replay, Overlay.REPLAY, tr_noop("The solver's boundary so far")),
    Layer(working.working, Overlay.WORKING, tr_noop("The working so far")),
    Layer(pair_steps.pair_alone, Overlay.TWO_POINTS, tr_noop("The two points' own boundary")),
    Layer(pair_steps.smo_so_far, Overlay.SMO, tr_noop("SMO's boundary so far")),
    Layer(axes.grid, Overlay.GRID, tr_noop("Grid")),
    Layer(space.box),
    Layer(number_line.number_line),
    Layer(points.bystanders),
    Layer(hulls.hulls, Overlay.HULLS, tr_noop("Convex hulls")),
    Layer(hulls.overlap),
    Layer(rivals.rivals, Overlay.RIVALS, tr_noop("Other boundaries and noise")),
    Layer(lines.planes, Overlay.PLANES, tr_noop("Plus- and minus-planes")),
    Layer(lines.boundary, Overlay.BOUNDARY, tr_noop("Boundary")),
    Layer(combined.pairs, Overlay.PAIRS, tr_noop("Each two-class boundary")),
    Layer(combined.borders),
    Layer(comparisons.scalings, Overlay.SCALINGS, tr_noop("Raw and standardised fits")),
    Layer(comparisons.threshold, Overlay.THRESHOLD, tr_noop("Threshold on the score")),
    Layer(comparisons.baselines, Overlay.BASELINES, tr_noop("Other classifiers' boundaries")),
    Layer(outdated.outdated),
    Layer(lines.ghost, Overlay.GHOST, tr_noop("Boundary without the selection")),
    Layer(measures.width, Overlay.WIDTH, tr_noop("Width")),
    Layer(measures.theta, Overlay.THETA, tr_noop("Direction of θ")),
    Layer(measures.origin, Overlay.ORIGIN, tr_noop("Distance from the origin")),
    Layer(measures.crossing, Overlay.CROSSING, tr_noop("Step between the planes")),
    Layer(distances.feet, Overlay.FEET, tr_noop("Geometric margins")),
    Layer(distances.functional, Overlay.FUNCTIONAL, tr_noop("Functional margins")),
    Layer(slack.slack, Overlay.SLACK, tr_noop("Slack ξ")),
    Layer(probe.links, Overlay.LINKS, tr_noop("Links to the query point")),
    Layer(highlights.halos),
    Layer(highlights.picked, Overlay.PICK, tr_noop("The point that gives θ₀")),
    Layer(multipliers.rings, Overlay.RINGS, tr_noop("Rings on support vectors")),
    Layer(combined.rings),
    Layer(points.plain),
    Layer(points.marked, Overlay.MARKS, tr_noop("KKT marks")),
    Layer(held_out.errors),
    Layer(combined.errors),
    Layer(lines.boundary_over_a_crowd),
    Layer(multipliers.lambdas, Overlay.LAMBDAS, tr_noop("λ labels")),
    Layer(points.numbers, Overlay.NUMBERS, tr_noop("Point numbers")),
    Layer(probe.probe, Overlay.PROBE, tr_noop("Query point")),
    Layer(highlights.line_handles),
    Layer(caption.remark),
)

FRAME = (
    Layer(axes.axes),
    Layer(legend.legend, Overlay.LEGEND, tr_noop("Legend")),
)
