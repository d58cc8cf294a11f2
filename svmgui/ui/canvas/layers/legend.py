"""The key to the classes and the KKT marks, in a strip where it hides nothing."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from solver import Status
from svmgui.geometry.projection import FeaturePair
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.text.language import tr, tr_noop
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers.held_out import crosses
from svmgui.ui.canvas.layers.points import markers, status_marks
from svmgui.ui.canvas.painter import Stroke, Text
from svmgui.view.palette import INK, MUTED
from svmgui.view.view import Overlay

_ROW, _ICON, _GAP = 22.0, 24.0, 14.0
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


@dataclass(frozen=True)
class _Entry:
    text: Text
    label: int = 1  # 0 for words alone
    status: Status | None = None
    crossed: bool = False

    @property
    def indent(self) -> float:
        return _ICON if self.label else 0


def _entries(scene: Scene, width: float) -> Iterator[_Entry]:
    """Every status that could occur, so that the legend keeps still during a drag."""
    for label in (1, -1):
        name = Text(messages.class_name(scene.document, label), MUTED, 12)
        yield _Entry(name.elided(width - _ICON), label)
    if scene.shows(Overlay.MARKS) and not scene.student_model and not scene.view.concealed:
        for status, words in (_SOFT if scene.document.soft else _HARD).items():
            yield _Entry(Text(tr(words), MUTED, 12), status=status)
    if scene.shows(Overlay.HELD_OUT):
        yield _Entry(Text(tr("misclassified by this boundary"), MUTED, 12), crossed=True)
    if not scene.view.equal_axes and isinstance(scene.projection, FeaturePair | TurnedView):
        yield _Entry(Text(tr("unequal scales: right angles look slanted"), MUTED, 12), label=0)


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
        at = np.array([[rect.left() + x + 10, y]])
        if entry.crossed:
            crosses(painter, at, 5)
        elif entry.label:
            markers(painter, at, entry.label, 6, "" if entry.status is None else MUTED)
        if entry.status is not None:
            status_marks(painter, at, entry.status, 6)
            if entry.status >= Status.SUPPORT and context.scene.shows(Overlay.RINGS):
                painter.circles(at, 9, Stroke(INK, 1))
        painter.text(entry.text, (rect.left() + x + entry.indent, y), align=0)
