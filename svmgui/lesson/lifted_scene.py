"""The kernel trick's picture: the points, lifted off the canvas, in a cube about the origin.

Where φ has few enough dimensions, they are lifted to φ(x). Otherwise their height is the score.
The picture has no viewpoint. For one feature it lies in the plane of the first and third axes.
"""

from collections.abc import Callable
from dataclasses import dataclass

import contourpy
import numpy as np

from svmgui.exact_math import Floats
from svmgui.geometry.margin_view import KernelMarginView, LinearMarginView
from svmgui.geometry.projection import AffineProjection, FeaturePair
from svmgui.geometry.score_function import ScoreFunction
from svmgui.lesson.scene import Scene
from svmgui.models import lifting
from svmgui.text.language import tr
from svmgui.text.number_format import subscript

_RINGS, _SPOKES, _SAMPLES = 8, 24, 73
# φ bends the plane into a cone round (1, 0, 1). These columns are axes in which it opens upward.
_CONE_UPRIGHT = np.array([(0, -1, 1), (np.sqrt(2), 0, 0), (0, 1, 1)]) / np.sqrt(2)
_FLOOR = -0.55  # the height of the plane that the points rise from
_HALF_SIZE = np.array([1.15, 1.15, 0.62])  # of the box that the picture fills
_FLAT_HALF_SIZE = np.array([1.5, 0.85])  # the same for one feature, which is never turned
_RAMP_TURN = 1.0  # over a margin view the sheet is a ramp, which would first be seen edge-on
_X, _Y, _Z = np.eye(3)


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

    @property
    def can_turn(self) -> bool:
        return len(self.lifted_axes) == 3


def lifted_scene(scene: Scene) -> LiftedScene | None:
    """None if there is nothing to lift."""
    if not scene.last_frame:
        return None
    return _from_number_line(scene) if scene.document.dimension == 1 else _from_plane(scene)


def bump_row(scene: Scene) -> int | None:
    """The selected support vector, whose term of f is shown alone."""
    optimum = scene.optimum
    return next((row for row in scene.selected if optimum and optimum.lambdas[row]), None)


def sheet_kind(scene: Scene) -> str:
    """For three or more features: whether the sheet is "flat", a "slice", or "missing"."""
    view = scene.projection
    if isinstance(view, LinearMarginView | KernelMarginView) and view.is_faithful(_height(scene)):
        return "flat"
    return "slice" if isinstance(view, AffineProjection) else "missing"


def _height(scene: Scene) -> ScoreFunction:
    """The selected bump, or else f."""
    optimum, row = scene.optimum, bump_row(scene)
    assert optimum
    if row is not None:
        return lifting.Bump(optimum, row).score_function
    return optimum.score_function or ScoreFunction(optimum.solution, 0.0)


def _height_on_plane(scene: Scene, places: Floats) -> Floats:
    """The height over places of the canvas; NaN where the view does not determine it."""
    view, height = scene.projection, _height(scene)
    if isinstance(view, AffineProjection):
        return np.asarray(height(view.origin + places @ view.inverse), dtype=float)
    return np.asarray(places[:, 0] * (height.norm if view.is_faithful(height) else np.nan))


def _graph(scene: Scene) -> lifting.Lift:
    """A place of the canvas ↦ (that place, its height). Height 0 is the boundary of f."""
    has_boundary = bump_row(scene) is None and scene.score_function
    return lifting.Lift(
        lambda places: np.column_stack([places, _height_on_plane(scene, places)]),
        _Z if has_boundary else None,
    )


def _from_number_line(scene: Scene) -> LiftedScene:
    points = scene.task.points
    middle, radius = (points.min() + points.max()) / 2, 0.58 * float(np.ptp(points)) or 1.0
    samples = middle + radius * np.linspace(-1, 1, 4 * _SAMPLES)[:, None]
    line = np.sort(np.vstack([samples, points[:_SAMPLES]]), axis=0)  # a bump may be very narrow
    if parabola := lifting.can_draw_features(scene.document.kernel, 1):
        lift = lifting.onto_parabola(scene.optimum)
    else:
        height, level = _height(scene), _graph(scene).normal
        lift = lifting.Lift(
            lambda xs: np.column_stack([xs, height(xs).astype(float)]),
            None if level is None else level[1:],
        )
    lifted, sheet = lift.place(points), lift.place(line)
    if not parabola:
        _cut_off_peaks(sheet, lifted)
    centre, half = _extent(np.vstack([lifted, sheet]))

    def drawn(places: Floats) -> Floats:
        return np.asarray(np.insert((places - centre) / half * _FLAT_HALF_SIZE, 1, 0, axis=1))

    def morph(xs: Floats, places: Floats) -> Morph:
        return Morph((xs - middle) / radius * _FLAT_HALF_SIZE[0] * _X + _FLOOR * _Z, drawn(places))

    ends = None if lift.normal is None else _line_in_box(lift.normal, lift.offset, centre, half)
    return LiftedScene(
        morph(points, lifted),
        morph(line, sheet),
        morph(line[:0], sheet[:0]),
        None if ends is None else drawn(ends),
        {"x₁": _X},
        {"x₁": _X, "x₁²" if parabola else "f": _Z},
    )


