"""The points as rows. The last row is blank, for typing a new point."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from svmgui.document import classes, edits
from svmgui.document.document import LARGEST_COORDINATE, Document
from svmgui.exact_math import Integers, Number, Numbers
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.models.multiclass import MulticlassOptimum
from svmgui.state.store import Store
from svmgui.text.language import notate, tr
from svmgui.text.number_format import Style, coordinate, editable, numeral, signed_label
from svmgui.ui.canvas.painter import Text, tint
from svmgui.ui.text_entry import typed_number
from svmgui.view.palette import BAD, CLASSES, INK, LIT, MUTED

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_Align = Qt.AlignmentFlag
_LONGEST = 10  # characters that fit the column of a coordinate
_ROOT = QModelIndex()
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_WRITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_LABELS: dict[float | None, int] = {1: 0, -1: 1}  # and their classes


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


def filled_text(value: float) -> Text:
    """In brackets, as no such value was measured."""
    return Text(f"[{coordinate_text(value, False).string}]", MUTED)


@lru_cache(maxsize=128, typed=True)
def _found(value: Number | None, style: Style, bold: bool) -> Text:
    return Text("–" if value is None else numeral(value, style).hedged, bold=bold)


def _class_called(text: str, document: Document) -> int | None:
    """Of two classes, by its label. Of more, by its name or by how only its name begins."""
    if not document.many_classes:
        return _LABELS.get(typed_number(text + "1" if text in ("+", "-") else text))
    names = [{name, messages.class_word(document, k)} for k, name in enumerate(document.classes)]
    for fits in (
        lambda name: name == text,
        lambda name: name.casefold() == text.casefold(),
        lambda name: name.casefold().startswith(text.casefold()) and typed_number(name) is None,
    ):
        if len(found := [k for k, own in enumerate(names) if any(map(fits, own))]) == 1:
            return found[0]
    return None


def _why_no_class(text: str, document: Document) -> str:
    if _class_called(text, document) is not None:
        return ""
    if not document.many_classes:
        return tr("A label is +1 or −1, not “{text}”.", text=text)
    names = ", ".join(messages.short_class(document, k) for k in range(len(document.classes)))
    return tr("“{word}” is not one of: {all}.", word=text, all=names)


def _why_no_coordinate(text: str) -> str:
    number = typed_number(text)
    if number is None or abs(number) > LARGEST_COORDINATE:
        return tr(
            "Cannot use “{text}”. Type a number between −10⁹ and 10⁹, like 2.5, 1/3 or sqrt(2).",
            text=text,
        )
    return ""


def _shape(scene: Scene) -> object:
    """Equal for two scenes whose columns mean the same."""
    return scene.document.features, len(scene.document.classes), scene.combined is None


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
        self.order = self._sorted()  # the task's row at each line of the table

    def follow(self, keep_order: bool) -> None:
        """Catch up with the store."""
        if _shape(self._store.scene) != _shape(self._scene):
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
        """For other columns, to which the sorting and a half-typed point do not apply."""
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
        if combined := self._scene.combined:
            lead = tr("votes") if combined.voting.counts_votes else tr("largest f")
            return ("i", *names, tr("class"), tr("predicted"), lead, tr("Result"))[section]
        return ("i", *names, "y", "y·f(x)", notate("λ"), status)[section]

    def data(self, index: Index, role: int = 0) -> object:
        line, column, task = index.row(), index.column(), self._scene.task
        if role == Role.DisplayRole:
            return self.cells(line, [column])[0].string
        if role == Role.BackgroundRole:
            return tint(LIT) if self.lit(line) else None
        if role == Role.ToolTipRole and self._filled(line, column):
            return tr("This value was blank, and is filled with the mean.")
        if role != Role.EditRole or column not in self.columns.typed:
            return None
        if line == len(self.order):
            return self._editable(column, self._draft[column]) if column in self._draft else ""
        row = self.order[line]
        return self._editable(column, [*task.points[row], task.class_index[row]][column - 1])

    def _editable(self, column: int, value: float) -> str:
        """A coordinate or a class, as it would be typed."""
        if column != self.columns.label:
            return editable(value)
        document = self._scene.document
        if document.many_classes:
            return messages.class_word(document, int(value))
        return editable(1 - 2 * value)

    def why_invalid(self, text: str, column: int) -> str:
        """Why that text cannot go in that column; empty if it can."""
        if not (text := text.strip()):
            return ""
        if column == self.columns.label:
            return _why_no_class(text, self._scene.document)
        return _why_no_coordinate(text)

    def cells(self, line: int, columns: Sequence[int]) -> list[Text]:
        if line == len(self.order):
            return [self._blank(column) for column in columns]
        row, scene, model, at = int(self.order[line]), self._scene, self._scene.model, self.columns
        label, index = scene.task.labels.item(row), scene.task.class_index.item(row)
        name = messages.short_class(scene.document, index)
        if scene.multiclass and not scene.combined:
            name += f" ({signed_label(label)})"
        margin = model.margins.item(row) if model else None
        weight = model.lambdas.item(row) if model and scene.has_lambdas else None
        status = ("✓  " if scene.optimum and not scene.student_model else "") + scene.status(row)
        bold = bool(weight)
        others = {
            at.number: Text(str(scene.task.number(row)), bold=bold),
            at.label: Text(name, CLASSES[index], bold=bold),
            at.margin: _found(margin, scene.style, bold),
            at.multiplier: _found(weight, scene.style, bold),
            at.status: Text(status, BAD if margin is None or margin <= 0 else INK, bold=bold),
        }
        if optimum := scene.combined_optimum:
            others |= self._verdict(optimum, row)
        point = scene.task.points[row]
        if scene.document.filling:
            others |= {k: filled_text(point.item(k - 1)) for k in columns if self._filled(line, k)}
        return [others.get(k) or coordinate_text(point.item(k - 1), bold) for k in columns]

    def _filled(self, line: int, column: int) -> bool:
        if line == len(self.order) or column not in self.columns.features:
            return False
        task, row = self._scene.task, self.order[line]
        value = task.points.item(row, column - 1)
        return self._scene.document.is_filled(task.ids.item(row), column - 1, value)

    def _verdict(self, optimum: MulticlassOptimum, row: int) -> dict[int, Text]:
        """Where all the classes are shown, the columns of results say what they decide."""
        at, predicted, lead = self.columns, optimum.predicted.item(row), optimum.votes[row].max()
        return {
            at.margin: Text(messages.short_class(optimum.document, predicted), CLASSES[predicted]),
            at.multiplier: _found(float(lead), Style.DECIMALS, False),
            at.status: Text(self._scene.status(row), BAD if optimum.wrong[row] else INK),
        }

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        text, line, column = str(value).strip(), index.row(), index.column()
        if why := self.why_invalid(text, column):
            self.refused.emit(why)
            return False
        is_class = column == self.columns.label
        number = _class_called(text, self._store.document) if is_class else typed_number(text)
        if text and number is not None:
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
                added = draft.get(self.columns.label, store.scene.added_classes[0])
                store.edit(edits.add_to_classes(document, point, added))
                self.placed.emit(point)
            return
        row, task = self.order[line], store.scene.task
        if column != self.columns.label:
            point = tuple(number if k == column else v for k, v in enumerate(task.points[row], 1))
            store.edit(edits.place(document, int(task.ids[row]), point))
            self.placed.emit(point)
        else:
            store.edit(classes.assign(document, self.ids_at([line]), int(number)))

    def _blank(self, column: int) -> Text:
        at = self.columns
        if column in self._draft:
            return Text(self._editable(column, self._draft[column]))
        if column == at.status and self._draft.keys() - {at.label}:
            both = tr("not saved until it has both coordinates")
            return Text(
                both if at.dimension == 2 else tr("not saved until it has every feature"), BAD
            )
        both = tr("type both coordinates here to add a point")
        hints = {
            at.number: "+",
            at.label: messages.short_class(self._scene.document, self._scene.added_classes[0]),
            at.status: both if at.dimension == 2 else tr("type every feature here to add a point"),
        }
        return Text(hints.get(column, "…" if column in at.features else ""), MUTED)

    def _sorted(self) -> Integers:
        scene, model, (column, order) = self._scene, self._scene.model, self._sorting
        task, at = scene.task, self.columns
        keys: Numbers = np.arange(len(task))
        if column in at.typed:
            by_class = task.class_index if scene.multiclass else task.labels
            keys = by_class if column == at.label else task.points[:, column - 1]
        elif (optimum := scene.combined_optimum) and column != at.number:
            results = (optimum.predicted, optimum.votes.max(axis=1), ~optimum.wrong)
            keys = results[column - at.margin]
        elif model and column == at.multiplier:
            keys = model.lambdas if scene.has_lambdas else keys
        elif scene.optimum and not scene.student_model and column == at.status:
            keys = -scene.optimum.statuses
        elif model and column != at.number:
            keys = model.margins
        sign = 1 if order == Qt.SortOrder.AscendingOrder else -1
        return np.argsort(sign * keys.astype(float), kind="stable")
