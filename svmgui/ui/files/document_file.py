"""Which file the document belongs to, whether it has unsaved changes, and saving it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from svmgui.document.document import Document
from svmgui.exact_math import Pair
from svmgui.state.history import UNDO_DEPTH
from svmgui.state.origin import Origin
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui.files.own_file import OwnFile, Then
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import offer_to_save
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


class DocumentFile(OwnFile):
    """Tracks the user's own document, even while an activity shows another.

    An example, Undo and Redo all replace the document without asking. Unsaved work that they
    replace is kept in `replaced`, until it is back on screen or discarded.
    """

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        saver: Saver,
        frame: Callable[[], tuple[Pair, Pair]],
        lecture: OwnFile,
    ) -> None:
        """`parent` gets the title and the prompts. `frame` gives the canvas's range to save.

        The `lecture` shares the title, the Save commands and the questions on closing.
        """
        super().__init__(parent, saver, "scene.svmlab")
        self._store, self._frame, self._lecture = store, frame, lecture
        self.replaced: list[Snapshot] = []
        self.asks_on_close = False
        self._saved = _SavedState(None, store.document)
        self._last_scene = store.own_scene  # its view goes with a document that is replaced
        self._discarded: Document | None = None
        self._earlier: deque[tuple[Document, _SavedState]] = deque(maxlen=UNDO_DEPTH)
        store.changed.connect(self._sync)
        store.replaced.connect(self._on_replaced)
        store.translated.connect(self._update_title)
        lecture.changed.connect(self._update_title)
        self.closed.connect(lecture.closed)
        self._update_title()

    @property
    def origin(self) -> Origin | None:
        return self._saved.origin

    @property
    def _on_screen(self) -> OwnFile | None:
        activity = self._store.activity
        return self if not activity else self._lecture if activity.is_lecture else None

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

    def content(self) -> bytes:
        return self.snapshot().content()

    def save(self) -> None:
        """What is on screen: the user's document, their lecture, or another activity's scene."""
        if file := self._on_screen:
            file.save_own()
        else:
            self.save_as()

    def save_as(self) -> None:
        if file := self._on_screen:
            file.save_own_as()
        else:
            shown = Snapshot(self._store.document, self._store.view, frame=None)
            self._saver.choose(
                tr("Save"), "scene.svmlab", lambda path: self._saver.write(path, shown.content)
            )

    def before_discarding(self, then: Then) -> None:
        """Offer to save each unsaved document in turn. "Don't save" discards all that are left."""

        def save() -> None:
            if not self.edited:
                self._store.load(self.replaced.pop().document)
            self.save_own(partial(self.before_discarding, then))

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
        if self.asks_on_close and (self.modified or self._lecture.modified):
            self._lecture.before_discarding(partial(self.before_discarding, self._close))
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

    def _set_origin(self, origin: Origin | None, saved: bool) -> None:
        self._saved = _SavedState(origin, self._store.own_scene.document if saved else None)
        self._update_title()

    def _sync(self) -> None:
        if not self._store.in_gesture:
            self._last_scene = self._store.own_scene
            self._update_title()

    def _on_replaced(self, before: Document) -> None:
        """Other data must not be saved over the file. Undo restores a document's file with it."""
        if self._store.activity:  # an example took the place of its scene, and not of the user's
            return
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
        file, lecture = self._on_screen, self._lecture
        path = file.path if file else None
        name = path.name if path else tr("Support vector machines")
        self._parent.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] — Margin Lab")
        edited = lecture.modified if file is lecture else self.edited
        self._parent.setWindowModified(edited if path else self.modified or lecture.modified)
        self.changed.emit()
