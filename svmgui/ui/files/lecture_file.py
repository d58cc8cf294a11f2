"""The open lecture: its scenes, the selected one, its undo history and its file."""

from collections import deque
from dataclasses import dataclass, field, replace

from PySide6.QtWidgets import QWidget

from svmgui.files.lecture.document import ENDING, Lecture, LectureScene
from svmgui.state.history import UNDO_DEPTH
from svmgui.state.origin import Origin
from svmgui.text.language import tr
from svmgui.ui.files.own_file import OwnFile, Then
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import offer_to_save


@dataclass(frozen=True)
class _State:
    lecture: Lecture = field(default_factory=Lecture)
    index: int = 0  # of the selected scene


class LectureFile(OwnFile):
    def __init__(self, parent: QWidget, saver: Saver) -> None:
        super().__init__(parent, saver, f"lecture.{ENDING}")
        self.is_open = False
        self._state = _State()
        self._saved: Lecture | None = self.lecture
        self._origin: Origin | None = None
        self._undo: deque[_State] = deque(maxlen=UNDO_DEPTH)
        self._redo: deque[_State] = deque()
        self._typing: object = None

    @property
    def lecture(self) -> Lecture:
        return self._state.lecture

    @property
    def index(self) -> int:
        return self._state.index

    @property
    def selected(self) -> LectureScene | None:
        return self.lecture.scenes[self.index] if len(self.lecture) else None

    @property
    def origin(self) -> Origin | None:
        return self._origin

    @property
    def modified(self) -> bool:
        return self.lecture != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def content(self) -> bytes:
        from svmgui.files.lecture import format

        return format.encode(self.lecture)

    def load(self, lecture: Lecture | None) -> None:
        """Replace the lecture without asking, or close it."""
        self.is_open, self._typing = lecture is not None, None
        self._state = _State() if lecture is None else _State(lecture)
        self._undo.clear()
        self._redo.clear()
        self.set_path(self.lecture.path)

    def select(self, index: int) -> None:
        self._state, self._typing = replace(self._state, index=index), None
        self.changed.emit()

    def edit(self, lecture: Lecture, index: int, typing: object = None) -> None:
        """Edits in a row with the same `typing` are one undo."""
        if lecture != self.lecture and (typing is None or typing != self._typing):
            self._undo.append(self._state)
            self._redo.clear()
            self._typing = typing
        self.is_open, self._state = True, _State(lecture, max(min(index, len(lecture) - 1), 0))
        self.changed.emit()

    def undo(self) -> None:
        self._undo_or_redo(self._undo, self._redo)

    def redo(self) -> None:
        self._undo_or_redo(self._redo, self._undo)

    def before_discarding(self, then: Then) -> None:
        if self.modified:
            question = tr("Save the lecture first? Otherwise its changes will be lost.")
            offer_to_save(self._parent, question, lambda: self.save_own(then), then)
        else:
            then()

    def _undo_or_redo(self, source: deque[_State], destination: deque[_State]) -> None:
        if source:
            destination.append(self._state)
            self._state, self._typing = source.pop(), None
            self.changed.emit()

    def _set_origin(self, origin: Origin | None, saved: bool) -> None:
        self._origin, self._saved = origin, self.lecture if saved else None
        self.changed.emit()
