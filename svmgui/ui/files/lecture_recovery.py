"""Autosaving the lecture, and recovering it."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from svmgui.files.lecture.document import ENDING, Lecture
from svmgui.state.autosave import Autosave
from svmgui.text.language import tr_noop
from svmgui.ui.commands import Commands
from svmgui.ui.files.lecture_file import LectureFile
from svmgui.ui.files.recovery import Recovery
from svmgui.ui.status import StatusBar


class LectureRecovery(Recovery):
    ending = ENDING
    command = tr_noop("Recover an unsaved lecture")
    restored = tr_noop("Your unsaved lecture is back")

    def __init__(
        self, parent: QWidget, commands: Commands, status: StatusBar, file: LectureFile
    ) -> None:
        super().__init__(parent, commands, status, file)
        self._lecture_file = file
        self._written: object = None

    def _restore(self, path: Path) -> None:
        from svmgui.files import opening

        lecture = opening.read_any(path)
        assert isinstance(lecture, Lecture)  # by its ending
        self._lecture_file.load(replace(lecture, path=None))

    def _write_to(self, autosave: Autosave) -> None:
        file = self._lecture_file
        if not file.modified:
            self._discard()
        elif (state := (file.lecture, file.origin)) != self._written:
            autosave.write(file.content(), file.origin)
            self._written = state

    def _discard(self) -> None:
        self._written = None
        super()._discard()
