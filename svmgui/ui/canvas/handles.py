"""The things on the canvas, other than points, that can be dragged."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from svmgui.document.document import Document
from svmgui.document.line import Vector, project
from svmgui.exact_math import Floats, all_as_typed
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


def handles(scene: Scene, viewport: Viewport) -> dict[str, Handle]:
    document, analysis, snap = scene.document, scene.analysis, scene.view.snap
    found = {}
    if scene.shows(Overlay.PROBE) and scene.model:
        found["probe"] = Handle(
            viewport.to_pixels(document.query),
            tr("Drag: move the query point"),
            lambda pixel: replace(document, query=viewport.place(pixel, snap)),
        )
    if scene.student_model and scene.shows(Overlay.CROSSING):
        found["crossing"] = Handle(
            viewport.to_pixels(scene.student_model.crossing[0]),
            tr("Drag: slide x⁻ along the minus-plane"),
            lambda pixel: replace(document, crossing=viewport.place(pixel, snap)),
        )
    if scene.student_model and (pivot := _pivot(scene, viewport)):
        magnet = _MAGNET / viewport.scale[0] if snap else 0.0
        at = viewport.to_pixels(pivot)
        found["shift"] = Handle(
            at,
            tr("Drag: shift your line"),
            lambda pixel: student_edits.slide(analysis, viewport.place(pixel, snap), magnet),
        )
        found["turn"] = Handle(
            at + ARM * viewport.direction(document.line.theta),
            tr("Drag: turn your line"),
            lambda pixel: student_edits.turn(analysis, pivot, tuple(viewport.to_data(pixel)), snap),
        )
    return found


def _pivot(scene: Scene, viewport: Viewport) -> Vector | None:
    """The line's anchor or, if that is out of view, a point of the line that is in view."""
    line = scene.document.line
    if viewport.holds(viewport.to_pixels(line.anchor)):
        return line.anchor
    middle = Field(scene.analysis.student_model, viewport).along_boundary(0.5)
    if middle is None:
        return None
    x1, x2 = all_as_typed(viewport.place(np.asarray(middle), snap=True))
    return project((x1, x2), line.theta, line.theta0)
