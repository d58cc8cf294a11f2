"""Where we are: the lecture's chapters, then the further reading, and this chapter's steps."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from svmgui.examples.catalogue import EXAMPLES
from svmgui.lesson.course import CHAPTERS, FURTHER_READING, STEPS
from svmgui.lesson.step import Chapter
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui.widgets import plain_label

_PADDING = 8


class StepNavigator(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.setObjectName("pipeline")
        self.chapters: dict[Chapter, QToolButton] = {}
        self.dots: dict[str, QToolButton] = {}
        top, bottom = QHBoxLayout(), QHBoxLayout()
        top.setSpacing(0)
        bottom.setSpacing(2)
        for chapter, steps in CHAPTERS.items():
            if steps[0] is FURTHER_READING[0]:
                top.addWidget(plain_label("divider"), 0, Qt.AlignmentFlag.AlignVCenter)
            elif self.chapters and not chapter.further:
                top.addWidget(plain_label("muted", "›"))
            button = self.chapters[chapter] = self._button(steps[0].id)
            button.setObjectName("further" if chapter.further else "")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            top.addWidget(button)
        self._top = top
        for number, step in enumerate(STEPS.values()):
            dot = self.dots[step.id] = self._button(step.id)
            dot.setObjectName("dot")
            dot.setText(str(number))
            bottom.addWidget(dot)
        self.further = plain_label("further")
        self.further.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.example, self.contents = QToolButton(), QToolButton()
        self.example.clicked.connect(self._load_example)
        self.contents.setCheckable(True)
        bottom.addSpacing(6)
        bottom.addWidget(self.further, 1)
        for link in (self.example, self.contents):
            link.setObjectName("link")
            bottom.addWidget(link)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 10, 0)
        column.setSpacing(4)
        column.addLayout(top)
        column.addLayout(bottom)

    def refresh(self) -> None:
        here = STEPS[self._store.view.step]
        for chapter, button in self.chapters.items():
            button.setText(tr(chapter))
            button.setChecked(chapter == here.chapter)
            button.setToolTip(tr("Further reading") if chapter.further else "")
            # Qt would pad each word more than the row has room for.
            words = button.fontMetrics().horizontalAdvance(button.text())
            self._top.setStretchFactor(button, words + _PADDING)
        for step in STEPS.values():
            dot = self.dots[step.id]
            dot.setVisible(step.chapter == here.chapter)
            dot.setChecked(step is here)
            dot.setToolTip(tr(step.title))
            dot.setAccessibleName(tr(step.title))
        self.further.setText(tr("Further reading") if here.chapter.further else "")
        self.contents.setText(tr("Contents"))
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
