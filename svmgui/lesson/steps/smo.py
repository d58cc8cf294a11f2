"""SMO from λ = 0, on the pairs that the student or the rule picks."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from svmgui.geometry.score_function import ScoreFunction
from svmgui.lesson.charts import thousandths
from svmgui.lesson.controls import Button
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, point
from svmgui.models.dual_point import DualPoint
from svmgui.models.smo import PairStep, worst_pair
from svmgui.models.task import BinaryTask
from svmgui.text.language import tr_noop
from svmgui.text.number_format import Style, numeral
from svmgui.view.view import PLAIN, Overlay, View

# Every step is taken again when a point moves, so their number is limited.
_MOST_STEPS, _LEAST_STEPS = 300, 10
_MOST_WORK = 5_000_000  # steps times coordinates


@dataclass(frozen=True, eq=False)
class Run:
    reached: DualPoint
    objectives: list[float]  # at the start, and after each step

    @property
    def steps(self) -> int:
        return len(self.objectives) - 1

    @cached_property
    def score(self) -> ScoreFunction | None:
        return self.reached.score_function(self.reached.theta0)


@lru_cache(maxsize=1)
def _replayed(task: BinaryTask, pairs: tuple[tuple[int, int], ...]) -> Run:
    """A pair is passed over if one of its points is no longer in the problem."""
    reached, objectives = DualPoint.zero(task), [0.0]
    for rows in map(task.rows, pairs):
        if len(rows) == 2:
            reached = PairStep.of(reached, (rows[0], rows[1])).after
            objectives.append(float(reached.objective))
    return Run(reached, objectives)


def run_of(scene: Scene) -> Run | None:
    return _replayed(scene.task, scene.view.smo_pairs) if scene.optimum else None


def next_step(scene: Scene) -> PairStep | None:
    """On the two selected points, or else on the rule's. None at the optimum."""
    if not (run := run_of(scene)) or not (pair := worst_pair(run.reached)):
        return None
    rows = scene.selected
    return PairStep.of(run.reached, (rows[0], rows[1]) if len(rows) == 2 else pair)


def _steps_left(scene: Scene) -> int:
    most = min(max(_MOST_WORK // scene.task.points.size, _LEAST_STEPS), _MOST_STEPS)
    return max(most - len(scene.view.smo_pairs), 0)


def _values(scene: Scene) -> Values | None:
    run, step = run_of(scene), next_step(scene)
    if not run or not scene.optimum:
        return None
    best = scene.optimum.best.dual_objective
    return {
        "steps": run.steps,
        "curve": thousandths(np.array(run.objectives), 0, float(best)),
        "objective": numeral(run.reached.objective, Style.DECIMALS),
        "best": numeral(best, Style.DECIMALS),
        "next": step and _step_values(scene, step),
        "exhausted": not _steps_left(scene),
    }


def _step_values(scene: Scene, step: PairStep) -> Values:
    before, after = step.before, step.after
    return {
        "pair": [
            point(
                scene,
                row,
                sign=sign,
                before=before.lambdas[row],
                after=after.lambdas[row],
                cap=before.bounds[row] if scene.document.soft else None,
                stops=row == step.stopped_by,
            )
            for row, sign in zip(step.rows, step.signs, strict=True)
        ],
        "chosen": len(scene.selected) == 2,
        "slope": step.slope,
        "curvature": step.curvature,
        "peak": None if math.isinf(step.peak) else step.peak,
        "size": 0.0 if math.isinf(step.size) else step.size,
        "rooms": [None if math.isinf(r := min(step.rooms(way))) else r for way in (-1, 1)],
    }


def _advanced(scene: Scene, step: PairStep | None, count: int) -> View:
    """After that step, the rule picks the others."""
    pairs = list(scene.view.smo_pairs)
    for _ in range(min(count, _steps_left(scene))):
        if step:
            first, second = scene.task.ids[list(step.rows)].tolist()
            pairs.append((first, second))
            pair = worst_pair(step.after)
            step = PairStep.of(step.after, pair) if pair else None
    return replace(scene.view, smo_pairs=tuple(pairs), selection=frozenset())


def _can_step(scene: Scene) -> object:
    return next_step(scene) and _steps_left(scene)


_CONTROLS = (
    Button(tr_noop("Take this step"), lambda s: _advanced(s, next_step(s), 1), _can_step),
    Button(tr_noop("Take 10 steps"), lambda s: _advanced(s, next_step(s), 10), _can_step),
    Button(
        tr_noop("Back to λ = 0"),
        lambda s: replace(s.view, smo_pairs=()),
        lambda s: s.view.smo_pairs,
    ),
)

STEP = Step(
    id="smo",
    chapter=Chapter.BEYOND,
    title=tr_noop("SMO"),
    values=_values,
    result=_values,
    plot=_values,
    overlays=PLAIN | {Overlay.SMO},
    controls=_CONTROLS,
    viewed=lambda scene: run.score if (run := run_of(scene)) else None,
)
