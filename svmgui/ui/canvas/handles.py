"""The things on the canvas, other than points, that can be dragged."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from svmgui.document.document import Document
from svmgui.document.line import nearest_at_level
from svmgui.exact_math import Floats, Point, Vector, all_as_typed
from svmgui.geometry.projection import AffineProjection, NumberLine
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.models import student_edits
from svmgui.text.language import tr
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.viewport import Viewport
from svmgui.view.view import Overlay

ARM = 84.0  # pixels from the line to the handle that turns it
_MAGNET = 7.0  # pixels


@dataclass(frozen=True, eq=False)
class Handle:
    at: Floats
    hint: str
    dragged: Callable[[Floats], Document]  # to a pixel


def locate(scene: Scene, viewport: Viewport, pixel: Floats, start: Point | None = None) -> Point:
    """The point, in short decimals, that a pixel stands for. It may be `start`, moved there."""
    projection = scene.projection
    assert isinstance(projection, AffineProjection), "only these let anything be placed"
    steps = viewport.steps(scene.view.snap and projection.axes_are_features)
    across, up = viewport.to_data(pixel).tolist()
    return projection.locate((across, up), steps, start)


def handles(scene: Scene, viewport: Viewport) -> dict[str, Handle]:
    document, plane, found = scene.document, scene.projection, {}
    if not isinstance(plane, AffineProjection):
        return {}
    if scene.shows(Overlay.PROBE) and (scene.model or scene.combined_optimum):
        found["probe"] = Handle(
            viewport.to_pixels(plane.project(document.query)),
            tr("Drag: move the query point"),
            lambda pixel: replace(document, query=locate(scene, viewport, pixel, document.query)),
        )
    mine = scene.student_line
    if not mine or isinstance(plane, TurnedView):
        return found
    if scene.shows(Overlay.CROSSING) and plane.is_faithful(mine.score_function):
        start = document.crossing
        found["crossing"] = Handle(
            viewport.to_pixels(plane.project(mine.crossing[0])),
            tr("Drag: slide x⁻ along the minus-plane"),
            lambda pixel: replace(document, crossing=locate(scene, viewport, pixel, start)),
        )
    return found | _line_handles(scene, viewport, plane)


def _line_handles(scene: Scene, viewport: Viewport, plane: AffineProjection) -> dict[str, Handle]:
    if not (pivot := _pivot(scene, viewport, plane)):
        return {}
    analysis, snap = scene.analysis, scene.view.snap
    magnet = _MAGNET / viewport.scale[0] if snap else 0.0
    at, start = viewport.to_pixels(plane.project(pivot)), tuple(map(float, pivot))

    def slid(pixel: Floats) -> Document:
        return student_edits.slide(analysis, locate(scene, viewport, pixel, start), magnet)

    def turned(pixel: Floats) -> Document:
        return student_edits.turn(analysis, plane, pivot, tuple(viewport.to_data(pixel)), snap)

    if isinstance(plane, NumberLine):  # above the points; there is no other way to turn
        return {
            "shift": Handle(
                at - (0, ARM / 2),
                tr("Drag: shift your {hyperplane}", hyperplane=scene.hyperplane),
                slid,
            )
        }
    arm = ARM * viewport.direction(plane.project_vector(scene.document.line.theta))
    return {
        "shift": Handle(at, tr("Drag: shift your {hyperplane}", hyperplane=scene.hyperplane), slid),
        "turn": Handle(
            at + arm, tr("Drag: turn your {hyperplane}", hyperplane=scene.hyperplane), turned
        ),
    }


def _pivot(scene: Scene, viewport: Viewport, plane: AffineProjection) -> Vector | None:
    """The line's anchor or, if that is not drawn on the line in view, a point that is."""
    line, score = scene.document.line, scene.analysis.student_model.score_function
    field = Field.of(score, plane, viewport)
    if field and field.faithful and viewport.holds(viewport.to_pixels(plane.project(line.anchor))):
        return line.anchor
    if not field or (middle := field.along_boundary(0.5)) is None:
        return None
    steps = viewport.steps(snap=plane.axes_are_features)
    near = plane.locate(tuple(viewport.to_data(middle).tolist()), steps)
    return nearest_at_level(tuple(all_as_typed(near)), line.theta, line.theta0)
