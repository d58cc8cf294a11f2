"""The store: the current scene, the edits that led to it, and what is under the mouse."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from svmgui.document.document import Document
from svmgui.geometry.projection import Projection, suits_one_scale
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.models.multiclass import MulticlassAnalysis, completing
from svmgui.models.task import BinaryTask
from svmgui.models.work import within
from svmgui.state.activity import Activity
from svmgui.state.budgets import Budgets
from svmgui.state.history import History, HistoryEntry
from svmgui.state.readiness import Ready
from svmgui.state.task_cache import TaskCache
from svmgui.state.worker import Job, Worker
from svmgui.text import language
from svmgui.view import palette
from svmgui.view.view import Flag, Tool, View


@dataclass(frozen=True)
class _Suspended:
    """The user's own work, while an activity is shown."""

    scene: Scene
    analysis: MulticlassAnalysis
    history: History


class Store(QObject):
    changed = Signal()  # there is a new scene
    hovered = Signal()  # other points are under the mouse
    replaced = Signal(Document)  # other data has replaced this document; emitted before `changed`
    loaded = Signal()  # the points were replaced wholesale
    suspending = Signal()  # an activity is about to hide the user's own scene
    restored = Signal()  # that scene is back; emitted after `changed`
    step_chosen = Signal()  # a step is about to be shown, though it may be the current one
    translated = Signal()  # the language, the notation or the theme changed

    def __init__(self, document: Document, view: View, budgets: Budgets | None = None) -> None:
        super().__init__()
        self._budgets = budgets or Budgets()
        self.hover: frozenset[int] = frozenset()
        self.activity: Activity | None = None
        self._suspended: _Suspended | None = None
        self._history = History()
        self._before_gesture: Document | None = None
        self._held_projection: Projection | None = None
        self.worker = Worker(self, self._budgets)
        self.worker.failed.connect(self.cancel)
        self._task_cache = TaskCache(self._refresh)
        self._solving: Job | None = None
        self._cancelled: Job | None = None  # not started again until `resume`
        self._requested: Job | None = None
        self._analysis: MulticlassAnalysis  # in full, even if the scene's solution is concealed
        self._set_scene(self._analysed(document, None), view)
        self._restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._on_system_theme)

    @property
    def document(self) -> Document:
        return self.scene.document

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def own_scene(self) -> Scene:
        """The user's own work, which an activity may be hiding."""
        return self._suspended.scene if self._suspended else self.scene

    @property
    def in_gesture(self) -> bool:
        return self._before_gesture is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._history.undo) and not self.view.locked

    @property
    def can_redo(self) -> bool:
        return bool(self._history.redo) and not self.view.locked

    def edit(self, document: Document) -> None:
        """Show a new document. Within a gesture, all edits together are one undo."""
        before = self.document
        if self.view.locked and not document.same_problem(before):
            return
        if not document.same_as(before):
            self._solve(document)
            if not self.in_gesture:
                self._history.record(before)
            self.changed.emit()

    def load(self, document: Document) -> None:
        """Replace all the points, undoably. This ends any activity."""
        self.leave()
        self._replace(document)

    def _replace(self, document: Document) -> None:
        self.end_gesture()
        before = self.document
        if not document.same_as(before):
            self._solve(document, other_data=True)
            self._history.record(before, other_data=True)
            self.replaced.emit(before)
            self.changed.emit()
        self.loaded.emit()

    def load_example(self, document: Document) -> None:
        """Like `load`, and with one scale on both axes if that shows the points well."""
        if not (self.activity and self.activity.takes_examples):
            self.leave()
        self._replace(document)
        self.update_view(equal_axes=suits_one_scale(document.points))

    def enter(self, activity: Activity, document: Document, view: View) -> None:
        """Set the user's own work aside, and show a scene of the activity with an empty history.

        An activity calls this again for each of its scenes. The user's preferences carry over.
        """
        self.end_gesture()
        analysis = self._analysed(document, None)
        if not self._suspended:
            self.suspending.emit()
            self._suspended = _Suspended(self.scene, self._analysis, self._history)
        self.activity, self._history = activity, History()
        view = replace(view.with_preferences_of(self.view), locked=activity.locked)
        self._set_scene(analysis, activity.constrain(view))
        self.changed.emit()
        self.loaded.emit()

    def leave(self) -> None:
        """End the activity, if any, and restore the user's document, undo history and view."""
        if not (own := self._suspended):
            return
        self.end_gesture()
        analysis = own.analysis
        if analysis.pending:  # its job was dropped on entering
            analysis = self._completed(analysis)
        self.activity, self._suspended, self._history = None, None, own.history
        self._set_scene(analysis, own.scene.view.with_preferences_of(self.view))
        self.changed.emit()
        self.restored.emit()

    def finish(self, ready: Ready = lambda scene: False, seconds: float = math.inf) -> bool:
        """Block until the background work ends or the scene is `ready`. False if time ran out."""
        return self.worker.wait(lambda: ready(self.scene), seconds)

    def cancel(self) -> None:
        self.worker.stop()
        self._cancelled = self._requested
        self._refresh()

    def resume(self) -> None:
        self._cancelled = None
        self._refresh()

    def begin_gesture(self, hold_axes: bool = False) -> None:
        """Start one undo step. With `hold_axes`, the canvas keeps its projection until the end."""
        self.end_gesture()
        self._before_gesture = self.document
        self._held_projection = (
            self.scene.projection if hold_axes and self.document.dimension > 2 else None
        )

    def end_gesture(self) -> None:
        before, self._before_gesture = self._before_gesture, None
        held, self._held_projection = self._held_projection, None
        if before is not None:
            if not before.same_as(self.document):
                self._history.record(before)
            if (again := self._analysis.reopened()) is not self._analysis:
                self._set_scene(self._completed(again), self.view)
            elif held:
                self._set_scene(self._analysis, self.view)
            self.changed.emit()

    def cancel_gesture(self) -> None:
        if self._before_gesture is not None:
            self.edit(self._before_gesture)
            self.end_gesture()

    def undo(self) -> None:
        self._undo_or_redo(self._history.undo, self._history.redo)

    def redo(self) -> None:
        self._undo_or_redo(self._history.redo, self._history.undo)

    def update_view(self, **changes: Any) -> None:
        """Change fields of the view. A new step resets the step's own fields, unless given."""
        if "step" in changes:
            self.step_chosen.emit()
        before = self.view
        if changes.get("step", before.step) != before.step:
            changes = {"flags": frozenset(), "unfolded": 0, "frame": None, **changes}
            changes = {"threshold": 0.0, "decade": 0, **changes}
        view = replace(before, **changes)
        if self.activity:
            view = self.activity.constrain(view)
        if view == before:
            return
        self._set_scene(self._analysis, view)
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
        dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        palette.use(view.theme if view.theme != "system" else "dark" if dark else "light")
        language.set_language(view.language, view.notation)
        self.translated.emit()

    def _on_system_theme(self) -> None:
        self._restyle()
        self.changed.emit()

    def _undo_or_redo(self, source: deque[HistoryEntry], destination: deque[HistoryEntry]) -> None:
        if self.in_gesture or self.view.locked or not source:
            return
        before, entry = self.document, source[-1]
        self._solve(entry.document, entry.other_data)
        destination.append(replace(source.pop(), document=before))
        if entry.other_data:
            self.replaced.emit(before)
        self.changed.emit()
        if entry.other_data:
            self.loaded.emit()

    def _solve(self, document: Document, other_data: bool = False) -> None:
        other_space = other_data or document.features != self.document.features
        if other_space:
            analysis = self._analysed(document, None)  # first: if it raises, nothing changes
        elif document.same_problem(self.document):
            analysis = self._analysis.of(document)
        else:
            analysis = self._analysed(document, self._analysis)
        view = self.view
        if other_space:
            view, self._held_projection = replace(view, pair=None, camera=None), None
        if other_data or len(document.classes) != len(self.document.classes):
            view = replace(view, focus=None, smo_pairs=())
        if view.tool is Tool.CLASS and not document.many_classes:
            view = replace(view, tool=Tool.POSITIVE)
        if other_data or document.ids is not self.document.ids:
            kept = [] if other_data else document.ids[document.rows(view.selection)].tolist()
            view = replace(
                view, selection=frozenset(kept), guess=None if other_data else view.guess
            )
        self._set_scene(analysis, view)

    def _analysed(
        self, document: Document, earlier: MulticlassAnalysis | None
    ) -> MulticlassAnalysis:
        return self._completed(MulticlassAnalysis.begin(document, earlier))

    def _completed(self, begun: MulticlassAnalysis) -> MulticlassAnalysis:
        """Solved at once if that is quick; else still pending, with a job for the worker."""
        seconds = self._budgets.small_problem if BinaryTask(begun.document).exact else self._budget
        if not begun.pending:  # only the scores are missing, and no job would be asked for
            seconds = math.inf
        if analysis := within(seconds, completing(begun, self.in_gesture)):
            return analysis
        self._solving = Job(completing, (begun,), self._on_solved)
        return begun

    def _on_solved(self, analysis: MulticlassAnalysis) -> None:
        if self._analysis.pending:
            if analysis.document.same_problem(self.document):
                self._analysis = analysis.of(self.document)
            elif analysis.document.features == self.document.features:
                # The drag has moved on, but these solutions are closer warm starts.
                self._analysis = self._analysis.started_from(analysis)
            self._refresh()

    @property
    def _budget(self) -> float:
        return self._budgets.drag if self.in_gesture else self._budgets.edit

    def _set_scene(self, analysis: MulticlassAnalysis, view: View) -> None:
        pending, shown = analysis.pending, analysis
        if view.concealed:
            shown = analysis.concealed()
        elif pending and self._solving is self._cancelled:
            shown = analysis.cancelled()
        scene = Scene.of(shown, view, STEPS[view.step])
        if view.selection and not scene.task.whole:  # what is out of focus cannot stay selected
            view = replace(view, selection=frozenset(scene.task.ids[scene.selected].tolist()))
        scene = replace(scene, view=view, held_projection=self._held_projection)
        scene, task_job = self._task_cache.look_up(scene, self._budget / 2, self.in_gesture)
        self._analysis, self.scene = analysis, scene
        self._requested = self._solving if pending else task_job
        self.worker.request(None if self._requested is self._cancelled else self._requested)

    def _refresh(self) -> None:
        self._set_scene(self._analysis, self.view)
        self.changed.emit()
