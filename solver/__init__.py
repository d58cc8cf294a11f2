"""Support vector machines, solved to the last digit and verified.

Start reading at `pivoting`, which solves the lecture's dual problem, and then `solving`.
"""

from solver.errors import (
    InvalidKernel,
    InvalidProblem,
    MarginLimitError,
    NotSeparable,
    PrecisionError,
)
from solver.exact import solve_exact
from solver.kernels import RBF, Kernel, Linear, Polynomial
from solver.multiclass import OneAgainstOne, OneAgainstRest
from solver.path import PathSolver
from solver.pivoting import Event
from solver.replay import Pivot, replay
from solver.solution import KKT, ExactSolution, Solution, Status
from solver.solving import solve, solve_in_steps
from solver.stage import Stage

__all__ = [
    "KKT",
    "RBF",
    "Event",
    "ExactSolution",
    "InvalidKernel",
    "InvalidProblem",
    "Kernel",
    "Linear",
    "MarginLimitError",
    "NotSeparable",
    "OneAgainstOne",
    "OneAgainstRest",
    "PathSolver",
    "Pivot",
    "Polynomial",
    "PrecisionError",
    "Solution",
    "Stage",
    "Status",
    "replay",
    "solve",
    "solve_exact",
    "solve_in_steps",
]
