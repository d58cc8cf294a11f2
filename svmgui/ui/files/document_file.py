"""Which file the work belongs to, whether it has changed since, and saving it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal

from svmgui.document.document import Document
from svmgui.state.origin import Origin
from svmgui.state.store import UNDO_DEPTH
from svmgui.text.language import tr
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import offer_to_replace, offer_to_save
from svmgui.view.view import View

if TYPE_CHECKING:
    from svmgui.ui.window import Window


@dataclass(frozen=True, eq=False)
class Draft:
    """A document as it would be saved: with its view, the canvas's range, and its file."""

    document: Document
    view: View
    frame: tuple[tuple[float, float], tuple[float, float]]
    origin: Origin | None

    def content(self) -> bytes:
        from svmgui.files import lab

        return lab.encode(self.document, self.view, self.frame)


@dataclass(frozen=True)
class _Home:
    origin: Origin | None
    saved: Document | None  # what could be had again without saving; None if nothing could

    def lacks(self, document: Document) -> bool:
        saved = self.saved
        return document is not saved and not (saved is not None and document.same_as(saved))


class DocumentFile(QObject):
    """An example, a practice problem, Undo and Redo all replace the document without asking.

    Unsaved work that they replace is kept in `replaced`, until it is back on screen or given up.
    """

    changed = Signal()  # outside a gesture, the scene has changed or been saved
    used = Signal(Path)
    closed = Signal()  # with nothing that the student wants left unsaved

    def __init__(self, window: "Window", saver: Saver) -> None:
        super().__init__(window)
        self._window, self._store, self._saver = window, window.store, saver
        self.replaced: list[Draft] = []
        self._home = _Home(None, self._store.document)
        self._own = self._store.scene  # the latest that was not a practice problem
        self._given_up: Document | None = None
        self._left: deque[tuple[Document, _Home]] = deque(maxlen=UNDO_DEPTH)
        self._leaving = False
        self._store.changed.connect(self._follow)
        self._store.replaced.connect(self._on_replaced)
        self._store.translated.connect(self._show)
        self._show()

    @property
    def path(self) -> Path | None:
        return self._home.origin.path if self._home.origin else None

    @property
    def edited(self) -> bool:
        """Whether the document on screen is unsaved work. Scribbles on a problem are not."""
        return not self._store.view.locked and self._home.lacks(self._store.document)

    @property
    def modified(self) -> bool:
        """Whether any work is unsaved, on screen or not."""
        return self.edited or bool(self.replaced)

    def draft(self) -> Draft:
        return self._draft(self._store.document, self._store.view)

    def belong_to(self, path: Path | None, saved: bool = True) -> None:
        self._settle(Origin.now(path) if path else None, saved)
        if path and saved:
            self.used.emit(path)

    def recovered_from(self, origin: Origin | None) -> None:
        """The file may have been saved by another window since this work was lost."""
        self._settle(origin, saved=False)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        origin = self._home.origin
        if not origin:
            self.save_as(then)
        elif origin.has_changed():
            overwrite = partial(self._write, origin.path, then)
            save_apart = partial(self._choose_file, f"{origin.path.stem}-2", then)
            offer_to_replace(self._window, origin.path.name, overwrite, save_apart)
        else:
            self._write(origin.path, then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        self._choose_file(self.path.stem if self.path else "scene", then)

    def before_discarding(self, then: Callable[[], object]) -> None:
        """Offer to save each unsaved document in turn. "Don't save" gives up all that are left."""
        if self._store.view.locked:  # what is at stake is the work that practice hides
            self._window.classroom.practice.leave()

        def save() -> None:
            if not self.edited:
                self._store.load(self.replaced.pop().document)
            self.save(partial(self.before_discarding, then))

        def give_up() -> None:
            self._given_up = self._store.document
            self.replaced.clear()
            then()

        if self.modified:
            offer_to_save(self._window, self._question(), save, give_up)
        else:
            then()

    def guard_the_window(self) -> None:
        self._window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close:
            return False
        if self.modified and not self._leaving:
            event.ignore()
            self.before_discarding(self._leave)
            return True
        self.closed.emit()
        return False

    def _question(self) -> str:
        if not self.replaced:
            return tr("Save your changes first? Otherwise they will be lost.")
        if self.edited:
            return tr(
                "Save these points, and then the unsaved ones that they replaced? "
                "Otherwise all will be lost."
            )
        return tr(
            "The points that you had before these are not saved. "
            "Bring them back and save them? Otherwise they will be lost."
        )

    def _leave(self) -> None:
        self._leaving = True
        self._window.close()

    def _draft(self, document: Document, view: View) -> Draft:
        plot = self._window.canvas.plot
        return Draft(document, view, (plot.low, plot.high), self._home.origin)

    def _choose_file(self, stem: str, then: Callable[[], object]) -> None:
        self._saver.choose(tr("Save"), f"{stem}.svmlab", lambda path: self._write(path, then))

    def _write(self, path: Path, then: Callable[[], object]) -> None:
        if self._saver.write(path, self.draft().content):
            self.belong_to(path)
            then()

    def _settle(self, origin: Origin | None, saved: bool) -> None:
        self._home = _Home(origin, self._store.document if saved else None)
        self._show()

    def _follow(self) -> None:
        if not self._store.in_gesture:
            if not self._store.view.locked:
                self._own = self._store.scene
            self._show()

    def _on_replaced(self, before: Document) -> None:
        """Other points must not be saved over the file. Undo brings it back with its own."""
        now = self._store.document
        wanted = before is self._own.document and before is not self._given_up
        if wanted and self._home.lacks(before):
            self.replaced.append(self._draft(before, self._own.view))
        self.replaced = [draft for draft in self.replaced if draft.document is not now]
        self._given_up = None
        self._left.append((before, self._home))
        homes = (home for document, home in reversed(self._left) if document is now)
        self._home = next(homes, _Home(None, now))

    def _show(self) -> None:
        """Beside a file's name, the mark is about that file alone."""
        name = self.path.name if self.path else tr("Support vector machines")
        self._window.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] — Margin Lab")
        self._window.setWindowModified(self.edited if self.path else self.modified)
        self.changed.emit()
