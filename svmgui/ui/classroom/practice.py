"""Practice: it borrows the window for a problem, and gives the student's own scene back after."""

import random
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent

from svmgui.document.line import Line, nearest_at_level
from svmgui.lesson.practice.answers import Answers, Question
from svmgui.lesson.practice.generate import NUMBERS, exercise
from svmgui.lesson.practice.state import PracticeState
from svmgui.lesson.scene import Scene
from svmgui.ui.classroom.page import PracticePage
from svmgui.view.view import Flag, Overlay, Tool, View

if TYPE_CHECKING:
    from svmgui.ui.window import Window

_BORROWED = ("step", "tool", "overlays", "flags", "equal_axes", "concealed", "locked")
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
# Shown with the solution only: before it, they would answer a question or suggest an answer.
_TELLING = (Overlay.WIDTH, Overlay.PROBE)


class Practice(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._store = window, window.store
        self.progress: PracticeState | None = None  # None unless a problem is on the canvas
        self._own: Scene | None = None
        self.page = page = PracticePage(self._store)
        for level, button in page.levels.items():
            button.clicked.connect(partial(self._change, level=level))
        page.number.valueChanged.connect(lambda number: self._change(number=number))
        page.another.clicked.connect(lambda: self._change(number=page.number.value() + 1))
        page.leave.clicked.connect(self.leave)
        page.check.clicked.connect(self._check)
        page.hint.clicked.connect(self._hint)
        page.reveal.clicked.connect(self._reveal)
        page.picks.toggled.connect(self._toggle)
        for question, card in page.typed.items():
            card.entered.connect(self._check)
            card.edited.connect(partial(self._withdraw, question))
        self._store.changed.connect(self._follow)
        self._store.translated.connect(self._reword)
        self._store.loaded.connect(self._yield_to_other_data)

    def begin(self, level: int, number: int | None = None) -> None:
        store, canvas = self._store, self._window.canvas
        problem = exercise(level, number or random.choice(NUMBERS[:999]))
        if self._own is None:
            self._own = store.scene
            self._window.side.addWidget(self.page)
            self._window.side.setCurrentWidget(self.page)
            canvas.viewport().installEventFilter(self)
            self._window.installEventFilter(self)
        self.progress = None
        store.update_view(
            concealed=True, locked=True, tool=Tool.SELECT, equal_axes=True, overlays={}
        )
        store.load(problem.document)
        store.select([])
        low, high = problem.grid[0] - 0.6, problem.grid[-1] + 0.6
        canvas.frame((low, low), (high, high))
        for card in self.page.typed.values():
            card.clear()
        self._advance(PracticeState(problem))
        self.page.scroll_to(self.page.statement)

    def leave(self) -> None:
        if own := self._own:
            self.progress = None
            self._store.load(own.document)
            self._give_back(own.view)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:  # any offer to save must be of the student's own work
            self.leave()
        elif event.type() in _PRESSES and watched is not self._window:
            return isinstance(event, QMouseEvent) and self._pick(event)
        return False

    def _pick(self, press: QMouseEvent) -> bool:
        """A click picks a point or puts it back, and never drops the other picks."""
        canvas = self._window.canvas
        at = np.array(press.position().toTuple()) / self._store.view.magnification
        if press.button() != Qt.MouseButton.LeftButton:
            return False
        canvas.setFocus()
        if (row := canvas.point_at(at)) is not None:
            self._toggle(row)
        return row is not None or not canvas.handle_at(at)

    def _change(self, level: int = 0, number: int = 0) -> None:
        if self.progress:
            now = self.progress.exercise
            wanted = (level or now.level, NUMBERS[((number or now.number) - 1) % len(NUMBERS)])
            if wanted != (now.level, now.number):
                self.begin(*wanted)
            self._follow()

    def _toggle(self, row: int) -> None:
        self._store.select(self._store.view.selection ^ {int(self._store.document.ids[row])})

    def _check(self) -> None:
        if not self.progress:
            return
        typed = {question: card.texts for question, card in self.page.typed.items()}
        progress = replace(self.progress, answers=Answers(self._store.scene.selected, typed))
        self._advance(progress)
        if progress.earned:
            self._store.update_view(concealed=False)
        wrong = (self.page.cards[q] for q in progress.marks if not progress.right(q))
        self.page.scroll_to(next(wrong, self.page.solution if progress.earned else self.page.note))

    def _withdraw(self, question: Question) -> None:
        if self.progress and question in self.progress.marks:
            self._advance(self.progress.withdrawn(question))

    def _hint(self) -> None:
        if self.progress:
            self._advance(self.progress.hinted())
            self.page.scroll_to(self.page.hints)

    def _reveal(self) -> None:
        concealed = not self._store.view.concealed
        self._store.update_view(concealed=concealed)
        self.page.scroll_to(self.page.statement if concealed else self.page.solution)

    def _reword(self) -> None:
        """Marks hold sentences, so they are made again in the new language."""
        if self.progress:
            self._advance(replace(self.progress))

    def _advance(self, progress: PracticeState) -> None:
        self.progress = progress
        if line := _line(progress):
            self._store.edit(replace(self._store.document, line=line))
        self._follow()

    def _follow(self) -> None:
        """Make the page and the view agree with the progress, whatever has changed them."""
        store, progress = self._store, self.progress
        if not progress or not store.document.same_problem(progress.exercise.document):
            return
        if progress.answers.picked and progress.answers.picked != store.scene.selected:
            self._advance(progress.withdrawn(Question.SUPPORT))
            return
        concealed = store.view.concealed
        if not store.in_gesture:
            self.page.display(progress)
        store.update_view(step=View.step)
        store.update_view(
            flags=frozenset({Flag.DRAFT} if concealed and _line(progress) else ()),
            overlays={**store.view.overlays, **dict.fromkeys(_TELLING, not concealed)},
        )

    def _yield_to_other_data(self) -> None:
        if self.progress and self._own:
            self.progress = None
            self._give_back(self._own.view)

    def _give_back(self, view: View) -> None:
        self._own = None
        self._window.canvas.viewport().removeEventFilter(self)
        self._window.removeEventFilter(self)
        self._window.side.removeWidget(self.page)
        self._store.update_view(**{name: getattr(view, name) for name in _BORROWED})
        self._window.canvas.setFocus()


def _line(progress: PracticeState) -> Line | None:
    """The student's classifier as the canvas draws it, if it is straight."""
    f, middle = progress.drawn, Fraction(5, 2)
    if not f or not progress.exercise.document.linear:
        return None
    theta = (f.theta[0], f.theta[1])
    return Line(theta, nearest_at_level((middle, middle), theta, f.theta0))
