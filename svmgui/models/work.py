"""Long computations are generators, so that whoever runs them can watch, or stop."""

import math
import time
from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from solver import Solution, Stage

Result = TypeVar("Result")

_QUICK_UP_TO = {  # points
    Stage.PIVOT: math.inf,
    Stage.SMO: 250,
    Stage.FACTOR: 250,
    Stage.INTERIOR: 250,
    Stage.DECIMAL: 128,
}


@dataclass(frozen=True)
class Progress:
    share: float | None = None  # of the whole, where that is known
    slow: bool = False  # the next step alone may outlast a frame
    partial: object = None  # the result so far, where there is a new one


Work = Generator[Progress, None, Result]


def finished(work: Work[Result]) -> Result:
    """The result, however long it takes."""
    while (result := within(math.inf, work)) is None:
        pass
    return result


def within(seconds: float, work: Work[Result]) -> Result | None:
    """The result, if it takes no longer than that."""
    deadline = time.perf_counter() + seconds
    try:
        while not next(work).slow and time.perf_counter() < deadline:
            pass
    except StopIteration as stop:
        result: Result = stop.value
        return result
    return None


def part(work: Work[Result], first: int, count: int, size: int = 1) -> Work[Result]:
    """`work` as `size` of `count` equal parts of a whole, after `first` of them."""
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        yield Progress((first + size * (progress.share or 0)) / count, progress.slow)


def watched(
    steps: Generator[Stage, None, Solution], size: int, share: float | None = None
) -> Work[Solution]:
    """`solve_in_steps` on so many points, as work."""
    while True:
        try:
            stage = next(steps)
        except StopIteration as stop:
            solution: Solution = stop.value
            return solution
        yield Progress(share, slow=size > _QUICK_UP_TO[stage])
