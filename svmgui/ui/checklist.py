"""A list of names to tick, which stays usable with hundreds of them."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from svmgui.text.language import tr
from svmgui.ui.widgets import plain_label

_SEARCHED_FROM = 10  # names


class Checklist(QWidget):
    changed = Signal()  # by the user; once, however many ticks changed

    def __init__(self, title: str) -> None:
        super().__init__()
        self._names: list[str] = []
        self.list, self.count = QListWidget(), plain_label("muted")
        self.list.setAccessibleName(title)
        self.search = QLineEdit(placeholderText=tr("Find by name"), clearButtonEnabled=True)
        self.all = QPushButton(tr("Tick all"), autoDefault=False)
        self.none = QPushButton(tr("Untick all"), autoDefault=False)
        row = QHBoxLayout()
        row.addWidget(self.count, 1)
        row.addWidget(self.all)
        row.addWidget(self.none)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.search)
        column.addWidget(self.list, 1)
        column.addLayout(row)
        self.setFocusProxy(self.list)
        self.list.itemChanged.connect(self.changed)
        self.search.textChanged.connect(self._filter)
        self.all.clicked.connect(lambda: self._tick_found(Qt.CheckState.Checked))
        self.none.clicked.connect(lambda: self._tick_found(Qt.CheckState.Unchecked))

    @property
    def ticked(self) -> list[int]:
        states = (item.checkState() for item in self._items())
        return [row for row, state in enumerate(states) if state is Qt.CheckState.Checked]

    def show_names(self, names: Sequence[str], ticked: Collection[int]) -> None:
        """The list keeps its place if the names are the same as before."""
        with QSignalBlocker(self.list):
            if list(names) != self._names:
                self._names = list(names)
                self.list.clear()
                self.list.addItems(self._names)
                self.search.clear()
            for row, item in enumerate(self._items()):
                on = row in ticked
                item.setCheckState(Qt.CheckState.Checked if on else Qt.CheckState.Unchecked)
        self.search.setVisible(len(names) >= _SEARCHED_FROM)
        self.count.setText(tr("{k} of {n} used", k=len(ticked), n=len(names)))

    def _items(self) -> list[QListWidgetItem]:
        return [self.list.item(row) for row in range(self.list.count())]

    def _filter(self, text: str) -> None:
        for item in self._items():
            item.setHidden(text.casefold() not in item.text().casefold())

    def _tick_found(self, state: Qt.CheckState) -> None:
        """Names that the search hides keep their ticks."""
        with QSignalBlocker(self.list):
            for item in self._items():
                if not item.isHidden():
                    item.setCheckState(state)
        self.changed.emit()
