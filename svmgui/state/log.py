"""A small log file, which a user can send when something unexpected has failed."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

MOST_BYTES = 200_000  # in the log, and again in the one before it


def start(folder: Path) -> Path:
    """Send warnings and errors to stderr and to a file, which the first of them creates."""
    path = folder / "svmgui.log"
    with suppress(OSError):  # the app must still open, and the handler reports it on stderr
        folder.mkdir(parents=True, exist_ok=True)
    file = RotatingFileHandler(
        path, "a", MOST_BYTES, backupCount=1, encoding="utf-8", errors="replace", delay=True
    )
    logging.basicConfig(
        format="%(asctime)s [%(process)d] %(levelname)s %(name)s: %(message)s",
        handlers=[file, logging.StreamHandler()],
    )
    logging.captureWarnings(True)
    return path
