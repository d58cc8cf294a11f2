"""The points as rows. The last row is blank, for typing a new point."""

from enum import IntEnum

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from svmgui.core import edits, wording
from svmgui.core.document import LARGEST_COORDINATE
from svmgui.core.language import notate, tr
from svmgui.core.numbers import Integers
from svmgui.core.numerals import coordinate, parse, signed_label, typable
from svmgui.core.palette import BAD, FAINT, LIT, class_colour
from svmgui.state.store import Store
from svmgui.ui.canvas.pencil import tint
from svmgui.ui.theme import font

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_WRITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_LABELS: dict[float | None, int] = {1: 1, -1: -1}


class Column(IntEnum):
    NUMBER = 0
    X1 = 1
    X2 = 2
    LABEL = 3
    MARGIN = 4
    LAMBDA = 5
    STATUS = 6


TYPED = (Column.X1, Column.X2, Column.LABEL)


class PointsModel(QAbstractTableModel):
    refused = Signal(str)  # why what was typed was not taken

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._store = store
        self._scene = store.scene
        self._sorting = (Column.NUMBER, Qt.SortOrder.AscendingOrder)
        self._draft: dict[int, float] = {}
        self.order = self._sorted()  # the document's row at each line of the table

    def follow(self) -> None:
        """Catch up with the store. Lines keep their places until a drag is over."""
        old, new = len(self.order), len(self._store.document)
        if new > old:
            self.beginInsertRows(_ROOT, old + 1, new)
        elif new < old:
            self.beginRemoveRows(_ROOT, new + 1, old)
        self._scene = self._store.scene
        if new != old or not self._store.in_gesture:
            self.order = self._sorted()
        if new > old:
            self.endInsertRows()
        elif new < old:
            self.endRemoveRows()
        if not self._store.in_gesture:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(Column) - 1)

    def ids_at(self, lines: list[int]) -> list[int]:
        rows = self.order[[line for line in lines if 0 <= line < len(self.order)]]
        return [int(i) for i in self._scene.document.ids[rows]]

    def lines_of(self, ids: frozenset[int]) -> list[int]:
        lines = np.flatnonzero(np.isin(self.order, self._scene.document.rows(ids)))
        return [int(line) for line in lines]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order) + 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _WRITABLE if index.column() in TYPED else _READ_ONLY

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting = (Column(column), order)
        self.order = self._sorted()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role == Role.TextAlignmentRole:
            return _LEFT if section == Column.STATUS else _CENTRE
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        status = tr("Against your line") if self._scene.attempt else tr("KKT status")
        names = wording.axis_names(self._scene.document)
        return ("i", *names, "y", "y·f(x)", notate("λ"), status)[section]

    def data(self, index: Index, role: int = 0) -> object:
        line, column, scene = index.row(), index.column(), self._scene
        if role == Role.TextAlignmentRole:
            return _LEFT if column == Column.STATUS else _CENTRE
        if line == len(self.order):
            return self._blank(column, role)
        row, model = int(self.order[line]), scene.model
        if role == Role.DisplayRole:
            return self._text(row, column)
        if role == Role.EditRole and column in TYPED:
            plain = column != Column.LABEL
            value = scene.document.points[row, column - 1] if plain else scene.document.labels[row]
            return typable(value)
        if role == Role.FontRole:
            return font(bold=bool(model and scene.has_lambdas and model.lambdas[row]))
        if role == Role.ForegroundRole and column == Column.LABEL:
            return tint(class_colour(scene.document.labels[row]))
        if role == Role.ForegroundRole and column == Column.STATUS:
            return tint(BAD) if not model or model.margins[row] <= 0 else None
        if role == Role.BackgroundRole and scene.document.ids[row] in self._store.hover:
            return tint(LIT)
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        text, column = str(value).strip(), index.column()
        number = parse(text + "1" if column == Column.LABEL and text in ("+", "-") else text)
        if not text:
            return False
        if column == Column.LABEL and number not in _LABELS:
            self.refused.emit(tr("A label is +1 or −1, not “{text}”.", text=text))
        elif number is None or abs(number) > LARGEST_COORDINATE:
            advice = tr("“{text}” is not a decimal between −10⁹ and 10⁹, such as 2.5.", text=text)
            self.refused.emit(advice)
        else:
            self._take(index.row(), column, number)
            return True
        return False

    def _take(self, line: int, column: int, number: float) -> None:
        store, document = self._store, self._store.document
        if line == len(self.order):
            self._draft[column] = number
            if Column.X1 in self._draft and Column.X2 in self._draft:
                draft, self._draft = self._draft, {}
                label = int(draft.get(Column.LABEL, store.view.label))
                store.edit(edits.add(document, (draft[Column.X1], draft[Column.X2]), label))
            return
        row = self.order[line]
        if column != Column.LABEL:
            x1, x2 = document.points[row]
            at = (number, x2) if column == Column.X1 else (x1, number)
            store.edit(edits.place(document, int(document.ids[row]), at))
        elif number != document.labels[row]:
            store.edit(edits.flip(document, self.ids_at([line])))

    def _text(self, row: int, column: int) -> str:
        scene, model = self._scene, self._scene.model
        if column == Column.NUMBER:
            return str(row + 1)
        if column in (Column.X1, Column.X2):
            return str(coordinate(scene.document.points[row, column - 1]))
        if column == Column.LABEL:
            return signed_label(scene.document.labels[row])
        if column == Column.STATUS:
            return ("✓  " if scene.optimum and not scene.attempt else "") + scene.status(row)
        if not model or (column == Column.LAMBDA and not scene.has_lambdas):
            return "–"
        return scene.numeral(
            (model.margins if column == Column.MARGIN else model.lambdas)[row]
        ).hedged

    def _blank(self, column: int, role: int) -> object:
        if column in self._draft:
            return (
                typable(self._draft[column]) if role in (Role.DisplayRole, Role.EditRole) else None
            )
        if role == Role.ForegroundRole:
            return tint(FAINT)
        if role != Role.DisplayRole:
            return "" if role == Role.EditRole else None
        prompt = tr("type both coordinates here to add a point")
        return ("+", "…", "…", signed_label(self._scene.view.label), "", "", prompt)[column]

    def _sorted(self) -> Integers:
        scene, model, (column, order) = self._scene, self._scene.model, self._sorting
        document = scene.document
        keys = np.arange(len(document))
        if column in TYPED:
            keys = np.column_stack([document.points, document.labels])[:, column - 1]
        elif model and column == Column.LAMBDA:
            keys = model.lambdas if scene.has_lambdas else keys
        elif scene.optimum and not scene.attempt and column == Column.STATUS:
            keys = -scene.optimum.statuses
        elif model and column != Column.NUMBER:
            keys = model.margins
        sign = 1 if order == Qt.SortOrder.AscendingOrder else -1
        return np.argsort(sign * keys.astype(float), kind="stable")
