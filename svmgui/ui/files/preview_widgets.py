"""The preview's two views of a table: its first rows, and its points."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QWidget

from svmgui.document import categories
from svmgui.document.document import Document
from svmgui.files.table.layout import Table
from svmgui.models import messages
from svmgui.text.language import tr
from svmgui.ui.canvas.layers.points import class_markers
from svmgui.ui.canvas.painter import Painter, tint
from svmgui.ui.canvas.viewport import Viewport
from svmgui.view.palette import ACCENT_WASH, CARD

_ROWS, _COLUMNS, _POINTS = 100, 60, 2000  # at most


class Cells(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().setDefaultSectionSize(25)
        self.horizontalHeader().setMaximumSectionSize(220)
        self.horizontalHeader().setMinimumSectionSize(70)

    def show_table(self, table: Table, features: dict[str, str], label: str | None) -> None:
        """Rows have the numbers of their lines in the file. `features` maps names to symbols.

        A wide table shows its first columns, its first features and its label.
        """
        roles = features | ({label: "y"} if label else {})
        wanted = {*list(features)[:_COLUMNS], label}
        columns = [c for k, c in enumerate(table.columns) if k < _COLUMNS or c.name in wanted]
        self.setRowCount(min(len(table.lines), _ROWS))
        self.setColumnCount(len(columns))
        self.setVerticalHeaderLabels([str(line) for line in table.lines[:_ROWS]])
        self.setHorizontalHeaderLabels([f"{roles.get(c.name, '')}\n{c.name}" for c in columns])
        for across, column in enumerate(columns):
            for down, cell in enumerate(column.cells[:_ROWS]):
                item = QTableWidgetItem(cell)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                if column.name in roles:
                    item.setBackground(tint(ACCENT_WASH))
                self.setItem(down, across, item)
        self.resizeColumnsToContents()


def _drawn_features(document: Document) -> list[int]:
    """The first two, or the only one. Of more, words come late, and what never varies last."""
    constant = (np.ptp(document.points, axis=0) == 0) & (document.dimension > 2)
    sources = categories.sources(document.raw_features, document.categories)
    words = [source.category is not None for source in sources]
    return sorted(np.lexsort((words, constant))[:2].tolist())


def caption(document: Document) -> str:
    """What the `Scatter` of that document shows."""
    names = messages.feature_names(document)
    across, *up = (names[k] for k in _drawn_features(document))
    if not up:
        return tr("{name}, on a number line.", name=across)
    axes = tr("Across: {across}. Up: {up}.", across=across, up=up[0])
    if document.dimension == 2:
        return axes
    rest = tr("The picture shows 2 of the {n} features; the model uses all.", n=document.dimension)
    return f"{axes} {rest}"


class Scatter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._document: Document | None = None
        self.setMinimumHeight(110)

    def show_points(self, document: Document | None) -> None:
        self._document = document
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as qpainter:
            qpainter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter, area = Painter(qpainter), QRectF(self.rect())
            painter.card(area, CARD, None, radius=9)
            if self._document is None:
                return
            drawn, classes = _drawn_features(self._document), self._document.class_index
            points = np.zeros((len(classes), 2))
            points[:, : len(drawn)] = self._document.points[:, drawn]
            low, size = points.min(axis=0), np.ptp(points, axis=0)
            low, size = np.where(size > 0, low, low - 1), np.where(size > 0, size, 2)
            viewport = Viewport(area.adjusted(14, 14, -14, -14), (0, 0), (1, 1))
            every = slice(None, None, len(points) // _POINTS | 1)  # odd, as classes may alternate
            pixels = viewport.to_pixels((points[every] - low) / size)
            for index in reversed(range(len(self._document.classes))):
                class_markers(painter, pixels[classes[every] == index], index, 3.5)
