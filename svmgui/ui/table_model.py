"""The points as rows. The last row is blank, for typing a new point."""

from collections.abc import Collection
from enum import IntEnum
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from svmgui.document import edits
from svmgui.document.document import LARGEST_COORDINATE
from svmgui.exact_math import Integers, Number
from svmgui.models import messages
from svmgui.state.store import Store
from svmgui.text.language import notate, tr
from svmgui.text.number_format import Style, coordinate, numeral, signed_label, typable
from svmgui.ui.canvas.painter import Text, tint
from svmgui.ui.text_entry import typed_number
from svmgui.view.palette import BAD, INK, LIT, MUTED, class_colour

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_Align = Qt.AlignmentFlag
_LONGEST = 10  # characters that fit the column of a coordinate
_ROOT = QModelIndex()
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


def _fitting(value: float) -> str:
    """In full if there is room, and else rounded: cut short, it could lose its power of ten."""
    in_full = str(coordinate(value))
    return in_full if len(in_full) <= _LONGEST else numeral(value, Style.DECIMALS).hedged


@lru_cache(maxsize=128)
def _given(row: int, x1: float, x2: float, label: int, bold: bool) -> tuple[Text, ...]:
    plain = (Text(text, bold=bold) for text in (str(row + 1), _fitting(x1), _fitting(x2)))
    return *plain, Text(signed_label(label), class_colour(label), bold=bold)


@lru_cache(maxsize=128, typed=True)
def _found(value: Number | None, style: Style, bold: bool) -> Text:
    return Text("–" if value is None else numeral(value, style).hedged, bold=bold)


def _number(column: int, text: str) -> float | None:
    return typed_number(text + "1" if column == Column.LABEL and text in ("+", "-") else text)


def error(column: int, text: str) -> str:
    """Why that text cannot go in that column; empty if it can."""
    if not (text := text.strip()):
        return ""
    number = _number(column, text)
    if column == Column.LABEL and number not in _LABELS:
        return tr("A label is +1 or −1, not “{text}”.", text=text)
    if number is None or abs(number) > LARGEST_COORDINATE:
        return tr(
            "Cannot use “{text}”. Type a number between −10⁹ and 10⁹, like 2.5, 1/3 or sqrt(2).",
            text=text,
        )
    return ""


