"""A problem to solve by hand, with its exact answer."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache

import numpy as np

from solver import Kernel, Linear
from svmgui import exact_math
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.exact_math import NOISE, Number, Point, magnitude, square_root
from svmgui.kernels.typed import TypedMap
from svmgui.models.analysis import analyse
from svmgui.models.optimum import Optimum
from svmgui.models.student_model import AGREEMENT
from svmgui.models.task import BinaryTask

PLANE_GRID, KERNEL_GRID = range(6), range(-2, 3)  # the coordinates that a point may have
MOST_COMPONENTS = 10  # of a θ that is asked for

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
    """f(x) = θᵀφ(x) + θ₀, with the φ of that kernel."""

    theta: Features
    theta0: Number
    kernel: Kernel = field(default_factory=Linear)

    def score(self, x: Point) -> Number:
        return dot((*self.theta, self.theta0), (*lift(tuple(x), self.kernel), Fraction(1)))

    @property
    def norm_squared(self) -> Number:
        return dot(self.theta, self.theta)

    @property
    def width(self) -> Number:
        return 2 / square_root(self.norm_squared)


@lru_cache(maxsize=256)
def lift(x: Point, kernel: Kernel) -> Features:
    """φ(x)."""
    if kernel.linear:
        return tuple(exact_math.all_as_typed(x))
    images = (
        kernel.images(np.array([x])) if isinstance(kernel, TypedMap) else kernel.feature_map([x])
    )
    return tuple(map(settled, images[0].tolist()))


@dataclass(frozen=True, eq=False)
class Exercise:
    document: Document  # with two classes and a solution; its query is to be predicted
    level: int = 0  # 0 for the student's own scene
    number: int = 0

    @property
    def has_theta(self) -> bool:
        """Whether θ is asked for. Under a kernel, only a problem that states φ gives it meaning."""
        if isinstance(kernel := self.document.kernel, TypedMap):
            return len(kernel.trees) <= MOST_COMPONENTS
        return kernel.linear or bool(self.level)

    @property
    def grid(self) -> range:
        return PLANE_GRID if self.document.linear else KERNEL_GRID

    @cached_property
    def points(self) -> list[Point]:
        return [tuple(x) for x in self.document.points.tolist()]

    @cached_property
    def labels(self) -> list[int]:
        return [int(y) for y in BinaryTask(self.document).labels]

    @cached_property
    def optimum(self) -> Optimum:
        return _solved(self.document)

    @cached_property
    def bounds(self) -> list[Number]:
        """C for each point, which class weights make differ."""
        task, exact = self.optimum.task, self.optimum.exact
        bounds = (task.C_of(row) for row in range(len(task)))
        return [C if exact else self._simplified(float(C)) for C in bounds]

    @cached_property
    def lambdas(self) -> list[Number]:
        return [self._simplified(weight) for weight in self.optimum.lambdas]

    @cached_property
    def support(self) -> list[int]:
        return [row for row, weight in enumerate(self.lambdas) if weight]

    @cached_property
    def margins(self) -> list[Number]:
        return list(self.optimum.margins)

    @cached_property
    def best(self) -> Classifier:
        """Only if `has_theta`."""
        return self.classifier(self.optimum)

    @property
    def theta0(self) -> Number:
        """The middle of `theta0_range`."""
        return self._simplified(self.optimum.theta0)

    @property
    def theta0_range(self) -> tuple[Number, Number]:
        """A soft margin on which every λ is 0 or C may leave θ₀ some room."""
        low, high = self.optimum.best.theta0_range
        if low == high:
            return self.theta0, self.theta0
        return self._simplified(low), self._simplified(high)

    @property
    def norm_squared(self) -> Number:
        return self._simplified(self.optimum.norm_squared)

    @property
    def width(self) -> Number:
        return 2 / square_root(self.norm_squared)

    @cached_property
    def score(self) -> Number:
        """f at the query point."""
        return self._simplified(self.optimum.score(self.document.query))

    def pull(self, lambdas: Sequence[Number]) -> Features:
        """Σλᵢyᵢφ(xᵢ)."""
        return _pull(self.optimum.task, lambdas)

    def classifier(self, optimum: Optimum) -> Classifier:
        """The optimum of this problem, or of some of its points."""
        theta = tuple(map(self._simplified, optimum.theta or _pull(optimum.task, optimum.lambdas)))
        return Classifier(theta, self._simplified(optimum.theta0), self.document.kernel)

    def margins_under(self, f: Classifier | Optimum) -> list[Number]:
        return [y * f.score(x) for x, y in zip(self.points, self.labels, strict=True)]

    def using_only(self, rows: Collection[int]) -> Optimum:
        """The optimum of those points alone, which must be of both classes."""
        kept = set(self.document.ids[list(rows)].tolist())
        return _solved(edits.delete(self.document, set(self.document.ids.tolist()) - kept))

    def _simplified(self, value: Number) -> Number:
        """Where the solver worked in floats, the short fraction that its result stands for."""
        if self.optimum.exact or math.isinf(value):
            return value
        near = Fraction(value).limit_denominator(100)
        return near if magnitude(value - near) <= AGREEMENT * magnitude(value) else value


def _pull(task: BinaryTask, lambdas: Iterable[Number]) -> Features:
    signed = [weight * y for weight, y in zip(lambdas, task.labels.tolist(), strict=True)]
    lifted = [lift(tuple(x), task.document.kernel) for x in task.points.tolist()]
    return tuple(dot(signed, feature) for feature in zip(*lifted, strict=True))


def _solved(document: Document) -> Optimum:
    optimum = analyse(document).optimum
    if optimum is None:
        raise ValueError("an exercise must have a solution")
    return optimum
