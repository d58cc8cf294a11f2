"""What the process's environment offers, and what a child process needs in its own."""

import os
import sys
from pathlib import Path


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, names))


def child_environment() -> dict[str, str]:
    """For a Python that must import this same copy of the package, installed or not."""
    roots = (str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH"))
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, roots))}
