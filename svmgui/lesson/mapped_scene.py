"""The points under a typed feature map of up to three components, with the flat boundary.

With one or two components the picture lies in the plane of the first and third axes.
"""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.kernels.typed import TypedMap
from svmgui.lesson import lifted_shapes as shapes
from svmgui.lesson.lifted_shapes import LiftedScene, Morph
from svmgui.lesson.scene import Scene
from svmgui.models import lifting, mapping
from svmgui.text.formula.printing import TEXT, written
from svmgui.text.number_format import Style, subscript

_PLANAR_HALF_SIZE = np.array([1.15, 0.0, 0.85])
_SPATIAL_HALF_SIZE = np.array([0.85, 0.85, 0.62])
_AXES = {1: [0], 2: [0, 2], 3: [0, 1, 2]}  # of the picture, by the number of components
_REACH = 1.2  # of the picture, where the points reach 1
_MOST_LABELLED = 8
_LONGEST_NAME = 10  # characters of a component that can name its axis


def mapped_scene(scene: Scene) -> LiftedScene | None:
    """None if there are no points, or if φ is undefined at one."""
    kernel, task = scene.document.kernel, scene.task
    assert isinstance(kernel, TypedMap)
    if not len(task) or kernel.missing_feature(scene.document.dimension):
        return None
    if np.isnan(images := kernel.images(task.points)).any():
        return None
    count = images.shape[1]
    centre, half = shapes.extent(images)
    half[half <= 1e-12 * np.abs(centre)] = 1  # a constant, but for rounding error
    size = _SPATIAL_HALF_SIZE if count == 3 else _PLANAR_HALF_SIZE
    to_picture = np.eye(3)[_AXES[count]] * size / _REACH
    middle, radii = shapes.disc_round(scene.places, circular=scene.document.dimension <= 2)

    def morph(places: Floats, mapped: Floats) -> Morph:
        scaled = (mapped - centre) / half
        scaled[~(np.abs(scaled) <= _REACH).all(axis=1)] = np.nan
        flat = (places - middle) / radii
        if count == 3:
            return Morph(np.insert(flat * size[:2], 2, shapes.FLOOR, axis=1), scaled @ to_picture)
        return Morph(np.insert(flat, 1, 0, axis=1) * size[2], scaled @ to_picture)

    def of_places(places: Floats) -> Morph:
        """Only with one or two features is a place of the canvas a whole point."""
        if scene.document.dimension > 2:
            return morph(places[:0], images[:0])
        mapped = kernel.images(places[:, : scene.document.dimension])
        mapped[np.isnan(places[:, 0])] = np.nan
        return morph(places, mapped)

    net, curve = middle + radii * shapes.net(), np.empty((0, 2))
    if scene.document.dimension == 1:
        net = middle + radii * np.outer(np.linspace(-1.2, 1.2, 300), (1, 0))
    levels: list[Floats | None] = [None]
    lift = lifting.into_features(kernel, scene.optimum)
    if lift.normal is not None:
        normal, offset = lift.normal * half, float(lift.normal @ centre) + lift.offset
        levels = [_level(normal, offset - level, size) for level in (0, 1, -1)]
        if scene.document.dimension == 2 and count == 3:
            curve = shapes.boundary(scene, middle, radii)
    floor = [shapes.X, shapes.Y if count == 3 else shapes.Z][: scene.document.dimension]
    floor_names = ["x₁"] if scene.document.dimension == 1 else shapes.floor_names(scene)
    return LiftedScene(
        morph(scene.places, images),
        of_places(net),
        of_places(curve),
        levels[0],
        dict(zip(floor_names, floor, strict=True)),
        dict(zip(_names(kernel), np.eye(3)[_AXES[count]], strict=True)),
        margins=tuple(ends for ends in levels[1:] if ends is not None and count < 3),
        labels=_coordinates(scene) if len(task) <= _MOST_LABELLED else (),
    )


def _level(normal: Floats, offset: float, size: Floats) -> Floats | None:
    """Where normal·p + offset = 0 in the picture, for p in units of the points' own extent."""
    if len(normal) == 3:
        return shapes.patch(normal * _REACH / size, offset)
    in_plane = np.append(normal, [0.0] * (2 - len(normal)))
    ends = shapes.line_in_box(in_plane, offset, np.zeros(2), np.full(2, _REACH))
    return None if ends is None else np.insert(ends, 1, 0, axis=1) * size / _REACH


def _names(kernel: TypedMap) -> list[str]:
    """The components themselves, if they are short and differ."""
    names = [written(tree, TEXT) for tree in kernel.trees]
    if len(set(names)) == len(names) and max(map(len, names)) <= _LONGEST_NAME:
        return names
    return [f"φ{subscript(k + 1)}" for k in range(len(names))]


def _coordinates(scene: Scene) -> tuple[str, ...]:
    style = Style.MIXED if scene.view.fractions else Style.DECIMALS
    images = mapping.images(scene.task, range(len(scene.task)), style)
    return tuple(mapping.stated(image).removeprefix("= ") for image in images)
