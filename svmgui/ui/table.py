"""The table of points, linked both ways to the selection and the hover."""

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from svmgui.state.store import Store
from svmgui.ui.table_model import TYPED, Column, PointsModel

_WIDTHS = (56, 124, 124, 60, 108, 108)
_ROW_HEIGHT = 25
_Move = QAbstractItemView.CursorAction


class PointsTable(QTableView):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._following = False
        self.points = PointsModel(store)
        self.setModel(self.points)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setMouseTracking(True)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setSortIndicator(Column.NUMBER, Qt.SortOrder.AscendingOrder)
        for column, width in enumerate(_WIDTHS):
            self.setColumnWidth(column, width)
        self.setSortingEnabled(True)
        header.sortIndicatorChanged.connect(self._follow)
        self.selectionModel().selectionChanged.connect(self._select)
        store.changed.connect(self._follow)
        store.hovered.connect(self.viewport().update)

    def moveCursor(self, action: _Move, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Tab goes through the cells that can be typed in."""
        here = self.currentIndex()
        if action not in (_Move.MoveNext, _Move.MovePrevious) or here.column() not in TYPED:
            return super().moveCursor(action, modifiers)
        cell = here.row() * len(TYPED) + here.column() - TYPED[0]
        line, column = divmod(cell + (1 if action == _Move.MoveNext else -1), len(TYPED))
        return self.points.index(line, TYPED[column])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._store.set_hover(self.points.ids_at([self.rowAt(int(event.position().y()))]))

    def leaveEvent(self, event: QEvent) -> None:
        self._store.set_hover([])

    def _selected_lines(self) -> list[int]:
        runs = self.selectionModel().selection()
        return [line for run in runs.toList() for line in range(run.top(), run.bottom() + 1)]

    def _select(self) -> None:
        if not self._following:
            self._store.select(self.points.ids_at(self._selected_lines()))

    def _follow(self) -> None:
        self._following = True
        try:
            self.points.follow()
            self._show_selection()
        finally:
            self._following = False
        self.viewport().update()

    def _show_selection(self) -> None:
        wanted = self._store.view.selection
        if set(self.points.ids_at(self._selected_lines())) == wanted:
            return
        lines, selection = self.points.lines_of(wanted), QItemSelection()
        for line in lines:
            selection.select(self.points.index(line, 0), self.points.index(line, len(Column) - 1))
        flag = QItemSelectionModel.SelectionFlag
        self.selectionModel().select(selection, flag.ClearAndSelect)
        if lines:
            first = self.points.index(lines[0], max(self.currentIndex().column(), Column.X1))
            self.selectionModel().setCurrentIndex(first, flag.NoUpdate)
            self.scrollTo(first)
