"""Every export shows what the screen shows, whatever its scale."""

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PySide6.QtCore import QPoint
from scipy.ndimage import uniform_filter

from svmgui.ui import pictures
from tests.lesson.states import example
from tests.student import labels_of
from tests.ui.canvas.test_drag_short_cuts import moons
from tests.ui.pixels import around, decoded, of_class, on_screen, rgb

DOCUMENTS = {
    "seven-points": lambda: example("seven-points"),
    "iris": lambda: example("iris"),
    "moons": lambda: moons(600, example("moons").kernel),
}


def difference(picture, screen, scale):
    """The greatest difference in colour over any 9 pixels square, as smoothing varies."""
    height, width, _ = screen.shape
    whole = picture[: height * scale, : width * scale]
    reduced = whole.reshape(height, scale, width, scale, 3).mean(axis=(1, 3))
    return np.abs(uniform_filter(reduced - screen, (9, 9, 1))).max()


@pytest.mark.parametrize("name", DOCUMENTS)
def test_every_export_of_the_figure_matches_the_screen(launch, name):
    canvas = launch(DOCUMENTS[name]()).canvas
    screen = on_screen(canvas)
    svg = resvg_py.svg_to_bytes(
        svg_string=pictures.of_canvas(canvas).svg().decode(), dpi=96, zoom=2
    )
    page = pypdfium2.PdfDocument(pictures.of_canvas(canvas).pdf())[0].render(2 * 96 / 72).to_pil()
    exports = {
        **{f"png {k}": (rgb(pictures.of_canvas(canvas).image(k)), k) for k in (1, 2, 3)},
        "svg": (decoded(bytes(svg)), 2),
        "pdf": (np.asarray(page.convert("RGB").resize(2 * np.array(screen.shape[1::-1]))), 2),
    }
    for kind, (picture, scale) in exports.items():
        assert difference(picture, screen, scale) < 60, kind  # a missing point makes over 150


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_window_at_any_scale_matches_the_screen(launch, name):
    window = launch(DOCUMENTS[name]()).window
    screen = on_screen(window)
    for scale in (1, 2, 3):
        assert difference(rgb(pictures.window_image(window, scale)), screen, scale) < 60, scale


@pytest.mark.parametrize("scale", [1, 1.5, 2])
@pytest.mark.parametrize("presenting", [False, True])
def test_each_point_of_a_window_export_is_at_its_coordinates(launch, scale, presenting):
    student = launch("iris", presenting=presenting)
    picture, document = rgb(pictures.window_image(student.window, scale)), student.store.document
    corner = student.canvas.mapTo(student.window, QPoint())
    for place, label in zip(document.points, labels_of(document), strict=True):
        centre = scale * np.array((corner + student.at(*place)).toTuple())
        assert of_class(around(picture, centre, round(6 * scale)), label).any()
