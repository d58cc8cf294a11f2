"""The layers of the figure, from the bottom up."""

from collections.abc import Callable
from dataclasses import dataclass

from svmgui.text.language import later
from svmgui.ui.canvas.context import Sketch
from svmgui.ui.canvas.layers import (
    axes,
    bump,
    distances,
    held_out,
    highlights,
    hulls,
    legend,
    lines,
    measures,
    multipliers,
    outdated,
    points,
    probe,
    regions,
    replay,
    rivals,
    slack,
)
from svmgui.view.view import Overlay


@dataclass(frozen=True)
class Layer:
    paint: Callable[[Sketch], None]
    overlay: Overlay | None = None  # the switch that hides it
    title: str = ""  # of that switch


PLOT = (
    Layer(regions.sides, Overlay.SIDES, later("Tinted sides")),
    Layer(regions.band, Overlay.BAND, later("Band")),
    Layer(bump.bump, Overlay.BUMP, later("The selected point's bump")),
    Layer(held_out.held_out, Overlay.HELD_OUT, later("Held-out points")),
    Layer(replay.replay, Overlay.REPLAY, later("The solver's boundary so far")),
    Layer(axes.grid, Overlay.GRID, later("Grid")),
    Layer(hulls.hulls, Overlay.HULLS, later("Convex hulls")),
    Layer(hulls.overlap),
    Layer(rivals.rivals, Overlay.RIVALS, later("Other lines and noise")),
    Layer(lines.planes, Overlay.PLANES, later("Plus- and minus-planes")),
    Layer(lines.boundary, Overlay.BOUNDARY, later("Boundary")),
    Layer(outdated.outdated),
    Layer(lines.ghost, Overlay.GHOST, later("Boundary without the selection")),
    Layer(measures.width, Overlay.WIDTH, later("Width")),
    Layer(measures.theta, Overlay.THETA, later("Direction of θ")),
    Layer(measures.origin, Overlay.ORIGIN, later("Distance from the origin")),
    Layer(measures.crossing, Overlay.CROSSING, later("Step between the planes")),
    Layer(distances.feet, Overlay.FEET, later("Geometric margins")),
    Layer(distances.functional, Overlay.FUNCTIONAL, later("Functional margins")),
    Layer(slack.slack, Overlay.SLACK, later("Slack ξ")),
    Layer(probe.links, Overlay.LINKS, later("Links to the query point")),
    Layer(highlights.halos),
    Layer(highlights.picked, Overlay.PICK, later("The point that gives θ₀")),
    Layer(multipliers.rings, Overlay.RINGS, later("Rings on support vectors")),
    Layer(points.plain),
    Layer(points.marked, Overlay.MARKS, later("KKT marks")),
    Layer(held_out.errors),
    Layer(lines.boundary_over_a_crowd),
    Layer(multipliers.lambdas, Overlay.LAMBDAS, later("λ labels")),
    Layer(points.numbers, Overlay.NUMBERS, later("Point numbers")),
    Layer(probe.probe, Overlay.PROBE, later("Query point")),
    Layer(highlights.line_handles),
)

FRAME = (
    Layer(axes.axes),
    Layer(legend.legend, Overlay.LEGEND, later("Legend")),
)
