"""The dialog that lists the shortcuts. It reads them from the menus, to stay up to date."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QMenu, QMenuBar, QWidget

from svmgui.text.language import tr, tr_noop
from svmgui.ui.theme import font
from svmgui.ui.widgets import plain_label

_COLUMNS = 3
_MNEMONIC = re.compile(r"\(&.\)|&")
_ON_THE_CANVAS = (
    (tr_noop("Add a point of the chosen class"), tr_noop("Click")),
    (tr_noop("Add a point of the other class"), tr_noop("Right-click")),
    (tr_noop("Move a point, or pan"), tr_noop("Drag")),
    (tr_noop("Select several"), tr_noop("Shift+drag")),
    (tr_noop("Zoom"), tr_noop("Wheel")),
    (tr_noop("Nudge the selection, or pan"), tr_noop("Arrows")),
    (tr_noop("Select the previous or next point"), "[  ]"),
    (tr_noop("Take hold of the next handle"), "G"),
    (tr_noop("Cancel a drag, or select nothing"), "Esc"),
)

Section = tuple[str, list[tuple[str, str]]]


def _with_shortcuts(menu: QMenu) -> Iterator[QAction]:
    for action in menu.actions():
        if isinstance(inner := action.menu(), QMenu):
            yield from _with_shortcuts(inner)
        elif not action.shortcut().isEmpty():
            yield action


def _sections(bar: QMenuBar) -> Iterator[Section]:
    yield tr("Canvas"), [(tr(does), tr(keys)) for does, keys in _ON_THE_CANVAS]
    native = QKeySequence.SequenceFormat.NativeText
    listed: set[QAction] = set()  # a command may be in two menus
    for title in bar.actions():
        menu = title.menu()
        assert isinstance(menu, QMenu)
        actions = [action for action in _with_shortcuts(menu) if action not in listed]
        listed.update(actions)
        if rows := [(a.text().rstrip("…"), a.shortcut().toString(native)) for a in actions]:
            yield _MNEMONIC.sub("", title.text()), rows


class ShortcutsDialog(QDialog):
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
