"""A problem to solve by hand, with its exact answer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations

from solver import Linear
from svmgui import exact_math
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.exact_math import NOISE, Number, Pair, Point, square_root
from svmgui.examples.generators import QUADRATIC
from svmgui.models.analysis import analyse
from svmgui.models.optimum import Optimum
from svmgui.models.task import BinaryTask

PLANE_GRID, KERNEL_GRID = range(6), range(-2, 3)  # the coordinates that a point may have

Features = tuple[Number, ...]


def settled(value: Number) -> Number:
    """The fraction that a float misses only by rounding error, as √2·√2 misses 2."""
    if isinstance(value, Fraction):
        return value
    near = Fraction(value).limit_denominator(1000)
    return near if abs(value - near) <= NOISE else value


def dot(a: Sequence[Number], b: Sequence[Number]) -> Number:
    return settled(exact_math.dot(a, b))


@dataclass(frozen=True)
class Classifier:
    """f(x) = θᵀφ(x) + θ₀. Two components make a line; three, a curve of the quadratic kernel."""

    theta: Features
    theta0: Number

    def score(self, x: Point) -> Number:
        return dot((*self.theta, self.theta0), (*lift(tuple(x), len(self.theta)), Fraction(1)))

    @property
    def norm_squared(self) -> Number:
        return dot(self.theta, self.theta)

    @property
    def width(self) -> Number:
        return 2 / square_root(self.norm_squared)


@lru_cache(maxsize=256)
def lift(x: Point, dimension: int) -> Features:
    """φ(x), under the kernel whose φ has that many components."""
    kernel = Linear() if dimension == 2 else QUADRATIC
    return tuple(map(settled, kernel.feature_map([x])[0].tolist()))


@dataclass(frozen=True, eq=False)
class Exercise:
    document: Document  # linear or QUADRATIC, with a solution; its query is to be predicted
    level: int = 0
    number: int = 0

    @property
    def dimension(self) -> int:
        return 2 if self.document.linear else 3

    @property
    def grid(self) -> range:
        return PLANE_GRID if self.document.linear else KERNEL_GRID

    @cached_property
    def points(self) -> list[Pair]:
        return [(x1, x2) for x1, x2 in self.document.points.tolist()]

    @cached_property
    def labels(self) -> list[int]:
        return [int(y) for y in BinaryTask(self.document).labels]

    @cached_property
    def optimum(self) -> Optimum:
        return _solved(self.document)

    @cached_property
    def lambdas(self) -> list[Number]:
        return list(self.optimum.lambdas)

    @cached_property
    def support(self) -> list[int]:
        return [row for row, weight in enumerate(self.lambdas) if weight]

    @cached_property
    def margins(self) -> list[Number]:
        return list(self.optimum.margins)

    @cached_property
    def best(self) -> Classifier:
        return Classifier(self.pull(self.lambdas), self.optimum.theta0)

    @property
    def score(self) -> Number:
        """f at the query point."""
        return self.best.score(self.document.query)

    @cached_property
    def optima(self) -> list[list[Number]]:
        """Optimal λ, with every corner of the set of them: each is that of some of the points."""
        if self.optimum.best.lambdas_unique:
            return [self.lambdas]
        rows = [row for row, margin in enumerate(self.margins) if margin <= 1]
        subsets = (s for size in range(2, len(rows) + 1) for s in combinations(rows, size))
        found = (self.using_only(s) for s in subsets if len({self.labels[i] for i in s}) == 2)
        best = (sum(self.lambdas), self.best.theta)  # these make the dual objective
        return [lambdas for lambdas, f in found if (sum(lambdas), f.theta) == best]

    def pull(self, lambdas: Sequence[Number]) -> Features:
        """Σλᵢyᵢφ(xᵢ)."""
        signed = [weight * y for weight, y in zip(lambdas, self.labels, strict=True)]
        lifted = [lift(x, self.dimension) for x in self.points]
        return tuple(dot(signed, feature) for feature in zip(*lifted, strict=True))

    def margins_under(self, f: Classifier) -> list[Number]:
        return [y * f.score(x) for x, y in zip(self.points, self.labels, strict=True)]

    def using_only(self, rows: Collection[int]) -> tuple[list[Number], Classifier]:
        """The optimum of those points alone, which must be of both classes."""
        kept = set(self.document.ids[list(rows)].tolist())
        optimum = _solved(edits.delete(self.document, set(self.document.ids.tolist()) - kept))
        weights = dict(zip(sorted(rows), optimum.lambdas, strict=True))
        lambdas = [weights.get(row, Fraction(0)) for row in range(len(self.points))]
        return lambdas, Classifier(self.pull(lambdas), optimum.theta0)


def _solved(document: Document) -> Optimum:
    optimum = analyse(document).optimum
    if optimum is None:
        raise ValueError("an exercise must have a solution")
    return optimum
