"""The kernel trick's picture: the points, lifted off the canvas, in a cube about the origin.

Where φ has few enough dimensions, they are lifted to φ(x). Otherwise their height is the score.
The picture has no viewpoint. For one feature it lies in the plane of the first and third axes.
"""

from collections.abc import Callable

import numpy as np

from svmgui.exact_math import Floats
from svmgui.geometry.margin_view import KernelMarginView, LinearMarginView
from svmgui.geometry.projection import AffineProjection
from svmgui.geometry.score_function import ScoreFunction
from svmgui.lesson import lifted_shapes as shapes
from svmgui.lesson.lifted_shapes import FLOOR, SAMPLES, LiftedScene, Morph, X, Y, Z
from svmgui.lesson.mapped_scene import mapped_scene
from svmgui.lesson.scene import Scene
from svmgui.models import lifting

# φ bends the plane into a cone round (1, 0, 1). These columns are axes in which it opens upward.
_CONE_UPRIGHT = np.array([(0, -1, 1), (np.sqrt(2), 0, 0), (0, 1, 1)]) / np.sqrt(2)
_HALF_SIZE = np.array([1.15, 1.15, 0.62])  # of the box that the picture fills
_FLAT_HALF_SIZE = np.array([1.5, 0.85])  # the same for one feature, which is never turned
_RAMP_TURN = 1.0  # over a margin view the sheet is a ramp, which would first be seen edge-on


def lifted_scene(scene: Scene) -> LiftedScene | None:
    """None if there is nothing to lift."""
    if not scene.last_frame:
        return None
    if lifting.is_short_map(scene.document.kernel):
        return mapped_scene(scene)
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


def _graph(scene: Scene) -> lifting.Lift:
    """A place of the canvas ↦ (that place, its height). Height 0 is the boundary of f."""
    has_boundary = bump_row(scene) is None and scene.score_function
    return lifting.Lift(
        lambda places: np.column_stack(
            [places, shapes.height_on_plane(scene, _height(scene), places)]
        ),
        Z if has_boundary else None,
    )


def _from_number_line(scene: Scene) -> LiftedScene:
    points = scene.task.points
    middle, radius = (points.min() + points.max()) / 2, 0.58 * float(np.ptp(points)) or 1.0
    samples = middle + radius * np.linspace(-1, 1, 4 * SAMPLES)[:, None]
    line = np.sort(np.vstack([samples, points[:SAMPLES]]), axis=0)  # a bump may be very narrow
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
    centre, half = shapes.extent(np.vstack([lifted, sheet]))

    def drawn(places: Floats) -> Floats:
        return np.asarray(np.insert((places - centre) / half * _FLAT_HALF_SIZE, 1, 0, axis=1))

    def morph(xs: Floats, places: Floats) -> Morph:
        return Morph((xs - middle) / radius * _FLAT_HALF_SIZE[0] * X + FLOOR * Z, drawn(places))

    ends = (
        None if lift.normal is None else shapes.line_in_box(lift.normal, lift.offset, centre, half)
    )
    return LiftedScene(
        morph(points, lifted),
        morph(line, sheet),
        morph(line[:0], sheet[:0]),
        None if ends is None else drawn(ends),
        {"x₁": X},
        {"x₁": X, "x₁²" if parabola else "f": Z},
    )


def _from_plane(scene: Scene) -> LiftedScene:
    document, places = scene.document, scene.places
    middle, radii = shapes.disc_round(places, circular=document.dimension == 2)
    net = middle + radii * shapes.net()
    if cone := lifting.can_draw_features(document.kernel, document.dimension):
        lift = lifting.into_features(document.kernel, scene.optimum)
        lifted, sheet = lift.place(places), _skipping_gaps(lift.place, net)
    else:
        lift = _graph(scene)
        lifted = np.column_stack([places, _height(scene)(scene.task.points).astype(float)])
        sheet = _skipping_gaps(lift.place, net)
        _cut_off_peaks(sheet, lifted)
    upright = _CONE_UPRIGHT if cone else np.eye(3)
    centre, half = shapes.extent(np.vstack([lifted, sheet]) @ upright)
    turn = upright * (_HALF_SIZE[0] / half.max() if cone else _HALF_SIZE / half)
    centre = upright @ centre

    def morph(flat: Floats, raised: Floats) -> Morph:
        floor = np.insert(_HALF_SIZE[:2] * (flat - middle) / radii, 2, FLOOR, axis=1)
        return Morph(floor, (raised - centre) @ turn)

    plane, curve = None, np.empty((0, 2))
    if lift.normal is not None:
        offset = float(lift.normal @ centre) + lift.offset
        plane = shapes.patch(np.linalg.solve(turn, lift.normal), offset)
        curve = shapes.boundary(scene, middle, radii)
    floor_names = shapes.floor_names(scene)
    names = ("x₁²", "√2·x₁x₂", "x₂²") if cone else (*floor_names, "f")
    return LiftedScene(
        morph(places, lifted),
        morph(net, sheet),
        morph(curve, _skipping_gaps(lift.place, curve)),
        plane,
        dict(zip(floor_names, (X, Y), strict=True)),
        dict(zip(names, upright, strict=True)),
        _RAMP_TURN if isinstance(scene.projection, LinearMarginView | KernelMarginView) else 0.0,
    )


def _cut_off_peaks(sheet: Floats, points: Floats) -> None:
    """Drop what is far higher than any point, as a polynomial's edge would flatten the rest."""
    sheet[np.abs(sheet[:, -1]) > 2 * np.abs(points[:, -1]).max()] = np.nan


def _skipping_gaps(lift: Callable[[Floats], Floats], places: Floats) -> Floats:
    whole, lifted = ~np.isnan(places[:, 0]), np.full((len(places), 3), np.nan)
    if whole.any():
        lifted[whole] = lift(places[whole])
    lifted[np.isnan(lifted[:, 2])] = np.nan
    return lifted
