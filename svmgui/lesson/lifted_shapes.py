"""What a picture of lifted points is made of, and the shapes that such pictures share."""

from dataclasses import dataclass

import contourpy
import numpy as np

from svmgui.exact_math import Floats
from svmgui.geometry.projection import AffineProjection, FeaturePair
from svmgui.geometry.score_function import ScoreFunction
from svmgui.lesson.scene import Scene
from svmgui.text.language import tr
from svmgui.text.number_format import subscript

X, Y, Z = np.eye(3)
FLOOR = -0.55  # the height of the plane that the points rise from
SAMPLES = 73
_RINGS, _SPOKES = 8, 24


@dataclass(frozen=True, eq=False)
class Morph:
    """The same places before and after the lift. NaN breaks a line."""

    flat: Floats
    lifted: Floats

    def at(self, share: float) -> Floats:
        return (1 - share) * self.flat + share * self.lifted


@dataclass(frozen=True, eq=False)
class LiftedScene:
    points: Morph
    sheet: Morph  # a net over the plane of the canvas, or the number line
    curve: Morph  # the boundary
    plane: Floats | None  # where f = 0: four corners or, for one feature, the two ends of a line
    flat_axes: dict[str, Floats]  # their directions, by name
    lifted_axes: dict[str, Floats]
    turned_by: float = 0.0  # radians that the camera adds to its angle round the vertical
    margins: tuple[Floats, ...] = ()  # where f = ±1, like a `plane` that is a line
    labels: tuple[str, ...] = ()  # the coordinates of each lifted point, if there are few

    @property
    def can_turn(self) -> bool:
        return len(self.lifted_axes) == 3


def floor_names(scene: Scene) -> list[str]:
    if isinstance(scene.projection, FeaturePair):
        return [f"x{subscript(k + 1)}" for k in scene.projection.features]
    return [tr("across"), tr("up")]


def extent(places: Floats) -> tuple[Floats, Floats]:
    """The centre of the box round the places, and half its sides, none of which is 0."""
    low, high = np.nanmin(places, axis=0), np.nanmax(places, axis=0)
    return (low + high) / 2, np.where(high > low, (high - low) / 2, 1.0)


def disc_round(places: Floats, circular: bool) -> tuple[Floats, Floats]:
    """The centre and the two radii of an ellipse that holds the places."""
    middle, half = extent(places)
    shape = np.ones(2) if circular else half
    return middle, shape * (1.08 * float(np.hypot(*((places - middle) / shape).T).max()) or 1.0)


def _joined(lines: list[Floats]) -> Floats:
    return np.vstack([np.empty((0, 2)), *(np.vstack([line, [np.nan] * 2]) for line in lines)])


def net() -> Floats:
    """Rings and spokes over the unit disc."""
    turn = np.linspace(0, 2 * np.pi, SAMPLES)
    circle = np.column_stack([np.cos(turn), np.sin(turn)])
    rings = [circle * k / _RINGS for k in range(1, _RINGS + 1)]
    ends = circle[: -1 : (SAMPLES - 1) // _SPOKES]
    return _joined(rings + [np.outer(np.linspace(0, 1, 30), end) for end in ends])


def line_in_box(normal: Floats, offset: float, centre: Floats, half: Floats) -> Floats | None:
    """The ends of the line normal·p + offset = 0 in a box; None if it misses the box."""
    xs, ys = centre[:, None] + np.outer(half, (-1, 1))
    scores = normal[0] * xs + normal[1] * ys[:, None] + offset
    lines = contourpy.contour_generator(xs, ys, scores).lines(0)
    return np.asarray(lines[0])[[0, -1]] if lines else None


def patch(normal: Floats, offset: float) -> Floats:
    """A square of the plane normal·p + offset = 0, round its point nearest to the origin."""
    across = np.linalg.svd(normal[None])[2][1:]
    corners = np.array([(1, 1), (1, -1), (-1, -1), (-1, 1)]) @ across
    return np.asarray(0.9 * corners - offset * normal / (normal @ normal))


def height_on_plane(scene: Scene, height: ScoreFunction, places: Floats) -> Floats:
    """The height over places of the canvas; NaN where the view does not determine it."""
    view = scene.projection
    if isinstance(view, AffineProjection):
        return np.asarray(height(view.origin + places @ view.inverse), dtype=float)
    return np.asarray(places[:, 0] * (height.norm if view.is_faithful(height) else np.nan))


def boundary(scene: Scene, middle: Floats, radii: Floats) -> Floats:
    """The curve f = 0 on the canvas, inside that ellipse."""
    assert scene.score_function
    steps = np.linspace(-1, 1, 2 * SAMPLES if scene.document.dimension == 2 else SAMPLES)
    xs, ys = middle[:, None] + np.outer(radii, steps)
    scores = scene.projection.scores_on_grid(scene.score_function, xs, ys)
    if scores is None:  # the canvas draws surfaces in space, and has no contours of its own
        grid = np.stack(np.meshgrid(xs, ys), axis=-1)
        scores = height_on_plane(scene, scene.score_function, grid.reshape(-1, 2)).reshape(
            grid.shape[:2]
        )
    inside = np.ma.masked_array(scores, np.hypot(*np.meshgrid(steps, steps)) > 1)
    return _joined([np.asarray(c) for c in contourpy.contour_generator(xs, ys, inside).lines(0)])
