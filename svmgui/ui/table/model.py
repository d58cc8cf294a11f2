"""The points as rows. The last row is blank, for typing a new point."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from svmgui.document import edits
from svmgui.document.document import LARGEST_COORDINATE
from svmgui.exact_math import Integers, Number, Numbers
from svmgui.models import messages
from svmgui.state.store import Store
from svmgui.text.language import notate, tr
from svmgui.text.number_format import Style, coordinate, editable, numeral, signed_label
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


@dataclass(frozen=True)
class Columns:
    """The index of each column, in a table of that many features."""

    dimension: int
    number: ClassVar[int] = 0

    @property
    def features(self) -> range:
        return range(1, self.label)

    @property
    def typed(self) -> range:
        """The features and the label."""
        return range(1, self.margin)

    @property
    def label(self) -> int:
        return self.dimension + 1

    @property
    def margin(self) -> int:
        return self.dimension + 2

    @property
    def multiplier(self) -> int:
        return self.dimension + 3

    @property
    def status(self) -> int:
        return self.dimension + 4

    def __len__(self) -> int:
        return self.dimension + 5


@lru_cache(maxsize=512)
def coordinate_text(value: float, bold: bool) -> Text:
    """In full if there is room, and else rounded: cut short, it could lose its power of ten."""
    in_full = str(coordinate(value))
    fits = len(in_full) <= _LONGEST
    return Text(in_full if fits else numeral(value, Style.DECIMALS).hedged, bold=bold)


@lru_cache(maxsize=128, typed=True)
def _found(value: Number | None, style: Style, bold: bool) -> Text:
    return Text("–" if value is None else numeral(value, style).hedged, bold=bold)


def _number(text: str, is_label: bool) -> float | None:
    return typed_number(text + "1" if is_label and text in ("+", "-") else text)


def why_invalid(text: str, is_label: bool) -> str:
    """Why that text cannot be a label, or a coordinate; empty if it can."""
    if not (text := text.strip()):
        return ""
    number = _number(text, is_label)
    if is_label and number not in _LABELS:
        return tr("A label is +1 or −1, not “{text}”.", text=text)
    if number is None or abs(number) > LARGEST_COORDINATE:
        return tr(
            "Cannot use “{text}”. Type a number between −10⁹ and 10⁹, like 2.5, 1/3 or sqrt(2).",
            text=text,
        )
    return ""


class PointsModel(QAbstractTableModel):
    refused = Signal(str)  # why what was typed was not taken
    placed = Signal(object)  # a point whose coordinates have been typed

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._store = store
        self._scene = store.scene
        self.columns = Columns(store.document.dimension)
        self._sorting = (Columns.number, Qt.SortOrder.AscendingOrder)
        self._draft: dict[int, float] = {}
        self.order = self._sorted()  # the document's row at each line of the table

    def follow(self, keep_order: bool) -> None:
        """Catch up with the store."""
        if self._store.document.features != self._scene.document.features:
            self._reset()
            return
        old, new = len(self.order), len(self._store.scene.task)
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
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.columns) - 1)

    def _reset(self) -> None:
        """For other features, to which the sorting and a half-typed point do not apply."""
        self.beginResetModel()
        self._scene, self.columns = self._store.scene, Columns(self._store.document.dimension)
        self._sorting, self._draft = (Columns.number, Qt.SortOrder.AscendingOrder), {}
        self.order = self._sorted()
        self.endResetModel()

    def ids_at(self, lines: Collection[int]) -> list[int]:
        rows = self.order[[line for line in lines if 0 <= line < len(self.order)]]
        ids: list[int] = self._scene.task.ids[rows].tolist()
        return ids

    def lit(self, line: int) -> bool:
        return self._among(line, self._store.hover)

    def selected(self, line: int) -> bool:
        return self._among(line, self._store.view.selection)

    def _among(self, line: int, ids: frozenset[int]) -> bool:
        return line < len(self.order) and self._scene.task.ids.item(self.order[line]) in ids

    def first_line_of(self, ids: Collection[int]) -> int | None:
        wanted = np.isin(self._scene.task.ids[self.order], list(ids))
        return int(wanted.argmax()) if wanted.any() else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order) + 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        writable = index.column() in self.columns.typed and not self._scene.view.locked
        return _WRITABLE if writable else _READ_ONLY

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting = (max(column, 0), order if column >= 0 else Qt.SortOrder.AscendingOrder)
        self.order = self._sorted()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role == Role.TextAlignmentRole:
            across = _Align.AlignLeft if section == self.columns.status else _Align.AlignHCenter
            return across | _Align.AlignVCenter
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        status = (
            tr("Against your {hyperplane}", hyperplane=self._scene.hyperplane)
            if self._scene.student_model
            else tr("KKT status")
        )
        names = messages.feature_names(self._scene.document)
        return ("i", *names, "y", "y·f(x)", notate("λ"), status)[section]

    def data(self, index: Index, role: int = 0) -> object:
        line, column, task = index.row(), index.column(), self._scene.task
        if role == Role.DisplayRole:
            return self.cells(line, [column])[0].string
        if role == Role.BackgroundRole:
            return tint(LIT) if self.lit(line) else None
        if role != Role.EditRole or column not in self.columns.typed:
            return None
        if line == len(self.order):
            return editable(self._draft[column]) if column in self._draft else ""
        row = self.order[line]
        return editable([*task.points[row], task.labels[row]][column - 1])

    def cells(self, line: int, columns: Iterable[int]) -> list[Text]:
        if line == len(self.order):
            return [self._blank(column) for column in columns]
        row, scene, model, at = int(self.order[line]), self._scene, self._scene.model, self.columns
        label = scene.task.labels.item(row)
        margin = model.margins.item(row) if model else None
        weight = model.lambdas.item(row) if model and scene.has_lambdas else None
        status = ("✓  " if scene.optimum and not scene.student_model else "") + scene.status(row)
        bold = bool(weight)
        others = {
            at.number: Text(str(row + 1), bold=bold),
            at.label: Text(signed_label(label), class_colour(label), bold=bold),
            at.margin: _found(margin, scene.style, bold),
            at.multiplier: _found(weight, scene.style, bold),
            at.status: Text(status, BAD if margin is None or margin <= 0 else INK, bold=bold),
        }
        point = scene.task.points[row]
        return [others.get(k) or coordinate_text(point.item(k - 1), bold) for k in columns]

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        text, line, column = str(value).strip(), index.row(), index.column()
        if why := why_invalid(text, column == self.columns.label):
            self.refused.emit(why)
            return False
        if (number := _number(text, column == self.columns.label)) is not None:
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
            if all(k in self._draft for k in self.columns.features):
                draft, self._draft = self._draft, {}
                point = tuple(draft[k] for k in self.columns.features)
                label = int(draft.get(self.columns.label, store.view.label))
                store.edit(edits.add(document, point, label))
                self.placed.emit(point)
            return
        row, task = self.order[line], store.scene.task
        if column != self.columns.label:
            point = tuple(number if k == column else v for k, v in enumerate(task.points[row], 1))
            store.edit(edits.place(document, int(task.ids[row]), point))
            self.placed.emit(point)
        elif number != task.labels[row]:
            store.edit(edits.flip(document, self.ids_at([line])))

    def _blank(self, column: int) -> Text:
        at = self.columns
        if column in self._draft:
            return Text(editable(self._draft[column]))
        if column == at.status and self._draft.keys() - {at.label}:
            both = tr("not saved until it has both coordinates")
            return Text(
                both if at.dimension == 2 else tr("not saved until it has every feature"), BAD
            )
        both = tr("type both coordinates here to add a point")
        hints = {
            at.number: "+",
            at.label: signed_label(self._scene.view.label),
            at.status: both if at.dimension == 2 else tr("type every feature here to add a point"),
        }
        return Text(hints.get(column, "…" if column in at.features else ""), MUTED)

    def _sorted(self) -> Integers:
        scene, model, (column, order) = self._scene, self._scene.model, self._sorting
        task, at = scene.task, self.columns
        keys: Numbers = np.arange(len(task))
        if column in at.typed:
            keys = task.labels if column == at.label else task.points[:, column - 1]
        elif model and column == at.multiplier:
            keys = model.lambdas if scene.has_lambdas else keys
        elif scene.optimum and not scene.student_model and column == at.status:
            keys = -scene.optimum.statuses
        elif model and column != at.number:
            keys = model.margins
        sign = 1 if order == Qt.SortOrder.AscendingOrder else -1
        return np.argsort(sign * keys.astype(float), kind="stable")
