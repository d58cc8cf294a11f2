"""The table of points, linked both ways to the selection and the hover."""

from functools import lru_cache

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QTableView

from svmgui.core.palette import ACCENT, ACCENT_WASH, theme
from svmgui.state.store import Store
from svmgui.ui.canvas.pencil import Text, tint
from svmgui.ui.table_model import ALIGNMENTS, TYPED, Column, PointsModel
from svmgui.ui.theme import font

_WIDTHS = (56, 124, 124, 60, 108, 108)
_ROW_HEIGHT = 24
_Move = QAbstractItemView.CursorAction


@lru_cache(maxsize=256)
def _cell(text: Text, width: int, alignment: Qt.AlignmentFlag, ratio: float, theme: str) -> QPixmap:
    picture = QPixmap(QSize(width, _ROW_HEIGHT) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setFont(font(text.size, text.bold))
        painter.setPen(tint(text.colour))
        fitting = painter.fontMetrics().elidedText(
            text.string, Qt.TextElideMode.ElideRight, width - 8
        )
        painter.drawText(QRect(4, 0, width - 8, _ROW_HEIGHT), alignment, fitting)
    return picture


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
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        for column, width in enumerate(_WIDTHS):
            self.setColumnWidth(column, width)
        self.setSortingEnabled(True)
        header.sortIndicatorChanged.connect(self._follow)
        self.selectionModel().selectionChanged.connect(self._select)
        store.changed.connect(self._follow)
        store.hovered.connect(self.viewport().update)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A row at a time: asking the model for every role of every cell takes a whole frame."""
        store, top = self._store, self.rowAt(0)
        last = min(top + self.viewport().height() // _ROW_HEIGHT + 1, len(self.points.order))
        spans = [(self.columnViewportPosition(k), self.columnWidth(k)) for k in Column]
        with QPainter(self.viewport()) as painter:
            for line in range(top, last + 1):
                y, ids = self.rowViewportPosition(line), set(self.points.ids_at([line]))
                lit = self.points.data(self.points.index(line, 0), Qt.ItemDataRole.BackgroundRole)
                if lit or ids & store.view.selection:
                    wash = lit if isinstance(lit, QColor) else tint(ACCENT_WASH)
                    painter.fillRect(0, y, self.width(), _ROW_HEIGHT, wash)
                cells = zip(self.points.cells(line), spans, ALIGNMENTS, strict=True)
                for text, (x, width), alignment in cells:
                    picture = _cell(text, width, alignment, self.devicePixelRatioF(), theme())
                    painter.drawPixmap(x, y, picture)
            if self.hasFocus() and self.currentIndex().isValid():
                painter.setPen(tint(ACCENT))
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))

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
