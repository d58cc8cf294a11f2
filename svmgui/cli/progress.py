"""How far a long command has come, shown on a terminal and kept out of pipes and logs."""

import sys
import time

from svmgui.cli import output
from svmgui.models.work import Result, Work

_DELAY, _EVERY = 0.5, 0.1  # seconds
_BAR = 24  # characters


def run(label: str, work: Work[Result]) -> Result:
    """The result. The line of progress is wiped however the work ends."""
    terminal, shown, due = sys.stderr.isatty(), False, time.monotonic() + _DELAY
    try:
        while True:
            share = next(work).share or 0
            if terminal and time.monotonic() > due:
                shown, due = True, time.monotonic() + _EVERY
                bar = ("#" * int(_BAR * share)).ljust(_BAR, ".")
                output.write_line(f"\r{label} [{bar}] {share:4.0%}", sys.stderr, end="")
    except StopIteration as stop:
        result: Result = stop.value
        return result
    finally:
        if shown:  # a Korean letter is two columns wide
            output.write_line(f"\r{' ' * (2 * len(label) + _BAR + 10)}\r", sys.stderr, end="")
