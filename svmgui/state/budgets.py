"""The time limits of the store and the worker. Tests set their own, so as not to be timed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Budgets:
    """In seconds. The first three are spent solving in the window, before the worker takes over."""

    edit: float = 0.06
    drag: float = 0.025
    small_problem: float = 0.2  # it is nearly always done before a process could start
    restart: float = 0.6  # about what a new process costs; an outdated job may run on that long
    idle: float = 30.0  # before a process with no job is ended
