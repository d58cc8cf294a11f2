"""How far the student has come through the lessons."""

from PySide6.QtCore import QObject, Signal

from svmgui.lesson.step import Chapter
from svmgui.state.store import Store


class CourseRecord(QObject):
    changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._store = store
        self.step = store.view.step  # the last one shown with the student's own points
        self.visited = {self.step}
        self.answered: set[str] = set()  # the names of the chapters whose question was got right
        store.changed.connect(self._follow)

    def mark_answered(self, chapter: Chapter) -> None:
        self.answered.add(chapter.name)
        self.changed.emit()

    def _follow(self) -> None:
        if (step := self._store.own_scene.view.step) != self.step:
            self.step = step
            self.visited.add(step)
            self.changed.emit()
