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
from svmgui.ui.files.own_file import OwnFile
from svmgui.ui.message_boxes import show_message
from svmgui.ui.status import StatusBar

DELAY_MS = 400


class Recovery(QObject):
    """For one kind of work, which a subclass writes and restores."""

    ending: str  # of its autosave files
    command: str  # in the File menu
    restored: str  # the headline once the work is back

    def __init__(
        self, parent: QWidget, commands: Commands, status: StatusBar, file: OwnFile
    ) -> None:
        super().__init__(parent)
        self._parent, self._status, self._file = parent, status, file
        self._autosave: Autosave | None = None
        self._warned = False
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write)
        self.action = commands.add(self.command, lambda: file.before_discarding(self._recover))
        self.action.setVisible(False)

    def _write_to(self, autosave: Autosave) -> None:
        """Write the unsaved work, or discard the autosave if there is none. Raises `FileError`."""
        raise NotImplementedError

    def _restore(self, path: Path) -> None:
        """Show the work in that autosave. Raises `FileError`."""
        raise NotImplementedError

    def persist_in(self, folder: Path) -> None:
        self._autosave = Autosave.new(folder, self.ending)
        self._file.changed.connect(self._schedule)
        self._file.closed.connect(self._timer.stop)
        self._file.closed.connect(self._discard)

    def at_start_up(self, recover: bool) -> None:
        """Recover lost work or, if the command line named other data, say that there is some."""
        if recover:
            self._recover()
        elif self.update_action():
            self._status.notify(self._more_to_recover(), seconds=12)

    def update_action(self) -> bool:
        """Show the Recover command, and return True, if there is work to recover."""
        if found := self._abandoned():
            found.release()
        self.action.setVisible(found is not None)
        return found is not None

    def _abandoned(self) -> Autosave | None:
        return self._autosave and Autosave.abandoned(self._autosave.scene.parent, self.ending)

    def _recover(self) -> None:
        if not (found := self._abandoned()):
            return
        try:
            self._restore(found.scene)
        except FileError as error:
            kept = tr("It is kept as {path}.", path=found.set_aside())
            show_message(
                self._parent, tr("Could not recover your unsaved work"), f"{error}\n{kept}"
            )
            return
        self._file.recovered_from(found.origin)
        self._discard()
        self._autosave = found
        text = tr("Margin Lab did not close normally. Save the work if you want to keep it.")
        text += f"\n{self._more_to_recover()}" if self.update_action() else ""
        show_message(self._parent, tr(self.restored), text, warn=False)

    def _more_to_recover(self) -> str:
        return tr("There is other unsaved work: choose File → {command}.", command=tr(self.command))

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        try:
            if self._autosave:
                self._write_to(self._autosave)
        except FileError as error:
            if not self._warned:
                show_message(self._parent, tr("Autosave is not working"), str(error))
            self._warned = True

    def _discard(self) -> None:
        if self._autosave:
            self._autosave.discard()


class SceneRecovery(Recovery):
    ending = "svmlab"
    command = tr_noop("Recover unsaved work")
    restored = tr_noop("Your unsaved work is back")

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        commands: Commands,
        status: StatusBar,
        document_file: DocumentFile,
        opener: Opener,
    ) -> None:
        super().__init__(parent, commands, status, document_file)
        self._store, self._document_file, self._opener = store, document_file, opener
        self._written: tuple[Document, str, Origin | None] | None = None
        self._replaced: dict[Snapshot, Autosave] = {}
        document_file.closed.connect(lambda: self._discard_replaced(but=[]))

    def _restore(self, path: Path) -> None:
        from svmgui.files import opening

        opened = opening.read(path)
        assert isinstance(opened, Opened)  # by its ending
        self._opener.show(replace(opened, path=None), saved=False)

    def _write_to(self, autosave: Autosave) -> None:
        """Not during a drag, whose end schedules it again.

        Work that moves between two files is written to the new one before it leaves the old.
        """
        if not self._store.in_gesture:
            self._write_replaced(autosave.scene.parent)
            self._write_current(autosave)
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
        super()._discard()
