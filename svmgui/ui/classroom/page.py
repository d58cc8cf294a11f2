"""The practice page, which takes the lesson's place. It only shows a `PracticeState`."""

from string import Template

from PySide6.QtCore import QMargins, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from svmgui.lesson.practice import values
from svmgui.lesson.practice.answers import Question
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.feedback import explain
from svmgui.lesson.practice.generate import LEVELS, MOST_POINTS, NUMBERS
from svmgui.lesson.practice.state import PracticeState
from svmgui.models.messages import pair
from svmgui.state.store import Store
from svmgui.text.language import notate, tr, tr_noop
from svmgui.text.number_format import coordinate, subscript
from svmgui.text.number_parser import Unreadable
from svmgui.ui.classroom.cards import Card, PickCard, TypeCard, paragraph
from svmgui.ui.classroom.typeset_block import TypesetBlock
from svmgui.ui.widgets import keep_translated, push_button, scrolling
from svmgui.view.palette import RULE, shade

_STYLE = Template("""
    * { font-size: ${size}px; }
    QSpinBox { border: 1px solid $rule; border-radius: 5px; padding: 2px 5px; }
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
        self.picks = PickCard(MOST_POINTS)
        self.typed = {
            Question.LINE: TypeCard(4),
            Question.WIDTH: TypeCard(1),
            Question.LAMBDAS: TypeCard(MOST_POINTS),
            Question.PREDICTION: TypeCard(2),
        }
        self.cards: dict[Question, Card] = {Question.SUPPORT: self.picks, **self.typed}
        self.typed[Question.LINE].column.addWidget(self.curve)
        self.note, self.hints = paragraph("muted"), paragraph("card")
        self.hints.setContentsMargins(12, 8, 10, 8)
        page = (self.statement, *self.cards.values(), self.note, self.hints, self.solution)
        self._scroll = scrolling(page, QMargins(16, 0, 6, 4), spacing=6)
        self._lay_out()
        for show, text in (
            (self.leave.setText, tr_noop("Stop practising")),
            (self.another.setText, tr_noop("Next problem")),
            (self.check.setText, tr_noop("Check")),
            (self.hint.setText, tr_noop("Hint")),
            (self.number.setPrefix, tr_noop("no. ")),
            (self.number.setAccessibleName, tr_noop("Problem number")),
        ):
            keep_translated(store, show, text)

    def display(self, state: PracticeState) -> None:
        exercise, view = state.exercise, self._store.view
        style = _STYLE.substitute(size=round(14 * view.magnification), rule=shade(RULE))
        if style != self.styleSheet():
            self.setStyleSheet(style)
        for level, button in self.levels.items():
            button.setText(tr("Level {level}", level=level))
            button.setChecked(level == exercise.level)
        if self.number.value() != exercise.number:  # or a number half typed would be lost
            self.number.setValue(exercise.number)
        self._show_questions(exercise)
        self._show_feedback(state)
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
        self.hint.setEnabled(state.next_hint is not None)
        self.reveal.setText(tr("Show the solution") if view.concealed else tr("Hide it again"))

    def scroll_to(self, widget: QWidget) -> None:
        """Scroll `widget` into view, after the layout has made room for it."""

        def scroll() -> None:
            bar, page = self._scroll.verticalScrollBar(), self._scroll.viewport().height()
            bar.setValue(
                min(widget.y() - 4, max(bar.value(), widget.geometry().bottom() - page + 8))
            )

        QTimer.singleShot(30, self, scroll)

    def _show_questions(self, exercise: Exercise) -> None:
        numbers = range(1, len(exercise.points) + 1)
        query = pair([coordinate(value) for value in exercise.document.query])
        for question, card in self.cards.items():
            card.title.setText(tr(_TITLES[question], query=query))
        self.picks.set_inputs([tr("Point {n}", n=n) for n in numbers], self._store.scene.selected)
        boxes = {
            Question.LINE: [*(f"θ{subscript(k + 1)}" for k in range(exercise.dimension)), "θ₀"],
            Question.WIDTH: ["2/‖θ‖"],
            Question.LAMBDAS: [f"λ{subscript(n)}" for n in numbers],
            Question.PREDICTION: ["f(x)", "ŷ"],
        }
        for question, names in boxes.items():
            self.typed[question].set_inputs([notate(name) for name in names])

    def _show_feedback(self, state: PracticeState) -> None:
        for question, card in self.cards.items():
            mark = state.marks.get(question)
            if mark is None or isinstance(mark, Unreadable):
                card.show_feedback(str(mark or ""))
            else:
                card.show_feedback(explain(state.exercise, mark), mark.right)
        self.note.setText(
            tr("All five are right. Here is the worked solution.")
            if state.solved and not self._store.view.concealed
            else tr("Type numbers like -3/2, 0.25 or 2/sqrt(5). Enter checks them.")
        )
        hints = (tr("Hint {k}: {text}", k=k, text=text) for k, text in enumerate(state.hints, 1))
        self.hints.setText("\n\n".join(hints))
        self.hints.setVisible(bool(state.hints))

    def _lay_out(self) -> None:
        for button in self.levels.values():
            button.setCheckable(True)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 6, 0, 8)
        whole.addLayout(_bar([*self.levels.values(), self.number], [self.leave]))
        whole.addWidget(self._scroll, 1)
        whole.addLayout(_bar([self.check, self.hint, self.reveal], [self.another]))


def _bar(left: list[QWidget], right: list[QWidget]) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setContentsMargins(16, 0, 16, 0)
    for widget in left:
        row.addWidget(widget)
    row.addStretch()
    for widget in right:
        row.addWidget(widget)
    return row
