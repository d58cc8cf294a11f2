"""The process behind `Worker`: it reads jobs on stdin, and reports on stdout."""

import os
import pickle
import queue
import struct
import sys
import threading
import time
import traceback
from typing import BinaryIO

HEADER = struct.Struct("<Q")  # the length of the pickle that follows
_REPORT_EVERY = 0.05  # seconds


def framed(message: object) -> bytes:
    body = pickle.dumps(message)
    return HEADER.pack(len(body)) + body


def _listen(jobs: "queue.SimpleQueue[bytes]") -> None:
    """Once the window has gone, even by a kill, so does this process, even in mid-job."""
    while header := sys.stdin.buffer.read(HEADER.size):
        jobs.put(sys.stdin.buffer.read(HEADER.unpack(header)[0]))
    os._exit(0)


def _do(job: bytes, out: BinaryIO) -> None:
    def report(kind: str, value: object) -> None:
        out.write(framed((kind, value)))
        out.flush()

    reported = time.monotonic()
    try:
        function, arguments = pickle.loads(job)
        work = function(*arguments)
        while True:
            progress = next(work)
            if time.monotonic() > reported + _REPORT_EVERY:
                report("progress", progress.share)
                reported = time.monotonic()
    except StopIteration as stop:
        report("done", stop.value)
    except Exception:
        report("failed", traceback.format_exc())


def main() -> None:
    import svmgui.core.analysis  # noqa: F401  On Windows, numpy cannot load while stdin is read.

    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        _do(jobs.get(), sys.stdout.buffer)


if __name__ == "__main__":
    main()
