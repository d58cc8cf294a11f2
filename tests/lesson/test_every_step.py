"""Every step, in both languages and in every state, at the panel's narrowest."""

import re
from functools import cache

import numpy as np
import pytest
from PySide6.QtCore import QByteArray, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from svmgui.lesson.blocks import Part
from svmgui.lesson.controls import Sliders, label
from svmgui.lesson.course import STEPS
from svmgui.lesson.typst_render import Block
from svmgui.text import language
from svmgui.ui.canvas import figure
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.canvas.viewport import Viewport
from svmgui.view.view import Flag
from tests.lesson.arithmetic import equations
from tests.lesson.states import CLASSES, OTHER_DIMENSIONS, STATES, block, scene

pytestmark = pytest.mark.usefixtures("qapp")

BORDER = 30
# These try the numbers rather than the words.
ONE_LANGUAGE = {"500, soft": ["ko"], "polynomial": ["en"], "tiny units": ["en"], "pending": ["ko"]}
ONE_LANGUAGE |= {state: [("en", "ko")[k % 2]] for k, state in enumerate(OTHER_DIMENSIONS | CLASSES)}
HANGUL = re.compile("[가-힣]")


@cache
def is_clipped(svg):
    """Whether any ink falls outside the block's page."""
    renderer = QSvgRenderer(QByteArray(svg))
    assert renderer.isValid()
    wider = renderer.viewBoxF() + QMarginsF(BORDER, BORDER, BORDER, BORDER)
    renderer.setViewBox(wider)
    image = QImage(wider.size().toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as qpainter:
        renderer.render(qpainter, QRectF(image.rect()))
    ink = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1) >> 24 > 32
    return ink.sum() > ink[BORDER:-BORDER, BORDER:-BORDER].sum()


def check(shown: Block):
    clipped = is_clipped(shown.svg)
    assert not clipped, shown.text
    assert not re.search(rb'="#[0-9a-f]{8}"', shown.svg), "Qt does not draw a transparent colour"
    assert [written for written, true in equations(shown.text) if not true] == []
    assert not re.search(r"\d{11}", shown.text), "too many digits to read"


