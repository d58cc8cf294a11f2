"""Back and Next. At the end of the lecture, Next leads into practice."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from svmgui.lesson.course import CHAPTERS, LECTURE, STEPS, neighbour
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui.commands import Commands
from svmgui.ui.widgets import push_button


class Footer(QWidget):
    practice_requested = Signal()

    def __init__(self, store: Store, commands: Commands) -> None:
        super().__init__()
        self._store = store
        self.back, self.question = push_button(), push_button("link")
        self.next, self.practice = push_button("next"), push_button("next")
        self.further = push_button()
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 0, 16, 8)
        row.setSpacing(2)
        row.addWidget(self.back)
        row.addStretch()
        for button in (self.question, self.further, self.next, self.practice):
            row.addWidget(button)
        self.back.clicked.connect(commands.back.trigger)
        self.next.clicked.connect(commands.next.trigger)
        self.further.clicked.connect(commands.next.trigger)
        self.practice.clicked.connect(self.practice_requested)

    def refresh(self) -> None:
        view = self._store.view
        step, following = STEPS[view.step], neighbour(view.step, 1)
        studying = not (view.presenting or self._store.activity)
        to_practice = studying and (step is LECTURE[-1] or not following)
        self.back.setText("‹  " + tr("Back"))
        self.back.setEnabled(neighbour(view.step, -1) is not None)
        self.question.setText(tr("Question"))
        self.question.setVisible(studying and step is CHAPTERS[step.chapter][-1])
        self.practice.setText(tr("Next: practice") + "  ›")
        self.practice.setVisible(to_practice)
        self.further.setText(tr("Further reading"))
        self.further.setVisible(to_practice and following is not None)
        self.next.setVisible(not to_practice and following is not None)
        if following:
            self.next.setText(tr("Next: {title}", title=tr(following.title)) + "  ›")
