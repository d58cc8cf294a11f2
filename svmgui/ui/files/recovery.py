"""When to autosave, and bringing back what a killed window left."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from svmgui.core.document import Document
from svmgui.core.language import later, tr
from svmgui.files.errors import Refused
from svmgui.files.opened import Opened
from svmgui.state.autosave import Autosave
from svmgui.ui.files.keeper import Keeper
from svmgui.ui.files.opener import Opener
from svmgui.ui.files.saver import NOTICE_MS
from svmgui.ui.messages import tell

if TYPE_CHECKING:
    from svmgui.ui.window import Window

DELAY_MS = 400


class Recovery(QObject):
    def __init__(self, window: "Window", keeper: Keeper, opener: Opener) -> None:
        super().__init__(window)
        self._window, self._store, self._keeper, self._opener = window, window.store, keeper, opener
        self._mine: Autosave | None = None
        self._written: tuple[Document, str, Path | None] | None = None
        self._warned = False
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write)
        self.action = window.commands.add(
            later("Recover unsaved work"), lambda: keeper.before_discarding(self._recover)
        )
        self.action.setVisible(False)

    def keep_in(self, folder: Path) -> None:
        self._mine = Autosave.new(folder)
        self._keeper.stirred.connect(self._schedule)
        self._keeper.closed.connect(self._timer.stop)
        self._keeper.closed.connect(self._discard)

    def greet(self, recover: bool) -> None:
        """At start-up: bring lost work back or, if other points were asked for, mention it."""
        if recover:
            self._recover()
        elif self.offer():
            self._window.statusBar().showMessage(_more_to_recover(), 3 * NOTICE_MS)

    def offer(self) -> bool:
        """Show the command if there is something for it to do."""
        if found := self._abandoned():
            found.release()
        self.action.setVisible(found is not None)
        return found is not None

    def _abandoned(self) -> Autosave | None:
        return Autosave.abandoned(self._mine.scene.parent) if self._mine else None

    def _recover(self) -> None:
        if not (found := self._abandoned()):
            return
        from svmgui.files import opening

        try:
            opened = opening.read(found.scene)
        except Refused as refusal:
            kept = tr("It is kept as {path}.", path=found.set_aside())
            tell(self._window, tr("Could not recover your unsaved work"), f"{refusal}\n{kept}")
            return
        assert isinstance(opened, Opened)  # by its ending
        self._opener.show(replace(opened, path=found.origin), saved=False)
        self._discard()
        self._mine = found
        text = tr("Margin Lab did not close normally. Save the work if you want to keep it.")
        text += f"\n{_more_to_recover()}" if self.offer() else ""
        tell(self._window, tr("Your unsaved work is back"), text, warn=False)

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        """Not during a drag, whose end comes here again, nor over the work that practice hides."""
        store = self._store
        if not self._mine or store.in_gesture or store.view.locked:
            return
        state = (store.document, store.view.step, self._keeper.path)
        if not self._keeper.modified:
            self._discard()
        elif state != self._written:
            try:
                self._mine.write(self._keeper.content(), self._keeper.path)
                self._written = state
            except Refused as refusal:
                if not self._warned:
                    tell(self._window, tr("Autosave is not working"), str(refusal))
                self._warned = True

    def _discard(self) -> None:
        self._written = None
        if self._mine:
            self._mine.discard()


def _more_to_recover() -> str:
    return tr("Another window left unsaved work: choose File → Recover unsaved work.")
