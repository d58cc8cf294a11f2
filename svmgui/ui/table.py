"""The table of points, linked both ways to the selection and the hover."""

from dataclasses import dataclass

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QRect,
    Qt,
)
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QAbstractItemView, QTableView

from svmgui.core.palette import ACCENT, ACCENT_WASH, LIT, PAPER
from svmgui.state.store import Store
from svmgui.ui.canvas.pencil import Pencil, Stroke, Text, tint
from svmgui.ui.table_model import TYPED, Column, PointsModel

_WIDTHS = (56, 112, 112, 52, 100, 100)
_ALIGNMENTS = [0.0 if column is Column.STATUS else 0.5 for column in Column]
_ROW_HEIGHT = 24
_Move = QAbstractItemView.CursorAction


@dataclass
class _Line:
    number: int
    rect: QRect
    ground: str
    cells: list[QRect]
    texts: list[Text]


class PointsTable(QTableView):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._following = False
        self._lines: list[_Line] = []
        self._read_for: object = None  # None while the lines wait to be read again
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
        store.hovered.connect(self._repaint)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Asking the model for every role of every cell, as Qt would, takes a whole frame."""
        if self._read_for is None or not self._store.in_gesture:  # it may have been resized
            self._read()
        exposed = event.region()
        with QPainter(self.viewport()) as painter:
            pencil = Pencil(painter)
            painter.fillRect(event.rect(), tint(PAPER))
            for line in self._lines:
                if line.ground != PAPER:
                    painter.fillRect(line.rect, tint(line.ground))
                for text, rect, align in zip(line.texts, line.cells, _ALIGNMENTS, strict=True):
                    if exposed.intersects(rect):
                        pencil.text_in(text, rect, align)
            if self.hasFocus() and self.currentIndex().isValid():
                pencil.take(Stroke(ACCENT, 1))
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._read_for = None

    def _read(self) -> None:
        """The lines in view."""
        top, selected = max(self.rowAt(0), 0), self.points.lines_of(self._store.view.selection)
        last = min(top + self.viewport().height() // _ROW_HEIGHT + 1, len(self.points.order))
        spans = [(self.columnViewportPosition(k), self.columnWidth(k)) for k in range(len(Column))]
        self._lines, self._read_for = [], (self._store.view.selection, len(self.points.order))
        for number in range(top, last + 1):
            y = self.rowViewportPosition(number)
            ground = (
                LIT if self.points.lit(number) else ACCENT_WASH if number in selected else PAPER
            )
            cells = [QRect(x + 4, y, width - 8, _ROW_HEIGHT) for x, width in spans]
            rect = QRect(0, y, self.width(), _ROW_HEIGHT)
            self._lines.append(_Line(number, rect, ground, cells, self.points.cells(number)))

    def _read_again(self) -> None:
        """In a drag, the lines stay where they are. Only the cells that change are repainted."""
        changed = QRegion()
        for line in self._lines:
            before, line.texts = line.texts, self.points.cells(line.number)
            for old, new, rect in zip(before, line.texts, line.cells, strict=True):
                if old != new:
                    changed += rect
        self.viewport().update(changed)

    def _repaint(self) -> None:
        self._read_for = None
        self.viewport().update()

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
        store = self._store
        if store.in_gesture and self._read_for == (store.view.selection, len(store.document)):
            self.points.follow()
            self._read_again()
            return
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
