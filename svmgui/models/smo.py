"""Sequential minimal optimisation, a step at a time, in fractions for as long as they are short."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from svmgui.exact_math import Number, Numbers, total
from svmgui.models.dual_point import DualPoint
from svmgui.models.student_model import AGREEMENT
from svmgui.text.number_format import is_short

Rows = tuple[int, int]


@dataclass(frozen=True, eq=False)
class PairStep:
    """The best move of two λ with the others held still.

    A step of s adds yᵢs to λᵢ and takes yₖs from λₖ, which keeps Σλy, and adds
    slope·s − ½·curvature·s² to the dual. The rows (i, k) are in the order that makes s ≥ 0.
    """

    before: DualPoint
    rows: Rows
    differences: Numbers  # K(xᵢ, x) − K(xₖ, x) at each point

    @classmethod
    def of(cls, before: DualPoint, pair: Rows) -> "PairStep":
        task = before.task
        i, k = sorted(pair, key=lambda row: -before.intercepts[row])
        x = task.x if before.exact else task.points
        if task.document.linear:  # subtracting first keeps the digits of points far from 0
            differences = x @ (x[i] - x[k])
        else:
            gram = task.gram([i, k], x) if before.exact else task.document.kernel(x[[i, k]], x)
            differences = gram[0] - gram[1]
        return cls(
            before if differences.dtype == object else before.in_floats(), (i, k), differences
        )

    @property
    def signs(self) -> tuple[int, int]:
        """Whether each λ rises or falls with s."""
        first, second = self.before.task.labels[list(self.rows)].tolist()
        return first, -second

    @cached_property
    def slope(self) -> Number:
        first, second = self.before.intercepts[list(self.rows)].tolist()
        slope: Number = first - second
        return slope if self.before.exact or slope > AGREEMENT else 0.0

    @cached_property
    def curvature(self) -> Number:
        """‖φ(xᵢ) − φ(xₖ)‖²."""
        first, second = self.differences[list(self.rows)].tolist()
        return max(total([first, -second]), Fraction(0))

    @property
    def peak(self) -> Number:
        """The best s if λ had no bounds. It is infinite if the parabola is a rising line."""
        if not self.slope:
            return self.slope
        return self.slope / self.curvature if self.curvature else math.inf

    def _walls(self, way: int) -> list[Number]:
        """The bound that each λ moves toward as s rises (way = 1) or falls (way = −1)."""
        bounds = self.before.bounds[list(self.rows)].tolist()
        pairs = zip(bounds, self.signs, strict=True)
        return [C if sign == way else Fraction(0) for C, sign in pairs]

    def rooms(self, way: int = 1) -> list[Number]:
        """How far s can go that way before each λ meets a bound."""
        lambdas = self.before.lambdas[list(self.rows)].tolist()
        return [abs(wall - v) for wall, v in zip(self._walls(way), lambdas, strict=True)]

    @cached_property
    def size(self) -> Number:
        """The peak, clipped. It is infinite only if a hard margin has no solution."""
        return min(self.peak, *self.rooms())

    @property
    def stopped_by(self) -> int | None:
        """The row whose bound clips the step, if one does."""
        return self.rows[self.rooms().index(self.size)] if self.size < self.peak else None

    @cached_property
    def after(self) -> DualPoint:
        before, size = self.before, self.size
        if math.isinf(size):
            return before
        lambdas = before.lambdas.copy()
        moves = zip(self.rows, self.signs, self._walls(1), self.rooms(), strict=True)
        for row, sign, wall, room in moves:
            # In floats, a sum can land a hair to either side of the bound.
            reached = room == size or (not before.exact and math.isclose(room, size, rel_tol=1e-12))
            lambdas[row] = wall if reached else lambdas[row] + sign * size
        products = before.products + (size if before.exact else float(size)) * self.differences
        after = DualPoint(before.task, lambdas, products)
        short = before.exact and all(is_short(lambdas[row]) for row in self.rows)
        return after if short else after.in_floats()


def worst_pair(point: DualPoint) -> Rows | None:
    """Of the pairs with room to move uphill, the steepest. None at the optimum."""
    positive = point.task.labels > 0
    can_rise, can_fall = point.lambdas < point.bounds, point.lambdas > 0
    firsts = np.flatnonzero(np.where(positive, can_rise, can_fall))
    seconds = np.flatnonzero(np.where(positive, can_fall, can_rise))
    intercepts = point.intercepts
    i, k = firsts[intercepts[firsts].argmax()], seconds[intercepts[seconds].argmin()]
    slope = intercepts[i] - intercepts[k]
    return (int(i), int(k)) if slope > (0 if point.exact else AGREEMENT) else None
