"""The free points' equations: Σβᵢ is given, and so is each of their scores.

    ⎡ 0  1ᵀ ⎤ ⎡ θ₀ ⎤
    ⎣ 1  K  ⎦ ⎣ β  ⎦

The inverse is updated as points come and go, at k² operations a time where a new one takes k³.
"""

import numpy as np

from solver.arithmetic import Arithmetic, Array, Number
from solver.cholesky import Cholesky

WORN = 1e-7  # the relative error at which an updated inverse is worked out anew
CHOLESKY_FROM = 512  # points; below this, it saves too little to be worth importing scipy


class Bordered:
    def __init__(self, gram: Array, arithmetic: Arithmetic) -> None:
        """Only floats may start with more than one point. `gram` may be overwritten."""
        self._arithmetic, self._updated = arithmetic, False
        self._allocate(len(gram) + 1)
        matrix = self._matrix
        matrix[0] = matrix[:, 0] = arithmetic.number(1)
        matrix[0, 0], matrix[1:, 1:] = arithmetic.number(0), gram
        if len(gram) == 1:
            self.inverse[:] = matrix[::-1, ::-1]
            self.inverse[0, 0] *= -1
        else:
            self._invert(gram)

    def _allocate(self, size: int) -> None:
        """Make room for both matrices to grow in place."""
        room = size + 8 + size // 16
        self._storage = np.empty((2, room, room), float if self._arithmetic.native else object)
        self._resize(size)

    def _resize(self, size: int) -> None:
        self._matrix: Array = self._storage[0, :size, :size]
        self.inverse: Array = self._storage[1, :size, :size]

    def _invert(self, scratch: Array) -> None:
        """`scratch` is a copy of K."""
        self._updated = False
        if len(scratch) < CHOLESKY_FROM:
            self.inverse[:] = np.linalg.inv(self._matrix)
            return
        factor = Cholesky(scratch, 0.0)
        if not np.array_equal(factor.kept, np.arange(len(scratch))):
            raise np.linalg.LinAlgError
        factor.invert(self._matrix[1:, 1:], self.inverse)

    def is_independent(self, noise: float) -> bool:
        """Whether each point's squared distance from the others' flat is above `noise`."""
        return bool(abs(self.inverse.diagonal()[1:]).max() * noise <= 1)

    def solve(self, right: Array) -> Array:
        answer: Array = self.inverse @ right
        if self._arithmetic.exact:
            return answer
        error = self.inverse @ (right - self._matrix @ answer)
        if self._updated and np.vdot(error, error) > WORN**2 * np.vdot(answer, answer):
            self._invert(self._matrix[1:, 1:].copy())
            return self.solve(right)
        return np.asarray(answer + error)

    def add(self, column: Array, rates: Array, curvature: Number) -> None:
        """`column` is the new last column, and the grown matrix maps `rates` to `curvature`·eₖ."""
        size = len(column)
        if size > self._storage.shape[1]:
            old = self._storage
            self._allocate(size)
            self._storage[:, : size - 1, : size - 1] = old
        self._resize(size)
        self._matrix[-1] = self._matrix[:, -1] = column
        self.inverse[-1] = self.inverse[:, -1] = self._arithmetic.number(0)
        self._add_outer(rates, rates / curvature)

    def remove(self, place: int) -> None:
        """Drop a point, and put the last one in its place."""
        place += 1
        column = self.inverse[place].copy()
        self._add_outer(column, column / -column[place])
        for square in (self.inverse, self._matrix):
            square[place] = square[-1]
            square[:, place] = square[:, -1]
        self._resize(len(column) - 1)

    def _add_outer(self, left: Array, right: Array) -> None:
        step = 1 + 2**15 // len(left)
        for first in range(0, len(left), step):
            self.inverse[first : first + step] += left[first : first + step, None] * right
        self._updated = self._arithmetic.native
