"""Edits to the student's own line and λ."""

import math
from dataclasses import replace
from fractions import Fraction

import numpy as np

from svmgui.document.document import ClassPair, Document
from svmgui.document.line import Line, nearest_at_level
from svmgui.exact_math import (
    Floats,
    Number,
    Pair,
    Point,
    Vector,
    all_as_typed,
    round_step,
    rounded,
    snapped,
    total,
)
from svmgui.geometry.projection import AffineProjection
from svmgui.models.analysis import Analysis
from svmgui.models.task import BinaryTask

_SIMPLE_DIRECTIONS = [
    (Fraction(a), Fraction(b)) for a in range(-5, 6) for b in range(-5, 6) if math.gcd(a, b) == 1
]
_LEAST_SPREAD = 1e-100
_MAGNET = math.radians(2)  # this near to the optimum's direction, a snapped line takes it


def spread(document: Document) -> float:
    """How far the points reach along either axis; 0 if its square would be lost in a float."""
    size = float(np.ptp(document.points, axis=0).max())
    return size if size > _LEAST_SPREAD else 0.0


def begin(document: Document, pair: ClassPair = (0, 1)) -> Document:
    """A first guess at everything: the line halfway between the class means, and one pair of λ."""
    task = BinaryTask(document, pair)
    points, labels = task.points, task.labels
    if len(set(labels.tolist())) < 2 or not (size := spread(document)):
        return replace(document, line=Line.through(_exact(document.query)), lambdas={})
    plus, minus = points[labels > 0].mean(axis=0), points[labels < 0].mean(axis=0)
    middle, apart = (plus + minus) / 2, plus - minus
    sizes, aside = _feature_sizes(points, size), np.resize([1 / 8, 1 / 4], len(middle))
    grids = [round_step(own / 40, (1, 5)) for own in sizes.tolist()]
    anchor = tuple(map(snapped, middle.tolist(), grids))
    query = tuple(map(snapped, (middle + sizes * aside).tolist(), grids))
    direction = _simple_direction(apart)
    line = Line(direction, _exact(anchor)).times(rounded(4 / size / math.hypot(*direction), 1))
    innermost = [
        np.flatnonzero(labels == y)[np.argmin(y * points[labels == y] @ apart)] for y in (1, -1)
    ]
    lambdas = dict.fromkeys(task.ids[innermost].tolist(), rounded(4 / size**2, 1))
    return replace(document, line=line, lambdas=lambdas, query=query, crossing=anchor)


def _feature_sizes(points: Floats, largest: float) -> Floats:
    """The scale of each feature. Two features share one, as they share the canvas's grid."""
    sizes = np.ptp(points, axis=0)
    return np.where((sizes > _LEAST_SPREAD) & (len(sizes) != 2), sizes, largest)


