"""A section of the lesson page, under a heading."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from svmgui.state.store import Store
from svmgui.ui.widgets import keep_translated, plain_label

PADDING, SPACING = 10, 6
_INDENT = 4  # as a block's own margin


class Card(QFrame):
    def __init__(self, store: Store, title: str, buttons: QWidget | None, *body: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self._heading, self._buttons = plain_label("heading"), buttons
        self._heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        keep_translated(store, self._heading.setText, title)
        self.top = QWidget()
        self.top.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._heading.setMinimumHeight(20)
        row = self._row = QHBoxLayout(self.top)
        row.setContentsMargins(_INDENT, 0, 0, 0)
        row.addWidget(self._heading, 1)
        if buttons:
            row.addWidget(buttons)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(PADDING, SPACING, PADDING, 4)
        column.setSpacing(SPACING if len(body) > 1 else 0)
        for widget in (self.top, *body):
            column.addWidget(widget)

    def show_heading(self, text: str, width: int) -> None:
        """The heading gives way to buttons that need its room."""
        self._heading.setText(text)
        shown = self._buttons and not self._buttons.isHidden()
        taken = self._buttons.sizeHint().width() + SPACING if self._buttons and shown else 0
        self._heading.setVisible(_INDENT + self._heading.sizeHint().width() + taken <= width)

    def place_buttons(self, below: bool) -> None:
        """Under the body, or else beside the heading."""
        layout = self._column if below else self._row
        if self._buttons and layout.indexOf(self._buttons) < 0:
            focused = self._buttons.hasFocus()
            layout.addWidget(self._buttons, 0, Qt.AlignmentFlag.AlignRight)
            self._buttons.show()
            if focused:
                self._buttons.setFocus()
