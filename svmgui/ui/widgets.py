"""Small widgets and helpers that several views use."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.view.palette import shade

_Button = QDialogButtonBox.StandardButton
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
    """A label that never treats its text as markup. `name` picks its style."""
    label = QLabel()
    label.setObjectName(name)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    return label


def colour_text(label: QLabel, colour: str) -> None:
    if (style := f"color: {shade(colour)}") != label.styleSheet():  # setting one is slow
        label.setStyleSheet(style)


def push_button(name: str = "") -> QPushButton:
    """A button that a click does not give the focus to. `name` picks its style."""
    button = QPushButton()
    button.setObjectName(name)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def scrolling(widgets: Iterable[QWidget], margins: QMargins, spacing: int) -> QScrollArea:
    """A scrolling column. Its scroll bar is always shown, so that the width never changes."""
    page, scroll = QWidget(), QScrollArea()
    page.setObjectName("page")
    column = QVBoxLayout(page)
    column.setContentsMargins(margins)
    column.setSpacing(spacing)
    for widget in widgets:
        column.addWidget(widget)
    column.addStretch()
    scroll.setWidget(page)
    scroll.setWidgetResizable(True)
    scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return scroll


def ok_and_cancel(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


class GestureSlider(QSlider):
    """A slider whose whole drag is one undo."""

    def __init__(self, store: Store, moved: Callable[[int], None]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.sliderPressed.connect(lambda: store.begin_gesture())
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
