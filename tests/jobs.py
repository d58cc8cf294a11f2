"""Jobs for the worker's process, which imports them from here."""

import os
import stat
import threading

import numpy as np

from solver import Linear
from svmgui.evaluation.tuning import ScoreMap
from svmgui.models.work import Progress


def endless(*arguments):
    """A quarter of the way through, it takes a step that never ends."""
    yield Progress(0.25, slow=True)
    threading.Event().wait()


def half_a_map(*arguments):
    """The first of two cells is done, and the second never will be."""
    found = ScoreMap([1.0, 10.0], [Linear()], np.array([[0.75, np.nan]]), chance=0.5, done=1)
    yield Progress(0.5, slow=True, partial=found)
    while True:
        threading.Event().wait(0.01)
        yield Progress(0.5)


def never_finish(monkeypatch, task):
    monkeypatch.setitem(vars(task), "work", endless)  # a BackgroundTask is frozen


def using_the_standard_streams():
    yield Progress()
    piped = stat.S_ISFIFO(os.fstat(0).st_mode)
    if piped:  # reading it would hang the test
        return {"stdin is a pipe": True}
    os.write(1, b"a banner\n")
    return {"stdin is a pipe": False, "stdin holds": os.read(0, 1)}


def raising():
    yield Progress()
    raise ZeroDivisionError("in the worker")


def crashing():
    yield Progress()
    os.abort()
