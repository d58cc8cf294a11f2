"""A chapter's closing question. A choice is marked at once, with its reason."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QVBoxLayout, QWidget

from svmgui.lesson.questions import QUESTIONS
from svmgui.lesson.step import Chapter
from svmgui.state.course_record import CourseRecord
from svmgui.text.language import tr
from svmgui.ui.widgets import colour_text, plain_label, push_button
from svmgui.view.palette import BAD, GOOD


class ChapterQuestion(QWidget):
    marked = Signal()

    def __init__(self, record: CourseRecord) -> None:
        super().__init__()
        self._record, self._chapter = record, Chapter.MARGINS
        self._chosen: dict[Chapter, int] = {}
        self.text, self.verdict = plain_label(), plain_label()
        self.choices, row = QButtonGroup(self, exclusive=False), QHBoxLayout()
        for k in range(max(len(question.choices) for question in QUESTIONS.values())):
            button = push_button()
            button.setCheckable(True)
            self.choices.addButton(button, k)
            row.addWidget(button)
        self.choices.idClicked.connect(self._choose)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 6)
        column.addWidget(self.text)
        column.addLayout(row)
        column.addWidget(self.verdict)
        for label in (self.text, self.verdict):
            label.setWordWrap(True)
            label.setAlignment(Qt.AlignmentFlag.AlignTop)

    def ask(self, chapter: Chapter) -> None:
        self._chapter = chapter
        (text, choices), chosen = QUESTIONS[chapter], self._chosen.get(chapter)
        self.text.setText(tr(text))
        for k, button in enumerate(self.choices.buttons()):
            button.setVisible(k < len(choices))
            button.setText(tr(choices[k].text) if k < len(choices) else "")
            button.setChecked(k == chosen)
        self.verdict.setVisible(chosen is not None)
        if chosen is not None:
            _, reason, right = choices[chosen]
            mark = f"✓ {tr('Correct.')}" if right else f"✗ {tr('Not quite.')}"
            self.verdict.setText(f"{mark} {tr(reason)}")
            colour_text(self.verdict, GOOD if right else BAD)

    def _choose(self, k: int) -> None:
        self._chosen[self._chapter] = k
        self.ask(self._chapter)
        if QUESTIONS[self._chapter].choices[k].right:
            self._record.mark_answered(self._chapter)
        self.marked.emit()
