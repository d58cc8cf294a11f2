"""The dual problem, and the matrices that state it."""

import itertools
from fractions import Fraction

from svmgui.exact_math import Numbers
from svmgui.kernels.typed import Typed
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import (
    Values,
    charges,
    choose,
    classifier,
    in_turn,
    point,
    remarks,
    weighted,
)
from svmgui.models.analysis import Outcome
from svmgui.text.language import tr_noop
from svmgui.text.number_format import Numeral, Style, numeral

MOST_IN_GRAM = 7
MOST_IN_POLYNOMIAL = 4


def _values(scene: Scene) -> Values | None:
    optimum = scene.optimum
    if not optimum:
        return None
    return (classifier(optimum) | weighted(scene, optimum) | remarks(optimum)) | {
        "sum": optimum.lambdas[optimum.support].sum(),
        "half": optimum.norm_squared / 2,
        "charges": charges(optimum),
        "dual": optimum.best.dual_objective,
    }


def _details(scene: Scene) -> Values | None:
    task = scene.task
    if not len(scene.task) or scene.analysis.outcome in (Outcome.UNVERIFIED, Outcome.TOO_LARGE):
        return None  # the kernel's values may not even fit in a float
    if scene.analysis.fault or (scene.unfinished and isinstance(scene.document.kernel, Typed)):
        return None  # a formula that is no kernel, or has not been checked
    support = scene.optimum.support.tolist() if scene.optimum else []
    everyone = in_turn(scene, range(len(scene.task)))
    rows = choose(scene, dict.fromkeys([*in_turn(scene, support), *everyone]), MOST_IN_GRAM)
    corner = list(range(len(scene.task) if len(scene.task) <= MOST_IN_GRAM else 4))
    in_polynomial = corner if len(scene.task) <= MOST_IN_POLYNOMIAL else support

    def signed_gram(of: list[int]) -> Numbers:
        signed: Numbers = task.gram(of, task.x[of]) * task.y[of] * task.y[of][:, None]
        return signed

    def decimals(matrix: Numbers) -> list[list[Numeral]]:
        return [[numeral(value, Style.DECIMALS) for value in row] for row in matrix]

    polynomial = None
    if 0 < len(in_polynomial) <= MOST_IN_POLYNOMIAL:
        P, points = signed_gram(in_polynomial), [point(scene, row) for row in in_polynomial]
        pairs = itertools.combinations_with_replacement(range(len(points)), 2)
        polynomial = {
            "points": points,
            "whole": len(points) == len(scene.task),
            "terms": [
                {
                    "i": points[i],
                    "k": points[k],
                    "factor": numeral(-P[i, k] / Fraction(2 if i == k else 1), Style.MIXED),
                }
                for i, k in pairs
                if P[i, k]
            ],
        }
    return {
        "polynomial": polynomial,
        "points": [point(scene, row) for row in rows],
        "gram": decimals(task.gram(rows, task.x[rows])),
        "P": decimals(signed_gram(corner)),
        "A": scene.task.labels[corner].tolist(),
    }


STEP = Step(
    id="dual",
    chapter=Chapter.DUAL,
    title=tr_noop("Dual problem"),
    values=_values,
    plot=_details,
    details=_details,
)
