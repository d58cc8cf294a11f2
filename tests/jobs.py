"""Jobs for the worker's process, which imports them from here."""

import os
import stat
import threading

from svmgui.models.work import Progress


def endless(*arguments):
    """A quarter of the way through, it takes a step that never ends."""
    yield Progress(0.25, slow=True)
    threading.Event().wait()


def never_finish(monkeypatch, study):
    monkeypatch.setitem(vars(study), "work", endless)  # a Study is frozen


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
