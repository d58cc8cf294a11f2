"""Clouds of points of a chosen shape, size and noise. The same seed gives the same points."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from solver import RBF, Kernel, Linear, Polynomial
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.exact_math import Floats, Integers
from svmgui.models import student_edits
from svmgui.text.language import tr_noop

FEWEST, MOST = 4, 20_000
QUADRATIC = Polynomial(2, 1.0, 0.0)  # K = (xᵀz)²

Shape = Callable[[Integers, Floats], tuple[Floats, Floats]]  # of each label y, and a t from 0 to 1


@dataclass(frozen=True)
class Generator:
    title: str
    shape: Shape
    size: int
    noise: float  # the standard deviation along each axis
    C: float = math.inf
    kernel: Kernel = Linear()  # noqa: RUF009  kernels are immutable
    one_in: int = 2  # of the points is in class +1

    def document(self, size: int = 0, noise: float | None = None, seed: int = 1) -> Document:
        size, noise = size or self.size, self.noise if noise is None else noise
        labels = np.where(np.arange(size) % self.one_in, -1, 1)
        along = (np.arange(size) // 2 + 0.5) / math.ceil(size / 2)
        # RandomState, unlike Generator, promises the same stream in every numpy.
        jitter = np.random.RandomState(seed).normal(0, noise, (size, 2))
        points = (np.column_stack(self.shape(labels, along)) + jitter).round(2 + (size > 200)) + 0.0
        document = student_edits.begin(edits.add(Document(), points.tolist(), labels.tolist()))
        return replace(document, C=self.C, kernel=self.kernel)


def _blobs(y: Integers, t: Floats) -> tuple[Floats, Floats]:
    return 3.0 - 1.3 * y, 2.0 + 0.7 * y


def _outlier(y: Integers, t: Floats) -> tuple[Floats, Floats]:
    first, second = _blobs(y, t)
    first[0], second[0] = 2.8, 1.9
    return first, second


def _xor(y: Integers, t: Floats) -> tuple[Floats, Floats]:
    side = np.where(t < 0.5, -1.0, 1.0)
    return side, side * y


def _rings(y: Integers, t: Floats) -> tuple[Floats, Floats]:
    radius = np.where(y > 0, 0.8, 1.8)
    return radius * np.cos(2 * np.pi * t), radius * np.sin(2 * np.pi * t)


def _moons(y: Integers, t: Floats) -> tuple[Floats, Floats]:
    return 0.5 + y * (np.cos(np.pi * t) - 0.5), 0.25 + y * (np.sin(np.pi * t) - 0.25)


def _spirals(y: Integers, t: Floats) -> tuple[Floats, Floats]:
    angle = 2.6 * np.pi * np.sqrt(t)
    return 0.3 * y * angle * np.cos(angle), 0.3 * y * angle * np.sin(angle)


GENERATORS = {
    "blobs": Generator(tr_noop("Two blobs"), _blobs, 30, 0.45),
    "overlap": Generator(tr_noop("Overlapping blobs"), _blobs, 24, 1.0, C=1.0),
    "outlier": Generator(tr_noop("One outlier"), _outlier, 16, 0.4, C=1.0),
    "xor": Generator(tr_noop("XOR"), _xor, 32, 0.28, kernel=QUADRATIC),
    "rings": Generator(tr_noop("Rings"), _rings, 40, 0.12, kernel=QUADRATIC),
    "moons": Generator(tr_noop("Moons"), _moons, 60, 0.25, C=10.0, kernel=RBF(1.0)),
    "spirals": Generator(tr_noop("Spirals"), _spirals, 120, 0.08, C=10.0, kernel=RBF(2.0)),
    "rare": Generator(tr_noop("A rare class: 1 point in 20"), _blobs, 200, 1.2, C=0.1, one_in=20),
}
