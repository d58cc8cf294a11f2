"""Which file the work belongs to, whether it has changed since, and saving it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal

from svmgui.core.document import Document
from svmgui.core.language import tr
from svmgui.state.store import UNDO_DEPTH
from svmgui.ui.files.saver import Saver
from svmgui.ui.messages import offer_to_save

if TYPE_CHECKING:
    from svmgui.ui.window import Window


@dataclass(frozen=True)
class _Home:
    path: Path | None
    saved: Document | None  # what could be had again without saving; None if nothing could


class Keeper(QObject):
    stirred = Signal()  # outside a gesture, the scene has changed or been saved
    used = Signal(Path)
    closed = Signal()  # with nothing that the student wants left unsaved

    def __init__(self, window: "Window", saver: Saver) -> None:
        super().__init__(window)
        self._window, self._store, self._saver = window, window.store, saver
        self._home = _Home(None, self._store.document)
        self._before = self._now = self._store.document
        self._left: deque[tuple[Document, _Home]] = deque(maxlen=UNDO_DEPTH)
        self._leaving = False
        self._store.changed.connect(self._follow)
        self._store.loaded.connect(self._move_house)
        self._store.translated.connect(self._show)
        self._show()

    @property
    def path(self) -> Path | None:
        return self._home.path

    @property
    def modified(self) -> bool:
        return _differs(self._store.document, self._home.saved)

    def content(self) -> bytes:
        from svmgui.files import lab

        plot = self._window.canvas.plot
        return lab.encode(self._store.document, self._store.view, (plot.low, plot.high))

    def belong_to(self, path: Path | None, saved: bool = True) -> None:
        self._home = _Home(path, self._store.document if saved else None)
        self._show()
        if path and saved:
            self.used.emit(path)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self.path:
            self._write(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        name = f"{self.path.stem if self.path else 'scene'}.svmlab"
        self._saver.choose(tr("Save"), name, lambda path: self._write(path, then))

    def before_discarding(self, then: Callable[[], object]) -> None:
        if self._store.view.locked:  # what is at stake is the work that practice hides
            self._window.classroom.practice.leave()
        if self.modified:
            offer_to_save(self._window, lambda: self.save(then), then)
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

    def _leave(self) -> None:
        self._leaving = True
        self._window.close()

    def _write(self, path: Path, then: Callable[[], object]) -> None:
        if self._saver.write(path, self.content):
            self.belong_to(path)
            then()

    def _follow(self) -> None:
        if not self._store.in_gesture:
            self._before, self._now = self._now, self._store.document
            self._show()

    def _move_house(self) -> None:
        """Other points, such as an example's, must not be saved over the file by Ctrl+S.

        Undo brings the file back with its points. Unsaved work that is an Undo or a Redo away keeps
        the window marked as modified.
        """
        before, now = self._before, self._store.document
        if before is not now:
            homes = (home for document, home in reversed(self._left) if document is now)
            former = next(homes, None)
            home = former or _Home(None, now)
            practice_ends = former and self._store.view.locked  # its scribbles are not work
            if _differs(before, self._home.saved) and not practice_ends:
                home = _Home(home.path, None)
            self._left.append((before, self._home))
            self._home, self._before = home, now
            self._show()

    def _show(self) -> None:
        name = self.path.name if self.path else tr("Support vector machines")
        self._window.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] — Margin Lab")
        self._window.setWindowModified(self.modified)
        self.stirred.emit()


def _differs(document: Document, saved: Document | None) -> bool:
    return document is not saved and not (saved is not None and document.same_as(saved))
