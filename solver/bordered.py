"""The free points' equations: Σβᵢ is given, and so is each of their scores.

    ⎡ 0  1ᵀ ⎤ ⎡ θ₀ ⎤
    ⎣ 1  K  ⎦ ⎣ β  ⎦

The inverse is updated as points come and go, at k² operations a time where a new one takes k³.
"""

import numpy as np

from solver.arithmetic import Arithmetic, Array, Number

WORN = 1e-7  # the relative error at which an updated inverse is worked out anew


class Bordered:
    def __init__(self, gram: Array, arithmetic: Arithmetic) -> None:
        """Only floats may start with more than one point."""
        self._arithmetic, self._updated = arithmetic, False
        self._matrix = arithmetic.full((len(gram) + 1, len(gram) + 1), 1)
        self._matrix[0, 0], self._matrix[1:, 1:] = arithmetic.number(0), gram
        if len(gram) == 1:
            self.inverse: Array = self._matrix[::-1, ::-1].copy()
            self.inverse[0, 0] *= -1
        else:
            self.inverse = np.linalg.inv(self._matrix)

    def solve(self, right: Array) -> Array:
        answer: Array = self.inverse @ right
        if self._arithmetic.exact:
            return answer
        error = self.inverse @ (right - self._matrix @ answer)
        if self._updated and np.vdot(error, error) > WORN**2 * np.vdot(answer, answer):
            self.inverse, self._updated = np.linalg.inv(self._matrix), False
            return self.solve(right)
        return np.asarray(answer + error)

    def add(self, column: Array, rates: Array, curvature: Number) -> None:
        """`column` is the new last column, and the grown matrix maps `rates` to `curvature`·eₖ."""
        matrix = np.empty((len(column), len(column)), dtype=column.dtype)
        matrix[:-1, :-1], matrix[-1], matrix[:, -1] = self._matrix, column, column
        inverse = rates[:, None] * (rates / curvature)
        inverse[:-1, :-1] += self.inverse
        self._matrix, self.inverse, self._updated = matrix, inverse, self._arithmetic.native

    def remove(self, place: int) -> None:
        """Drop a point, and put the last one in its place."""
        place += 1
        column = self.inverse[place]
        inverse = self.inverse - column[:, None] * (column / column[place])
        for square in (inverse, self._matrix):
            square[place] = square[-1]
            square[:, place] = square[:, -1]
        self._matrix, self.inverse = self._matrix[:-1, :-1], inverse[:-1, :-1]
        self._updated = self._arithmetic.native
