"""A virtual screen with a window manager, and a mouse on it."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
PATIENCE = 900  # seconds; it is only there to end a check that hangs


def wait_for(found: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.3)
    return result


@dataclass(frozen=True)
class Screen:
    display: str

    def xdotool(self, *words: str) -> str:
        environment = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        command = ["xdotool", *words]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def windows(self, title: str) -> list[str]:
        """Those showing whose title matches that regular expression."""
        return self.xdotool("search", "--onlyvisible", "--name", title).split()

    def wait_for_window(self, title: str) -> str:
        return wait_for(lambda: self.windows(title))[0]

    def click(self, window: str, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", window, str(x), str(y), "click", "1")

    def press(self, window: str, keys: str) -> None:
        self.xdotool("windowactivate", "--sync", window, "key", keys)


@contextmanager
def started() -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet, text=True) as server:
        assert server.stdout
        screen = Screen(f":{server.stdout.readline().strip()}")
        environment = os.environ | {"DISPLAY": screen.display}
        manager = subprocess.Popen("openbox", env=environment, stderr=quiet)
        try:
            yield screen
        finally:
            manager.kill()
            manager.wait()
            server.terminate()
