"""A step's plot, captions and GIFs, from the command line and from the Export menu."""

import math
import re
import shlex
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtWidgets import QApplication
from sklearn.svm import SVC

from solver import RBF
from svmgui.cli.dispatch import main
from svmgui.examples.catalogue import EXAMPLES
from svmgui.kernels.parameter import GAMMA, C
from svmgui.lesson.caption import caption
from svmgui.models.work import finished
from svmgui.ui import pictures, progress
from svmgui.ui.gif import encoding, frames
from svmgui.ui.gif.sweep_dialog import SweepDialog
from tests.files.printed import pages, squeezed
from tests.ui.pixels import rgb


@pytest.fixture
def export(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda words: (main(["export", *shlex.split(words)]), capsys.readouterr().err)


@pytest.fixture
def played(monkeypatch):
    """The frames of each GIF that is written."""
    seen, gif = [], encoding.gif

    def watched(parent, canvas, given, **settings):
        seen.append(given)
        return gif(parent, canvas, given, **settings)

    monkeypatch.setattr(encoding, "gif", watched)
    return seen


def images(path):
    with Image.open(path) as gif:
        return [np.array(frame.convert("RGB"), dtype=int) for frame in ImageSequence.Iterator(gif)]


def test_a_figure_with_a_caption(export, tmp_path):
    assert export("--example li-hang-7.1 --C 2 --caption -o f.pdf") == (0, "")
    expected = "Kernel: Linear · C = 2 · Optimum: f(x) = (1/2)x₁ + (1/2)x₂ − 2"  # as in the book
    assert squeezed(expected) in pages((tmp_path / "f.pdf").read_bytes())[0]


def test_a_caption_has_gamma_and_keeps_a_hidden_solution_hidden(launch):
    student = launch(replace(EXAMPLES["square"].document(), kernel=RBF(0.25)))
    assert "gamma = 0.25  ·  hard margin  ·  Optimum" in caption(student.store.scene)
    student.keys("H")
    assert "f(x)" not in caption(student.store.scene)


@pytest.mark.parametrize("step", ["dual", "kernel-trick"])
def test_a_plot_is_exported_alone_and_as_a_vector(export, tmp_path, step):
    for ending in ("png", "svg", "pdf"):
        assert export(f"--step {step} --plot -o p.{ending}") == (0, "")
    svg = (tmp_path / "p.svg").read_text()
    assert len(re.findall("<(?:path|circle|rect|polyline)", svg)) > 40
    assert "<image" not in svg
    assert b"/Subtype /Image" not in (tmp_path / "p.pdf").read_bytes()
    with Image.open(tmp_path / "p.png") as picture:
        assert picture.width < 1200  # the figure is wider
        assert np.asarray(picture.convert("L")).min() < 60


def test_the_window_copies_a_plot_or_says_that_there_is_none(launch):
    student = launch(step="dual")
    student.choose("Copy the plot")
    copied = QApplication.clipboard().mimeData()
    assert copied.hasImage()
    assert b"<svg" in copied.data("image/svg+xml").data()
    QApplication.clipboard().clear()
    student.store.update_view(step="score")
    student.choose("Plot as SVG…")
    assert "has no plot of its own" in student.answer()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--step score --plot -o x.png", "has no plot of its own"),
        ("--example xor --kernel linear --step soft-margin --plot -o x.png", "for this scene"),
        ("--plot --window -o x.png", "not both"),
        ("--caption -o x.csv", "--caption writes"),
        ("-o x.gif", "needs --sweep"),
        ("--sweep C=1:2 -o x.png", "writes .gif only"),
        ("--sweep C=1 -o x.gif", "as in C=0.01:100"),
        ("--sweep degree=1:3 -o x.gif", "as in C=0.01:100"),
        ("--sweep C=0:1 -o x.gif", "two different numbers"),
        ("--sweep C=2:2 -o x.gif", "two different numbers"),
        ("--sweep C=1:nan -o x.gif", "two different numbers"),
        ("--sweep gamma=1:2 -o x.gif", "no gamma"),
        ("--sweep C=1:2 --scale 8 -o x.gif", "Make the picture smaller"),
    ],
)
def test_a_refusal_writes_nothing(export, tmp_path, words, said):
    code, error = export(words)
    assert (code, list(tmp_path.iterdir())) == (2, [])
    assert said in error


