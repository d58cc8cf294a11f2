"""The solver's pivots from λ = 0, replayed."""

import math
from fractions import Fraction

import numpy as np

from solver import Pivot
from svmgui.geometry.score_function import ScoreFunction
from svmgui.lesson import controls
from svmgui.lesson.charts import evenly, thousandths
from svmgui.lesson.scene import Animation, BackgroundTask, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.step_tasks import of_problem, waiting
from svmgui.lesson.values import Values, choose, point, remarks, weighted
from svmgui.models import model_selection
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import PLAIN, Overlay

PIVOTS = BackgroundTask(model_selection.pivots, of_problem, drawn_by=Overlay.REPLAY)


def shown_pivot(scene: Scene) -> Pivot | None:
    """None at the start, and at the verified answer."""
    pivots = scene.result_of(PIVOTS) or []
    return pivots[scene.frame - 1] if 0 < scene.frame <= len(pivots) else None


def pivot_score(scene: Scene) -> ScoreFunction | None:
    """The f of the shown pivot's λ, unless it is constant."""
    pivot, task = shown_pivot(scene), scene.task
    if not pivot or np.ptp(pivot.scores) <= 1e-9:
        return None
    signed = pivot.lambdas * task.labels
    if scene.document.linear:
        theta = signed @ (task.points - task.points[0])
        return ScoreFunction(pivot, float(np.linalg.norm(theta)), theta)
    norm = math.sqrt(abs(signed @ pivot.scores))  # θ₀ drops out, as Σλᵢyᵢ = 0
    return ScoreFunction(pivot, norm, support=task.points[signed != 0])


def _values(scene: Scene) -> Values | None:
    optimum, pivots = scene.optimum, scene.result_of(PIVOTS)
    if not optimum:
        return None
    if not pivots:
        return waiting(scene) | {"frame": None, "failed": pivots is not None}
    best, frame = optimum.solution.dual_objective, scene.frame
    rising = np.array([0.0, *(pivot.dual_objective for pivot in pivots)])
    shown = evenly(list(range(len(rising))), 120)
    values: Values = {
        "frame": frame,
        "pivots": len(pivots),
        "best": optimum.best.dual_objective,
        "curve": list(zip(shown, thousandths(rising[shown], 0, best), strict=True)),
        "height": thousandths(rising[[min(frame, len(pivots))]], 0, best)[0],
    }
    if frame > len(pivots):
        return values | weighted(scene, optimum) | remarks(optimum)
    return values | (_pivot(scene, pivots, frame) if frame else {})


def _pivot(scene: Scene, pivots: list[Pivot], frame: int) -> Values:
    pivot, labels = pivots[frame - 1], scene.task.labels
    # At λ = 0 the solver puts the first point on its margin, so f is that point's label.
    before = pivots[frame - 2].scores if frame > 1 else np.full(len(labels), float(labels[0]))
    support = np.flatnonzero(pivot.lambdas).tolist()
    rows = choose(scene, sorted(support, key=lambda r: (r != pivot.entering, -pivot.lambdas[r])))
    bound = pivot.lambdas[pivot.point]
    return {
        "entering": point(
            scene, pivot.entering, margin=float(labels[pivot.entering] * before[pivot.entering])
        ),
        "event": pivot.event.value,
        "changed": point(scene, pivot.point, bound=float(bound) if bound else Fraction(0)),
        "terms": [point(scene, row, weight=float(pivot.lambdas[row])) for row in rows],
        "rest": len(support) - len(rows),
        "objective": pivot.dual_objective,
    }


def _last_pivot(scene: Scene) -> int:
    """After the pivots comes the verified answer."""
    pivots = scene.result_of(PIVOTS)
    return len(pivots) + 1 if pivots else 0


def _pivot_reading(scene: Scene) -> str:
    done = scene.frame == scene.last_frame
    return tr("done") if done else f"{scene.frame} / {scene.last_frame - 1}"


STEP = Step(
    id="solver",
    chapter=Chapter.BEYOND,
    title=tr_noop("The solver"),
    values=_values,
    plot=_values,
    overlays=PLAIN | {Overlay.REPLAY},
    controls=(controls.PLAY, controls.frame_slider(tr_noop("pivot"), _pivot_reading)),
    viewed=pivot_score,
    example="outlier",
    background_tasks=(PIVOTS,),
    animation=Animation(_last_pivot, seconds=25),
)
