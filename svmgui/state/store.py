"""The store: the current scene, the edits that led to it, and what is under the mouse."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from svmgui.core import language, palette
from svmgui.core.analysis import Analysis, analyse
from svmgui.core.document import Document
from svmgui.core.view import Flag, View
from svmgui.lesson.scene import Scene
from svmgui.lesson.steps import STEPS

UNDO_DEPTH = 1000


@dataclass(frozen=True)
class _Past:
    document: Document
    other_data: bool  # an example was loaded between this document and its neighbour


class Store(QObject):
    changed = Signal()  # there is a new scene
    hovered = Signal()  # other points are under the mouse
    loaded = Signal()  # the points were replaced wholesale
    translated = Signal()  # the language, the notation or the theme changed

    def __init__(self, document: Document, view: View) -> None:
        super().__init__()
        self._stage(analyse(document), view)
        self._restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self.hover: frozenset[int] = frozenset()
        self._undo: deque[_Past] = deque(maxlen=UNDO_DEPTH)
        self._redo: deque[_Past] = deque()
        self._before_gesture: Document | None = None

    @property
    def document(self) -> Document:
        return self.scene.document

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def in_gesture(self) -> bool:
        return self._before_gesture is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._undo) and not self.view.locked

    @property
    def can_redo(self) -> bool:
        return bool(self._redo) and not self.view.locked

    def edit(self, document: Document) -> None:
        """Show a new document. Within a gesture, all edits together are one undo."""
        before = self.document
        if self.view.locked and not document.same_problem(before):
            return
        if not document.same_as(before):
            self._solve(document)
            if not self.in_gesture:
                self._remember(_Past(before, other_data=False))
            self.changed.emit()

    def load(self, document: Document) -> None:
        """Replace all the points, undoably."""
        self.end_gesture()
        before = self.document
        if not document.same_as(before):
            self._solve(document, other_data=True)
            self._remember(_Past(before, other_data=True))
            self.changed.emit()
        self.loaded.emit()

    def finish(self) -> None:
        """Wait for any work in the background."""

    def begin_gesture(self) -> None:
        self.end_gesture()
        self._before_gesture = self.document

    def end_gesture(self) -> None:
        before, self._before_gesture = self._before_gesture, None
        if before is not None:
            if not before.same_as(self.document):
                self._remember(_Past(before, other_data=False))
            self.changed.emit()

    def cancel_gesture(self) -> None:
        if self._before_gesture is not None:
            self.edit(self._before_gesture)
            self.end_gesture()

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def look(self, **changes: Any) -> None:
        """Change fields of the view."""
        before, view = self.view, replace(self.view, **changes)
        if view == before:
            return
        if view.step != before.step:
            view = replace(view, flags=frozenset(), unfolded=0)
        self._stage(self._analysis, view)
        if any(getattr(view, f) != getattr(before, f) for f in ("language", "notation", "theme")):
            self._restyle()
        self.changed.emit()

    def select(self, ids: Iterable[int]) -> None:
        self.look(selection=frozenset(map(int, ids)))

    def toggle(self, flag: Flag) -> None:
        self.look(flags=self.view.flags ^ {flag})

    def set_hover(self, ids: Iterable[int]) -> None:
        hover = frozenset(map(int, ids))
        if hover != self.hover:
            self.hover = hover
            self.hovered.emit()

    def _restyle(self) -> None:
        view = self.view
        night = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        palette.use(view.theme if view.theme != "system" else "dark" if night else "light")
        language.speak(view.language, view.notation)
        self.translated.emit()

    def _follow_system(self) -> None:
        self._restyle()
        self.changed.emit()

    def _remember(self, past: _Past) -> None:
        self._undo.append(past)
        self._redo.clear()

    def _travel(self, source: deque[_Past], destination: deque[_Past]) -> None:
        if self.in_gesture or self.view.locked or not source:
            return
        here, past = self.document, source[-1]
        self._solve(past.document, past.other_data)
        destination.append(replace(source.pop(), document=here))
        self.changed.emit()
        if past.other_data:
            self.loaded.emit()

    def _solve(self, document: Document, other_data: bool = False) -> None:
        analysis = analyse(document, self._analysis)  # first: if it raises, nothing changes
        kept = [] if other_data else document.ids[document.rows(self.view.selection)].tolist()
        self._stage(analysis, replace(self.view, selection=frozenset(kept)))

    def _stage(self, analysis: Analysis, view: View) -> None:
        self._analysis = analysis
        self.scene = Scene(
            analysis.concealed() if view.concealed else analysis, view, STEPS[view.step]
        )
