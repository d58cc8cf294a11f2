"""The Lagrangian's derivatives: θ = Σλᵢyᵢxᵢ and Σλᵢyᵢ = 0."""

import math

import numpy as np

from svmgui.exact_math import Floats
from svmgui.geometry.projection import AffineProjection
from svmgui.lesson import controls
from svmgui.lesson.controls import MOST_SLIDERS
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, heaviest, point, shortened, weighted
from svmgui.models.kernel_plane import KernelPlane
from svmgui.models.student_model import StudentAnswer
from svmgui.text.language import tr_noop
from svmgui.view.view import LINE, Overlay


def _drawn(scene: Scene, mine: StudentAnswer) -> tuple[Floats, Floats]:
    """θ, and the φ(x) of each point with a λ, on the plane of the picture."""
    points = scene.task.points[mine.support]
    if mine.theta is not None:
        plane = scene.projection
        assert isinstance(plane, AffineProjection), "every view of a linear classifier is"
        places = np.reshape([plane.project_vector(x) for x in points], (-1, 2))
        return plane.project_vector(mine.theta), places
    lifted = KernelPlane.of(scene.optimum) if scene.optimum and len(points) else None
    theta = np.array([math.sqrt(mine.norm_squared), 0.0])
    return theta, lifted.project(points) if lifted else np.zeros((len(points), 2))


def _values(scene: Scene) -> Values | None:
    if not (mine := scene.student_model) or not len(scene.task):
        return None
    task, line, support = scene.task, scene.student_line, mine.support
    theta, places = _drawn(scene, mine)
    arrows = (mine.lambdas[support].astype(float) * task.labels[support])[:, None] * places
    rows = sorted(heaviest(scene, mine, MOST_SLIDERS), key=lambda row: -task.y[row])
    return (classifier(mine) | weighted(scene, mine)) | {
        "arrows": [point(scene, i, by=arrows[support.searchsorted(i)].tolist()) for i in rows],
        "more-arrows": len(support) > len(rows),
        "drawn-theta": theta.tolist(),
        "drawn-pull": arrows.sum(axis=0).tolist(),
        "pull": line and shortened(line.weighted_sum),
        "mismatch": mine.mismatch,
        "matches": not mine.mismatch,
        "plus": mine.weight(1),
        "minus": mine.weight(-1),
        "balance": mine.balance,
    }


STEP = Step(
    id="stationarity",
    chapter=Chapter.LAGRANGIAN,
    title=tr_noop("Stationarity"),
    values=_values,
    plot=_values,
    overlays=LINE | {Overlay.THETA, Overlay.RINGS, Overlay.LAMBDAS},
    subject=Subject.LINE,
    controls=(controls.LAMBDAS, controls.SCALE, controls.BEST_LINE, controls.BEST_LAMBDAS),
    kernel_subject=Subject.SCALED_OPTIMUM,
)
