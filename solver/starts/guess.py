"""What every start hands to the pivoting."""

from typing import NamedTuple

from solver.arithmetic import Array
from solver.kernel_space import ScoreCache


class Guess(NamedTuple):
    signed: Array  # β in floats, within its bounds
    free: list[int]  # the points that are likely to be free
    score_cache: ScoreCache | None = None
