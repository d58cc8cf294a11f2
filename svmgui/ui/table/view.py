"""The table of points, linked both ways to the selection and the hover."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QRect, QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QRegion, QResizeEvent

from solver import Status
from svmgui.lesson import glossary
from svmgui.models import messages
from svmgui.state.store import Store
from svmgui.ui.canvas.painter import Painter, Stroke, Text, tint
from svmgui.ui.glossary import TermMenu, terms_in
from svmgui.ui.table.editing import EditableTable
from svmgui.ui.table.model import PointsModel, Role, coordinate_text
from svmgui.ui.table.selection import PointsSelection
from svmgui.view.palette import ACCENT, ACCENT_WASH, LIT, PAPER

_WIDEST_NUMBER = "≈ −0.000×10⁻⁰⁰"
_PADDING = 4  # on each side of a cell's text
_MOST_BEFORE_RESULTS = 4  # features; more would push λ and the status out of sight
_MOST_MEASURED = 500  # coordinates
_ROW_HEIGHT = 24


@dataclass
class _Line:
    number: int
    rect: QRect
    ground: str
    cells: list[QRect]
    texts: list[Text]


class PointsTable(EditableTable):
    def __init__(self, store: Store) -> None:
        super().__init__(store, PointsModel(store))
        self._fitted_to: object = None
        self._lines: list[_Line] = []
        self._columns: list[int] = []  # those in view
        self._read_for: object = None  # None while the lines wait to be read again
        self._selection = PointsSelection(store, self.points)
        self.setSelectionModel(self._selection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setMouseTracking(True)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        self._fit_columns()
        self.setSortingEnabled(True)
        header.sortIndicatorChanged.connect(self._show_sorted)
        self.points.modelReset.connect(self._show_other_features)
        self.editing_ended.connect(self._follow)
        store.changed.connect(self._follow)
        store.hovered.connect(self._repaint)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        TermMenu(header.viewport(), store, self._terms_in_header)
        TermMenu(self.viewport(), store, self._terms_in_cell)

    def _terms_in_header(self, at: QPoint) -> list[glossary.Term]:
        """The name of a feature is the user's, and no term."""
        column, label = self.columnAt(at.x()), self.points.columns.label
        if column == label and not self._store.scene.combined:
            return [glossary.terms(self._store.view.language)["label"]]
        if column <= label:
            return []
        heading = self.points.headerData(column, Qt.Orientation.Horizontal, Role.DisplayRole)
        return terms_in(str(heading), self._store)

    def _terms_in_cell(self, at: QPoint) -> list[glossary.Term]:
        cell = self.indexAt(at)
        is_status = cell.column() == self.points.columns.status
        return terms_in(cell.data(), self._store) if is_status else []

    def paintEvent(self, event: QPaintEvent) -> None:
        """Asking the model for every role of every cell, as Qt would, takes a whole frame."""
        if self._read_for is None or not self._store.in_gesture:  # it may have been resized
            self._read()
        exposed, status = event.region(), self.points.columns.status
        with QPainter(self.viewport()) as qpainter:
            painter = Painter(qpainter)
            qpainter.fillRect(event.rect(), tint(PAPER))
            for line in self._lines:
                if line.ground != PAPER:
                    qpainter.fillRect(line.rect, tint(line.ground))
                for text, rect, column in zip(line.texts, line.cells, self._columns, strict=True):
                    if exposed.intersects(rect):
                        painter.text_in(text, rect, 0.0 if column == status else 0.5)
            if self.hasFocus() and self.currentIndex().isValid():
                painter.take(Stroke(ACCENT, 1))
                qpainter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._selection.show(self._in_view())
        self._read_for = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._selection.show(self._in_view())

    def _in_view(self) -> range:
        top = max(self.rowAt(0), 0)
        last = min(top + self.viewport().height() // _ROW_HEIGHT + 1, len(self.points.order))
        return range(top, last + 1)

    def _read(self) -> None:
        """The lines in view."""
        header = self.horizontalHeader()
        first, last = header.visualIndexAt(0), header.visualIndexAt(self.viewport().width() - 1)
        places = range(max(first, 0), last + 1 if last >= 0 else header.count())
        self._columns = [header.logicalIndex(place) for place in places]
        spans = [(self.columnViewportPosition(k), self.columnWidth(k)) for k in self._columns]
        self._lines, self._read_for = [], (self._store.view.selection, len(self.points.order))
        for number in self._in_view():
            y, selected = self.rowViewportPosition(number), self.points.selected(number)
            ground = LIT if self.points.lit(number) else ACCENT_WASH if selected else PAPER
            cells = [QRect(x + _PADDING, y, w - 2 * _PADDING, _ROW_HEIGHT) for x, w in spans]
            rect = QRect(0, y, self.width(), _ROW_HEIGHT)
            texts = self.points.cells(number, self._columns)
            self._lines.append(_Line(number, rect, ground, cells, texts))

    def _read_again(self) -> None:
        """In a drag, the lines stay where they are. Only the cells that change are repainted."""
        changed = QRegion()
        for line in self._lines:
            before, line.texts = line.texts, self.points.cells(line.number, self._columns)
            for old, new, rect in zip(before, line.texts, line.cells, strict=True):
                if old != new:
                    changed += rect
        self.viewport().update(changed)

    def _repaint(self) -> None:
        self._read_for = None
        self.viewport().update()

    def keyboardSearch(self, search: str) -> None:
        """Off: Qt would format every row to look for a letter among the numbers."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._store.set_hover(self.points.ids_at([self.rowAt(int(event.position().y()))]))

    def leaveEvent(self, event: QEvent) -> None:
        self._store.set_hover([])

    def _follow(self) -> None:
        """Lines keep their places during a drag, and while a cell is being typed in."""
        store = self._store
        if store.in_gesture and self._read_for == (store.view.selection, len(store.scene.task)):
            self.points.follow(keep_order=True)
            self._read_again()
            return
        current = self.points.ids_at([self.currentIndex().row()])
        self.points.follow(keep_order=store.in_gesture or self.editing)
        selected_elsewhere = self._selection.follow()
        moved = current != self.points.ids_at([self.currentIndex().row()])
        if (selected_elsewhere or moved) and not self.editing:
            self.go_to_point(store.view.selection if selected_elsewhere else current)
        self._selection.show(self._in_view())
        self._fit_columns()
        self._repaint()

    def _show_sorted(self) -> None:
        self._follow()
        self.go_to_point(self._store.view.selection)

    def _show_other_features(self) -> None:
        header = self.horizontalHeader()
        with QSignalBlocker(header):
            header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._fitted_to = None

    def _order_columns(self) -> None:
        header, at = self.horizontalHeader(), self.points.columns
        features, results = list(at.features), range(at.label, len(at))
        many = at.dimension > _MOST_BEFORE_RESULTS
        header.setStretchLastSection(not many)
        for place, column in enumerate([*results, *features] if many else [*features, *results], 1):
            header.moveSection(header.visualIndex(column), place)

    def _fit_columns(self) -> None:
        """To the longest text that each can hold, as measuring every row would be slow."""
        document, at = self._store.document, self.points.columns
        longest = {
            at.number: ["0" * max(len(str(len(document))), 4)],
            at.label: ["−1.0"],
            at.status: [f"✓  {messages.status_words(status)}" for status in Status],
        }
        if document.many_classes:
            names = [messages.short_class(document, k) for k in range(len(document.classes))]
            longest[at.label] = [f"{name} (−1)" for name in names]
            if self._store.scene.combined:
                longest[at.label] = longest[at.margin] = names
                longest[at.status] = [messages.long_verdict()]
        if at.dimension > 2 and document.points.size <= _MOST_MEASURED:  # room is short
            for column, values in zip(at.features, document.points.T.tolist(), strict=True):
                longest[column] = ["−0.00", *(coordinate_text(v, True).string for v in values)]
        if document.filling:
            for column, blanks in zip(at.features, document.filling.blanks, strict=True):
                texts = longest.get(column, [_WIDEST_NUMBER])
                longest[column] = [f"[{text}]" for text in texts] if blanks else texts
        if (fitted_to := (longest, messages.feature_names(document))) == self._fitted_to:
            return
        self._fitted_to = fitted_to
        self._order_columns()
        for column in range(len(at)):
            texts = longest.get(column, [_WIDEST_NUMBER])
            cells = math.ceil(max(Text(text, bold=True).extent[0] for text in texts)) + 2 * _PADDING
            self.setColumnWidth(column, max(cells, self.horizontalHeader().sectionSizeHint(column)))
