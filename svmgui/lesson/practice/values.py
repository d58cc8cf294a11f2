"""The numbers of a problem, of its worked solution and of its plot, for resources/lessons/practice.

Under the kernel, the middle component of φ(x) and of θ is given as its multiple of √2.
"""

import math
from collections.abc import Sequence
from fractions import Fraction

import contourpy
import numpy as np

from svmgui.exact_math import Floats, Number, Point, as_typed, round_step
from svmgui.lesson.practice.exercise import Classifier, Exercise, Features, lift, settled
from svmgui.lesson.practice.own_scene import statement
from svmgui.lesson.values import Values
from svmgui.lesson.working_values import whole_working
from svmgui.text.language import tr
from svmgui.text.number_format import Style, coordinate, numeral, signed_label, stated_root
from svmgui.working.notation import tokens

_SAMPLES = 97  # of a curved score, along each axis
_CELLS = 12  # about so many across a variant's grid, at most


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


def variant(exercise: Exercise) -> Values:
    """Like `problem`, for any kernel and number of features. Only two features have a grid."""
    document = exercise.document
    rows = enumerate(zip(exercise.points, exercise.labels, strict=True), 1)
    return {
        "statement": statement(exercise),
        "theta": exercise.has_theta,
        "points": [{"n": n, "y": y, "x": list(map(coordinate, x))} for n, (x, y) in rows],
        "query": list(map(coordinate, document.query)),
    } | (_grid(exercise) if document.dimension == 2 else {"grid": None})


def variant_solution(exercise: Exercise, fractions: bool) -> Values:
    found: Values = {
        "weights": list(map(numeral, exercise.lambdas)),
        "working": whole_working(exercise.optimum, fractions),
    }
    if exercise.document.dimension == 2:
        low, high, step = _cells(exercise)
        axis = np.linspace(low, high, 2 if exercise.document.linear else _SAMPLES)
        mesh = np.stack(np.meshgrid(axis, axis), axis=-1)
        scores = exercise.optimum.solution.decision_function(step * mesh.reshape(-1, 2))
        found["curves"] = _contours(axis, scores.reshape(mesh.shape[:2]))
    return found


def _grid(exercise: Exercise) -> Values:
    low, high, step = _cells(exercise)
    return {"grid": [low, high], "step": step}


def _cells(exercise: Exercise) -> tuple[int, int, float]:
    """A grid round the points and the origin: its ends, counted in cells, and a cell's side."""
    values = np.array([*exercise.points, exercise.document.query, (0, 0)])
    least = max(np.ptp(values) / _CELLS, 1 if (values == values.round()).all() else 0)
    step = float(round_step(least, (1, 2, 5)))
    return math.floor(values.min() / step) - 1, math.ceil(values.max() / step) + 1, step


def answers(exercise: Exercise, style: Style = Style.FRACTIONS) -> dict[str, list[str]]:
    """A row of the key's table. A rounded number starts with ≈, and a range has two ends."""

    def written(value: Number) -> str:
        square = settled(value * value) if exercise.optimum.exact else None
        if isinstance(value, float) and isinstance(square, Fraction) and square:  # √2 in φ
            return stated_root(square, style, 1 if value > 0 else -1).removeprefix("= ")
        return numeral(value, style).hedged

    ends = dict.fromkeys(exercise.theta0_range)
    scores = [exercise.score + (end - exercise.theta0) for end in ends]
    labels = [y for y in (-1, 1) if any(y * score >= 0 for score in scores)]
    return {
        "support": [str(row + 1) for row in exercise.support],
        "lambdas": [written(exercise.lambdas[row]) for row in exercise.support],
        "remark": [] if exercise.optimum.best.lambdas_unique else [tr("one of many")],
        "theta": list(map(written, exercise.best.theta)) if exercise.has_theta else [],
        "theta0": list(map(written, ends)),
        "width": [stated_root(4 / exercise.norm_squared, style).removeprefix("= ")],
        "score": list(map(written, scores)),
        "label": list(map(signed_label, labels)),
    }


def curves(exercise: Exercise, f: Classifier) -> list[Values]:
    """Where f is 0, +1 and −1, as far as the grid goes."""
    grid, straight = exercise.grid, exercise.document.linear
    axis = np.linspace(grid.start - 1, grid.stop, 2 if straight else _SAMPLES)
    x1, x2 = np.meshgrid(axis, axis)
    features = (x1, x2) if straight else (x1 * x1, math.sqrt(2) * x1 * x2, x2 * x2)
    scores = np.tensordot(np.array(f.theta, dtype=float), features, 1) + float(f.theta0)
    return _contours(axis, scores)


def _contours(axis: Floats, scores: Floats) -> list[Values]:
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
