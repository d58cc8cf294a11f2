"""The practice page, which takes the lesson's place. It only shows a `PracticeState`."""

from string import Template

from PySide6.QtCore import QMargins, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from svmgui.lesson.practice import own_scene, values
from svmgui.lesson.practice.answers import Question, boxes
from svmgui.lesson.practice.feedback import explain, in_full, step_for
from svmgui.lesson.practice.generate import LEVELS, NUMBERS
from svmgui.lesson.practice.state import PracticeState
from svmgui.state.store import Store
from svmgui.text.language import notate, tr, tr_noop
from svmgui.text.number_format import coordinate
from svmgui.text.number_parser import Unreadable
from svmgui.ui.classroom.cards import AnswerCard, PickCard, TypeCard, paragraph
from svmgui.ui.classroom.typeset_block import TypesetBlock
from svmgui.ui.widgets import colour_text, keep_translated, plain_label, push_button, scrolling
from svmgui.view.palette import ACCENT, BAD, GOOD, MUTED, RULE, shade

_STYLE = Template("""
    * { font-size: ${size}px; }
    QSpinBox { border: 1px solid $rule; border-radius: 5px; padding: 2px 5px; }
    #card #link { background: transparent; border-color: transparent; color: $accent; padding: 0; }
    #card #link:focus { border-color: $accent; }
    #result { font-weight: bold; }
""")
_TITLES = {
    Question.SUPPORT: tr_noop("(a) Pick the support vectors"),
    Question.LINE: tr_noop("(b) Boundary"),
    Question.WIDTH: tr_noop("(c) Width"),
    Question.LAMBDAS: tr_noop("(d) Multipliers; a blank is 0"),
    Question.PREDICTION: tr_noop("(e) Predict at {query}"),
}


