"""What the window does for an activity: show its page, and put the layout back after it."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QStackedWidget, QTableView, QVBoxLayout, QWidget

from svmgui.exact_math import Pair
from svmgui.state.store import Store
from svmgui.ui.canvas.plot_view import PlotView


class SidePanel(QStackedWidget):
    """The page of the current activity, or else `other_page` if there is one, or the lesson."""

    def __init__(
        self, store: Store, lesson: QWidget, other_page: Callable[[], QWidget | None]
    ) -> None:
        super().__init__()
        self._store, self._lesson, self._other_page = store, QWidget(), other_page
        self._banner: QWidget | None = None
        self._column = QVBoxLayout(self._lesson)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(lesson, 1)
        self.addWidget(self._lesson)
        store.changed.connect(self._sync)

    def _sync(self) -> None:
        activity, shown = self._store.activity, self.currentWidget()
        page = (activity and activity.page) or self._other_page() or self._lesson
        if page is not shown:
            if shown and shown is not self._lesson:
                self.removeWidget(shown)
            if page is not self._lesson:
                self.addWidget(page)
            self.setCurrentWidget(page)
        if (banner := activity.banner if activity else None) is not self._banner:
            if self._banner:
                self._banner.hide()
                self._column.removeWidget(self._banner)
            if banner:
                self._column.insertWidget(0, banner)
                banner.show()
            self._banner = banner


def keep_room_in_table(store: Store, table: QTableView) -> None:
    """Make the table tall enough for the rows that an activity asks for, while it lasts."""

    def sync() -> None:
        rows, height = store.activity.table_rows if store.activity else 0, 0
        if rows:
            edges = (table.horizontalHeader(), table.horizontalScrollBar())
            height = rows * table.verticalHeader().defaultSectionSize()
            height += sum(edge.sizeHint().height() for edge in edges)
        table.setMinimumHeight(height)

    store.changed.connect(sync)


class OwnRange(QObject):
    """The canvas's range for the user's own document. The canvas holds it, and not the `View`."""

    def __init__(self, store: Store, canvas: PlotView) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._kept: tuple[Pair, Pair] | None = None
        self._was_fitted = False
        store.suspending.connect(self._keep)
        store.restored.connect(self._restore)

    def corners(self) -> tuple[Pair, Pair]:
        return self._kept or (self._canvas.plot.low, self._canvas.plot.high)

    def _keep(self) -> None:
        self._kept, self._was_fitted = self.corners(), self._canvas.fitted

    def _restore(self) -> None:
        corners, self._kept = self.corners(), None
        if self._was_fitted:
            self._canvas.fit()
        else:
            self._canvas.frame(*corners)
