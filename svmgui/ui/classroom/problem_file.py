"""Keeps the open problem in an autosave file, so that it outlives the window."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from svmgui.files.errors import FileError
from svmgui.files.practice import decode_problem, encode_problem, is_newer
from svmgui.state.autosave import Autosave
from svmgui.text.language import tr
from svmgui.ui.classroom.practice import Practice
from svmgui.ui.files.recovery import DELAY_MS
from svmgui.ui.message_boxes import show_message


class ProblemFile(QObject):
    def __init__(self, parent: QWidget, practice: Practice, autosave: Autosave) -> None:
        super().__init__(parent)
        self._parent, self._practice, self._autosave = parent, practice, autosave
        self._warned = False
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write)
        practice.changed.connect(self._schedule)

    def restore(self) -> bool:
        """Give practice the problem in the file. True if it was on screen when last written."""
        path, content = self._autosave.scene, b""
        try:
            self._practice.state, on_screen = decode_problem(content := path.read_bytes())
        except (FileError, OSError) as error:
            kept = path if is_newer(content) else self._autosave.set_aside()
            self._autosave.release()
            self._autosave = Autosave.new(path.parent, path.suffix[1:])
            text = f"{error}\n{tr('It is kept as {path}.', path=kept)}"
            show_message(self._parent, tr("Could not bring back your open problem"), text)
            return False
        return on_screen

    def close(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._write()
        self._autosave.release()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        state = self._practice.state
        if state is None or state.solved:
            self._autosave.discard()
            return
        try:
            self._autosave.write(encode_problem(state, self._practice.active))
        except FileError as error:
            if not self._warned:
                show_message(self._parent, tr("Autosave is not working"), str(error))
            self._warned = True
