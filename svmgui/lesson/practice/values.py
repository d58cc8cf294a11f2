"""The numbers of a problem, of its worked solution and of its plot, for resources/lessons/practice.

Under the kernel, the middle component of φ(x) and of θ is given as its multiple of √2.
"""

import math
from collections.abc import Sequence
from fractions import Fraction

import contourpy
import numpy as np

from svmgui.exact_math import Number, Point, as_typed
from svmgui.lesson.practice.exercise import Classifier, Exercise, Features, lift, settled
from svmgui.lesson.values import Values
from svmgui.lesson.working_values import whole_working
from svmgui.text.number_format import Style, stated_root
from svmgui.working.notation import tokens

_SAMPLES = 97  # of a curved score, along each axis


def problem(exercise: Exercise) -> Values:
    document = exercise.document
    return {
        "level": exercise.level,
        "number": exercise.number,
        "kernel": not document.linear,
        "C": as_typed(document.C) if document.soft else None,
        "strays": [row + 1 for row, margin in enumerate(exercise.margins) if margin < 1],
        "points": [_point(exercise, row) for row in range(len(document))],
        "query": list(map(as_typed, document.query)),
        "grid": [exercise.grid.start - 1, exercise.grid.stop],
    }


def solution(exercise: Exercise) -> Values:
    best, query = exercise.best, exercise.document.query
    return {
        "weights": exercise.lambdas,
        "margins": exercise.margins,
        "unique": bool(exercise.optimum.best.lambdas_unique),
        "working": whole_working(exercise.optimum),
        "theta": _per_root(best.theta, -1),
        "theta0": best.theta0,
        "factors": _per_root(best.theta, 1),  # of x₁², x₁x₂ and x₂²
        "width": tokens(stated_root(4 / best.norm_squared, Style.FRACTIONS)),
        "query": _lifted(exercise, query),
        "score": exercise.score,
        "curves": curves(exercise, best),
    }


def curves(exercise: Exercise, f: Classifier) -> list[Values]:
    """Where f is 0, +1 and −1, as far as the grid goes."""
    grid, straight = exercise.grid, exercise.document.linear
    axis = np.linspace(grid.start - 1, grid.stop, 2 if straight else _SAMPLES)
    x1, x2 = np.meshgrid(axis, axis)
    features = (x1, x2) if straight else (x1 * x1, math.sqrt(2) * x1 * x2, x2 * x2)
    scores = np.tensordot(np.array(f.theta, dtype=float), features, 1) + float(f.theta0)
    contours = contourpy.contour_generator(axis, axis, scores)
    return [
        {"level": level, "through": np.asarray(curve).round(3).tolist()}
        for level in (1, -1, 0)
        for curve in contours.lines(level)
    ]


def _point(exercise: Exercise, row: int) -> Values:
    x, y = exercise.points[row], exercise.labels[row]
    return {"n": row + 1, "y": y, "x": list(map(as_typed, x)), "lifted": _lifted(exercise, x)}


def _lifted(exercise: Exercise, x: Point) -> Features:
    return _per_root(lift(x, exercise.document.kernel), -1)


def _per_root(vector: Sequence[Number], power: int) -> Features:
    """With the middle one of three components multiplied by that power of √2."""
    if len(vector) == 2:
        return tuple(vector)
    return vector[0], Fraction(settled(vector[1] * math.sqrt(2) ** power)), vector[2]
