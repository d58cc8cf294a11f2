"""The same points and kernel, solved for several C."""

from collections.abc import Generator

from numpy.typing import ArrayLike

from solver.arithmetic import finished
from solver.gram import Gram
from solver.kernels import LINEAR, Kernel, KernelFunction
from solver.problem import checked
from solver.solution import Solution
from solver.solving import gram_in_floats, optimum
from solver.stage import Stage


class PathSolver:
    """Solves for one C after another, with one kernel matrix, each time from the last answer.

    The answers are those of `solve`. Rising C is the quickest order, and an error for one C leaves
    the solver usable for the next. It holds up to 256 MB of the matrix until it is dropped.

    Parameters
    ----------
    points, labels, kernel
        As for `solve`.
    """

    def __init__(
        self, points: ArrayLike, labels: ArrayLike, kernel: Kernel | KernelFunction = LINEAR
    ) -> None:
        self._problem = checked(points, labels, 1.0, kernel)
        self._gram: Gram | None = None
        self._last: Solution | None = None

    def solve(self, C: ArrayLike) -> Solution:
        """The solution for this C: one number, or one for each point. Raises as `solve` does."""
        return finished(self.solve_in_steps(C))

    def solve_in_steps(self, C: ArrayLike) -> Generator[Stage, None, Solution]:
        """The same as a generator, which yields the `Stage` that comes next."""
        problem = checked(self._problem.X, self._problem.y, C, self._problem.kernel)
        self._gram = yield from gram_in_floats(problem, self._gram)
        self._last = yield from optimum(problem, self._gram, self._last, edited=False)
        return self._last
