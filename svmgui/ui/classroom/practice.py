"""The practice activity: it sets a problem, takes the student's answers and marks them."""

import random
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial

from svmgui.document.line import Line, nearest_at_level
from svmgui.exact_math import Pair
from svmgui.lesson.practice.answers import Answers, Question
from svmgui.lesson.practice.generate import NUMBERS, exercise
from svmgui.lesson.practice.state import PracticeState
from svmgui.state.activity import Activity
from svmgui.state.store import Store
from svmgui.ui.classroom.page import PracticePage
from svmgui.view.view import Flag, Overlay, Tool, View

# Shown with the solution only: before it, they would answer a question or suggest an answer.
_SOLUTION_OVERLAYS = (Overlay.WIDTH, Overlay.PROBE)


class Practice(Activity):
    locked = True
    page: PracticePage
    _state: PracticeState  # from the first `begin`

    def __init__(self, store: Store, set_range: Callable[[Pair, Pair], None]) -> None:
        self._store, self._set_range = store, set_range
        self.page = page = PracticePage(store)
        for level, button in page.levels.items():
            button.clicked.connect(partial(self._switch_problem, level=level))
        page.number.valueChanged.connect(lambda number: self._switch_problem(number=number))
        page.another.clicked.connect(lambda: self._switch_problem(number=page.number.value() + 1))
        page.leave.clicked.connect(store.leave)
        page.check.clicked.connect(self._check)
        page.hint.clicked.connect(self._hint)
        page.reveal.clicked.connect(self._toggle_solution)
        page.picks.toggled.connect(self.click)
        for question, card in page.typed.items():
            card.entered.connect(self._check)
            card.edited.connect(partial(self._unmark, question))
        store.changed.connect(self._sync)
        store.translated.connect(self._retranslate)

    def begin(self, level: int, number: int | None = None) -> None:
        problem = exercise(level, number or random.choice(NUMBERS[:999]))
        self._state = PracticeState(problem)
        for card in self.page.typed.values():
            card.clear()
        self._store.enter(self, problem.document, View(concealed=True, tool=Tool.SELECT))
        low, high = problem.grid[0] - 0.6, problem.grid[-1] + 0.6
        self._set_range((low, low), (high, high))
        self.page.scroll_to(self.page.statement)

    def constrain(self, view: View) -> View:
        """The step stays the first, and the student's line is drawn until the solution is."""
        own_line = view.concealed and _line(self._state)
        return replace(
            view,
            step=View.step,
            flags=frozenset({Flag.DRAFT} if own_line else ()),
            overlays={**view.overlays, **dict.fromkeys(_SOLUTION_OVERLAYS, not view.concealed)},
        )

    def click(self, row: int | None) -> bool:
        """A click picks or unpicks a point, and never clears the other picks."""
        if row is not None:
            self._store.select(self._store.view.selection ^ {int(self._store.document.ids[row])})
        return True

    @property
    def _active(self) -> bool:
        return self._store.activity is self

    def _switch_problem(self, level: int = 0, number: int = 0) -> None:
        if self._active:  # hiding the page commits a half-typed number
            now = self._state.exercise
            wanted = (level or now.level, NUMBERS[((number or now.number) - 1) % len(NUMBERS)])
            if wanted != (now.level, now.number):
                self.begin(*wanted)
            self._sync()

    def _check(self) -> None:
        typed = {question: card.texts for question, card in self.page.typed.items()}
        state = replace(self._state, answers=Answers(self._store.scene.selected, typed))
        self._set_state(state)
        if state.solved:
            self._store.update_view(concealed=False)
        wrong = (self.page.cards[q] for q in state.marks if not state.right(q))
        self.page.scroll_to(next(wrong, self.page.solution if state.solved else self.page.note))

    def _unmark(self, question: Question) -> None:
        if question in self._state.marks:
            self._set_state(self._state.without_answer(question))

    def _hint(self) -> None:
        self._set_state(self._state.with_next_hint())
        self.page.scroll_to(self.page.hints)

    def _toggle_solution(self) -> None:
        concealed = not self._store.view.concealed
        self._store.update_view(concealed=concealed)
        self.page.scroll_to(self.page.statement if concealed else self.page.solution)

    def _retranslate(self) -> None:
        """The cached marks hold sentences, so a copy of the state marks the answers again."""
        if self._active:
            self._set_state(replace(self._state))

    def _set_state(self, state: PracticeState) -> None:
        self._state = state
        if line := _line(state):
            self._store.edit(replace(self._store.document, line=line))
        self._store.update_view()  # `constrain` depends on the state
        self._sync()

    def _sync(self) -> None:
        if not self._active:
            return
        picked = self._state.answers.picked
        if picked and picked != self._store.scene.selected:
            self._set_state(self._state.without_answer(Question.SUPPORT))
        elif not self._store.in_gesture:
            self.page.display(self._state)


def _line(state: PracticeState) -> Line | None:
    """The student's classifier as the canvas draws it, if it is straight."""
    f, middle = state.drawn, Fraction(5, 2)
    if not f or not state.exercise.document.linear:
        return None
    theta = (f.theta[0], f.theta[1])
    return Line(theta, nearest_at_level((middle, middle), theta, f.theta0))