class PracticePage(QFrame):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.setObjectName("panel")
        self.levels = {level: push_button() for level in LEVELS}
        self.number = QSpinBox(minimum=NUMBERS[0], maximum=NUMBERS[-1])
        self.number.setKeyboardTracking(False)
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.leave, self.hint, self.reveal = push_button(), push_button(), push_button()
        self.another, self.check = push_button(), push_button("next")
        self.statement, self.curve, self.solution = (TypesetBlock(store) for _ in range(3))
        self.picks = PickCard(own_scene.MOST_POINTS)
        self.typed = {
            Question.LINE: TypeCard(own_scene.MOST_FEATURES + 1),
            Question.WIDTH: TypeCard(1),
            Question.LAMBDAS: TypeCard(own_scene.MOST_POINTS),
            Question.PREDICTION: TypeCard(2),
        }
        self.cards: dict[Question, AnswerCard] = {Question.SUPPORT: self.picks, **self.typed}
        self.typed[Question.PREDICTION].title.setWordWrap(True)  # for a point with many features
        self.typed[Question.LINE].column.addWidget(self.curve)
        self.note, self.hints = paragraph("muted"), paragraph("card")
        self.hints.setContentsMargins(12, 8, 10, 8)
        self.own_statement, self.own_key = paragraph(), paragraph("card")
        self.own_key.setContentsMargins(12, 8, 10, 8)
        self.working, self.needed = push_button("link"), push_button("link")
        self.ticks = {question: plain_label() for question in Question}
        self.result, self.suggestion = plain_label("result"), paragraph("muted")
        page = (
            *(self.statement, self.own_statement, *self.cards.values(), self.note, self.hints),
            *(self.solution, self.own_key, self.working),
        )
        self._scroll = scrolling(page, QMargins(16, 0, 6, 4), spacing=6)
        self._lay_out()
        for show, text in (
            (self.leave.setText, tr_noop("Stop practising")),
            (self.another.setText, tr_noop("Next problem")),
            (self.needed.setText, tr_noop("Set me one")),
            (self.working.setText, tr_noop("See it worked out in the lesson")),
            (self.check.setText, tr_noop("Check")),
            (self.hint.setText, tr_noop("Hint")),
            (self.number.setPrefix, tr_noop("no. ")),
            (self.number.setAccessibleName, tr_noop("Problem number")),
        ):
            keep_translated(store, show, text)

    def display(self, state: PracticeState) -> None:
        exercise, view = state.exercise, self._store.view
        style = _STYLE.substitute(
            size=round(14 * view.magnification), rule=shade(RULE), accent=shade(ACCENT)
        )
        if style != self.styleSheet():
            self.setStyleSheet(style)
        for level, button in self.levels.items():
            button.setText(tr("Level {level}", level=level))
            button.setChecked(level == exercise.level)
        self.number.setVisible(bool(exercise.level))
        self.another.setVisible(bool(exercise.level))
        if exercise.level and self.number.value() != exercise.number:  # it may be half typed
            self.number.setValue(exercise.number)
        self._show_questions(state)
        self._show_feedback(state)
        self._show_result(state)
        self._show_generated(state if exercise.level else None)
        self._show_own(None if exercise.level else state)
        self.hint.setEnabled(state.next_hint is not None)
        self.reveal.setText(tr("Show the solution") if view.concealed else tr("Hide it again"))

    @property
    def top(self) -> QWidget:
        return self.own_statement if self.statement.isHidden() else self.statement

    @property
    def key(self) -> QWidget:
        return self.own_key if self.statement.isHidden() else self.solution

    def _show_own(self, state: PracticeState | None) -> None:
        revealed = bool(state) and not self._store.view.concealed
        self.own_statement.setText(own_scene.statement(state.exercise) if state else "")
        self.own_key.setText(own_scene.key(state.exercise) if state and revealed else "")
        self.own_statement.setVisible(bool(state))
        self.own_key.setVisible(revealed)
        self.working.setVisible(revealed)

    def _show_generated(self, state: PracticeState | None) -> None:
        if not state:
            for block in (self.statement, self.curve, self.solution):
                block.display(None)
            return
        exercise, view = state.exercise, self._store.view
        problem, drawn = {"problem": values.problem(exercise)}, state.drawn
        self.statement.display(dict(problem))
        curved = (
            drawn and view.concealed and not exercise.document.linear
        )  # the canvas cannot draw it
        self.curve.display(
            {**problem, "curves": values.curves(exercise, drawn)} if drawn and curved else None
        )
        self.solution.display(
            None if view.concealed else {**problem, "solution": values.solution(exercise)}
        )

    def scroll_to(self, widget: QWidget) -> None:
        """Scroll `widget` into view, after the layout has made room for it."""

        def scroll() -> None:
            bar, page = self._scroll.verticalScrollBar(), self._scroll.viewport().height()
            bar.setValue(
                min(widget.y() - 4, max(bar.value(), widget.geometry().bottom() - page + 8))
            )

        QTimer.singleShot(30, self, scroll)

    def _show_questions(self, state: PracticeState) -> None:
        exercise = state.exercise
        query = in_full([coordinate(value) for value in exercise.document.query])
        for question, card in self.cards.items():
            card.title.setText(tr(_TITLES[question], query=query))
        points = [tr("Point {n}", n=row + 1) for row in range(len(exercise.points))]
        self.picks.set_inputs(points, state.draft.picked)
        for question, names in boxes(exercise).items():
            self.typed[question].set_inputs([notate(name) for name in names])
            self.typed[question].set_texts(state.draft.typed.get(question, ()))

    def _show_feedback(self, state: PracticeState) -> None:
        for question, card in self.cards.items():
            mark = state.marks.get(question)
            if mark is None or isinstance(mark, Unreadable):
                card.show_feedback(str(mark or ""))
            else:
                card.show_feedback(
                    explain(state.exercise, mark), mark.right, step_for(question, mark)
                )
        self.note.setText(tr("Type numbers like -3/2, 0.25 or 2/sqrt(5). Enter checks them."))
        self.note.setVisible(not state.solved)
        hints = (tr("Hint {k}: {text}", k=k, text=text) for k, text in enumerate(state.hints, 1))
        self.hints.setText("\n\n".join(hints))
        self.hints.setVisible(bool(state.hints))

    def _show_result(self, state: PracticeState) -> None:
        """Below the scrolling part, so that it is always in view."""
        for letter, (question, tick) in zip("abcde", self.ticks.items(), strict=True):
            sign, colour = ("✓", GOOD) if state.right(question) else ("✗", BAD)
            if question not in state.marks:
                sign, colour = "–", MUTED
            tick.setText(f"({letter}) {sign}")
            colour_text(tick, colour)
        right = sum(map(state.right, Question))
        self.result.setText(
            tr("All five are right!") if state.solved else tr("{k} of 5 right", k=right)
        )
        colour_text(self.result, GOOD if right else MUTED)
        self.suggestion.setVisible(state.solved)
        self.needed.setVisible(state.solved)

    def _lay_out(self) -> None:
        for button in self.levels.values():
            button.setCheckable(True)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 6, 0, 8)
        whole.addLayout(_bar([*self.levels.values(), self.number], [self.leave]))
        whole.addWidget(self._scroll, 1)
        whole.addLayout(_bar([self.result], list(self.ticks.values())))
        after = _bar([], [self.needed])
        after.insertWidget(0, self.suggestion, 1)
        whole.addLayout(after)
        whole.addLayout(_bar([self.check, self.hint, self.reveal], [self.another]))


class ReadingBanner(QFrame):
    """Above the lesson, while a problem waits."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.back, self.note = push_button("next"), paragraph("muted")
        keep_translated(
            store, lambda t: self.back.setText(f"‹  {t}"), tr_noop("Back to the problem")
        )
        keep_translated(store, self.note.setText, tr_noop("Your answers are kept."))
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 6, 16, 0)
        row.addWidget(self.back)
        row.addWidget(self.note, 1)


def _bar(left: list[QWidget], right: list[QWidget]) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setContentsMargins(16, 0, 16, 0)
    for widget in left:
        row.addWidget(widget)
    row.addStretch()
    for widget in right:
        row.addWidget(widget)
    return row
