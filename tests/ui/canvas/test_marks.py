"""What is drawn on and round the points, read back from the picture."""

import re
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from sklearn.svm import SVC

from solver import RBF
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.lesson.steps.generalisation import TRIALS
from svmgui.ui import pictures
from svmgui.view import palette
from svmgui.view.view import Overlay
from tests.files.printed import squeezed
from tests.lesson.states import example
from tests.student import labels_of
from tests.ui.canvas.test_drag_short_cuts import moons
from tests.ui.pixels import around, coloured, of_class, on_screen, rgb


def cloud(size):
    """Two overlapping classes, one after the other as in most files, mirrored about x₁ = 0."""
    half = np.random.default_rng(0).normal(size=(size // 2, 2)) + np.array([0.8, 0])
    labels = np.repeat([1, -1], size // 2)
    return replace(edits.add(Document(), np.vstack([half, half * (-1, 1)]), labels), C=1.0)


def changed_by(student, overlay):
    """The places in the plane whose pixels that overlay changes."""
    before = on_screen(student.canvas)
    student.store.update_view(overlays={overlay: False})
    ys, xs = np.nonzero((on_screen(student.canvas) != before).any(axis=2))
    return student.canvas.plot.to_data(np.c_[xs, ys] + 0.5)


def test_the_middle_of_a_dense_cloud_shows_both_classes_and_is_not_white(launch):
    student = launch(cloud(20_000))
    for picture in (on_screen(student.canvas), rgb(pictures.of_canvas(student.canvas).image(1))):
        middle = around(picture, student.at(0, 0).toTuple(), 30)
        assert coloured(middle, palette.PAPER, within=60).mean() < 0.15
        blue = (middle[..., 2] > middle[..., 0]).mean()
        assert 0.35 < blue < 0.65


def test_both_classes_show_wherever_they_are_stacked_in_a_crowd(launch):
    places = [(x, y) for x in range(8) for y in range(5)]
    document = edits.add(Document(), 16 * places, np.repeat([1, -1], 320))
    student = launch(document, concealed=True)
    picture = rgb(pictures.of_canvas(student.canvas).image(3))
    for place in places:
        marker = around(picture, 3 * student.canvas.plot.to_pixels(place), 15)
        assert of_class(marker, 1).any()
        assert (marker[..., 0] - marker[..., 2]).max() > 100, "the square's orange corners"


def test_selecting_a_whole_crowd_leaves_its_points_apart(launch):
    document = edits.add(Document(), [(x, y) for x in range(70) for y in range(40)], [1] * 2800)
    student = launch(document, concealed=True)
    before = on_screen(student.canvas)
    student.keys("Ctrl+A")
    after = on_screen(student.canvas)
    assert (after != before).any()
    between = student.canvas.plot.to_pixels(
        document.points[(document.points < (69, 39)).all(axis=1)] + 0.5
    ).astype(int)
    assert after[between[:, 1], between[:, 0], 0].min() > 150, "pale, where a point has no red"


@pytest.mark.parametrize("label", [1, -1])
def test_a_slack_segment_runs_from_its_point_to_its_own_plane(launch, label):
    """Ten points at each of x₁ = ±1 hold f = x₁ against one stray."""
    held = [(side, y) for side in (1, -1) for y in np.linspace(-2, 2, 10)]
    points, labels = [*held, (-0.5 * label, 0)], [1] * 10 + [-1] * 10 + [label]
    student = launch(replace(edits.add(Document(), points, labels), C=1.0), step="soft-margin")
    assert SVC(kernel="linear").fit(points, labels).coef_[0] == pytest.approx([1, 0], abs=1e-3)
    x, y = changed_by(student, Overlay.SLACK).T
    assert y == pytest.approx(0, abs=0.03)
    assert (label * x).min() == pytest.approx(-0.5, abs=0.12)  # the marker covers its start
    assert (label * x).max() == pytest.approx(1, abs=0.03)


def test_under_a_kernel_a_slack_segment_ends_on_its_own_plane(launch):
    """The stray at (1.5, 0) belongs to the inner of two rings."""
    ring = 2 * np.exp(2j * np.pi * np.arange(16) / 16)
    points = np.r_[ring, ring[1:] / 4, 1.5].view(float).reshape(-1, 2)
    labels = [-1] * 16 + [1] * 16
    document = replace(edits.add(Document(), points, labels), C=1.0, kernel=RBF(0.5))
    drawn = changed_by(launch(document, step="soft-margin"), Overlay.SLACK)
    along = drawn[(abs(drawn[:, 1]) < 0.1) & (drawn[:, 0] > 0) & (drawn[:, 0] < 1.5)]
    reference = SVC(gamma=0.5, tol=1e-9).fit(points, labels)
    assert reference.decision_function(along).max() == pytest.approx(1, abs=0.05)


def test_each_point_that_a_fold_gets_wrong_is_crossed_and_no_other(launch):
    document = replace(moons(60, RBF(0.05)), C=1.0)
    student = launch(document, step="generalisation", overlays={Overlay.GRID: False})
    kept = np.ones(60, dtype=bool)
    kept[student.store.scene.result_of(TRIALS)[0].held_out] = False
    reference = SVC(gamma=0.05, tol=1e-9).fit(document.points[kept], labels_of(document)[kept])
    wrong = reference.predict(document.points) != labels_of(document)
    assert (wrong & kept).any()
    assert (wrong & ~kept).any()
    picture = rgb(pictures.of_canvas(student.canvas).image(3))
    x, y = (3 * student.canvas.plot.to_pixels(document.points)).astype(int).T
    assert coloured(picture[y, x], palette.INK).tolist() == wrong.tolist()
    assert "✗" not in student.labels


def test_the_query_star_leaves_the_point_under_it_in_sight(launch):
    """The point is of class −1, and lies where the star is blue."""
    document = replace(edits.add(example("seven-points"), (1.5, 3.5), -1), C=1.0)

    def orange(query):
        pdf = launch(replace(document, query=query), overlays={Overlay.LAMBDAS: False}).handout()
        page = np.asarray(pypdfium2.PdfDocument(pdf)[0].render(4).to_pil().convert("RGB"), int)
        return of_class(page, -1).sum()

    assert orange((1.5, 3.5)) == pytest.approx(orange((1.0, 3.5)), abs=60)  # a point has over 600


def test_long_names_are_shortened_to_fit_and_keep_their_ends(launch):
    long = "start " + "of a very long name " * 12
    names = {"features": (long + "(cm)", long + "(kg)"), "classes": (long + "(a)", long + "(b)")}
    student = launch(replace(example("seven-points"), **names))
    page = pypdfium2.PdfDocument(pictures.of_canvas(student.canvas).pdf())[0]
    shown = squeezed(page.get_textpage().get_text_bounded())
    for end in ("(cm)", "(kg)", "(a)", "(b)"):
        assert re.search(rf"start[a-z]*\.{{3}}[a-z]*{re.escape(end)}", shown), end
    student.hover(2, 1)
    assert student.canvas.rect().contains(student.canvas.tooltip.geometry())
