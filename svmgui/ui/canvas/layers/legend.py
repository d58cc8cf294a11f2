"""The key to the classes and the KKT marks, in a strip where it hides nothing."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from solver import Status
from svmgui.exact_math import Floats
from svmgui.geometry.projection import FeaturePair
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import signed_label
from svmgui.ui.canvas.context import CROWD, PaintContext
from svmgui.ui.canvas.layers.combined import can_tie, hatch
from svmgui.ui.canvas.layers.held_out import crosses
from svmgui.ui.canvas.layers.points import class_markers, status_marks
from svmgui.ui.canvas.painter import Painter, Stroke, Text
from svmgui.view.palette import FAINT, INK, MUTED
from svmgui.view.shapes import SHAPES
from svmgui.view.view import Overlay

_ROW, _ICON, _GAP = 22.0, 24.0, 14.0
_MOST_ROWS = 3  # of classes, about
_MOST_TITLED = 6  # classes; more are known by their bare numbers
_LEAST_NAME = 70.0  # pixels
_HARD = {
    Status.OUTSIDE: tr_noop("outside, λ = 0"),
    Status.ON_MARGIN: tr_noop("on the margin, λ = 0"),
    Status.SUPPORT: tr_noop("support vector, λ > 0"),
}
_SOFT = _HARD | {
    Status.SUPPORT: tr_noop("on the margin, 0 < λ < C"),
    Status.ON_MARGIN_AT_C: tr_noop("on the margin, λ = C"),
    Status.INSIDE: tr_noop("inside, λ = C"),
    Status.MISCLASSIFIED: tr_noop("misclassified, λ = C"),
}


Icon = Callable[[Painter, Floats], None]  # draws itself at a row of one pixel


@dataclass(frozen=True)
class _Entry:
    text: Text
    icon: Icon | None = None

    @property
    def indent(self) -> float:
        return _ICON if self.icon else 0


def _words(words: str) -> Text:
    return Text(words, MUTED, 12)


def _entries(scene: Scene, width: float) -> Iterator[_Entry]:
    """Every status that could occur, so that the legend keeps still during a drag."""
    yield from _classes(scene, width)
    if scene.combined:
        yield from _combined(scene)
    elif scene.shows(Overlay.MARKS) and not scene.student_model and not scene.view.concealed:
        ringed = scene.shows(Overlay.RINGS)
        for status, words in (_SOFT if scene.document.soft else _HARD).items():
            yield _Entry(_words(tr(words)), partial(_status, status=status, ringed=ringed))
    if scene.shows(Overlay.HELD_OUT):
        yield _Entry(_words(tr("misclassified by this boundary")), partial(crosses, radius=5))
    if not scene.view.equal_axes and isinstance(scene.projection, FeaturePair | TurnedView):
        yield _Entry(_words(tr("unequal scales: right angles look slanted")))


def _classes(scene: Scene, width: float) -> Iterator[_Entry]:
    """Under class weights, each with its own C. The more there are, the shorter their names."""
    document, task = scene.document, scene.task
    shown = [(index, label) for label in (1, -1) for index in task.classes(label)]
    room = max(width / math.ceil(len(shown) / _MOST_ROWS) - _ICON, _LEAST_NAME)
    for index, label in shown:
        name = messages.class_name(task, label)
        if scene.combined or len(task.classes(label)) > 1:
            few = len(shown) <= _MOST_TITLED
            name = (messages.class_title if few else messages.class_word)(document, index)
            name += "" if scene.combined else f" ({signed_label(label)})"
        name = _words(name).elided(room).string
        if document.weighted:
            name += f", C {messages.shown_C(task.class_C[index]).stated}"
        yield _Entry(_words(name), partial(class_markers, index=index, radius=6))
    if len(scene.bystanders):
        index = int(document.class_index[scene.bystanders[0]])
        grey = partial(class_markers, index=index, radius=4.5, colour=FAINT)
        yield _Entry(_words(tr("not in this problem")), grey)


def _combined(scene: Scene) -> Iterator[_Entry]:
    if scene.view.concealed:
        return
    if scene.shows(Overlay.RINGS) and len(scene.task) <= CROWD:
        yield _Entry(_words(tr("support vector")), _ring)
    if scene.shows(Overlay.MARKS):
        yield _Entry(_words(tr("misclassified")), partial(crosses, radius=5))
    if scene.shows(Overlay.SIDES) and can_tie(scene):
        yield _Entry(_words(tr("tie, won by the first listed")), _tie)


def _status(painter: Painter, at: Floats, status: Status, ringed: bool) -> None:
    class_markers(painter, at, 0, 6, MUTED)
    status_marks(painter, at, status, 6)
    if status >= Status.SUPPORT and ringed:
        _ring(painter, at)


def _ring(painter: Painter, at: Floats) -> None:
    painter.circles(at, 9, Stroke(INK, 1))


def _tie(painter: Painter, at: Floats) -> None:
    hatch(painter, [at + 9 * SHAPES[1]])


def _laid_out(scene: Scene, width: float) -> list[tuple[_Entry, float, float]]:
    places, x, y = [], 0.0, _ROW / 2 + 3
    for entry in _entries(scene, width):
        size = entry.indent + entry.text.extent[0]
        if x and x + size > width:
            x, y = 0.0, y + _ROW
        places.append((entry, x, y))
        x += size + _GAP
    return places


def height(scene: Scene, width: float) -> float:
    return _laid_out(scene, width)[-1][2] + _ROW / 2 + 3 if scene.shows(Overlay.LEGEND) else 0.0


def legend(context: PaintContext) -> None:
    rect, painter = context.viewport.rect, context.painter
    for entry, x, y in _laid_out(context.scene, rect.width()):
        if entry.icon:
            entry.icon(painter, np.array([[rect.left() + x + 10, y]]))
        painter.text(entry.text, (rect.left() + x + entry.indent, y), align=0)
