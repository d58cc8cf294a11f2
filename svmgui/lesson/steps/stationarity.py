"""The Lagrangian's derivatives: θ = Σλᵢyᵢxᵢ and Σλᵢyᵢ = 0."""

import math
from dataclasses import replace
from fractions import Fraction

import numpy as np

from svmgui.exact_math import Floats
from svmgui.geometry.projection import AffineProjection
from svmgui.lesson import controls
from svmgui.lesson.controls import MOST_SLIDERS, Sliders, Toggle
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, heaviest, point, shortened, weighted
from svmgui.models import student_edits
from svmgui.models.kernel_plane import KernelPlane
from svmgui.models.kernel_student_model import KernelStudentModel
from svmgui.models.student_model import StudentAnswer, StudentModel
from svmgui.text.language import tr_noop
from svmgui.view.view import LINE, Flag, Overlay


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


def _tested(scene: Scene) -> StudentAnswer | None:
    """The student's θ and λ, or else the optimum's, to be put to the same tests."""
    optimum = scene.optimum
    if scene.student_model or not optimum:
        return scene.student_model
    document = student_edits.rescale(student_edits.adopt_lambdas(scene.analysis), Fraction(1))
    task = scene.analysis.of(document).task
    if optimum.theta is None:
        return KernelStudentModel.scaled_optimum(task, optimum)
    return StudentModel(task, replace(document.line, normal=optimum.theta))


def _values(scene: Scene) -> Values | None:
    if not (mine := _tested(scene)) or not scene.model or not len(scene.task):
        return None
    task, support = scene.task, mine.support
    theta, places = _drawn(scene, mine)
    arrows = (mine.lambdas[support].astype(float) * task.labels[support])[:, None] * places
    rows = sorted(heaviest(scene, mine, MOST_SLIDERS), key=lambda row: -task.y[row])
    return (classifier(scene.model) | weighted(scene, mine)) | {
        "own": scene.student_model is not None,
        "arrows": [point(scene, i, by=arrows[support.searchsorted(i)].tolist()) for i in rows],
        "more-arrows": len(support) > len(rows),
        "drawn-theta": theta.tolist(),
        "drawn-pull": arrows.sum(axis=0).tolist(),
        "pull": shortened(mine.weighted_sum) if isinstance(mine, StudentModel) else None,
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
    optimum_first=True,
    controls=(
        Toggle(tr_noop("Try your own"), Flag.MINE),
        controls.LAMBDAS,
        Sliders(lambda scene: controls.SCALE.of(scene) if scene.student_model else []),
        controls.BEST_LINE,
        controls.BEST_LAMBDAS,
    ),
    kernel_subject=Subject.SCALED_OPTIMUM,
)
