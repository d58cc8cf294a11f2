"""Seeded problems. Each is built round a chosen band, and kept if its exact answer is short."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain, product
from random import Random
from typing import NamedTuple

from solver import Linear
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.exact_math import Number, Pair, Point, magnitude
from svmgui.examples.generators import QUADRATIC
from svmgui.lesson.practice.exercise import KERNEL_GRID, PLANE_GRID, Classifier, Exercise, dot, lift
from svmgui.models.analysis import Outcome, analyse

LEVELS = (1, 2, 3)
NUMBERS = range(1, 100_000)
MOST_POINTS = 7

_PLANE: list[Pair] = list(product(PLANE_GRID, PLANE_GRID))
_CENTRED: list[Pair] = list(product(KERNEL_GRID, KERNEL_GRID))
_NORMALS = [(a, b) for a, b in product(range(-2, 3), repeat=2) if 1 in (abs(a), abs(b))]
_PRICES = (Fraction(1, 2), Fraction(1), Fraction(2), Fraction(3), Fraction(4))  # C

Labelled = dict[Point, int]


class Shape(NamedTuple):
    """What equally hard problems have in common. Their λ is unique too."""

    level: int
    parity: int | None  # of their numbers
    points: int
    support: int  # vectors; no other point is on the margin


SHAPES = {
    "1": Shape(1, None, points=5, support=2),
    "2": Shape(2, None, points=6, support=3),
    "3": Shape(3, 1, points=6, support=4),
    "kernel": Shape(3, 0, points=5, support=2),
}


def numbers_from(first: int) -> Iterator[int]:
    return chain(range(first, NUMBERS.stop), range(NUMBERS.start, first))


def alike(shape: Shape, first: int) -> Iterator[Exercise]:
    """The problems of that shape from number `first` on, each set of points once."""
    seen = set()
    for number in numbers_from(first):
        if shape.parity in (None, number % 2):
            found = exercise(shape.level, number)
            rows = frozenset(zip(found.points, found.labels, strict=True))
            touching = sum(margin <= 1 for margin in found.margins)
            fits = len(rows) == shape.points and len(found.support) == touching == shape.support
            if fits and found.optimum.best.lambdas_unique and rows not in seen:
                seen.add(rows)
                yield found


@lru_cache(maxsize=128)
def exercise(level: int, number: int) -> Exercise:
    """At level 3, odd numbers have a soft margin and even numbers the kernel."""
    build = {1: _pair, 2: _triple, 3: _stray if number % 2 else _curved}[level]
    dice = Random(f"{level}:{number}")
    while True:
        draft = build(dice)
        if draft and all(map(_short, [*draft.lambdas, draft.best.theta0])):
            return Exercise(replace(draft.document, query=_query(dice, draft)), level, number)


def _pair(dice: Random) -> Exercise | None:
    """Two points hold the band, and the others are clear of it."""
    return _round_a_pair(dice, _PLANE, Document())


def _curved(dice: Random) -> Exercise | None:
    """The same after lifting, with points that no straight line separates."""
    draft = _round_a_pair(dice, _CENTRED, Document(kernel=QUADRATIC))
    straight = draft and analyse(replace(draft.document, kernel=Linear())).outcome
    return draft if straight is Outcome.INSEPARABLE else None


def _triple(dice: Random) -> Exercise | None:
    """Three points on the margin; sometimes a fourth, so that λ may not be unique."""
    return _round_a_band(dice, dice.choice((1, 1, 1, 2)), clear=3)


def _stray(dice: Random) -> Exercise | None:
    """Three points hold the band, and one more, with λ = C, is too light to move it."""
    hard = _round_a_band(dice, 1, clear=2)
    if not hard or len(hard.support) < 3:
        return None
    points = dict(zip(hard.points, hard.labels, strict=True))
    scores = {x: hard.best.score(x) for x in _PLANE if x not in points}
    strays = [(x, y) for x, f in scores.items() for y in (1, -1) if f and -2 < y * f < 1]
    for (x, y), C in dice.sample(list(product(strays, _PRICES)), len(strays) * len(_PRICES)):
        if all(0 < weight < C and _short(weight) for weight in _bearing(hard, x, y * C)):
            return _shuffled(dice, points | {x: y}, Document(C=float(C)))
    return None


def _bearing(hard: Exercise, x: Pair, load: Fraction) -> Iterator[Number]:
    """The three λ once λy = `load` is put at x. The corners of a triangle share a load by area."""

    def area(a: Point, b: Point, c: Point) -> int:
        return int((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]))

    for row in hard.support:
        b, c = (hard.points[other] for other in hard.support if other != row)
        share = Fraction(area(x, b, c), area(hard.points[row], b, c))
        yield hard.lambdas[row] - hard.labels[row] * share * load


def _round_a_pair(dice: Random, grid: list[Pair], blank: Document) -> Exercise | None:
    plus, minus = dice.sample(grid, 2)
    apart = [
        p - q for p, q in zip(lift(plus, blank.kernel), lift(minus, blank.kernel), strict=True)
    ]
    square = dot(apart, apart)
    if square < 2 or not _short(2 / square):
        return None
    theta = tuple(2 / square * component for component in apart)
    f = Classifier(theta, 1 - dot(theta, lift(plus, blank.kernel)), blank.kernel)
    others = _clear_of(dice, f.score, grid, 3)
    return _shuffled(dice, {plus: 1, minus: -1} | others, blank) if others else None


def _round_a_band(dice: Random, opposite: int, clear: int) -> Exercise | None:
    """Two points on one plane, and `opposite` on the other."""
    (a, b), (x1, x2), gap = dice.choice(_NORMALS), dice.choice(_PLANE), dice.randint(2, 6)
    side = dice.choice((1, -1))

    def score(x: Pair) -> Number:
        return side * (1 - Fraction(2 * int(a * (x[0] - x1) + b * (x[1] - x2)), gap))

    near, far = ([x for x in _PLANE if score(x) == y] for y in (side, -side))
    others = _clear_of(dice, score, _PLANE, clear)
    if len(near) < 2 or len(far) < opposite or not others:
        return None
    touching: Labelled = dict.fromkeys(dice.sample(near, 2), side)
    touching |= dict.fromkeys(dice.sample(far, opposite), -side)
    draft = _shuffled(dice, touching | others, Document())
    return draft if all(draft.best.score(x) == y for x, y in touching.items()) else None


def _clear_of(
    dice: Random, score: Callable[[Pair], Number], grid: list[Pair], count: int
) -> Labelled:
    """So many points of both classes a little way outside the band, if there is room."""
    room = [x for x in grid if 1 < magnitude(score(x)) <= 4]
    chosen = dice.sample(room, min(count, len(room)))
    points: Labelled = {x: 1 if score(x) > 0 else -1 for x in chosen}
    return points if len(points) == count and len(set(points.values())) == 2 else {}


def _shuffled(dice: Random, points: Labelled, blank: Document) -> Exercise:
    """In an order that gives nothing away."""
    order = dice.sample(list(points), len(points))
    return Exercise(edits.add(blank, order, [points[x] for x in order]))


def _query(dice: Random, draft: Exercise) -> Pair:
    """A new point, off the boundary but near enough that its class is worth working out."""
    free = (x for x in product(draft.grid, draft.grid) if x not in draft.points)
    distances = {x: magnitude(score) for x in free if (score := draft.best.score(x))}
    x1, x2 = dice.choice(sorted(distances, key=distances.__getitem__)[:10])
    return float(x1), float(x2)


def _short(value: Number) -> bool:
    return isinstance(value, Fraction) and value.denominator <= 10 and abs(value.numerator) <= 30
