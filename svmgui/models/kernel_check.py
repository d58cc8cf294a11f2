"""Whether a typed formula is a kernel on the points and, if not, the evidence.

It asks more than the solver does, which needs cᵀKc ≥ 0 only for weights c that sum to 0.
"""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from solver import InvalidKernel
from svmgui.exact_math import Floats, Integers, Number, Numbers
from svmgui.kernels.typed import Typed, TypedMap
from svmgui.models.task import BinaryTask
from svmgui.text.formula.tree import Feature

ROUNDING = 1e-9  # of the scaled matrix; a fault that is any smaller may be rounding error
_SEARCHED = 60  # points, among which the simplest weights are looked for
_BLOCK = 256  # rows computed at a time


@dataclass(frozen=True)
class MissingFeature:
    feature: Feature


@dataclass(frozen=True)
class Undefined:
    rows: tuple[int, ...]  # one point, or a pair


@dataclass(frozen=True)
class Asymmetry:
    rows: tuple[int, int]
    values: tuple[Number, Number]  # K of the pair, and of the pair reversed


@dataclass(frozen=True)
class NegativeSquare:
    """Weights c on a few points, with cᵀKc < 0: a squared length in φ's space."""

    rows: tuple[int, ...]
    weights: tuple[Number, ...]
    value: Number


Fault = MissingFeature | Undefined | Asymmetry | NegativeSquare


def fault_of(task: BinaryTask) -> Fault | None:
    kernel, points = task.document.kernel, task.points
    if not isinstance(kernel, Typed):
        return None
    if feature := kernel.missing_feature(task.document.dimension):
        return MissingFeature(feature)
    if isinstance(kernel, TypedMap):  # inner products are always a kernel
        rows = np.flatnonzero(np.isnan(kernel.images(points)).any(axis=1))
        return Undefined((int(rows[0]),)) if len(rows) else None
    if not 0 < len(points) <= kernel.most_points:
        return None
    K = np.vstack([kernel(points[i : i + _BLOCK], points) for i in range(0, len(points), _BLOCK)])
    if (undefined := np.isnan(K)).any():
        own = np.flatnonzero(undefined.diagonal())[:1]
        return Undefined(tuple((own if len(own) else np.argwhere(undefined)[0]).tolist()))
    lengths = np.sqrt(np.abs(K).max(axis=1))
    lengths[lengths == 0] = 1
    K /= lengths  # so that a far point's rounding error does not hide a fault among near ones
    K /= lengths[:, None]
    if (uneven := np.abs(K - K.T) > ROUNDING).any():
        i, j = divmod(int(uneven.argmax()), len(K))
        return _asymmetry(task, i, j)
    return _negative_square(task, K, lengths)


def exact_fault(task: BinaryTask, error: InvalidKernel) -> Fault | None:
    """A fault too small for `fault_of`, which the solver found. None unless fractions prove it."""
    if error.pair:
        uneven = _asymmetry(task, *error.pair)
        first, second = uneven.values
        return uneven if isinstance(first, Fraction) and first != second else None
    assert error.weights is not None
    weights = np.array([Fraction(weight) for weight in error.weights.tolist()])
    square = _weighted(task, np.arange(len(task)), weights)
    return square if isinstance(square.value, Fraction) and square.value < 0 else None


def _asymmetry(task: BinaryTask, i: int, j: int) -> Asymmetry:
    K = task.gram([i, j], task.x[[i, j]])
    return Asymmetry((i, j), (K[0, 1], K[1, 0]))


def _weighted(task: BinaryTask, rows: Integers, weights: Numbers) -> NegativeSquare:
    rows, weights = rows[weights != 0], weights[weights != 0]
    value = weights @ task.gram(rows, task.x[rows]) @ weights
    return NegativeSquare(tuple(rows.tolist()), tuple(weights.tolist()), value)


def _negative_square(task: BinaryTask, K: Floats, lengths: Floats) -> NegativeSquare | None:
    """As few points and as small whole weights as are easily found, to be checked by hand."""
    from scipy.linalg import lapack

    if not (failed_at := lapack.dpotrf(K + 2 * ROUNDING * np.eye(len(K)), lower=True)[1]):
        return None
    rows = _fewest(K, np.arange(min(len(K), max(failed_at, _SEARCHED))))
    direction = _least_eigenpair(K, rows)[1] / lengths[rows]
    direction /= direction[np.abs(direction).argmax()]
    for largest in (*range(1, 20), *(10**k for k in range(2, 16))):
        weights = np.rint(largest * direction)
        scaled = weights * lengths[rows]
        if scaled @ K[np.ix_(rows, rows)] @ scaled < -ROUNDING / 2 * (scaled @ scaled):
            break
    return _weighted(task, rows, weights.astype(int).astype(object))


def _fewest(K: Floats, rows: Integers) -> Integers:
    """Some of those rows, whose matrix still has a negative eigenvalue."""
    if K.diagonal().min() < -ROUNDING:
        return np.array([K.diagonal().argmin()])
    least, vector = _least_eigenpair(K, rows)
    ranked = rows[np.argsort(-np.abs(vector), kind="stable")]
    for count in range(2, min(len(rows), _SEARCHED)):
        if _least_eigenpair(K, ranked[:count])[0] < min(-ROUNDING, least / 1000):
            return np.sort(ranked[:count])
    return rows


def _least_eigenpair(K: Floats, rows: Integers) -> tuple[float, Floats]:
    values, vectors = np.linalg.eigh(K[np.ix_(rows, rows)])
    return float(values[0]), vectors[:, 0]
