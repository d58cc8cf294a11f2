"""Small pieces that several views use."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QLabel, QSlider

from svmgui.core.language import tr
from svmgui.state.store import Store

ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


def keep_translated(store: Store, show: Callable[[str], object], text: str) -> None:
    """Show `text` now, and again whenever the language changes."""
    show(tr(text))
    store.translated.connect(lambda: show(tr(text)))


def plain_label(name: str = "", text: str = "") -> QLabel:
    """A label that never takes its text for markup. `name` picks its style."""
    label = QLabel()
    label.setObjectName(name)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    return label


class GestureSlider(QSlider):
    """A slider whose whole drag is one undo."""

    def __init__(self, store: Store, moved: Callable[[int], None]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.sliderPressed.connect(store.begin_gesture)
        self.sliderReleased.connect(store.end_gesture)
        self.valueChanged.connect(moved)

    def show_position(self, position: int, first: int, last: int) -> None:
        if not self.isSliderDown():
            self.blockSignals(True)
            self.setRange(first, last)
            self.setValue(position)
            self.blockSignals(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change the sliders that pass under the mouse
