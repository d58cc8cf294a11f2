"""The three-dimensional picture of a scene, in a cube about the origin. It has no viewpoint."""

from dataclasses import dataclass

import contourpy
import numpy as np

from svmgui.exact_math import Floats
from svmgui.lesson.scene import Scene
from svmgui.models import lifting

_RINGS, _SPOKES, _SAMPLES = 8, 24, 73
# φ bends the plane into a cone round (1, 0, 1). These columns are axes in which it opens upward.
_CONE_UPRIGHT = np.array([(0, -1, 1), (np.sqrt(2), 0, 0), (0, 1, 1)]) / np.sqrt(2)
_FLOOR = -0.55  # the height of the plane that the points rise from


@dataclass(frozen=True, eq=False)
class Body:
    """The same things at home in the plane and fully lifted. NaN breaks a line."""

    flat: Floats
    lifted: Floats

    def at(self, share: float) -> Floats:
        return (1 - share) * self.flat + share * self.lifted


@dataclass(frozen=True, eq=False)
class LiftedScene:
    points: Body
    sheet: Body  # a net over the plane
    curve: Body  # the boundary
    plane: Floats | None  # four corners
    axes: dict[str, Floats]  # their directions, by name


def lift_of(scene: Scene) -> lifting.Lift | None:
    """φ where it fits in three dimensions; else the graph of a selected bump, or of f."""
    optimum, kernel = scene.optimum, scene.document.kernel
    if lifting.is_square(kernel):
        return lifting.into_features(kernel, optimum) if scene.last_frame else None
    if not optimum:
        return None
    if rows := [row for row in scene.selected if optimum.lambdas[row]]:
        return lifting.onto_graph(
            lifting.Bump(optimum, rows[0]).decision_function, with_plane=False
        )
    return lifting.onto_graph(optimum.solution.decision_function, bool(optimum.norm_squared))


def space(scene: Scene, lift: lifting.Lift) -> LiftedScene:
    points, square = scene.task.points, lifting.is_square(scene.document.kernel)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    radius = 1.08 * float(np.hypot(*(points - middle).T).max()) or 1.0
    sheet = middle + radius * _net()
    extent = np.vstack([lift.place(points), _placed(lift, sheet)])
    if not square:  # a polynomial soars at the edge, and would flatten the points
        tallest = 2 * np.abs(extent[: len(points), 2]).max()
        sheet[np.abs(extent[len(points) :, 2]) > tallest] = np.nan
        extent[np.abs(extent[:, 2]) > tallest] = np.nan
    upright = _CONE_UPRIGHT if square else np.eye(3)
    low, high = np.nanmin(extent @ upright, axis=0), np.nanmax(extent @ upright, axis=0)
    half = np.where(high > low, (high - low) / 2, 1.0)
    turn = upright * (1.15 / half.max() if square else (1.15, 1.15, 0.62) / half)
    centre = upright @ (low + high) / 2

    def body(places: Floats) -> Body:
        flat = np.column_stack([1.15 * (places - middle) / radius, np.full(len(places), _FLOOR)])
        return Body(flat, (_placed(lift, places) - centre) @ turn)

    plane, curve = None, np.empty((0, 2))
    if lift.normal is not None:
        plane = _patch(np.linalg.solve(turn, lift.normal), lift.normal @ centre + lift.offset)
        curve = _boundary(scene, middle, radius)
    names = ("x₁²", "√2·x₁x₂", "x₂²") if square else ("x₁", "x₂", "f")
    axes = dict(zip(names, upright, strict=True))
    return LiftedScene(body(points), body(sheet), body(curve), plane, axes)


def _placed(lift: lifting.Lift, places: Floats) -> Floats:
    whole, lifted = ~np.isnan(places[:, 0]), np.full((len(places), 3), np.nan)
    if whole.any():
        lifted[whole] = lift.place(places[whole])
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


def _boundary(scene: Scene, middle: Floats, radius: float) -> Floats:
    assert scene.optimum
    steps = np.linspace(-1, 1, 2 * _SAMPLES)
    xs, ys = middle[:, None] + radius * steps
    outside = np.hypot(*np.meshgrid(steps, steps)) > 1
    scores = np.ma.masked_array(scene.optimum.solution.scores_on_grid(xs, ys), outside)
    return _joined([np.asarray(c) for c in contourpy.contour_generator(xs, ys, scores).lines(0)])


def _patch(normal: Floats, offset: float) -> Floats:
    """A square of the plane normal·p + offset = 0, round its point nearest to the origin."""
    across = np.linalg.svd(normal[None])[2][1:]
    corners = np.array([(1, 1), (1, -1), (-1, -1), (-1, 1)]) @ across
    return np.asarray(0.9 * corners - offset * normal / (normal @ normal))
