"""Full-screen presenting. The canvas and the lesson enlarge themselves, from the view."""

from collections.abc import Sequence
from contextlib import ExitStack

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QSplitter, QToolBar, QWidget

from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.classroom.talk import Talk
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
        talk: Talk,
        status: StatusBar,
        hidden: Sequence[QWidget],
    ) -> None:
        """`window` goes full screen, without the `hidden` widgets."""
        super().__init__(window)
        self._window, self._store, self._status, self._hidden = window, store, status, hidden
        self._talk = talk
        self._restore: ExitStack | None = None

        self._help = plain_label("muted")
        keys = tr_noop("← →: go on    R: reset    H: hide the solution    L: panel    F1: keys")
        keep_translated(store, self._help.setText, keys)
        self.bar = QToolBar(movable=False)  # in place of the toolbar
        for title, actions in ((tr_noop("Margin"), c.margins), (tr_noop("Kernel"), c.kernels)):
            label = plain_label("muted")
            label.setContentsMargins(12, 0, 4, 0)
            keep_translated(store, label.setText, title)
            self.bar.addWidget(label)
            self.bar.addActions(actions)
        self._help.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._help.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.bar.addWidget(self._help)
        self._place = plain_label()
        self._place.setContentsMargins(20, 0, 8, 0)
        self.bar.addWidget(self._place)
        self.bar.hide()
        self._store.changed.connect(self._sync)

    def _sync(self) -> None:
        if self._store.view.presenting and not self._restore:
            self._restore = ExitStack()
            self._enter_full_screen(self._restore)
            self._talk.begin()
        elif self._restore and not self._store.view.presenting:
            restore, self._restore = self._restore, None
            restore.close()
        self._place.setText(self._talk.place)

    def _enter_full_screen(self, restore: ExitStack) -> None:
        window, status = self._window, self._status
        for splitter in window.findChildren(QSplitter):
            restore.callback(splitter.restoreState, splitter.saveState())
        for action in {*self._talk.slide_show_keys, *self._menu_shortcuts()} - {*window.actions()}:
            window.addAction(action)  # Qt disables the shortcuts of a hidden menu bar
            restore.callback(window.removeAction, action)
        for widget in (*self._hidden, status.hint):
            restore.callback(widget.setHidden, widget.isHidden())
            widget.hide()
        restore.callback(status.setStyleSheet, status.styleSheet())
        status.setStyleSheet(_LARGE_STATUS)
        self.bar.show()
        restore.callback(self.bar.hide)
        if window.windowState() == Qt.WindowState.WindowNoState:
            restore.callback(window.resize, window.size())  # Qt forgets it on a small screen
        restore.callback(window.setWindowState, window.windowState())
        window.setWindowState(window.windowState() | Qt.WindowState.WindowFullScreen)

    def _menu_shortcuts(self) -> list[QAction]:
        menus = self._window.findChildren(QMenu)
        return [action for menu in menus for action in menu.actions() if action.shortcuts()]