@pytest.mark.parametrize(("swept", "ends"), [(C, (0.01, 100)), (GAMMA, (1.01, 1))])
def test_every_frame_of_a_sweep_is_the_optimum_for_its_label(launch, swept, ends):
    document = replace(EXAMPLES["outlier"].document(), kernel=RBF(0.5), C=1.0)
    values = frames.sweep_values(document, swept, *ends)
    made = finished(frames.sweep(launch(document).store.scene, swept, values))
    assert (values[0], values[-1], len(set(made.labels))) == (*ends, 41)
    for scene, label in zip(made.scenes, made.labels, strict=True):
        name, value = label.split(" = ")
        peer = SVC(C=1, gamma=0.5, tol=1e-9).set_params(**{name: float(value)})
        peer.fit(document.points.copy(), scene.task.labels)
        expected = peer.decision_function(document.points)
        assert scene.optimum.solution.scores == pytest.approx(expected, abs=1e-4)


def test_a_sweep_has_steady_axes_and_a_changing_label(export, tmp_path):
    assert export("--example outlier --sweep C=0.01:100 --scale 0.5 -o s.gif") == (0, "")
    shown = images(tmp_path / "s.gif")
    assert len(shown) == 41
    assert len({frame[-14:].tobytes() for frame in shown}) == 41
    assert len({frame[-34:-15].tobytes() for frame in shown}) == 1  # the ticks under the plot
    assert len({frame[40:-40, :20].tobytes() for frame in shown}) == 1  # and beside it


def test_a_steps_animation_ends_on_the_figure_in_its_own_colours(launch, tmp_path, played):
    student = launch("outlier", step="solver")
    student.choose("This step's animation…")
    student.answer_file_dialog(tmp_path / "a.gif")
    shown, figure = images(tmp_path / "a.gif"), rgb(pictures.of_canvas(student.canvas).image(1))
    last = student.store.scene.last_frame
    assert len(shown) == last + 1
    assert played[0].labels[::last] == [f"pivot: 0 / {last - 1}", "pivot: done"]
    assert np.quantile(np.abs(shown[-1][: len(figure)] - figure).max(axis=2), 0.95) <= 3


def test_a_recorded_drag_is_solved_at_each_place(launch, tmp_path, played):
    student = launch("li-hang-7.1")
    student.choose("Record the next drag")
    student.drag((1, 1), (2, 2))
    student.answer_file_dialog(tmp_path / "d.gif")
    assert played[0].labels == [f"point 3 = ({v}, {v})" for v in (1, 1.5, 2)]
    widths = [scene.optimum.solution.margin_width for scene in played[0].scenes]
    assert widths == pytest.approx([math.dist((v, v), (3, 3)) for v in (1, 1.5, 2)])
    assert len(images(tmp_path / "d.gif")) == 3
    assert not student.action("Record the next drag").isChecked()


def test_a_long_drag_is_thinned_and_keeps_its_ends(launch):
    student = launch("two-points")
    recorded = [replace(student.store.document, query=(float(k), 0.0)) for k in range(250)]
    labels = finished(frames.drag(recorded, student.store.view)).labels
    assert (len(labels), labels[0], labels[-1]) == (100, "x = (0, 0)", "x = (249, 0)")


def test_a_sweep_in_the_window_can_be_cancelled(launch, tmp_path, monkeypatch):
    def endless(*_):
        while True:
            yield frames.Progress(0.5)

    monkeypatch.setattr(encoding, "_painting", endless)
    student = launch("two-points")
    student.choose("Sweep C or gamma…")
    dialog = student.window.findChild(SweepDialog)
    dialog.last.setText("many")
    dialog.accept()
    assert "two different numbers" in dialog.refusal.text()
    dialog.last.setText("10")
    dialog.accept()
    monkeypatch.setattr(progress, "DELAY", 0)
    with student.cancelling() as labels:
        student.answer_file_dialog(tmp_path / "s.gif")
    assert labels <= {"Solving each frame…", "Drawing the frames…"}
    assert student.window.status.currentMessage() == "Cancelled. Nothing was exported."
    assert not list(tmp_path.iterdir())