def drawn(scene):
    size, places = QSizeF(800, 480), scene.places
    low, high = (places.min(axis=0), places.max(axis=0)) if len(places) > 1 else ((0, 0), (5, 4))
    area = figure.plot_area(scene, size)
    middle, reach = np.add(low, high) / 2, 0.7 * np.subtract(high, low).max()
    corner = reach * np.array([area.width() / area.height(), 1])
    image = QImage(size.toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as qpainter:
        viewport = Viewport(area, tuple(middle - corner), tuple(middle + corner))
        context = PaintContext(scene, viewport, Painter(qpainter), on_screen=True)
        figure.paint(context, size)
    return context


@pytest.mark.parametrize("state", STATES | OTHER_DIMENSIONS | CLASSES)
@pytest.mark.parametrize("step", STEPS)
def test_the_numbers_fit_and_add_up(step, state):
    for tongue in ONE_LANGUAGE.get(state, language.LANGUAGES):
        language.set_language(tongue)
        here = scene(state, step, tongue)
        given = {Part.RESULT: here.step.result, Part.PLOT: here.step.plot, Part.LIVE: True}
        numbers = [block(here, part) for part, source in given.items() if source]
        assert any(shown.text for shown in numbers), "a step with nothing to show says why"
        for shown in numbers:
            assert tongue == "ko" or not HANGUL.search(shown.text)
            check(shown)
        if here.step.details:
            check(block(here, Part.DETAILS))
        for sliders in (c for c in here.step.controls if isinstance(c, Sliders)):
            assert all(0 <= s.position <= s.last for s in sliders.of(here))
        context = drawn(here)
        for placed in context.labels.placed:
            assert context.viewport.holds(np.reshape(placed.boxes, (-1, 2))).all(), placed.text


@pytest.mark.parametrize("state", ["seven points", "RBF, soft", "1 feature", "30 features, RBF"])
@pytest.mark.parametrize("tongue", language.LANGUAGES)
@pytest.mark.parametrize("step", STEPS)
def test_the_words_fit_and_are_in_the_language(step, tongue, state):
    here = scene(state, step, tongue, unfolded=99, flags=frozenset({Flag.ANSWER}))
    for part in (Part.TITLE, Part.IDEA, Part.DERIVATION, Part.QUESTION, Part.ASKED):
        shown = block(here, part)
        check(shown)
        assert shown.text or part in (Part.DERIVATION, Part.ASKED)
        assert bool(HANGUL.search(shown.text)) == (tongue == "ko" and bool(shown.text))


@pytest.mark.parametrize("state", ["1 feature", "500 features"])
@pytest.mark.parametrize(
    ("tongue", "word"), [("en", r"\b[Ll]ines?\b"), ("ko", "직선")], ids=["en", "ko"]
)
def test_only_with_two_features_is_the_boundary_called_a_line(state, tongue, word):
    """The steps left out speak of a two-feature example, which they tell the student to load."""
    language.set_language(tongue)
    for step in STEPS.keys() - {"kernel-trick", "support-vectors"}:
        here = scene(state, step, tongue, unfolded=99, flags=frozenset({Flag.ANSWER}))
        texts = [block(here, part).text.replace("draws it as a line", "") for part in Part]
        texts += [label(c, here) for c in here.step.controls if not isinstance(c, Sliders)]
        assert [text for text in texts if re.search(word, text)] == []


@pytest.mark.parametrize("step", STEPS)
def test_the_other_notation_leaves_no_theta_or_lambda(step):
    language.set_language("en", "w")
    here = scene("seven points", step, notation="w", unfolded=99, flags=frozenset({Flag.ANSWER}))
    texts = [block(here, part).text for part in Part]
    texts += [placed.text.string for placed in drawn(here).labels.placed]
    assert [text for text in texts if re.search("[θλ]", text)] == []


@pytest.mark.parametrize("state", ["500, soft", "θ = 0", "polynomial", "tiny units"])
@pytest.mark.parametrize(
    ("step", "flag"),
    [
        ("many-lines", Flag.WIDEST),
        ("kkt", Flag.MINE),
        ("stationarity", Flag.MINE),
        ("support-vectors", Flag.ONLY_SUPPORT),
    ],
)
def test_the_switches_and_a_selection_fit_too(step, flag, state):
    here = scene(state, step, flags=frozenset({flag}), selection=frozenset({0}))
    check(block(here))
    check(block(here, Part.PLOT))
    assert drawn(here).rows.size


@pytest.mark.parametrize("state", ["3 classes", "7 classes against the rest, balanced"])
@pytest.mark.parametrize("tongue", language.LANGUAGES)
@pytest.mark.parametrize("step", ["overview", "soft-margin", "many-classes"])
def test_the_words_for_many_classes_and_weights_fit(step, tongue, state):
    language.set_language(tongue)
    here = scene(state, step, tongue, unfolded=99, flags=frozenset({Flag.ANSWER}))
    for part in (Part.IDEA, Part.DERIVATION, Part.LIVE):
        check(block(here, part))


@pytest.mark.parametrize(
    "state",
    [
        *("seven points", "soft", "weighted", "polynomial", "RBF, soft", "3 classes"),
        *("1 feature, polynomial", "4 features, soft", "3 features, a formula"),
    ],
)
def test_every_step_has_numbers_under_every_setting(state):
    scenes = {name: scene(state, name) for name in STEPS}
    assert [name for name, here in scenes.items() if not here.step.values(here)] == []


def test_clipping_is_noticed():
    page = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 20">%s</svg>'
    assert not is_clipped(page % b'<rect width="50" height="20"/>')
    assert is_clipped(page % b'<rect x="45" width="8" height="5"/>')


def test_a_wrong_sum_is_noticed():
    text = "θ = 1/2 (1, 2) − 2 (3, 3) = (−11/2, −5)\n2/√5 ≈ 0.8944\n1/3 = 0.3333\nx: 2 ⋅ 3 ≈ 6.1"
    assert [true for _, true in equations(text)] == [True, True, False, False]
    shortened = "2 (1, 2, ⋮, 3) = (2, 4, ⋮, 6)\n2 (1, 2, ⋮, 3) = (2, 4, ⋮, 7)"
    assert [true for _, true in equations(shortened)] == [True, False]