def _from_plane(scene: Scene) -> LiftedScene:
    document, places = scene.document, scene.places
    middle, radii = _disc_round(places, circular=document.dimension == 2)
    net = middle + radii * _net()
    if cone := lifting.can_draw_features(document.kernel, document.dimension):
        lift = lifting.into_features(document.kernel, scene.optimum)
        lifted, sheet = lift.place(places), _skipping_gaps(lift.place, net)
    else:
        lift = _graph(scene)
        lifted = np.column_stack([places, _height(scene)(scene.task.points).astype(float)])
        sheet = _skipping_gaps(lift.place, net)
        _cut_off_peaks(sheet, lifted)
    upright = _CONE_UPRIGHT if cone else np.eye(3)
    centre, half = _extent(np.vstack([lifted, sheet]) @ upright)
    turn = upright * (_HALF_SIZE[0] / half.max() if cone else _HALF_SIZE / half)
    centre = upright @ centre

    def morph(flat: Floats, raised: Floats) -> Morph:
        floor = np.insert(_HALF_SIZE[:2] * (flat - middle) / radii, 2, _FLOOR, axis=1)
        return Morph(floor, (raised - centre) @ turn)

    plane, curve = None, np.empty((0, 2))
    if lift.normal is not None:
        offset = float(lift.normal @ centre) + lift.offset
        plane = _patch(np.linalg.solve(turn, lift.normal), offset)
        curve = _boundary(scene, middle, radii)
    floor_names = _floor_names(scene)
    names = ("x₁²", "√2·x₁x₂", "x₂²") if cone else (*floor_names, "f")
    return LiftedScene(
        morph(places, lifted),
        morph(net, sheet),
        morph(curve, _skipping_gaps(lift.place, curve)),
        plane,
        dict(zip(floor_names, (_X, _Y), strict=True)),
        dict(zip(names, upright, strict=True)),
        _RAMP_TURN if isinstance(scene.projection, LinearMarginView | KernelMarginView) else 0.0,
    )


def _floor_names(scene: Scene) -> list[str]:
    if isinstance(scene.projection, FeaturePair):
        return [f"x{subscript(k + 1)}" for k in scene.projection.features]
    return [tr("across"), tr("up")]


def _extent(places: Floats) -> tuple[Floats, Floats]:
    """The centre of the box round the places, and half its sides, none of which is 0."""
    low, high = np.nanmin(places, axis=0), np.nanmax(places, axis=0)
    return (low + high) / 2, np.where(high > low, (high - low) / 2, 1.0)


def _disc_round(places: Floats, circular: bool) -> tuple[Floats, Floats]:
    """The centre and the two radii of an ellipse that holds the places."""
    middle, half = _extent(places)
    shape = np.ones(2) if circular else half
    return middle, shape * (1.08 * float(np.hypot(*((places - middle) / shape).T).max()) or 1.0)


def _cut_off_peaks(sheet: Floats, points: Floats) -> None:
    """Drop what is far higher than any point, as a polynomial's edge would flatten the rest."""
    sheet[np.abs(sheet[:, -1]) > 2 * np.abs(points[:, -1]).max()] = np.nan


def _skipping_gaps(lift: Callable[[Floats], Floats], places: Floats) -> Floats:
    whole, lifted = ~np.isnan(places[:, 0]), np.full((len(places), 3), np.nan)
    if whole.any():
        lifted[whole] = lift(places[whole])
    lifted[np.isnan(lifted[:, 2])] = np.nan
    return lifted


def _joined(lines: list[Floats]) -> Floats:
    return np.vstack([np.empty((0, 2)), *(np.vstack([line, [np.nan] * 2]) for line in lines)])


def _net() -> Floats:
    """Rings and spokes over the unit disc."""
    turn = np.linspace(0, 2 * np.pi, _SAMPLES)
    circle = np.column_stack([np.cos(turn), np.sin(turn)])
    rings = [circle * k / _RINGS for k in range(1, _RINGS + 1)]
    ends = circle[: -1 : (_SAMPLES - 1) // _SPOKES]
    return _joined(rings + [np.outer(np.linspace(0, 1, 30), end) for end in ends])


def _boundary(scene: Scene, middle: Floats, radii: Floats) -> Floats:
    assert scene.score_function
    steps = np.linspace(-1, 1, 2 * _SAMPLES if scene.document.dimension == 2 else _SAMPLES)
    xs, ys = middle[:, None] + np.outer(radii, steps)
    scores = scene.projection.scores_on_grid(scene.score_function, xs, ys)
    if scores is None:  # the canvas draws surfaces in space, and has no contours of its own
        grid = np.stack(np.meshgrid(xs, ys), axis=-1)
        scores = _height_on_plane(scene, grid.reshape(-1, 2)).reshape(grid.shape[:2])
    inside = np.ma.masked_array(scores, np.hypot(*np.meshgrid(steps, steps)) > 1)
    return _joined([np.asarray(c) for c in contourpy.contour_generator(xs, ys, inside).lines(0)])


def _line_in_box(normal: Floats, offset: float, centre: Floats, half: Floats) -> Floats | None:
    """The ends of the line normal·p + offset = 0 in a box; None if it misses the box."""
    xs, ys = centre[:, None] + np.outer(half, (-1, 1))
    scores = normal[0] * xs + normal[1] * ys[:, None] + offset
    lines = contourpy.contour_generator(xs, ys, scores).lines(0)
    return np.asarray(lines[0])[[0, -1]] if lines else None


def _patch(normal: Floats, offset: float) -> Floats:
    """A square of the plane normal·p + offset = 0, round its point nearest to the origin."""
    across = np.linalg.svd(normal[None])[2][1:]
    corners = np.array([(1, 1), (1, -1), (-1, -1), (-1, 1)]) @ across
    return np.asarray(0.9 * corners - offset * normal / (normal @ normal))
