"""The Lagrangian's derivatives: θ = Σλᵢyᵢxᵢ and Σλᵢyᵢ = 0."""

from svmgui.geometry.projection import AffineProjection
from svmgui.lesson import controls
from svmgui.lesson.controls import MOST_SLIDERS
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, heaviest, point, shortened, weighted
from svmgui.text.language import tr_noop
from svmgui.view.view import LINE, Overlay


def _values(scene: Scene) -> Values | None:
    if not len(scene.task):
        return None
    mine, task, plane = scene.analysis.student_model, scene.task, scene.projection
    assert isinstance(plane, AffineProjection), "every view of a linear classifier is"

    def arrow(row: int) -> Values:
        vector = float(mine.lambdas[row]) * task.labels[row] * task.points[row]
        return point(scene, row, by=plane.project_vector(vector).tolist())

    rows = sorted(heaviest(scene, mine, MOST_SLIDERS), key=lambda row: -task.y[row])
    return (classifier(mine) | weighted(scene, mine)) | {
        "arrows": [arrow(row) for row in rows],
        "more-arrows": len(mine.support) > len(rows),
        "drawn-theta": plane.project_vector(mine.theta).tolist(),
        "drawn-pull": plane.project_vector(mine.weighted_sum).tolist(),
        "pull": shortened(mine.weighted_sum),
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
    linear_only=True,
)
