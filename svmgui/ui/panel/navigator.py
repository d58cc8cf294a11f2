"""Where in the lecture we are: its chapters, and the steps of this one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from svmgui.examples.catalogue import EXAMPLES
from svmgui.lesson.course import STEPS
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui.widgets import plain_label


class StepNavigator(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.setObjectName("pipeline")
        self.chapters: dict[str, QToolButton] = {}
        self.dots: dict[str, QToolButton] = {}
        top, bottom = QHBoxLayout(), QHBoxLayout()
        top.setSpacing(0)
        bottom.setSpacing(2)
        for number, step in enumerate(STEPS.values()):
            if step.chapter not in self.chapters:
                if self.chapters:
                    arrow = plain_label("muted", "›")
                    top.addWidget(arrow, 1, Qt.AlignmentFlag.AlignCenter)
                self.chapters[step.chapter] = self._button(step.id)
                top.addWidget(self.chapters[step.chapter])
            dot = self.dots[step.id] = self._button(step.id)
            dot.setObjectName("dot")
            dot.setText(str(number))
            bottom.addWidget(dot)
        self._title = plain_label("muted")
        self.example = QToolButton()
        self.example.setObjectName("link")
        self.example.clicked.connect(self._load_example)
        bottom.addSpacing(4)
        bottom.addWidget(self._title, 1)
        bottom.addWidget(self.example)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 8, 14, 0)
        column.setSpacing(4)
        column.addLayout(top)
        column.addLayout(bottom)

    def refresh(self) -> None:
        here = STEPS[self._store.view.step]
        for chapter, button in self.chapters.items():
            button.setText(tr(chapter))
            button.setChecked(chapter == here.chapter)
        for step in STEPS.values():
            dot = self.dots[step.id]
            dot.setVisible(step.chapter == here.chapter)
            dot.setChecked(step is here)
            dot.setToolTip(tr(step.title))
            dot.setAccessibleName(tr(step.title))
        self._title.setText(tr(here.title))
        self.example.setText(tr("Load this step's example"))
        self.example.setToolTip(EXAMPLES[here.example].title())

    def _button(self, step: str) -> QToolButton:
        button = QToolButton()
        button.setCheckable(True)
        button.clicked.connect(partial(self._go, step))
        return button

    def _go(self, step: str, checked: bool = False) -> None:
        self._store.update_view(step=step)
        self.refresh()

    def _load_example(self) -> None:
        self._store.load_example(EXAMPLES[STEPS[self._store.view.step].example].document())
