"""The contents page: every step by chapter, with a tick for those visited."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from svmgui.lesson.course import CHAPTERS, FURTHER_READING, LECTURE, STEPS
from svmgui.lesson.step import Chapter
from svmgui.state.course_record import CourseRecord
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.widgets import plain_label, push_button

_COLUMNS = 3
_HALVES = (
    (tr_noop("The lecture: {k} of {n} steps visited"), LECTURE),
    (tr_noop("Further reading: {k} of {n} steps visited"), FURTHER_READING),
)


class Contents(QWidget):
    def __init__(self, store: Store, record: CourseRecord) -> None:
        super().__init__()
        self._store, self._record = store, record
        self.setObjectName("contents")
        self.counts = [plain_label("count") for _ in _HALVES]
        self.chapters: dict[Chapter, QLabel] = {}
        self.steps: dict[str, QPushButton] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for count, (_, steps) in zip(self.counts, _HALVES, strict=True):
            grid.addWidget(count, grid.rowCount(), 0, 1, _COLUMNS)
            for chapter in dict.fromkeys(step.chapter for step in steps):
                self._add_chapter(grid, chapter)

    def refresh(self) -> None:
        visited = self._record.visited
        for count, (text, steps) in zip(self.counts, _HALVES, strict=True):
            count.setText(tr(text, k=sum(step.id in visited for step in steps), n=len(steps)))
        for chapter, label in self.chapters.items():
            done = tr("{chapter}  ·  question answered", chapter=tr(chapter))
            label.setText(done if chapter.name in self._record.answered else tr(chapter))
        for step, button in self.steps.items():
            title, seen = tr(STEPS[step].title), step in visited
            button.setText(f"{'✓' if seen else '○'} {title}")
            button.setAccessibleName(tr("{title}, visited", title=title) if seen else title)
            button.setChecked(step == self._store.view.step)

    def _add_chapter(self, grid: QGridLayout, chapter: Chapter) -> None:
        top = grid.rowCount()
        self.chapters[chapter] = plain_label("heading")
        grid.addWidget(self.chapters[chapter], top, 0, 1, _COLUMNS)
        for k, step in enumerate(CHAPTERS[chapter]):
            button = self.steps[step.id] = push_button()
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._go, step.id))
            grid.addWidget(button, top + 1 + k // _COLUMNS, k % _COLUMNS)

    def _go(self, step: str, checked: bool = False) -> None:
        self._store.update_view(step=step)
