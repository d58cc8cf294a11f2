"""A scrolling column of sections, which can be reordered, measured and brought in sight."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QEvent, QMargins, QPoint
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from svmgui.ui.panel.card import SPACING
from svmgui.ui.widgets import scrolling


class Sections:
    def __init__(self, widgets: Sequence[QWidget], margins: QMargins) -> None:
        self._order = list(widgets)
        self.area = scrolling(widgets, margins, SPACING)
        self._column, self._bar = cast(QWidget, self.area.widget()), self.area.verticalScrollBar()

    def reorder(self, first: Sequence[QWidget]) -> None:
        """These come first, and the others follow."""
        order = list(dict.fromkeys([*first, *self._order]))
        if order != self._order:
            self._order, layout = order, cast(QVBoxLayout, self._column.layout())
            for k, widget in enumerate(order):
                layout.removeWidget(widget)
                layout.insertWidget(k, widget)

    def height_above(self, section: QWidget, *and_inside: QWidget) -> int:
        """As it is about to be: Qt lays a page out only between events."""
        above = [*self._order[: self._order.index(section)], *and_inside]
        return sum(_height(widget) + SPACING for widget in above if not widget.isHidden())

    def top_of(self, widget: QWidget) -> int:
        """From the top of what is in sight."""
        return widget.mapTo(self._column, QPoint()).y() - self._bar.value()

    def scroll_to_start(self) -> None:
        self._bar.setValue(0)

    def scroll_to(self, widget: QWidget, top: int | None = None) -> None:
        """Put it at `top`, or else move as little as brings it in sight; if too tall, its end."""
        self._lay_out_around(widget)
        now, lowest = self.top_of(widget), self.area.height() - widget.height()
        wanted = min(max(now if top is None else top, 0), lowest)
        self._bar.setValue(self._bar.value() + now - wanted)

    def _lay_out_around(self, widget: QWidget) -> None:
        inside_out = [*widget.findChildren(QWidget), *self._order, self._column, self.area]
        for each in inside_out:
            QApplication.sendEvent(each, QEvent(QEvent.Type.LayoutRequest))


def _height(widget: QWidget) -> int:
    for each in (*reversed(widget.findChildren(QWidget)), widget):
        if layout := each.layout():
            layout.activate()
    return max(widget.sizeHint().height(), widget.minimumHeight())
