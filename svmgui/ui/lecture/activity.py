"""Showing the lecture's selected scene in place of the user's own work."""

from PySide6.QtCore import QObject

from svmgui.files.lecture.document import LectureScene
from svmgui.state.activity import Activity
from svmgui.state.store import Store
from svmgui.ui.canvas.plot_view import PlotView
from svmgui.ui.files.lecture_file import LectureFile
from svmgui.view.view import View


class LectureActivity(QObject, Activity):
    """Whatever is changed on screen is temporary: only an edit of the lecture reaches its file."""

    takes_examples = True
    is_lecture = True

    def __init__(self, store: Store, canvas: PlotView, file: LectureFile) -> None:
        super().__init__(store)
        self._store, self._canvas, self._file = store, canvas, file
        self.shown: LectureScene | None = None
        self._own_view: View | None = None  # whose notation and fractions come back on leaving
        file.changed.connect(self._follow)
        store.restored.connect(self._restore_preferences)

    @property
    def active(self) -> bool:
        return self._store.activity is self

    def show(self, index: int | None = None) -> None:
        """Show that scene, or the selected one, as the lecture has it."""
        store, file = self._store, self._file
        if not len(file.lecture):
            return
        self.shown = scene = file.lecture.scenes[file.index if index is None else index]
        self._own_view = self._own_view or store.view
        if index is not None:
            file.select(index)
        store.enter(self, scene.opened.document, scene.view)
        store.update_view(notation=scene.view.notation, fractions=scene.view.fractions)
        if scene.opened.frame:
            self._canvas.frame(*scene.opened.frame)

    def leave(self) -> None:
        if self.active:
            self._store.leave()

    def _follow(self) -> None:
        """A change of title or of order leaves what is on screen alone."""
        selected = self._file.selected
        if not selected:
            self.leave()
        elif self.active and self.shown and selected.opened is not self.shown.opened:
            self.show()

    def _restore_preferences(self) -> None:
        own, self._own_view = self._own_view, None
        if own:
            self._store.update_view(notation=own.notation, fractions=own.fractions)
