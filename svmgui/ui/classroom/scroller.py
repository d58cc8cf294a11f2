"""Scrolls the lesson during a talk, so that the presenter never has to."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer

from svmgui.lesson.blocks import Part
from svmgui.state.store import Store
from svmgui.ui.panel.panel import LessonPanel
from svmgui.view.view import Flag

_MARGIN = 4  # pixels left below what is shown


class Target(Enum):
    PICTURE = auto()
    DERIVATION = auto()
    ANSWER = auto()
    NUMBERS = auto()


_PARTS = {
    Target.DERIVATION: Part.DERIVATION,
    Target.ANSWER: Part.QUESTION,
    Target.NUMBERS: Part.LIVE,
}


class Scroller(QObject):
    """It follows its target while the page settles, as a plot can arrive after its step.

    It lets go once the user scrolls, drags or opens something.
    """

    def __init__(self, store: Store, panel: LessonPanel) -> None:
        super().__init__(panel)
        self._store, self._panel = store, panel
        self._target: Target | None = None
        self._page: object = None
        self._revealed: object = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._scroll)
        panel.page.verticalScrollBar().actionTriggered.connect(self._let_go)
        panel.page.verticalScrollBar().rangeChanged.connect(self._schedule)
        panel.page.installEventFilter(self)
        store.changed.connect(self._follow)
        store.loaded.connect(self._show_picture)

    def show(self, target: Target) -> None:
        self._target = target
        self._schedule()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._schedule()
        return False

    def _show_picture(self) -> None:
        if self._store.view.presenting:
            self.show(Target.PICTURE)
        elif self._store.activity and self._store.activity.is_lecture:
            self._panel.page.verticalScrollBar().setValue(0)

    def _follow(self) -> None:
        view, document = self._store.view, self._store.document
        page = (view.step, view.presenting, view.language, document.soft, type(document.kernel))
        revealed = (view.unfolded, view.flags - {Flag.PLAYING})
        if self._store.in_gesture or page != self._page or revealed != self._revealed:
            self._let_go()
        if page != self._page and view.presenting:
            self._target = Target.PICTURE
        self._page, self._revealed = page, revealed
        self._schedule()

    def _let_go(self) -> None:
        self._target = None

    def _schedule(self) -> None:
        if self._target:
            self._timer.start()

    def _scroll(self) -> None:
        """As little as shows the target's bottom, since that is where new lines appear."""
        if self._target:
            page = self._panel.page
            below = self._bottom(self._target) + _MARGIN - page.viewport().height()
            page.verticalScrollBar().setValue(below)

    def _bottom(self, target: Target) -> int:
        """On the page. It is 0 for a step whose only picture is the canvas."""
        panel = self._panel
        widget = panel.main_plot if target is Target.PICTURE else panel.blocks[_PARTS[target]]
        if widget is None:
            return 0
        bottom = widget.mapTo(panel.page.viewport(), QPoint(0, widget.height())).y()
        return bottom + panel.page.verticalScrollBar().value()
