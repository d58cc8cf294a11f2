"""Typing in the table of points: which keys reach a cell, and where Enter and Tab lead."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QLineEdit,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from svmgui.state.store import Store
from svmgui.ui.table.model import PointsModel
from svmgui.ui.text_entry import with_way_out

_Hint = QAbstractItemDelegate.EndEditHint
_Modifier = Qt.KeyboardModifier
_Move = QAbstractItemView.CursorAction
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_TAB = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
_COMMAND = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier


class _Delegate(QStyledItemDelegate):
    """Leaves Enter and Tab to the table. Qt would close the editor even on refused text."""

    finished = Signal(int)  # with that key

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in _ENTER + _TAB:
            self.finished.emit(event.key())
            return True
        return super().eventFilter(editor, event)


class EditableTable(QTableView):
    editing_ended = Signal()

    def __init__(self, store: Store, points: PointsModel) -> None:
        super().__init__()
        self._store, self.points = store, points
        self._added: list[int] = []  # the id of the point whose row is being filled in
        self.setModel(points)
        delegate = _Delegate(self)
        delegate.finished.connect(self._finish_cell)
        self.setItemDelegate(delegate)

    @property
    def editing(self) -> bool:
        return self.state() == self.State.EditingState

    def commit(self) -> bool:
        editor, cell = self.focusWidget(), self.currentIndex()
        if not (self.editing and isinstance(editor, QLineEdit)):
            return True
        if why := self.points.why_invalid(editor.text(), cell.column()):
            self.points.refused.emit(with_way_out(why))
            return False
        count = len(self._store.document)
        self.commitData(editor)
        self.closeEditor(editor, _Hint.NoHint)
        if len(self._store.document) > count:
            self._added = [int(self._store.document.ids[-1])]
            self._store.select(self._added)
        return True

    def go_to_point(self, ids: Collection[int]) -> None:
        """Make the first of those points current, and leave the selection as it is."""
        here, line = self.currentIndex(), self.points.first_line_of(ids)
        if line is not None:
            cell = self.points.index(
                line, here.column() if here.isValid() else self.points.columns.features[0]
            )
            self.selectionModel().setCurrentIndex(cell, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.scrollTo(cell)

    def closeEditor(self, editor: QWidget, hint: _Hint) -> None:
        super().closeEditor(editor, hint)
        self.editing_ended.emit()

    def event(self, event: QEvent) -> bool:
        """A character typed on an editable cell is text, even if it is also a shortcut."""
        override = event.type() == QEvent.Type.ShortcutOverride
        if override and isinstance(event, QKeyEvent) and self._starts_editing(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER and self.currentIndex().column() in self.points.columns.typed:
            self._finish_cell(event.key())
        else:
            super().keyPressEvent(event)

    def moveCursor(self, action: _Move, modifiers: _Modifier) -> QModelIndex:
        """Tab goes through the cells that can be typed in."""
        here, typed = self.currentIndex(), self.points.columns.typed
        if action not in (_Move.MoveNext, _Move.MovePrevious) or here.column() not in typed:
            return super().moveCursor(action, modifiers)
        in_blank_row = here.row() == len(self.points.order)  # from which Tab leaves the table
        if (
            action == _Move.MoveNext
            and here.column() == self.points.columns.label
            and not in_blank_row
        ):
            return self._next_row()
        cell = here.row() * len(typed) + here.column() - typed[0]
        line, column = divmod(cell + (1 if action == _Move.MoveNext else -1), len(typed))
        return self.points.index(line, typed[column])

    def _starts_editing(self, key: QKeyEvent) -> bool:
        cell = self.currentIndex()
        editable = cell.isValid() and bool(cell.flags() & Qt.ItemFlag.ItemIsEditable)
        character = bool(key.text()) and key.text().isprintable()
        return editable and character and not key.modifiers() & _COMMAND

    def _finish_cell(self, key: int) -> None:
        blank = self.currentIndex().row() == len(self.points.order)
        if not self.commit():
            return
        here, features = self.currentIndex(), self.points.columns.features
        if key in _TAB:
            move = _Move.MoveNext if key == Qt.Key.Key_Tab else _Move.MovePrevious
            if (cell := self.moveCursor(move, _Modifier.NoModifier)).isValid():
                self._move_to(cell)
                self.edit(self.currentIndex())
        elif blank and here.row() == len(self.points.order) and here.column() in features[:-1]:
            self._move_to(here.siblingAtColumn(here.column() + 1))
        elif blank or here.column() == self.points.columns.label:
            self._move_to(self._next_row())

    def _move_to(self, cell: QModelIndex) -> None:
        """`setCurrentIndex` would take the Shift of Shift+Tab as extending the selection."""
        flag = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(cell, flag.ClearAndSelect | flag.Rows)

    def _next_row(self) -> QModelIndex:
        """After a new point comes the blank row, wherever sorting has put that point."""
        line, blank = self.currentIndex().row(), len(self.points.order)
        new = self.points.ids_at([line]) == self._added
        self._added = []
        return self.points.index(
            blank if new else min(line + 1, blank), self.points.columns.features[0]
        )
