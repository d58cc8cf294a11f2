"""The table's selection, which is kept in the store."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel

from svmgui.state.store import Store
from svmgui.ui.table.model import Index, PointsModel

_Flag = QItemSelectionModel.SelectionFlag


class PointsSelection(QItemSelectionModel):
    """Sends the user's selections to the store, and tells Qt only of the selected lines in view.

    Qt asks the model about every cell of its selection at each paint of the header, and compares
    scattered ranges in pairs, which takes seconds with thousands of points.
    """

    def __init__(self, store: Store, points: PointsModel) -> None:
        super().__init__(points, points)
        self._store, self._points = store, points
        self._ids: frozenset[int] = frozenset()
        self._base = self._ids  # what a drag or a Shift+click adds its range to

    def select(self, cells: QItemSelection | Index, command: _Flag) -> None:
        if command == _Flag.NoUpdate:
            return
        if command & _Flag.Clear:
            self._base = frozenset()
        elif not command & _Flag.Current:
            self._base = self._ids
        ranges = cells if isinstance(cells, QItemSelection) else QItemSelection(cells, cells)
        lines = [line for run in ranges.toList() for line in range(run.top(), run.bottom() + 1)]
        ids = frozenset(self._points.ids_at(lines))
        if command & _Flag.Toggle:
            self._ids = self._base ^ ids
        else:
            self._ids = self._base - ids if command & _Flag.Deselect else self._base | ids
        self._store.select(self._ids)

    def reset(self) -> None:
        """Qt clears the selection when the columns change. That must not reach the store."""
        super().select(QItemSelection(), _Flag.Clear)
        super().reset()

    def follow(self) -> bool:
        """Catch up with the store. True if the selection was changed outside the table."""
        before, self._ids = self._ids, self._store.view.selection
        changed = before is not self._ids and before != self._ids
        if changed:
            self._base = frozenset()
        return changed

    def show(self, lines_in_view: range) -> None:
        shown = QItemSelection()
        for line in filter(self._points.selected, lines_in_view):
            shown.select(self._points.index(line, 0), self._points.index(line, 0))
        super().select(shown, _Flag.ClearAndSelect | _Flag.Rows)
