"""The instructor's menu. What it needs is imported on first use, to keep start-up quick."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.canvas.plot_view import PlotView
from svmgui.ui.classroom.talk import Talk
from svmgui.ui.commands import Commands
from svmgui.ui.files.saver import Saver
from svmgui.ui.lecture.controller import Lectures


class Classroom(QObject):
    def __init__(
        self,
        parent: QWidget,
        store: Store,
        commands: Commands,
        canvas: PlotView,
        saver: Saver,
        lectures: Lectures,
        talk: Talk,
    ) -> None:
        super().__init__(parent)
        self._parent, self._store, self._canvas, self._saver = parent, store, canvas, saver
        add = commands.add
        self.handout = add(tr_noop("Handout as PDF…"), self._save_handout, "Ctrl+P")
        self.menu = commands.menu(
            tr_noop("&Teach"),
            *lectures.menu_items,
            None,
            add(tr_noop("Problem sheet as PDF…"), self._save_sheet),
            self.handout,
            None,
            commands.present,
            commands.conceal,
            commands.menu(tr_noop("During a talk"), *talk.actions),
        )

    def handout_pdf(self, lecture: bool = True) -> bytes:
        from svmgui.ui.classroom import printing

        return printing.handout_pdf(self._parent, self._store, self._canvas, lecture)

    def _save_sheet(self) -> None:
        from svmgui.ui.classroom.sheet_dialog import SheetDialog

        SheetDialog(self._parent, self._store, self._saver).open()

    def _save_handout(self) -> None:
        self._saver.export("handout.pdf", self.handout_pdf)
