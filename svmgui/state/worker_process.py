"""The process behind `Worker`: it reads jobs from one pipe, and reports on another."""

import faulthandler
import os
import pickle
import queue
import struct
import threading
import time
import traceback
from typing import BinaryIO

HEADER = struct.Struct("<Q")  # the length of the pickle that follows
_REPORT_EVERY, _PARTIAL_EVERY = 0.05, 0.25  # seconds; a partial result has to be typeset
_STDIN, _STDOUT, _STDERR = range(3)


def framed(message: object) -> bytes:
    body = pickle.dumps(message)
    return HEADER.pack(len(body)) + body


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes off stdin and stdout, to descriptors that no library knows.

    On Windows a DLL inspects stdin as it loads, and blocks for as long as a thread is reading it.
    And whatever a library printed to stdout would be taken for a report.
    """
    pipes = os.fdopen(os.dup(_STDIN), "rb"), os.fdopen(os.dup(_STDOUT), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), _STDIN)
    os.dup2(_STDERR, _STDOUT)
    return pipes


def _listen(pipe: BinaryIO, jobs: "queue.SimpleQueue[bytes]") -> None:
    """Once the window has gone, even by a kill, so does this process, even in mid-job."""
    try:
        while header := pipe.read(HEADER.size):
            jobs.put(pipe.read(HEADER.unpack(header)[0]))
    finally:
        os._exit(0)


def _run_job(job: bytes, out: BinaryIO) -> None:
    def report(kind: str, value: object) -> None:
        out.write(framed((kind, value)))
        out.flush()

    due, partial, partial_due = 0.0, None, time.monotonic() + _PARTIAL_EVERY
    try:
        function, arguments = pickle.loads(job)
        work = function(*arguments)
        while True:
            progress = next(work)
            partial = progress.partial or partial
            if partial and time.monotonic() > partial_due:
                report("partial", partial)
                partial, partial_due = None, time.monotonic() + _PARTIAL_EVERY
            if time.monotonic() > due:
                report("progress", progress.share)
                due = time.monotonic() + _REPORT_EVERY
    except StopIteration as stop:
        report("done", stop.value)
    except Exception as error:
        report("failed", (f"{type(error).__name__}: {error}", traceback.format_exc()))


def main() -> None:
    incoming, outgoing = _private_pipes()
    faulthandler.enable()  # so that a crash in a library leaves a traceback in the log
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, jobs), daemon=True).start()
    while True:
        _run_job(jobs.get(), outgoing)


if __name__ == "__main__":
    main()
