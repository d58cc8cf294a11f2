"""Which file the document belongs to, whether it has unsaved changes, and saving it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from svmgui.document.document import Document
from svmgui.exact_math import Pair
from svmgui.state.history import UNDO_DEPTH
from svmgui.state.origin import Origin
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import offer_to_replace, offer_to_save
from svmgui.view.view import View


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A document as it would be saved: with its view, the canvas's range, and its file."""

    document: Document
    view: View
    frame: tuple[Pair, Pair] | None
    origin: Origin | None = None

    def content(self) -> bytes:
        from svmgui.files import lab

        return lab.encode(self.document, self.view, self.frame)


@dataclass(frozen=True)
class _SavedState:
    origin: Origin | None
    document: Document | None  # as its file or example has it; None if it has neither

    def differs_from(self, document: Document) -> bool:
        saved = self.document
        return document is not saved and not (saved is not None and document.same_as(saved))


class DocumentFile(QObject):
    """Tracks the user's own document, even while an activity shows another.

    An example, Undo and Redo all replace the document without asking. Unsaved work that they
    replace is kept in `replaced`, until it is back on screen or discarded.
    """

    changed = Signal()  # outside a gesture, the scene has changed or been saved
    used = Signal(Path)  # a file has been opened or saved
    closed = Signal()  # all work has been saved or discarded, and the window is closing

    def __init__(
        self, parent: QWidget, store: Store, saver: Saver, frame: Callable[[], tuple[Pair, Pair]]
    ) -> None:
        """`parent` gets the title and the prompts. `frame` gives the canvas's range to save."""
        super().__init__(parent)
        self._parent, self._store, self._saver, self._frame = parent, store, saver, frame
        self.replaced: list[Snapshot] = []
        self.asks_on_close = False
        self._saved = _SavedState(None, store.document)
        self._last_scene = store.own_scene  # its view goes with a document that is replaced
        self._discarded: Document | None = None
        self._earlier: deque[tuple[Document, _SavedState]] = deque(maxlen=UNDO_DEPTH)
        store.changed.connect(self._sync)
        store.replaced.connect(self._on_replaced)
        store.translated.connect(self._update_title)
        self._update_title()

    @property
    def path(self) -> Path | None:
        return self._saved.origin.path if self._saved.origin else None

    @property
    def edited(self) -> bool:
        """Whether the user's own document has unsaved changes."""
        return self._saved.differs_from(self._store.own_scene.document)

    @property
    def modified(self) -> bool:
        """Whether any work is unsaved, including work that has been replaced."""
        return self.edited or bool(self.replaced)

    def snapshot(self) -> Snapshot:
        own = self._store.own_scene
        return Snapshot(own.document, own.view, self._frame(), self._saved.origin)

    def set_path(self, path: Path | None, saved: bool = True) -> None:
        self._set_origin(Origin.now(path) if path else None, saved)
        if path and saved:
            self.used.emit(path)

    def recovered_from(self, origin: Origin | None) -> None:
        """Keeps the old digest: another window may have saved the file since the work was lost."""
        self._set_origin(origin, saved=False)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self._store.activity:
            self.save_as(then)
        else:
            self._save_own(then)

    def _save_own(self, then: Callable[[], object]) -> None:
        origin = self._saved.origin
        if not origin:
            self._choose_file("scene", then)
        elif origin.has_changed():
            overwrite = partial(self._write, origin.path, then)
            save_apart = partial(self._choose_file, f"{origin.path.stem}-2", then)
            offer_to_replace(self._parent, origin.path.name, overwrite, save_apart)
        else:
            self._write(origin.path, then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        """During an activity this writes a copy of its scene, and not the user's document."""
        if self._store.activity:
            shown = Snapshot(self._store.document, self._store.view, frame=None)
            self._saver.choose(
                tr("Save"), "scene.svmlab", lambda path: self._saver.write(path, shown.content)
            )
        else:
            self._choose_file(self.path.stem if self.path else "scene", then)

    def before_discarding(self, then: Callable[[], object]) -> None:
        """Offer to save each unsaved document in turn. "Don't save" discards all that are left."""

        def save() -> None:
            if not self.edited:
                self._store.load(self.replaced.pop().document)
            self._save_own(partial(self.before_discarding, then))

        def discard() -> None:
            self._discarded = self._store.own_scene.document
            self.replaced.clear()
            then()

        if self.modified:
            offer_to_save(self._parent, self._question(), save, discard)
        else:
            then()

    def confirm_close(self) -> bool:
        """False if there is work to ask about first. The answer then closes the window."""
        if self.asks_on_close and self.modified:
            self.before_discarding(self._close)
            return False
        self.closed.emit()
        return True

    def _question(self) -> str:
        if self._store.activity or not self.edited:
            return tr(
                "The points that you had before these are not saved. "
                "Bring them back and save them? Otherwise they will be lost."
            )
        if self.replaced:
            return tr(
                "Save these points, and then the unsaved ones that they replaced? "
                "Otherwise all will be lost."
            )
        return tr("Save your changes first? Otherwise they will be lost.")

    def _close(self) -> None:
        self.asks_on_close = False
        self._parent.close()

    def _choose_file(self, stem: str, then: Callable[[], object]) -> None:
        self._saver.choose(tr("Save"), f"{stem}.svmlab", lambda path: self._write(path, then))

    def _write(self, path: Path, then: Callable[[], object]) -> None:
        if self._saver.write(path, self.snapshot().content):
            self.set_path(path)
            then()

    def _set_origin(self, origin: Origin | None, saved: bool) -> None:
        self._saved = _SavedState(origin, self._store.own_scene.document if saved else None)
        self._update_title()

    def _sync(self) -> None:
        if not self._store.in_gesture:
            self._last_scene = self._store.own_scene
            self._update_title()

    def _on_replaced(self, before: Document) -> None:
        """Other data must not be saved over the file. Undo restores a document's file with it."""
        now = self._store.document
        if before is not self._discarded and self._saved.differs_from(before):
            view = self._last_scene.view
            self.replaced.append(Snapshot(before, view, self._frame(), self._saved.origin))
        self.replaced = [snapshot for snapshot in self.replaced if snapshot.document is not now]
        self._discarded = None
        self._earlier.append((before, self._saved))
        states = (state for document, state in reversed(self._earlier) if document is now)
        self._saved = next(states, _SavedState(None, now))

    def _update_title(self) -> None:
        """Beside a file's name, the modified mark is about that file alone."""
        path = None if self._store.activity else self.path
        name = path.name if path else tr("Support vector machines")
        self._parent.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] — Margin Lab")
        self._parent.setWindowModified(self.edited if path else self.modified)
        self.changed.emit()
