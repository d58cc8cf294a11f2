"""Drawing and opening a problem from a notebook or a script.

Qt runs in a process of its own, so that it cannot block the caller or disturb its other plots.
"""

import math
import subprocess
import sys
import tempfile
import threading
from functools import cached_property
from os import PathLike
from pathlib import Path

from numpy.typing import ArrayLike

from solver import ExactSolution, Kernel, Solution
from svmgui.environment import child_environment, has_display

Points = ArrayLike | Solution | ExactSolution


class Figure:
    """The picture of a problem, as the window draws it. A notebook shows it as SVG."""

    def __init__(self, scene: bytes) -> None:
        self._scene = scene

    def save(self, path: str | PathLike[str]) -> None:
        """Write it as .png, .svg or .pdf, or in any other format of `svmgui export`.

        Raises `ValueError`, with the cause, if it cannot be written.
        """
        with tempfile.TemporaryDirectory() as folder:
            scene = Path(folder, "figure.svmlab")
            scene.write_bytes(self._scene)
            words = ["export", str(scene), "-o", str(Path(path).absolute())]
            done = subprocess.run(
                [sys.executable, "-P", "-m", "svmgui", *words],
                env=child_environment(),
                capture_output=True,
                encoding="utf-8",
            )
        if done.returncode:
            raise ValueError(done.stderr.strip().removeprefix("svmgui: "))

    @cached_property
    def _svg(self) -> str:
        with tempfile.TemporaryDirectory() as folder:
            self.save(path := Path(folder, "figure.svg"))
            return path.read_text(encoding="utf-8")

    def _repr_svg_(self) -> str:
        return self._svg


def figure(
    X: Points,
    y: ArrayLike | None = None,
    C: float | None = None,
    kernel: Kernel | str | None = None,
) -> Figure:
    """The points with their boundary, margins and λ.

    Parameters
    ----------
    X : array of shape (n, d), data frame, or a solution
        A data frame's columns name the features. A solution brings its own y, C and kernel.
    y : array of shape (n,)
        From 2 to 20 different labels. Of two, the later in sorted order is the class +1, as in
        scikit-learn. More are solved one against one.
    C : float
        The price of slack. The default is a hard margin.
    kernel : Kernel, "linear", "poly", "rbf", or a formula such as "(1 + dot(x,z))^2"
        The default is linear. A name takes the settings that the window would give it.

    Raises
    ------
    InvalidProblem
        If the arguments are not a problem that the window can show.
    """
    return Figure(_scene(X, y, C, kernel))


def show(
    X: Points,
    y: ArrayLike | None = None,
    C: float | None = None,
    kernel: Kernel | str | None = None,
) -> None:
    """Open the window on these points, and return at once. The parameters are those of `figure`.

    Raises `RuntimeError` where there is no display, as on a notebook server.
    """
    content = _scene(X, y, C, kernel)
    if not has_display():
        raise RuntimeError("there is no display for a window; svmgui.figure needs none")
    with tempfile.TemporaryFile() as scene:  # a pipe would wait for its reader
        scene.write(content)
        scene.seek(0)
        window = subprocess.Popen(
            [sys.executable, "-P", "-m", "svmgui.cli.piped_scene"],
            stdin=scene,
            env=child_environment(),
            start_new_session=True,  # interrupting or restarting a notebook leaves it open
        )
    threading.Thread(target=window.wait, daemon=True).start()


def _scene(X: Points, y: ArrayLike | None, C: float | None, kernel: Kernel | str | None) -> bytes:
    from svmgui.files import arrays  # `import svmgui` stays light

    if isinstance(X, Solution | ExactSolution):
        labels = X.labels if y is None else y
        return arrays.scene(X.points, labels, X.C if C is None else C, kernel or X.kernel)
    return arrays.scene(X, y, math.inf if C is None else C, kernel or "linear")
