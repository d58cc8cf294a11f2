"""When to autosave, and bringing back what a killed window left."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from svmgui.document.document import Document
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.state.autosave import Autosave
from svmgui.state.origin import Origin
from svmgui.text.language import tr, tr_noop
from svmgui.ui.files.document_file import DocumentFile, Draft
from svmgui.ui.files.opener import Opener
from svmgui.ui.files.saver import NOTICE_MS
from svmgui.ui.message_boxes import tell

if TYPE_CHECKING:
    from svmgui.ui.window import Window

DELAY_MS = 400


class Recovery(QObject):
    def __init__(self, window: "Window", document_file: DocumentFile, opener: Opener) -> None:
        super().__init__(window)
        self._window, self._store, self._document_file, self._opener = (
            window,
            window.store,
            document_file,
            opener,
        )
        self._mine: Autosave | None = None
        self._written: tuple[Document, str, Origin | None] | None = None
        self._replaced: dict[Draft, Autosave] = {}
        self._warned = False
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write)
        self.action = window.commands.add(
            tr_noop("Recover unsaved work"), lambda: document_file.before_discarding(self._recover)
        )
        self.action.setVisible(False)

    def keep_in(self, folder: Path) -> None:
        self._mine = Autosave.new(folder)
        self._document_file.changed.connect(self._schedule)
        self._document_file.closed.connect(self._timer.stop)
        self._document_file.closed.connect(self._discard)
        self._document_file.closed.connect(lambda: self._discard_replaced(but=[]))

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
        except FileError as error:
            kept = tr("It is kept as {path}.", path=found.set_aside())
            tell(self._window, tr("Could not recover your unsaved work"), f"{error}\n{kept}")
            return
        assert isinstance(opened, Opened)  # by its ending
        self._opener.show(replace(opened, path=None), saved=False)
        self._document_file.recovered_from(found.origin)
        self._discard()
        self._mine = found
        text = tr("Margin Lab did not close normally. Save the work if you want to keep it.")
        text += f"\n{_more_to_recover()}" if self.offer() else ""
        tell(self._window, tr("Your unsaved work is back"), text, warn=False)

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        """Not during a drag, whose end comes here again.

        Work that moves between two files is written to the new one before it leaves the old.
        """
        if not self._mine or self._store.in_gesture:
            return
        try:
            self._write_replaced(self._mine.scene.parent)
            self._write_current(self._mine)
        except FileError as error:
            if not self._warned:
                tell(self._window, tr("Autosave is not working"), str(error))
            self._warned = True
        else:
            self._discard_replaced(but=self._document_file.replaced)

    def _write_replaced(self, folder: Path) -> None:
        for draft in self._document_file.replaced:
            autosave = self._replaced.setdefault(draft, Autosave.new(folder))
            if not autosave.scene.exists():
                autosave.write(draft.content(), draft.origin)

    def _write_current(self, autosave: Autosave) -> None:
        draft = self._document_file.draft()
        state = (draft.document, draft.view.step, draft.origin)
        if not self._document_file.edited:
            self._discard()
        elif state != self._written:
            autosave.write(draft.content(), draft.origin)
            self._written = state

    def _discard_replaced(self, but: list[Draft]) -> None:
        for draft in self._replaced.keys() - but:
            self._replaced.pop(draft).discard()

    def _discard(self) -> None:
        self._written = None
        if self._mine:
            self._mine.discard()


def _more_to_recover() -> str:
    return tr("There is other unsaved work: choose File → Recover unsaved work.")
