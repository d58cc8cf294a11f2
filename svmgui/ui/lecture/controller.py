"""The commands that build, open, save and export a lecture."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from svmgui.files.errors import FileError
from svmgui.files.lecture.document import ENDING, Lecture, LectureScene
from svmgui.lesson.course import STEPS
from svmgui.paths import RESOURCES
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.canvas.plot_view import PlotView
from svmgui.ui.commands import Commands
from svmgui.ui.files.file_menu import FileActions
from svmgui.ui.lecture.activity import LectureActivity
from svmgui.ui.lecture.heading import Heading
from svmgui.ui.message_boxes import show_message

if TYPE_CHECKING:
    from svmgui.ui.lecture.dock import LectureDock

SAMPLE = RESOURCES / "lectures" / f"sample.{ENDING}"


class Lectures(QObject):
    def __init__(
        self, window: QMainWindow, store: Store, c: Commands, canvas: PlotView, files: FileActions
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._canvas, self._saver = window, store, canvas, files.saver
        self.file = file = files.lecture_file
        self.activity = LectureActivity(store, canvas, file)
        self.heading = Heading(store, file)
        self.dock: LectureDock | None = None  # built once there is a lecture

        def command(
            text: str, run: Callable[[], object], enabled: Callable[[], object], keys: str = ""
        ) -> QAction:
            return c.add(text, run, keys, enabled=lambda _: enabled() and not store.in_gesture)

        def has_scenes() -> int:
            return len(file.lecture)

        def can_capture() -> bool:
            return self.activity.active or not store.activity

        def mover(text: str, by: int) -> QAction:
            return command(
                text,
                lambda: self._move(file.index, file.index + by),
                lambda: 0 <= file.index + by < len(file.lecture),
            )

        add = command(tr_noop("Add this scene to the lecture"), self._add, can_capture, "Ctrl+L")
        update = command(
            tr_noop("Update the selected scene"),
            self._update,
            lambda: has_scenes() and can_capture(),
        )
        remove = command(tr_noop("Remove the scene"), self._remove, has_scenes)
        undo = command(tr_noop("Undo in the lecture"), file.undo, lambda: file.can_undo)
        redo = command(tr_noop("Redo in the lecture"), file.redo, lambda: file.can_redo)
        leave = command(
            tr_noop("Back to my own points"), self.activity.leave, lambda: self.activity.active
        )
        duplicate = command(tr_noop("Duplicate the scene"), self._duplicate, has_scenes)
        up, down = mover(tr_noop("Move the scene up"), -1), mover(tr_noop("Move the scene down"), 1)
        self._dock_actions = {
            "add": add, "update": update, "duplicate": duplicate, "remove": remove,
            "up": up, "down": down, "undo": undo, "redo": redo, "leave": leave,
        }  # fmt: skip
        self._open_menu = c.menu(
            tr_noop("Lecture"),
            *(update, duplicate, up, down, remove, None, undo, redo, None),
            command(tr_noop("Save the lecture"), file.save_own, lambda: file.is_open),
            command(tr_noop("Save the lecture as…"), file.save_own_as, lambda: file.is_open),
            command(tr_noop("Slides as PDF…"), self._export, has_scenes),
            None,
            leave,
            command(tr_noop("Close the lecture"), self._close, lambda: file.is_open),
        )
        sample = c.add(
            tr_noop("Open the sample lecture"), lambda: file.before_discarding(self._open_sample)
        )
        self.menu_items: tuple[QAction | QMenu, ...] = (add, self._open_menu, sample)
        files.opener.lecture_read.connect(self.open)
        file.changed.connect(c.show_states)
        file.changed.connect(self._sync)
        store.changed.connect(self._sync)
        self._sync()

    def open(self, lecture: Lecture) -> None:
        """Replace the lecture without asking, and show its first scene."""
        self.file.load(lecture)
        self.activity.show()

    def slides_pdf(self, lecture: Lecture) -> bytes:
        from svmgui.ui.lecture import drawing

        return drawing.slides_pdf(self._window, lecture, self._store.view.language)

    def _open_sample(self) -> None:
        """It belongs to no file, so Save asks for a name."""
        from svmgui.files.lecture import format

        sample = format.decode(SAMPLE.read_text(encoding="utf-8"))
        self.open(sample.with_view(notation=self._store.view.notation))

    def _close(self) -> None:
        self.file.before_discarding(partial(self.file.load, None))

    def _export(self) -> None:
        name = f"{self.file.path.stem if self.file.path else 'slides'}.pdf"
        self._saver.export(name, partial(self.slides_pdf, self.file.lecture))

    def _on_screen(self) -> LectureScene:
        view, plot = self._store.view, self._canvas.plot
        frame = None if self._canvas.fitted else (plot.low, plot.high)
        return LectureScene.of(tr(STEPS[view.step].title), self._store.document, view, frame)

    def _add(self) -> None:
        index = min(self.file.index + 1, len(self.file.lecture))
        self._edit(lambda lecture: lecture.inserted(index, self._on_screen()), index)

    def _update(self) -> None:
        def updated(lecture: Lecture) -> Lecture:
            old = lecture.scenes[self.file.index]
            new = replace(self._on_screen(), title=old.title, remark=old.remark)
            return lecture.replaced(self.file.index, new)

        self._edit(updated, self.file.index)

    def _duplicate(self) -> None:
        index = self.file.index
        self._edit(lambda lecture: lecture.inserted(index, lecture.scenes[index]), index + 1)

    def _remove(self) -> None:
        self.file.edit(self.file.lecture.removed(self.file.index), self.file.index)

    def _move(self, index: int, to: int) -> None:
        self.file.edit(self.file.lecture.moved(index, to), to)

    def _edit(self, change: Callable[[Lecture], Lecture], index: int) -> None:
        try:
            self.file.edit(change(self.file.lecture), index)
        except FileError as error:
            show_message(self._window, tr("The lecture cannot hold this scene"), str(error))

    def _sync(self) -> None:
        is_open = self.file.is_open
        if is_open and not self.dock:
            from svmgui.ui.lecture.dock import LectureDock

            self.dock = LectureDock(self._store, self.file, self.activity, self._dock_actions)
            self.dock.scenes.moved.connect(self._move)
            self._window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, self.dock)
        if self.dock:
            shown = is_open and not self._store.view.presenting
            if not shown and self.dock.focusWidget() and self.dock.isVisible():
                self._canvas.setFocus()  # or Qt would pass it to a button of the lesson
            self.dock.setVisible(shown)
        self._open_menu.menuAction().setVisible(is_open)
