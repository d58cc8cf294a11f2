"""The dual of two points alone, which one derivative solves."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from svmgui.exact_math import Integers, Number
from svmgui.geometry.score_function import ScoreFunction
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, point, shortened
from svmgui.models.analysis import Analysis
from svmgui.models.dual_point import DualPoint
from svmgui.models.smo import PairStep, Rows, worst_pair
from svmgui.text.language import tr_noop
from svmgui.view.view import PLAIN, Overlay

_MOST_COMPARED = 200  # points of each class, in the search for the nearest pair


@dataclass(frozen=True, eq=False)
class PairAnswer:
    step: PairStep  # from λ = 0, with the point of class +1 first
    whole: bool  # it is the answer for all the points
    theta0: Number
    score: ScoreFunction | None


def _candidates(analysis: Analysis, selected: tuple[int, ...], label: int) -> Integers:
    """The selected points of that class, or else all. Of many, those that matter most."""
    labels = analysis.task.labels
    chosen = [row for row in selected if labels[row] == label]
    rows = np.array(chosen) if chosen else np.flatnonzero(labels == label)
    if len(rows) <= _MOST_COMPARED:
        return rows
    if analysis.optimum:
        rank = analysis.optimum.margins
    else:
        assert analysis.overlap
        rank = -analysis.overlap.weights
    return rows[rank[rows].argsort(kind="stable")[:_MOST_COMPARED]]


def _nearest_pair(analysis: Analysis, selected: tuple[int, ...]) -> Rows:
    """In the kernel's space. Two points in one place are taken only if there are no others."""
    task, document = analysis.task, analysis.document
    plus, minus = (_candidates(analysis, selected, label) for label in (1, -1))
    points = task.points[np.concatenate([plus, minus])]
    points = points - points[0] if document.linear else points
    gram = document.kernel(points, points)
    squares = (gram.diagonal()[:, None] + gram.diagonal() - 2 * gram)[: len(plus), len(plus) :]
    i, k = np.unravel_index(np.where(squares > 0, squares, np.inf).argmin(), squares.shape)
    return int(plus[i]), int(minus[k])


@lru_cache(maxsize=1)
def _answer(analysis: Analysis, selected: tuple[int, ...]) -> PairAnswer:
    step = PairStep.of(DualPoint.zero(analysis.task), _nearest_pair(analysis, selected))
    found = step.after
    whole = worst_pair(found) is None
    theta0 = found.theta0 if whole else found.best_theta0(np.array(step.rows))
    return PairAnswer(step, whole, theta0, found.score_function(theta0))


def pair_answer(scene: Scene) -> PairAnswer | None:
    if not (scene.optimum or scene.analysis.overlap):
        return None
    return _answer(scene.analysis, tuple(scene.selected))


def _values(scene: Scene) -> Values | None:
    if not (answer := pair_answer(scene)):
        return None
    step, found, x = answer.step, answer.step.after, scene.task.x
    plus, minus = step.rows
    margins = found.y * (found.products + answer.theta0)
    others = np.delete(np.arange(len(margins)), step.rows)
    worst = None if answer.whole or not len(others) else int(others[margins[others].argmin()])
    apart = x[plus] - x[minus] if scene.document.linear else None
    return {
        "pair": [point(scene, row) for row in step.rows],
        "apart": None if apart is None else shortened(apart),
        "theta": None if apart is None else shortened(found.lambdas[plus] * apart),
        "theta0": answer.theta0,
        "square": step.curvature,
        "peak": None if math.isinf(step.peak) else step.peak,
        "cap": min(step.rooms()) if scene.document.soft else None,
        "weight": None if math.isinf(step.size) else step.size,
        "clipped": step.stopped_by is not None,
        "objective": found.objective,
        "best": scene.optimum.best.dual_objective if scene.optimum else None,
        "whole": answer.whole,
        "worst": None if worst is None else point(scene, worst, margin=margins[worst]),
    }


STEP = Step(
    id="two-points",
    chapter=Chapter.DUAL,
    title=tr_noop("Two-point dual"),
    values=_values,
    plot=_values,
    overlays=PLAIN | {Overlay.TWO_POINTS},
    viewed=lambda scene: answer.score if (answer := pair_answer(scene)) else None,
    example="two-points",
)
