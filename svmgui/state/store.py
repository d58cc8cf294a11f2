"""The store: the current scene, the edits that led to it, and what is under the mouse."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from solver import Solution
from svmgui.document.document import Document
from svmgui.geometry.projection import Projection
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.models.analysis import Analysis, Outcome, analysing
from svmgui.models.task import BinaryTask
from svmgui.models.work import within
from svmgui.state.budgets import Budgets
from svmgui.state.readiness import Ready
from svmgui.state.task_cache import TaskCache
from svmgui.state.worker import Job, Worker
from svmgui.text import language
from svmgui.view import palette
from svmgui.view.view import Flag, View

UNDO_DEPTH = 1000


@dataclass(frozen=True)
class _Past:
    document: Document
    other_data: bool  # an example was loaded between this document and its neighbour


class Store(QObject):
    changed = Signal()  # there is a new scene
    hovered = Signal()  # other points are under the mouse
    replaced = Signal(Document)  # this one gave way to other data; it comes before `changed`
    loaded = Signal()  # the points were replaced wholesale
    translated = Signal()  # the language, the notation or the theme changed

    def __init__(self, document: Document, view: View, budgets: Budgets | None = None) -> None:
        super().__init__()
        self._budgets = budgets or Budgets()
        self.hover: frozenset[int] = frozenset()
        self._undo: deque[_Past] = deque(maxlen=UNDO_DEPTH)
        self._redo: deque[_Past] = deque()
        self._before_gesture: Document | None = None
        self._held: Projection | None = None
        self.worker = Worker(self, self._budgets)
        self.worker.failed.connect(self.cancel)
        self._task_cache = TaskCache(self._restage)
        self._solving: Job | None = None
        self._cancelled: Job | None = None  # it is not taken up again until asked for
        self._wanted: Job | None = None
        self._analysis: Analysis  # as it is; the scene may be given less
        self._stage(self._analysed(document, None), view)
        self._restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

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
            self.replaced.emit(before)
            self.changed.emit()
        self.loaded.emit()

    def load_example(self, document: Document) -> None:
        """Its features are in like units, whatever the last table's were."""
        self.load(document)
        self.update_view(equal_axes=True)

    def finish(self, ready: Ready = lambda scene: False, seconds: float = math.inf) -> bool:
        """Block until the background work ends or the scene is `ready`. False if time ran out."""
        return self.worker.wait(lambda: ready(self.scene), seconds)

    def cancel(self) -> None:
        self.worker.stop()
        self._cancelled = self._wanted
        self._restage()

    def resume(self) -> None:
        self._cancelled = None
        self._restage()

    def begin_gesture(self, hold_axes: bool = False) -> None:
        """Start one undo step. With `hold_axes`, the canvas keeps its projection until the end."""
        self.end_gesture()
        self._before_gesture = self.document
        self._held = self.scene.projection if hold_axes and self.document.dimension > 2 else None

    def end_gesture(self) -> None:
        before, self._before_gesture = self._before_gesture, None
        held, self._held = self._held, None
        if before is not None:
            if not before.same_as(self.document):
                self._remember(_Past(before, other_data=False))
            if self._analysis.exact_skipped:
                self._stage(self._analysed(self.document, self._analysis.start), self.view)
            elif held:
                self._stage(self._analysis, self.view)
            self.changed.emit()

    def cancel_gesture(self) -> None:
        if self._before_gesture is not None:
            self.edit(self._before_gesture)
            self.end_gesture()

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def update_view(self, **changes: Any) -> None:
        """Change fields of the view."""
        before, view = self.view, replace(self.view, **changes)
        if view == before:
            return
        if view.step != before.step:
            view = replace(view, flags=frozenset(), unfolded=0, frame=None)
        self._stage(self._analysis, view)
        if any(getattr(view, f) != getattr(before, f) for f in ("language", "notation", "theme")):
            self._restyle()
        self.changed.emit()

    def select(self, ids: Iterable[int]) -> None:
        self.update_view(selection=frozenset(map(int, ids)))

    def toggle(self, flag: Flag) -> None:
        self.update_view(flags=self.view.flags ^ {flag})

    def set_hover(self, ids: Iterable[int]) -> None:
        hover = frozenset(map(int, ids))
        if hover != self.hover:
            self.hover = hover
            self.hovered.emit()

    def _restyle(self) -> None:
        view = self.view
        night = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        palette.use(view.theme if view.theme != "system" else "dark" if night else "light")
        language.set_language(view.language, view.notation)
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
        if past.other_data:
            self.replaced.emit(here)
        self.changed.emit()
        if past.other_data:
            self.loaded.emit()

    def _solve(self, document: Document, other_data: bool = False) -> None:
        other_space = other_data or document.features != self.document.features
        if other_space:
            analysis = self._analysed(document, None)  # first: if it raises, nothing changes
        elif document.same_problem(self.document):
            analysis = self._analysis.of(document)
        else:
            analysis = self._analysed(document, self._analysis.start)
        view = self.view
        if other_space:
            view, self._held = replace(view, pair=None, camera=None), None
        if other_data or document.ids is not self.document.ids:
            kept = [] if other_data else document.ids[document.rows(view.selection)].tolist()
            view = replace(view, selection=frozenset(kept))
        self._stage(analysis, view)

    def _analysed(self, document: Document, start: Solution | None) -> Analysis:
        """Solved at once if that is quick; else pending, with a job for the worker."""
        seconds = self._budgets.small_problem if BinaryTask(document).exact else self._budget
        if analysis := within(seconds, analysing(document, start, self.in_gesture)):
            return analysis
        self._solving = Job(analysing, (document, start), self._solved)
        return Analysis(BinaryTask(document), Outcome.PENDING, start=start)

    def _solved(self, analysis: Analysis) -> None:
        if self._analysis.outcome is Outcome.PENDING:
            if analysis.document.same_problem(self.document):
                self._analysis = analysis.of(self.document)
            elif self._analysis.start and analysis.document.features == self.document.features:
                # A drag has moved on, but this is nearer.
                self._analysis = replace(self._analysis, start=analysis.start)
            self._restage()

    @property
    def _budget(self) -> float:
        return self._budgets.drag if self.in_gesture else self._budgets.edit

    def _stage(self, analysis: Analysis, view: View) -> None:
        pending = analysis.outcome is Outcome.PENDING
        shown = analysis
        if view.concealed:
            shown = analysis.concealed()
        elif pending and self._solving is self._cancelled:
            shown = replace(analysis, outcome=Outcome.CANCELLED)
        scene = Scene(shown, view, STEPS[view.step], held_projection=self._held)
        task_results, study = self._task_cache.look_up(scene, self._budget / 2)
        self._analysis, self.scene = analysis, replace(scene, task_results=task_results)
        self._wanted = self._solving if pending else study
        self.worker.want(None if self._wanted is self._cancelled else self._wanted)

    def _restage(self) -> None:
        self._stage(self._analysis, self.view)
        self.changed.emit()
