"""When to autosave, and recovering the autosave of a window that did not close normally."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from svmgui.document.document import Document
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.state.autosave import Autosave
from svmgui.state.origin import Origin
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.commands import Commands
from svmgui.ui.files.document_file import DocumentFile, Snapshot
from svmgui.ui.files.opener import Opener
from svmgui.ui.message_boxes import show_message
from svmgui.ui.status import StatusBar

DELAY_MS = 400


class Recovery(QObject):
    def __init__(
        self,
        parent: QWidget,
        store: Store,
        commands: Commands,
        status: StatusBar,
        document_file: DocumentFile,
        opener: Opener,
    ) -> None:
        super().__init__(parent)
        self._parent, self._store, self._status = parent, store, status
        self._document_file, self._opener = document_file, opener
        self._autosave: Autosave | None = None
        self._written: tuple[Document, str, Origin | None] | None = None
        self._replaced: dict[Snapshot, Autosave] = {}
        self._warned = False
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write)
        self.action = commands.add(
            tr_noop("Recover unsaved work"), lambda: document_file.before_discarding(self._recover)
        )
        self.action.setVisible(False)

    def persist_in(self, folder: Path) -> None:
        self._autosave = Autosave.new(folder)
        self._document_file.changed.connect(self._schedule)
        self._document_file.closed.connect(self._timer.stop)
        self._document_file.closed.connect(self._discard)
        self._document_file.closed.connect(lambda: self._discard_replaced(but=[]))

    def at_start_up(self, recover: bool) -> None:
        """Recover lost work or, if the command line named other data, say that there is some."""
        if recover:
            self._recover()
        elif self.update_action():
            self._status.notify(_more_to_recover(), seconds=12)

    def update_action(self) -> bool:
        """Show the Recover command, and return True, if there is work to recover."""
        if found := self._abandoned():
            found.release()
        self.action.setVisible(found is not None)
        return found is not None

    def _abandoned(self) -> Autosave | None:
        return Autosave.abandoned(self._autosave.scene.parent) if self._autosave else None

    def _recover(self) -> None:
        if not (found := self._abandoned()):
            return
        from svmgui.files import opening

        try:
            opened = opening.read(found.scene)
        except FileError as error:
            kept = tr("It is kept as {path}.", path=found.set_aside())
            show_message(
                self._parent, tr("Could not recover your unsaved work"), f"{error}\n{kept}"
            )
            return
        assert isinstance(opened, Opened)  # by its ending
        self._opener.show(replace(opened, path=None), saved=False)
        self._document_file.recovered_from(found.origin)
        self._discard()
        self._autosave = found
        text = tr("Margin Lab did not close normally. Save the work if you want to keep it.")
        text += f"\n{_more_to_recover()}" if self.update_action() else ""
        show_message(self._parent, tr("Your unsaved work is back"), text, warn=False)

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        """Autosave, except during a drag, whose end schedules it again.

        Work that moves between two files is written to the new one before it leaves the old.
        """
        if not self._autosave or self._store.in_gesture:
            return
        try:
            self._write_replaced(self._autosave.scene.parent)
            self._write_current(self._autosave)
        except FileError as error:
            if not self._warned:
                show_message(self._parent, tr("Autosave is not working"), str(error))
            self._warned = True
        else:
            self._discard_replaced(but=self._document_file.replaced)

    def _write_replaced(self, folder: Path) -> None:
        for snapshot in self._document_file.replaced:
            autosave = self._replaced.setdefault(snapshot, Autosave.new(folder))
            if not autosave.scene.exists():
                autosave.write(snapshot.content(), snapshot.origin)

    def _write_current(self, autosave: Autosave) -> None:
        snapshot = self._document_file.snapshot()
        state = (snapshot.document, snapshot.view.step, snapshot.origin)
        if not self._document_file.edited:
            self._discard()
        elif state != self._written:
            autosave.write(snapshot.content(), snapshot.origin)
            self._written = state

    def _discard_replaced(self, but: list[Snapshot]) -> None:
        for snapshot in self._replaced.keys() - but:
            self._replaced.pop(snapshot).discard()

    def _discard(self) -> None:
        self._written = None
        if self._autosave:
            self._autosave.discard()


def _more_to_recover() -> str:
    return tr("There is other unsaved work: choose File → Recover unsaved work.")
