"""The sheet of keys. Those of commands are read from the menus, so it cannot fall behind."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QMenu, QMenuBar, QWidget

from svmgui.text.language import later, tr
from svmgui.ui.theme import font
from svmgui.ui.widgets import plain_label

_COLUMNS = 3
_MNEMONIC = re.compile(r"\(&.\)|&")
_ON_THE_CANVAS = (
    (later("Add a point of the chosen class"), later("Click")),
    (later("Add a point of the other class"), later("Right-click")),
    (later("Move a point, or pan"), later("Drag")),
    (later("Select several"), later("Shift+drag")),
    (later("Zoom"), later("Wheel")),
    (later("Nudge the selection, or pan"), later("Arrows")),
    (later("Select the previous or next point"), "[  ]"),
    (later("Take hold of the next handle"), "G"),
    (later("Cancel a drag, or select nothing"), "Esc"),
)

Section = tuple[str, list[tuple[str, str]]]


def _keyed(menu: QMenu) -> Iterator[QAction]:
    for action in menu.actions():
        if isinstance(inner := action.menu(), QMenu):
            yield from _keyed(inner)
        elif not action.shortcut().isEmpty():
            yield action


def _sections(bar: QMenuBar) -> Iterator[Section]:
    yield tr("Canvas"), [(tr(does), tr(keys)) for does, keys in _ON_THE_CANVAS]
    native = QKeySequence.SequenceFormat.NativeText
    listed: set[QAction] = set()  # a command may be in two menus
    for title in bar.actions():
        menu = title.menu()
        assert isinstance(menu, QMenu)
        actions = [action for action in _keyed(menu) if action not in listed]
        listed.update(actions)
        if rows := [(a.text().rstrip("…"), a.shortcut().toString(native)) for a in actions]:
            yield _MNEMONIC.sub("", title.text()), rows


class ShortcutSheet(QDialog):
    def __init__(self, window: QWidget, bar: QMenuBar) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Keys and mouse"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        row, columns = QHBoxLayout(self), [QFormLayout() for _ in range(_COLUMNS)]
        row.setContentsMargins(20, 8, 20, 20)
        row.setSpacing(32)
        for column in columns:
            column.setHorizontalSpacing(18)
            column.setVerticalSpacing(5)
            row.addLayout(column)
        for title, rows in _sections(bar):
            column, heading = min(columns, key=QFormLayout.rowCount), plain_label(text=title)
            heading.setFont(font(bold=True))
            heading.setContentsMargins(0, 12, 0, 0)
            column.addRow(heading)
            for does, keys in rows:
                column.addRow(plain_label(text=does), plain_label("muted", keys))
