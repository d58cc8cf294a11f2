"""Variants of one problem, whose working is equally hard.

A variant reflects the points, swaps two axes, shifts them by whole numbers, swaps the classes and
renumbers them. A move is used only if it keeps every distance in the kernel's feature space, the
query point's too. The dual problem is then the same, and so are the λ, the width and |f(x)|.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, islice, permutations, product
from random import Random
from typing import NamedTuple

import numpy as np

from solver import Kernel
from svmgui.document import edits
from svmgui.document.document import Document, plain_features
from svmgui.exact_math import Floats, Point, as_typed
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.own_scene import Unsuitable
from svmgui.models.analysis import analyse
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate

_SHIFTS = (-2, -1, 0, 1, 2)  # larger ones would make the arithmetic harder
_MOST_MOVES = 2000  # that are tried, of the millions that ten features allow
_MOST_PERMUTED = 7  # points; more have so many orders that shuffling soon finds a new one
_TOLERANCE, _ROUNDING = 1e-10, 1e-14  # of a squared distance, and of the largest


class _Layout(NamedTuple):
    rows: tuple[tuple[Point, int], ...]  # each point with its label
    query: Point
    sign: int  # −1 if the classes are swapped


def variants(problem: Exercise, count: int, seed: int) -> Iterator[Exercise]:
    """So many with different tables, or all that there are. Raises `Unsuitable`.

    Two differ by their numbering alone only when the different sets of points have run out.
    """
    document = problem.document
    for value in (*document.points.flat, *document.query):
        if not coordinate(value).exact:
            reason = tr("The coordinate {value} is too long to print. Round it.", value=value)
            raise Unsuitable(reason)
    dice = Random(f"variants:{seed}")
    documents = (_document(document, x) for x in _renumbered(_layouts(problem, dice), dice))
    # A typed formula may be a valid kernel only where the points were.
    return islice((Exercise(d) for d in documents if analyse(d).optimum), count)


def _renumbered(layouts: Iterable[_Layout], dice: Random) -> Iterator[_Layout]:
    """Each layout in one order, then each in another, until no order is left."""
    waiting: Iterable[Iterator[_Layout]] = (_orders(layout, dice) for layout in layouts)
    while waiting:
        unfinished = []
        for orders in waiting:
            if layout := next(orders, None):
                unfinished.append(orders)
                yield layout
        waiting = unfinished


def _orders(layout: _Layout, dice: Random) -> Iterator[_Layout]:
    rows, seen = layout.rows, set()
    orders = (tuple(dice.sample(rows, len(rows))) for _ in range(_MOST_MOVES))
    for order in orders if len(rows) > _MOST_PERMUTED else permutations(next(orders)):
        if order not in seen:
            seen.add(order)
            yield layout._replace(rows=order)


def _layouts(problem: Exercise, dice: Random) -> Iterator[_Layout]:
    """Different sets of labelled points, in a random order."""
    document, seen = problem.document, set()
    start = np.array([list(map(as_typed, x)) for x in (*problem.points, document.query)])
    apart = _distances(document.kernel, start.astype(float))

    def valid(moved: Floats) -> bool:
        error = np.abs(_distances(document.kernel, moved.astype(float)) - apart)
        return bool((error <= _TOLERANCE * apart + _ROUNDING * apart.max()).all())

    axes = np.eye(document.dimension, dtype=int)
    shifts = [[t for t in _SHIFTS if valid(start + t * axis)] for axis in axes]
    turns = list(_turns(document.dimension))
    sizes = [len(turns), 2, *map(len, shifts)]
    for number in dice.sample(range(math.prod(sizes)), min(math.prod(sizes), _MOST_MOVES)):
        turn, swapped, *shift = map(int, np.unravel_index(number, sizes))
        (order, signs), sign = turns[turn], -1 if swapped else 1
        moved = start[:, order] * signs + [own[k] for own, k in zip(shifts, shift, strict=True)]
        *points, query = map(tuple, moved.astype(float).tolist())
        rows = tuple(sorted(zip(points, (sign * y for y in problem.labels), strict=True)))
        if rows not in seen and valid(moved):
            seen.add(rows)
            yield _Layout(rows, query, sign)
    if not seen:  # a formula in many features may refuse every move that was tried
        yield _Layout(tuple(zip(problem.points, problem.labels, strict=True)), document.query, 1)


def _turns(dimension: int) -> Iterator[tuple[list[int], tuple[int, ...]]]:
    """An order of the axes, in which at most two have changed places, and a sign for each."""
    for a, b in [(0, 0), *combinations(range(dimension), 2)]:
        order = list(range(dimension))
        order[a], order[b] = b, a
        yield from ((order, signs) for signs in product((1, -1), repeat=dimension))


def _distances(kernel: Kernel, points: Floats) -> Floats:
    """Their squares, in the feature space; NaN where a typed formula is undefined."""
    K = np.asarray(kernel.matrix(points, points))
    squares: Floats = np.abs(K.diagonal()[:, None] - 2 * K + K.diagonal())
    return squares


def _document(original: Document, layout: _Layout) -> Document:
    """Without the names of the features and the classes, which a move makes untrue."""
    weights = tuple(map(float, original.weights))[:: layout.sign] if original.weighted else None
    blank = Document.empty(
        plain_features(original.dimension),
        C=original.C,
        kernel=original.kernel,
        class_weights=weights,
    )
    points, labels = zip(*layout.rows, strict=True)
    return replace(edits.add(blank, points, labels), query=layout.query)