class PointsModel(QAbstractTableModel):
    refused = Signal(str)  # why what was typed was not taken
    placed = Signal(float, float)  # where a point has been typed to be

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._store = store
        self._scene = store.scene
        self._sorting = (Column.NUMBER, Qt.SortOrder.AscendingOrder)
        self._draft: dict[int, float] = {}
        self.order = self._sorted()  # the document's row at each line of the table

    def follow(self, keep_order: bool) -> None:
        """Catch up with the store."""
        old, new = len(self.order), len(self._store.document)
        if new > old:
            self.beginInsertRows(_ROOT, old + 1, new)
        elif new < old:
            self.beginRemoveRows(_ROOT, new + 1, old)
        self._scene = self._store.scene
        if new != old or not keep_order:
            self.order = self._sorted()
        if new > old:
            self.endInsertRows()
        elif new < old:
            self.endRemoveRows()
        if not self._store.in_gesture:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(Column) - 1)

    def ids_at(self, lines: Collection[int]) -> list[int]:
        rows = self.order[[line for line in lines if 0 <= line < len(self.order)]]
        ids: list[int] = self._scene.document.ids[rows].tolist()
        return ids

    def lit(self, line: int) -> bool:
        return self._among(line, self._store.hover)

    def selected(self, line: int) -> bool:
        return self._among(line, self._store.view.selection)

    def _among(self, line: int, ids: frozenset[int]) -> bool:
        return line < len(self.order) and self._scene.document.ids.item(self.order[line]) in ids

    def first_line_of(self, ids: Collection[int]) -> int | None:
        wanted = np.isin(self._scene.document.ids[self.order], list(ids))
        return int(wanted.argmax()) if wanted.any() else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order) + 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _WRITABLE if index.column() in TYPED and not self._scene.view.locked else _READ_ONLY

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting = (
            Column(max(column, 0)),
            order if column >= 0 else Qt.SortOrder.AscendingOrder,
        )
        self.order = self._sorted()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role == Role.TextAlignmentRole:
            across = _Align.AlignLeft if section == Column.STATUS else _Align.AlignHCenter
            return across | _Align.AlignVCenter
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        status = tr("Against your line") if self._scene.student_model else tr("KKT status")
        names = messages.axis_names(self._scene.document)
        return ("i", *names, "y", "y·f(x)", notate("λ"), status)[section]

    def data(self, index: Index, role: int = 0) -> object:
        line, column, document = index.row(), index.column(), self._scene.document
        if role == Role.DisplayRole:
            return self.cells(line)[column].string
        if role == Role.BackgroundRole:
            return tint(LIT) if self.lit(line) else None
        if role != Role.EditRole or column not in TYPED:
            return None
        if line == len(self.order):
            return typable(self._draft[column]) if column in self._draft else ""
        row = self.order[line]
        return typable([*document.points[row], document.labels[row]][column - 1])

    def cells(self, line: int) -> list[Text]:
        if line == len(self.order):
            return self._blank()
        row, scene, model = int(self.order[line]), self._scene, self._scene.model
        document = scene.document
        margin = model.margins.item(row) if model else None
        weight = model.lambdas.item(row) if model and scene.has_lambdas else None
        status = ("✓  " if scene.optimum and not scene.student_model else "") + scene.status(row)
        bold = bool(weight)
        return [
            *_given(row, *document.points[row].tolist(), document.labels.item(row), bold),
            _found(margin, scene.style, bold),
            _found(weight, scene.style, bold),
            Text(status, BAD if margin is None or margin <= 0 else INK, bold=bold),
        ]

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        text, line, column = str(value).strip(), index.row(), index.column()
        if why := error(column, text):
            self.refused.emit(why)
            return False
        if (number := _number(column, text)) is not None:
            self._take(line, column, number)
        elif line == len(self.order):
            self._draft.pop(column, None)
            self.dataChanged.emit(index, index)
        return True

    def _take(self, line: int, column: int, number: float) -> None:
        store, document = self._store, self._store.document
        if line == len(self.order):
            self._draft[column] = number
            self.dataChanged.emit(self.index(line, column), self.index(line, column))
            if Column.X1 in self._draft and Column.X2 in self._draft:
                draft, self._draft = self._draft, {}
                label = int(draft.get(Column.LABEL, store.view.label))
                store.edit(edits.add(document, (draft[Column.X1], draft[Column.X2]), label))
                self.placed.emit(draft[Column.X1], draft[Column.X2])
            return
        row = self.order[line]
        if column != Column.LABEL:
            x1, x2 = document.points[row]
            at = (number, x2) if column == Column.X1 else (x1, number)
            store.edit(edits.place(document, int(document.ids[row]), at))
            self.placed.emit(*at)
        elif number != document.labels[row]:
            store.edit(edits.flip(document, self.ids_at([line])))

    def _blank(self) -> list[Text]:
        prompt = tr("type both coordinates here to add a point")
        hints = ("+", "…", "…", signed_label(self._scene.view.label), "", "", prompt)
        typed = {column: Text(typable(value)) for column, value in self._draft.items()}
        if Column.X1 in typed or Column.X2 in typed:
            typed[Column.STATUS] = Text(tr("not saved until it has both coordinates"), BAD)
        return [typed.get(column, Text(hint, MUTED)) for column, hint in enumerate(hints)]

    def _sorted(self) -> Integers:
        scene, model, (column, order) = self._scene, self._scene.model, self._sorting
        document = scene.document
        keys = np.arange(len(document))
        if column in TYPED:
            keys = np.column_stack([document.points, document.labels])[:, column - 1]
        elif model and column == Column.LAMBDA:
            keys = model.lambdas if scene.has_lambdas else keys
        elif scene.optimum and not scene.student_model and column == Column.STATUS:
            keys = -scene.optimum.statuses
        elif model and column != Column.NUMBER:
            keys = model.margins
        sign = 1 if order == Qt.SortOrder.AscendingOrder else -1
        return np.argsort(sign * keys.astype(float), kind="stable")
