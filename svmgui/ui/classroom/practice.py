"""The practice activity: it sets a problem, takes the student's answers and marks them."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from svmgui.document.line import Line, nearest_at_level
from svmgui.lesson.practice import generate, own_scene
from svmgui.lesson.practice.answers import Question
from svmgui.lesson.practice.generate import NUMBERS
from svmgui.lesson.practice.progress import Topic
from svmgui.lesson.practice.state import PracticeState
from svmgui.state.activity import Activity
from svmgui.state.progress_file import ProgressFile
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui.canvas.plot_view import PlotView
from svmgui.ui.classroom.page import PracticePage, ReadingBanner
from svmgui.ui.classroom.progress_dialog import ProgressDialog, suggestion
from svmgui.ui.message_boxes import show_message
from svmgui.view.view import Flag, Overlay, Tool, View

# Shown with the solution only: before it, they would answer a question or suggest an answer.
_SOLUTION_OVERLAYS = (Overlay.WIDTH, Overlay.PROBE)


class Practice(QObject, Activity):
    """It shows the problem's page or, while the student reads, the lesson on the same points."""

    changed = Signal()  # the state, or whether it is on screen
    locked = True
    banner: ReadingBanner

    def __init__(
        self, parent: QWidget, store: Store, canvas: PlotView, progress: Path | None
    ) -> None:
        super().__init__(parent)
        self._parent, self._store, self._canvas = parent, store, canvas
        self.state: PracticeState | None = None  # kept if other data takes the problem's place
        self.record = ProgressFile(progress, self._report)
        self._lesson_line = Line()  # apart from the typed one, which a lesson might put right
        self.problem_page = page = PracticePage(store)
        self.banner = ReadingBanner(store)
        self.banner.back.clicked.connect(self.resume)
        for level, button in page.levels.items():
            button.clicked.connect(partial(self._switch_problem, level=level))
        page.number.valueChanged.connect(lambda number: self._switch_problem(number=number))
        page.another.clicked.connect(lambda: self._switch_problem(number=page.number.value() + 1))
        page.needed.clicked.connect(self.begin_needed)
        page.leave.clicked.connect(self._stop)
        page.check.clicked.connect(self._check)
        page.hint.clicked.connect(self._hint)
        page.reveal.clicked.connect(self._toggle_solution)
        page.working.clicked.connect(partial(self._read, "by-hand"))
        page.picks.toggled.connect(self.click)
        for card in page.cards.values():
            card.step_wanted.connect(self._read)
        for question, typed in page.typed.items():
            typed.entered.connect(self._check)
            typed.edited.connect(partial(self._typed, question))
        store.changed.connect(self._sync)
        store.step_chosen.connect(self._show_lesson)
        store.restored.connect(self.changed)
        store.translated.connect(self._retranslate)

    @property
    def active(self) -> bool:
        return self._store.activity is self

    @property
    def can_resume(self) -> bool:
        return self.state is not None and not (self.active and self.page)

    def begin(self, level: int, number: int | None = None) -> None:
        self._show(PracticeState(generate.exercise(level, number or _any_number())))

    def begin_needed(self) -> None:
        self.begin(*self.record.read().needed.problem_near(_any_number()))

    def begin_own(self) -> None:
        """Set the scene on screen as a problem, or say why it cannot be one."""
        scene = self._store.scene
        try:
            if scene.combined:
                raise own_scene.Unsuitable(
                    tr("A problem has two classes. Choose one of the two-class problems first.")
                )
            self._show(PracticeState(own_scene.exercise(scene.task)))
        except own_scene.Unsuitable as why:
            show_message(self._parent, tr("This scene cannot be a problem"), str(why), warn=False)

    def resume(self) -> None:
        """Go back to the problem, from the lesson or from other data."""
        if not self.active:
            self._show(self._state)
        elif not self.page:
            self._store.end_gesture()
            self._lesson_line, self.page = self._store.document.line, self.problem_page
            self._show_picks_and_line()

    def show_progress(self) -> None:
        dialog = ProgressDialog(self._parent, self.record)
        dialog.accepted.connect(self.begin_needed)
        dialog.finished.connect(self._retranslate)  # the suggestion may have changed
        dialog.open()

    def constrain(self, view: View) -> View:
        """Beside the problem, the student's line is drawn until the solution is."""
        if not self.page:  # evaluating would train on the points, and show the outcome
            return replace(view, flags=view.flags - {Flag.EVALUATE})
        own_line = view.concealed and _line(self._state)
        return replace(
            view,
            step=View.step,
            flags=frozenset({Flag.DRAFT} if own_line else ()),
            overlays={**view.overlays, **dict.fromkeys(_SOLUTION_OVERLAYS, not view.concealed)},
        )

    def click(self, row: int | None) -> bool:
        """Beside the problem, a click picks or unpicks a point, and never clears the others."""
        if self.page and row is not None:
            self._store.select(self._store.view.selection ^ {int(self._store.document.ids[row])})
        return self.page is not None

    @property
    def _state(self) -> PracticeState:
        assert self.state
        return self.state

    def _show(self, state: PracticeState) -> None:
        problem, page = state.exercise, self.problem_page
        document = problem.document
        self.state, self.page, self._lesson_line = state, page, document.line
        self.table_rows = min(len(document), generate.MOST_POINTS)
        view = View(
            concealed=not state.solved,
            tool=Tool.SELECT,
            equal_axes=bool(problem.level) or self._store.view.equal_axes,
            selection=_picked_ids(state),
        )
        self._store.enter(self, replace(document, line=_line(state) or document.line), view)
        if problem.level:
            low, high = problem.grid[0] - 0.6, problem.grid[-1] + 0.6
            self._canvas.frame((low, low), (high, high))
        page.scroll_to(page.top)
        self.changed.emit()

    def _stop(self) -> None:
        self.state = None
        self._store.leave()

    def _read(self, step: str) -> None:
        self._store.update_view(step=step)
        self.banner.back.setFocus()

    def _show_lesson(self) -> None:
        if self.active and self.page:
            self.page, view = None, self._store.view
            overlays = {o: on for o, on in view.overlays.items() if o not in _SOLUTION_OVERLAYS}
            self._store.update_view(overlays=overlays, flags=frozenset(), selection=frozenset())
            self._store.edit(replace(self._store.document, line=self._lesson_line))

    def _switch_problem(self, level: int = 0, number: int = 0) -> None:
        if self.active:  # hiding the page commits a half-typed number
            now = self._state.exercise
            number = number or now.number or _any_number()
            wanted = (level or now.level, NUMBERS[(number - 1) % len(NUMBERS)])
            if wanted[0] and wanted != (now.level, now.number):
                self.begin(*wanted)
            self._sync()

    def _check(self) -> None:
        """Mark the answers, and scroll to a mark that is new, a wrong one first."""
        before, page = self._state, self.problem_page
        self._set_state(state := replace(before, answers=before.draft))
        if state.solved:
            self._store.update_view(concealed=False)
        new = [q for q in state.marks if q not in before.marks]
        shown = sorted(new or state.marks, key=state.right)
        page.scroll_to(page.key if state.solved else page.cards[shown[0]] if shown else page.note)

    def _typed(self, question: Question) -> None:
        state, texts = self._state, self.problem_page.typed[question].texts
        draft = replace(state.draft, typed={**state.draft.typed, question: texts})
        self._set_state(replace(state, draft=draft, answers=state.answers.without(question)))

    def _hint(self) -> None:
        self._set_state(self._state.with_next_hint())
        self.problem_page.scroll_to(self.problem_page.hints)

    def _toggle_solution(self) -> None:
        concealed, page = not self._store.view.concealed, self.problem_page
        self._store.update_view(concealed=concealed)
        page.scroll_to(page.top if concealed else page.key)

    def _retranslate(self) -> None:
        """The cached marks hold sentences, so a copy of the state marks the answers again."""
        if self.state:
            self._set_state(replace(self.state))

    def _set_state(self, state: PracticeState) -> None:
        if results := state.uncounted:
            self.record.add(Topic.of(state.exercise), results)
            state = replace(state, counted=state.counted | set(results))
        if state.solved:
            self.problem_page.suggestion.setText(suggestion(self.record.read()))
        self.state = state
        if self.active and self.page:
            self._show_picks_and_line()
        self.changed.emit()

    def _show_picks_and_line(self) -> None:
        self._store.select(_picked_ids(self._state))  # and `constrain` depends on the state
        if line := _line(self._state):
            self._store.edit(replace(self._store.document, line=line))
        self._sync()

    def _sync(self) -> None:
        if not self.active:
            return
        state, selected = self._state, self._store.scene.selected
        if not (self._store.view.concealed or state.revealed):
            self._set_state(replace(state, revealed=True))
        elif self.page and selected != list(state.draft.picked):
            draft, answers = replace(state.draft, picked=selected), state.answers
            self._set_state(replace(state, draft=draft, answers=answers.without(Question.SUPPORT)))
        elif self.page and not self._store.in_gesture:
            self.problem_page.display(state)

    def _report(self, fault: str) -> None:
        show_message(self._parent, tr("There is a problem with your record of progress"), fault)


def _any_number() -> int:
    return random.choice(NUMBERS[:998])


def _picked_ids(state: PracticeState) -> frozenset[int]:
    return frozenset(state.exercise.document.ids[list(state.draft.picked)].tolist())


def _line(state: PracticeState) -> Line | None:
    """The student's classifier as the canvas draws it, if it is straight."""
    f, exercise = state.drawn, state.exercise
    if not f or not exercise.document.linear:
        return None
    middle = tuple(exercise.optimum.task.x.sum(axis=0) / len(exercise.points))
    return Line(f.theta, nearest_at_level(middle, f.theta, f.theta0))
