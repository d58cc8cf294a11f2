"""The Classroom menu. What its commands need is imported on first use, to keep start-up quick."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from svmgui.text.language import tr_noop
from svmgui.ui.classroom.presenter import Presenter

if TYPE_CHECKING:
    from svmgui.ui.classroom.practice import Practice
    from svmgui.ui.window import Window

_LEVELS = {
    1: tr_noop("Practice level 1: two support vectors"),
    2: tr_noop("Practice level 2: three or more points on the margin"),
    3: tr_noop("Practice level 3: soft margin or quadratic kernel"),
}


def handout_pdf(window: "Window") -> bytes:
    from svmgui.ui.classroom.printing import handout_of

    return handout_of(window)


class Classroom(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        add, presenter = window.commands.add, Presenter(window)
        handout = add(tr_noop("Handout as PDF…"), self._save_handout, "Ctrl+P")
        window.files.export.addAction(handout)
        self.menu: QMenu = window.commands.menu(
            tr_noop("&Classroom"),
            *(add(text, partial(self._practise, n), f"Ctrl+{n}") for n, text in _LEVELS.items()),
            None,
            add(tr_noop("Problem sheet as PDF…"), self._save_sheet),
            handout,
            None,
            presenter.present,
            presenter.conceal,
        )

    @cached_property
    def practice(self) -> "Practice":
        from svmgui.ui.classroom.practice import Practice

        return Practice(self._window)

    def _practise(self, level: int) -> None:
        self.practice.begin(level)

    def _save_sheet(self) -> None:
        from svmgui.ui.classroom.printing import SheetDialog

        SheetDialog(self._window).open()

    def _save_handout(self) -> None:
        self._window.files.saver.ask("handout.pdf", partial(handout_pdf, self._window))
