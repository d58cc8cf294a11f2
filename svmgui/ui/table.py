"""The table of points, linked both ways to the selection and the hover."""

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QRect,
    Qt,
)
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from svmgui.core.palette import ACCENT, ACCENT_WASH, LIT
from svmgui.state.store import Store
from svmgui.ui.canvas.pencil import Text, tint
from svmgui.ui.table_model import ALIGNMENTS, TYPED, Column, PointsModel
from svmgui.ui.theme import font

_WIDTHS = (56, 112, 112, 52, 100, 100)
_ROW_HEIGHT = 24
_Move = QAbstractItemView.CursorAction


def _write(painter: QPainter, text: Text, rect: QRect, alignment: Qt.AlignmentFlag) -> None:
    painter.setFont(font(text.size, text.bold))
    painter.setPen(tint(text.colour))
    string = text.string
    if len(string) * text.size > rect.width() * 1.4:  # it may be too long
        string = painter.fontMetrics().elidedText(string, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, alignment, string)


class PointsTable(QTableView):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._following = False
        self._cells: dict[tuple[int, ...], Text] = {}
        self._painted_for = store.view.selection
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
        """Asking the model for every role of every cell, as Qt would, takes a whole frame."""
        selected = set(self.points.lines_of(self._store.view.selection))
        if not self._store.in_gesture:  # it may have been scrolled or resized
            self._cells = self._read()
        with QPainter(self.viewport()) as painter:
            for line in self._lines():
                lit = self.points.lit(line)
                if lit or line in selected:
                    row = QRect(0, self.rowViewportPosition(line), self.width(), _ROW_HEIGHT)
                    painter.fillRect(row, tint(LIT if lit else ACCENT_WASH))
            exposed = event.region()
            for place, text in self._cells.items():
                if exposed.intersects(rect := QRect(*place[1:])):
                    _write(painter, text, rect.adjusted(4, 0, -4, 0), ALIGNMENTS[place[0]])
            if self.hasFocus() and self.currentIndex().isValid():
                painter.setPen(tint(ACCENT))
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))

    def _lines(self) -> range:
        top = max(self.rowAt(0), 0)
        last = min(top + self.viewport().height() // _ROW_HEIGHT, len(self.points.order))
        return range(top, last + 1)

    def _read(self) -> dict[tuple[int, ...], Text]:
        """The text of each cell in view, by its column and its rectangle."""
        spans = [(self.columnViewportPosition(k), self.columnWidth(k)) for k in range(len(Column))]
        return {
            (column, spans[column][0], y, spans[column][1], _ROW_HEIGHT): text
            for line in self._lines()
            for y in (self.rowViewportPosition(line),)
            for column, text in enumerate(self.points.cells(line))
        }

    def _repaint(self) -> None:
        """In a drag, only the cells whose text has changed."""
        before, self._cells = self._cells, self._read()
        if not self._store.in_gesture or self._painted_for != self._store.view.selection:
            self.viewport().update()
        self._painted_for = self._store.view.selection
        for place, text in self._cells.items():
            if text is not (old := before.get(place)) and text != old:
                self.viewport().update(*place[1:])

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
        self._repaint()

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
