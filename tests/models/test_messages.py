"""With no answer, the advice fits the cause and the kernel."""

import math
import pickle
from dataclasses import replace

import numpy as np
import pytest

from solver import RBF, Linear, Polynomial, PrecisionError, kernel_space, solve
from svmgui import cli
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.models.analysis import Analysis, Outcome, analyse
from svmgui.models.task import BinaryTask
from svmgui.ui.status import summary
from svmgui.view.view import View


def in_a_row(count, **settings):
    """Points one apart, of alternate classes. A narrow RBF kernel puts all on the margin."""
    points = np.column_stack([np.arange(count), np.zeros(count)])
    return replace(edits.add(Document(), points, np.resize([1, -1], count)), **settings)


def test_the_window_explains_a_full_margin(monkeypatch):
    monkeypatch.setattr(kernel_space, "MOST_FREE", 4)  # the real limit takes seconds to reach
    analysis = pickle.loads(pickle.dumps(analyse(in_a_row(6, kernel=RBF(1000)))))  # as the worker
    scene = Scene(analysis, View(), STEPS["overview"])
    assert summary(scene).startswith("More than 4 points lie on the margin")
    assert messages.advice(analysis) == "Lower gamma, or use fewer points."


@pytest.mark.parametrize(
    ("flags", "kernel", "change"),
    [
        ("--kernel rbf --gamma 1", RBF(1), "lower gamma"),
        ("--kernel poly --degree 3", Polynomial(3, 1, 1), "lower the degree"),
        ("--kernel linear", Linear(), "use fewer features"),
    ],
)
def test_the_solver_and_the_command_line_agree_on_a_full_margin(
    monkeypatch, tmp_path, capsys, flags, kernel, change
):
    monkeypatch.setattr(kernel_space, "MOST_FREE", 4)
    corners, labels = np.eye(8, 600) + np.arange(600) % 3 / 100, np.resize([1, -1], 8)
    with pytest.raises(PrecisionError, match=f"more than 4 points lie on the margin; {change} or"):
        solve(corners, labels, kernel=kernel)
    path, header = tmp_path / "corners.csv", ",".join([*(f"f{k}" for k in range(600)), "label"])
    np.savetxt(path, np.column_stack([corners, labels]), "%g", ",", header=header, comments="")
    assert cli.main(["solve", str(path), *flags.split()]) == 1
    said = capsys.readouterr().err
    assert "More than 4 points lie on the margin" in said
    assert said.endswith(f"{change.capitalize()}, or use fewer points.\n")


@pytest.mark.parametrize(
    ("kernel", "C", "named"),
    [
        (Linear(), math.inf, {"soft margin", "size of about 1"}),
        (Linear(), 1e12, {"lower C", "size of about 1"}),
        (Polynomial(9, 1, 1), 1e12, {"lower C", "size of about 1", "lower the degree"}),
        (RBF(1e-12), math.inf, {"soft margin", "raise gamma"}),
        (RBF(1e-12), 1e12, {"lower C", "raise gamma"}),
    ],
)
def test_advice_on_rounding_error_names_only_settings_that_the_problem_has(kernel, C, named):
    advice = messages.advice(
        Analysis(BinaryTask(in_a_row(4, kernel=kernel, C=C)), Outcome.UNVERIFIED)
    )
    changes = ("soft margin", "lower C", "size of about 1", "lower the degree", "raise gamma")
    assert {change for change in changes if change.lower() in advice.lower()} == named


@pytest.mark.parametrize(
    ("count", "kernel", "advice"),
    [
        (RBF.most_points + 1, RBF(1), "Use fewer points, or the linear kernel."),
        (Linear.most_points + 1, RBF(1), "Use fewer points."),
        (Linear.most_points + 1, Linear(), "Use fewer points."),
    ],
)
def test_the_linear_kernel_is_advised_only_where_it_would_help(count, kernel, advice):
    assert messages.advice(analyse(in_a_row(count, kernel=kernel))) == advice
