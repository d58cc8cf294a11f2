"""The optimum's rivals under any setting, and the margin by which it beats them."""

from dataclasses import replace

import numpy as np

from svmgui.exact_math import Floats, Number, square_root
from svmgui.geometry.hulls import least_mix
from svmgui.geometry.margin_view import perpendicular, principal_direction
from svmgui.geometry.rivals import Rival, rivals
from svmgui.models.kernel_plane import KernelPlane
from svmgui.models.optimum import Optimum


def margin(optimum: Optimum, distances: Floats) -> float:
    """Of a boundary at those signed distances from the points. The optimum's is the largest.

    Under a hard margin it is the least distance. Under a soft one it is the mean of the least
    few, in which no point weighs more than Cᵢ/Σλ.
    """
    caps = np.full(len(distances), optimum.task.bounds / optimum.solution.lambdas.sum())
    rows, weights = least_mix(distances, caps)
    return float(weights @ distances[rows])


def widest_margin(optimum: Optimum) -> Number:
    """‖θ‖/Σλ, which under a hard margin is 1/‖θ‖."""
    return square_root(optimum.norm_squared) / (2 * optimum.class_total)


def rivals_of(optimum: Optimum, toward: Floats) -> list[Rival]:
    """With many features they lie in the plane of θ and `toward`; under a kernel, in its own."""
    task, score = optimum.task, optimum.score_function
    if not score:
        return []
    if score.theta is None:
        plane = KernelPlane.of(optimum)
        assert plane
        axes, places, widest = plane.axes, plane.project(task.points), np.array([1.0, 0.0])
        sideways = np.array([0.0, 1.0]) if len(axes) > 1 else None
    else:
        axes, places, widest = (), task.points, score.theta / score.norm
        sideways = _sideways(places, widest, toward)
    # Each point is moved by its slack, so that there is a gap for the rivals to pass through.
    slack = np.maximum(1 - optimum.margins.astype(float), 0)
    parted = places + np.outer(task.labels * slack / score.norm, widest)
    return [
        replace(
            rival,
            margin=margin(optimum, task.labels * (places @ rival.normal - rival.offset)),
            axes=axes,
        )
        for rival in rivals(parted, task.labels, widest, sideways)
    ]


def _sideways(points: Floats, widest: Floats, toward: Floats) -> Floats | None:
    if len(widest) <= 2:
        return np.array([-widest[1], widest[0]]) if len(widest) == 2 else None
    sideways = perpendicular(toward, widest)
    return principal_direction(points, widest) if sideways is None else sideways
