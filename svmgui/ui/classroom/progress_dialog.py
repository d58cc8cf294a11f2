"""The record of progress as a table, with what to practise next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from svmgui.lesson.practice.answers import Question
from svmgui.lesson.practice.progress import REMEMBERED, Progress, Topic
from svmgui.state.progress_file import ProgressFile
from svmgui.text.language import tr, tr_noop
from svmgui.ui.classroom.cards import paragraph
from svmgui.ui.widgets import colour_text, plain_label
from svmgui.view.palette import BAD, GOOD, MUTED

_TOPICS = {
    Topic.PAIR: tr_noop("Two on the margin"),
    Topic.BAND: tr_noop("Three or more"),
    Topic.SOFT: tr_noop("Soft margin"),
    Topic.KERNEL: tr_noop("Kernel"),
}
_QUESTIONS = {
    Question.SUPPORT: tr_noop("Support vectors"),
    Question.LINE: tr_noop("θ and θ₀"),
    Question.WIDTH: tr_noop("The width"),
    Question.LAMBDAS: tr_noop("Multipliers λ"),
    Question.PREDICTION: tr_noop("Prediction"),
}
_SUGGESTIONS = {
    Topic.PAIR: tr_noop("Next for you: a problem with two points on the margin."),
    Topic.BAND: tr_noop("Next for you: a problem with three or more points on the margin."),
    Topic.SOFT: tr_noop("Next for you: a problem with a soft margin."),
    Topic.KERNEL: tr_noop("Next for you: a problem with a kernel."),
}


def suggestion(progress: Progress) -> str:
    text = tr(_SUGGESTIONS[progress.needed])
    if missed := [tr(_QUESTIONS[question]) for question in progress.missed(progress.needed)]:
        text += " " + tr("Not yet unaided: {questions}.", questions=", ".join(missed))
    return text


class ProgressDialog(QDialog):
    """Accepted if the student wants the problem that it suggests."""

    def __init__(self, parent: QWidget, record: ProgressFile) -> None:
        super().__init__(parent)
        self._record = record
        self.setWindowTitle(tr("My progress"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.cells = {(topic, q): plain_label() for topic in Topic for q in Question}
        self.suggestion, note = paragraph(), paragraph("muted")
        note.setText(
            tr(
                "Your last {n} answers of each kind, the newest last. ✓ is right at the first "
                "try, without a hint. The record stays on this computer.",
                n=REMEMBERED,
            )
        )
        self._clear = QPushButton(autoDefault=False)
        self._clear.clicked.connect(self._ask_or_clear)
        close, go = QPushButton(tr("Close")), QPushButton(tr("Set me one"), default=True)
        close.clicked.connect(self.reject)
        go.clicked.connect(self.accept)
        buttons, column = QHBoxLayout(), QVBoxLayout(self)
        buttons.addWidget(self._clear)
        buttons.addStretch()
        buttons.addWidget(close)
        buttons.addWidget(go)
        column.setSpacing(14)
        column.addLayout(self._table())
        column.addWidget(note)
        column.addWidget(self.suggestion)
        column.addLayout(buttons)
        go.setFocus()
        self._show()

    def _table(self) -> QGridLayout:
        grid, centre = QGridLayout(), Qt.AlignmentFlag.AlignCenter
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(8)
        for row, question in enumerate(Question, 1):
            grid.addWidget(plain_label(text=tr(_QUESTIONS[question])), row, 0)
        for column, topic in enumerate(Topic, 1):
            grid.addWidget(plain_label("muted", tr(_TOPICS[topic])), 0, column, centre)
            for row, question in enumerate(Question, 1):
                grid.addWidget(self.cells[topic, question], row, column, centre)
        return grid

    def _show(self) -> None:
        progress = self._record.read()
        for kind, cell in self.cells.items():
            results = progress.of(*kind)
            cell.setText(" ".join("✓" if right else "✗" for right in results) or "–")
            colour_text(cell, (GOOD if results[-1] else BAD) if results else MUTED)
        self.suggestion.setText(suggestion(progress))
        self._asked = False
        self._clear.setText(tr("Clear the record…"))
        self._clear.setEnabled(bool(progress.results))

    def _ask_or_clear(self) -> None:
        if self._asked:
            self._record.clear()
            self._show()
        else:
            self._asked = True
            self._clear.setText(tr("Yes, clear it for good"))
