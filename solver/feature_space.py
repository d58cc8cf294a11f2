"""The points with their features written out, in floats: the linear kernel and small polynomials.

Σβᵢφ(xᵢ) cancels badly, and inner products square the condition number. So θ is kept as a vector
of its own, and the free points as an orthonormal basis of their differences.
"""

import math

import numpy as np

from solver.arithmetic import FLOATS, Array, Rows
from solver.errors import NotConverged
from solver.space import Direction, Space

EPSILON = FLOATS.epsilon
_PLUMP = 1e-2  # Cramer's rule loses digits on a triangle that is any thinner


class FeatureSpace(Space):
    arithmetic = FLOATS
    theta: Array

    def __init__(self, features: Array) -> None:
        low, high = features.min(axis=0), features.max(axis=0)
        self.centre = (low + high) / 2
        self._reach = high - self.centre
        self._grain = EPSILON * (8 * self._reach + abs(self.centre))  # the error in a coordinate
        self._thickness = sum(self._grain.tolist())  # how far off a flat rounding can put a point
        self._points = features - self.centre
        self.free = []
        self._factors: tuple[Array, Array, Array] | None = None
        self._rounding: float | None = None

    def admit_all(self, rows: list[int]) -> bool:
        if len(rows) > len(self.centre) + 1:
            return False
        self.free, self._factors = list(rows), None
        try:
            if len(rows) == 1 or max((self._grain @ abs(self._basis()[0])).tolist()) < 1e-6:
                return True
        except (np.linalg.LinAlgError, FloatingPointError):
            pass
        self.free, self._factors = [], None
        return False

    def admit(self, row: int, direction: Direction | None) -> None:
        self.free.append(row)
        self._factors = self._rounding = None

    def release(self, row: int) -> None:
        self.free.remove(row)
        self._factors = self._rounding = None

    def _basis(self) -> tuple[Array, Array, Array]:
        """`along`, `across` and the first free point, for the flat through the free points.

        A vector v from that point is the free points mixed by `v @ along` (which sums to 0),
        plus `v @ across` in orthonormal directions that leave the flat.
        """
        if self._factors is None:
            corners = self._points.T.take(self.free, axis=1).T
            factorise = _in_the_plane if corners.shape[1] == 2 else _in_any_dimension
            self._factors = *factorise(corners), corners[0]
        return self._factors

    def towards(self, row: int, caution: int = 1) -> Direction:
        along, across, corner = self._basis()
        offset = self._points[row] - corner
        first, *rest = (offset @ along).tolist()
        rates = np.array([-1 - first, *(-share for share in rest), 1.0])
        if not across.size:
            return Direction([*self.free, row], rates)
        height = offset @ across
        curvature = float(height @ height)
        flat = math.sqrt(curvature) <= caution * self._thickness * abs(rates).sum()
        return Direction([*self.free, row], rates, across @ height, 0.0 if flat else curvature)

    def levelling(self, gaps: Array) -> Direction:
        along = self._basis()[0]
        turn = along @ (gaps - gaps[0])
        return Direction(self.free, turn @ along, turn)

    def mixtures(self, rows: Rows) -> tuple[Array, Array]:
        along, across, corner = self._basis()
        offsets = self._points[rows] - corner
        weights = offsets @ along
        weights[:, 0] += 1
        heights = np.linalg.norm(offsets @ across, axis=1)
        return weights.T, heights <= 2 * self._thickness * (1 + abs(weights).sum(axis=1))

    def move(self, direction: Direction, step: float, signed: Array) -> None:
        if direction.turn is not None:
            self.theta = self.theta + step * direction.turn
            self.scores, self._rounding = self._points @ self.theta, None

    def refresh(self, signed: Array) -> None:
        self.theta = signed @ self._points
        self.scores, self._rounding = self._points @ self.theta, None
        self._weight = float(abs(signed).sum())
        self._sum_error = 2 * EPSILON * self._weight * self._reach  # in Σβᵢφ(xᵢ)

    def is_fresh(self, signed: Array) -> bool:
        comparable = self._weight / 2 <= abs(signed).sum() <= 2 * self._weight
        drifted = abs(self.theta - signed @ self._points) > self._sum_error
        return bool(comparable and not np.count_nonzero(drifted))

    def rounding(self) -> float:
        if self._rounding is None:
            error = 8 * EPSILON + abs(self.theta) @ self._grain
            if len(self.free) <= len(self.theta):  # the margins leave part of θ to the sum
                across = abs(self._basis()[1])
                error += (self._reach @ across) @ (self._sum_error @ across)
            self._rounding = float(error)
        return self._rounding

    def doubts(self, tolerance: float) -> Array:
        along = abs(self._basis()[0])
        return np.asarray(tolerance * (along * along).sum(axis=0) + self._sum_error @ along)

    def norm_squared(self, signed: Array) -> float:
        return float(self.theta @ self.theta)

    def flatten(self) -> None:
        self.theta, self.scores = np.zeros_like(self.theta), np.zeros_like(self.scores)

    def stationarity(self, signed: Array) -> float:
        residual = max(abs(self.theta - signed @ self._points).tolist())
        if residual > max(self._sum_error.tolist()) * FLOATS.negligible / EPSILON:
            raise NotConverged
        return float(residual)


def _in_any_dimension(corners: Array) -> tuple[Array, Array]:
    edges = corners[1:] - corners[0]
    count, dimension = edges.shape
    along = np.empty((dimension, count + 1))
    if count == dimension:
        along[:, 1:], across = np.linalg.inv(edges), along[:, :0]
    else:
        Q, R = np.linalg.qr(edges.T, mode="complete")
        along[:, 1:], across = Q[:, :count] @ np.linalg.inv(R[:count]).T, Q[:, count:]
    along[:, 0] = -along[:, 1:].sum(axis=1)
    return along, across


def _in_the_plane(corners: Array) -> tuple[Array, Array]:
    """The same for a point, segment or triangle, without LAPACK's overhead."""
    (x, y), *others = corners.tolist()
    if not others:
        return np.zeros((2, 1)), np.eye(2)
    if len(others) == 1 and 0 < (length := math.dist(others[0], (x, y))) < math.inf:
        u, v = (others[0][0] - x) / length, (others[0][1] - y) / length
        return np.array([(-u, u), (-v, v)]) / length, np.array([[-v], [u]])
    if len(others) == 2:
        (a, b), (c, d) = ((p - x, q - y) for p, q in others)
        area = a * d - b * c
        if abs(area) > _PLUMP * (abs(a * d) + abs(b * c)) > 1e-200:
            along = np.array([(b - d, d, -b), (c - a, -c, a)]) / area
            return along, along[:, :0]
    return _in_any_dimension(corners)
