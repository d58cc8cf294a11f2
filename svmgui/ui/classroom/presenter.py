"""Full-screen presenting. The canvas and the lesson enlarge themselves, from the view."""

from collections.abc import Sequence
from contextlib import ExitStack

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from svmgui.lesson.scene import Scene
from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.commands import Commands
from svmgui.ui.status import StatusBar
from svmgui.ui.widgets import keep_translated, plain_label

_LARGE_STATUS = "QLabel, Readout { font-size: 22px; } #muted { font-size: 13px; }"


class Presenter(QObject):
    def __init__(
        self,
        window: QWidget,
        store: Store,
        c: Commands,
        status: StatusBar,
        hidden: Sequence[QWidget],
    ) -> None:
        """`window` goes full screen, without the `hidden` widgets."""
        super().__init__(window)
        self._window, self._store, self._status, self._hidden = window, store, status, hidden
        self._restore: ExitStack | None = None

        def presenting(scene: Scene) -> bool:
            return scene.view.presenting and not self._store.in_gesture  # Esc cancels a drag

        # A clicker sends the keys of a slide show: F5, Esc, B or a full stop, and these.
        self._keys = [
            c.add(tr_noop("Next"), c.next.trigger, "Right; Down; Space", enabled=presenting),
            c.add(tr_noop("Back"), c.back.trigger, "Left; Up", enabled=presenting),
            c.add(tr_noop("Stop presenting"), c.present.trigger, "Esc", enabled=presenting),
        ]
        self._help = plain_label("muted")
        keys = tr_noop("← →: steps    H: hide or reveal    Esc: stop")
        keep_translated(self._store, self._help.setText, keys)
        self._store.changed.connect(self._sync)

    def _sync(self) -> None:
        if self._store.view.presenting and not self._restore:
            self._restore = ExitStack()
            self._enter_full_screen(self._restore)
        elif self._restore and not self._store.view.presenting:
            restore, self._restore = self._restore, None
            restore.close()

    def _enter_full_screen(self, restore: ExitStack) -> None:
        window, status = self._window, self._status
        for splitter in window.findChildren(QSplitter):
            restore.callback(splitter.restoreState, splitter.saveState())
        for action in {*self._keys, *self._menu_shortcuts()} - {*window.actions()}:
            window.addAction(action)  # Qt disables the shortcuts of a hidden menu bar
            restore.callback(window.removeAction, action)
        for widget in (*self._hidden, status.hint):
            restore.callback(widget.setHidden, widget.isHidden())
            widget.hide()
        restore.callback(status.setStyleSheet, status.styleSheet())
        status.setStyleSheet(_LARGE_STATUS)
        status.addPermanentWidget(self._help)
        self._help.show()
        restore.callback(status.removeWidget, self._help)
        if window.windowState() == Qt.WindowState.WindowNoState:
            restore.callback(window.resize, window.size())  # Qt forgets it on a small screen
        restore.callback(window.setWindowState, window.windowState())
        window.setWindowState(window.windowState() | Qt.WindowState.WindowFullScreen)

    def _menu_shortcuts(self) -> list[QAction]:
        menus = self._window.findChildren(QMenu)
        return [action for menu in menus for action in menu.actions() if action.shortcuts()]
