"""The Practice menu. What its commands need is imported on first use, to keep start-up quick."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from svmgui.state.autosave import Autosave
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.canvas.plot_view import PlotView
from svmgui.ui.commands import Commands
from svmgui.ui.status import StatusBar

if TYPE_CHECKING:
    from svmgui.ui.classroom.practice import Practice
    from svmgui.ui.classroom.problem_file import ProblemFile

_LEVELS = {
    1: tr_noop("Level 1: two support vectors"),
    2: tr_noop("Level 2: three or more points on the margin"),
    3: tr_noop("Level 3: soft margin or quadratic kernel"),
}
_ENDING = "problem"


class StudentMenu(QObject):
    def __init__(
        self, parent: QWidget, store: Store, commands: Commands, canvas: PlotView, status: StatusBar
    ) -> None:
        super().__init__(parent)
        self._parent, self._store, self._canvas, self._status = parent, store, canvas, status
        self._home: Path | None = None
        self._left_open: Autosave | None = None
        self._file: ProblemFile | None = None
        add = commands.add
        self.resume = add(
            tr_noop("Back to the problem"),
            lambda: self.practice.resume(),
            "Ctrl+B",
            enabled=lambda _: "practice" in vars(self) and self.practice.can_resume,
        )
        self.needed = add(
            tr_noop("What I need next"), lambda: self.practice.begin_needed(), "Ctrl+4"
        )
        self.menu = commands.menu(
            tr_noop("&Practice"),
            add(
                tr_noop("Let me try these points"),
                lambda: self.practice.begin_own(),
                "Ctrl+T",
                enabled=lambda _: not store.activity,
            ),
            None,
            *(add(text, partial(self._begin, n), f"Ctrl+{n}") for n, text in _LEVELS.items()),
            self.needed,
            None,
            self.resume,
            add(tr_noop("My progress…"), lambda: self.practice.show_progress()),
        )

    @cached_property
    def practice(self) -> "Practice":
        from svmgui.ui.classroom.practice import Practice
        from svmgui.ui.classroom.problem_file import ProblemFile

        home = self._home
        practice = Practice(
            self._parent, self._store, self._canvas, home and home / "progress.json"
        )
        if home:
            autosave = self._left_open or Autosave.new(home / "autosave", _ENDING)
            self._file = ProblemFile(self._parent, practice, autosave)
        return practice

    def persist_in(self, home: Path, resume: bool) -> None:
        """Keep the progress and the open problem there, and take over one that was left open."""
        self._home, self._left_open = home, Autosave.abandoned(home / "autosave", _ENDING)
        if not (self._left_open and (practice := self.practice) and self._file):
            return
        if self._file.restore() and resume:
            practice.resume()
        elif practice.can_resume:
            self.resume.setEnabled(True)
            text = tr("You left a problem open: choose Practice → Back to the problem.")
            self._status.notify(text, seconds=12)

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _begin(self, level: int) -> None:
        self.practice.begin(level)