def _simple_direction(vector: Floats) -> Vector:
    """Small whole numbers that point about the same way."""
    if len(vector) == 2:
        return _nearest(_SIMPLE_DIRECTIONS, math.atan2(vector[1], vector[0]))
    way = vector if vector.any() else np.ones_like(vector)
    whole = np.rint(5 * way / np.abs(way).max()).astype(int).tolist()
    return tuple(Fraction(n // math.gcd(*whole)) for n in whole)


def turn(
    analysis: Analysis, plane: AffineProjection, about: Vector, toward: Pair, snap: bool
) -> Document:
    """Point θ from `about` toward a place on the plane, keeping its length to two digits.

    Any part of θ at right angles to the plane stays as it is.
    """
    line, best = analysis.document.line, _best_theta(analysis)
    across, up = (toward - plane.project(about)).tolist()
    angle = math.atan2(up, across)
    reachable = snap and best and plane.contains(best) and plane.contains(line.normal)
    if best and reachable and _angle_between(tuple(plane.project_vector(best)), angle) < _MAGNET:
        length = rounded(math.hypot(*line.normal) / math.hypot(*best))
        normal = tuple(length * component for component in best)
    else:
        if snap and plane.axes_are_features:
            direction = _nearest(_SIMPLE_DIRECTIONS, angle)
        else:
            direction = _exact((round(math.cos(angle), 2), round(math.sin(angle), 2)))
        seen = math.hypot(*plane.project_vector(line.normal)) or math.hypot(*line.normal)
        length = rounded(seen / math.hypot(*direction))
        normal = plane.with_planar_part(line.normal, tuple(length * v for v in direction))
    return replace(analysis.document, line=replace(line, normal=normal, anchor=about))


def slide(analysis: Analysis, to: Point, magnet: float) -> Document:
    """Move the line through a point, or onto the best boundary if that is within `magnet`."""
    anchor, theta = _exact(to), _best_theta(analysis)
    if theta and analysis.optimum:
        on_best = nearest_at_level(anchor, theta, analysis.optimum.theta0)
        if math.dist(on_best, anchor) < magnet:
            anchor = on_best
    return replace(analysis.document, line=replace(analysis.document.line, anchor=anchor))


def rescale(document: Document, scale: Fraction) -> Document:
    return replace(document, line=replace(document.line, scale=scale))


def reverse(document: Document) -> Document:
    return replace(document, line=document.line.times(Fraction(-1)))


def normalise(analysis: Analysis) -> Document:
    return replace(analysis.document, line=analysis.student_model.normalised().line)


def adopt_line(analysis: Analysis) -> Document:
    """Make the solver's line the student's. Under a kernel, theirs is a multiple of it already."""
    document, theta = analysis.document, _best_theta(analysis)
    if not document.linear:
        return rescale(document, Fraction(1))
    if not theta or not analysis.optimum:
        return document
    anchor = nearest_at_level(document.line.anchor, theta, analysis.optimum.theta0)
    return replace(document, line=Line(theta, anchor))


def adopt_lambdas(analysis: Analysis) -> Document:
    """Make the solver's λ the student's."""
    document, optimum = analysis.document, analysis.optimum
    if not optimum:
        return document
    ids, values = analysis.task.ids[optimum.support], optimum.lambdas[optimum.support]
    return replace(document, lambdas=dict(zip(ids.tolist(), values.tolist(), strict=True)))


def set_lambda(document: Document, row: int, value: Number) -> Document:
    """`row` is the document's."""
    return replace(document, lambdas={**document.lambdas, int(document.ids[row]): value})


def rebalance(document: Document, row: int, pair: ClassPair = (0, 1)) -> Document:
    """Scale the λ of the class opposite that point's, so that Σλᵢyᵢ = 0. `row` is the pair's."""
    task = BinaryTask(document, pair)
    rows, labels = task.rows(document.lambdas), task.labels
    held = {i: document.lambdas[int(task.ids[i])] for i in rows}
    opposite = np.flatnonzero(labels != labels[row])
    if not len(opposite):
        return document
    theirs = {i: v for i, v in held.items() if v and labels[i] != labels[row]}
    wanted = total(v for i, v in held.items() if i not in theirs)
    if not theirs:
        distances = np.linalg.norm(task.points[opposite] - task.points[row], axis=1)
        theirs = {int(opposite[np.argmin(distances)]): Fraction(1)}
    factor = wanted / total(theirs.values())
    scaled = {int(task.ids[i]): v * factor for i, v in theirs.items()}
    return replace(document, lambdas={**document.lambdas, **scaled})


def _exact(at: Point) -> Vector:
    return tuple(all_as_typed(at))


def _best_theta(analysis: Analysis) -> Vector | None:
    optimum = analysis.optimum
    return optimum.theta if optimum and optimum.norm_squared else None


def _angle_between(direction: Vector, angle: float) -> float:
    return abs(math.remainder(math.atan2(direction[1], direction[0]) - angle, math.tau))


def _nearest(directions: list[tuple[Fraction, Fraction]], angle: float) -> Vector:
    return min(directions, key=lambda direction: _angle_between(direction, angle))
