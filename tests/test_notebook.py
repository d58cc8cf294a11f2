"""`svmgui.figure` and `svmgui.show`, as a notebook uses them."""

import json
import math
import subprocess
import sys
import xml.etree.ElementTree as ET

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import svmgui
from solver import RBF, InvalidProblem, solve, solve_exact
from svmgui.cli import main
from tests.paths import ROOT

X, Y = [[0, 0], [2, 2], [3, 2]], [-1, 1, 1]  # θ = (1/2, 1/2), θ₀ = −1


def saved(figure, path):
    figure.save(path)
    return json.loads(path.read_text(encoding="utf-8"))


def test_a_figure_is_the_picture_that_the_command_line_draws(tmp_path):
    table = tmp_path / "points.csv"
    table.write_text("x1,x2,y\n0,0,-1\n2,2,1\n3,2,1\n")
    assert main(["export", str(table), "--C", "2", "-o", str(tmp_path / "command.png")]) == 0
    figure = svmgui.figure(X, Y, C=2)
    figure.save(tmp_path / "그림.png")
    pictures = [np.array(Image.open(tmp_path / name)) for name in ("command.png", "그림.png")]
    assert np.array_equal(*pictures)
    assert ET.fromstring(figure._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"


def test_names_are_kept_and_the_later_label_is_positive(tmp_path):
    frame = pd.DataFrame(X, columns=["길이", "width"])
    model = saved(svmgui.figure(frame, ["no", "yes", "yes"]), tmp_path / "model.json")
    assert (model["theta"], model["theta0"]) == ([0.5, 0.5], -1)
    assert model["features"] == ["길이", "width"]
    assert model["classes"] == {"positive": "yes", "negative": "no"}


def test_a_solution_brings_its_own_problem(tmp_path):
    scene = saved(svmgui.figure(solve(X, Y, 3, RBF(0.25))), tmp_path / "scene.svmlab")
    assert (scene["C"], scene["kernel"]) == (3, {"name": "rbf", "gamma": 0.25})
    assert scene["points"] == [[0, 0, -1], [2, 2, 1], [3, 2, 1]]
    assert saved(svmgui.figure(solve_exact(X, Y, 3)), tmp_path / "exact.svmlab")["C"] == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([1, 2, 3], Y), "n × d"),
        (([[0, math.nan], [1, 1]], [1, -1]), "finite"),
        (([["a"], ["b"]], [1, -1]), "numbers"),
        (([[0], [1e12]], [1, -1]), "up to 10⁹"),
        ((X,), "a label for each"),
        ((X, [1, math.nan, 0]), "a label for each"),
        ((X, [1, 1, 1]), "from two to 20 classes, not 1"),
        ((X, [1, None, "a"]), "one kind"),
        ((X, Y, 0), "C must"),
        ((X, Y, [1, 2, 3]), "one number"),
        ((X, Y, 1, "laplace"), "linear, poly, rbf"),
        ((X, Y, 1, np.minimum), "linear, poly, rbf"),
    ],
)
def test_what_the_window_cannot_show_is_refused_at_once(arguments, cause):
    for function in (svmgui.figure, svmgui.show):
        with pytest.raises(InvalidProblem, match=cause):
            function(*arguments)


def test_a_failure_to_save_gives_its_cause(tmp_path):
    with pytest.raises(ValueError, match="must end in"):
        svmgui.figure(X, Y).save(tmp_path / "figure.bmp")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_show_says_when_there_is_no_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(RuntimeError, match="no display"):
        svmgui.show(X, Y)


# Runs the module that `show` starts, and describes its window once `show` has returned.
OBSERVED = """
import json, os, pathlib, runpy, sys
from PySide6.QtCore import QTimer
from svmgui import app

def report():
    if pathlib.Path(os.environ["SVMGUI_HOME"], "returned").exists():
        (window,) = (w for w in qt.topLevelWidgets() if w.isVisible())
        optimum = window.store.scene.optimum
        print(json.dumps([optimum.task.C_of(0), *optimum.theta], default=float), flush=True)
        os._exit(0)

qt = app.application()
QTimer(qt, interval=10, timeout=report).start()
runpy.run_module(sys.argv[1], run_name="__main__")
"""


def test_show_returns_while_its_window_is_open(tmp_path, monkeypatch):
    started, popen = [], subprocess.Popen

    def observed(command, **settings):
        command = [command[0], "-c", OBSERVED, command[-1]]
        started.append(popen(command, stdout=subprocess.PIPE, **settings))
        return started[0]

    monkeypatch.setenv("SVMGUI_HOME", str(tmp_path))
    monkeypatch.setattr(subprocess, "Popen", observed)
    svmgui.show(X, Y, C=2)
    (tmp_path / "returned").touch()
    with started[0].stdout as output:
        assert json.loads(output.read()) == [2, 0.5, 0.5]


def test_importing_the_package_does_not_load_qt():
    code = "import sys, svmgui; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
