"""The File menu."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.activity_host import OwnRange
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.commands import Commands
from svmgui.ui.files.document_file import DocumentFile
from svmgui.ui.files.export_menu import export_menu
from svmgui.ui.files.lecture_file import LectureFile
from svmgui.ui.files.lecture_recovery import LectureRecovery
from svmgui.ui.files.opener import Opener
from svmgui.ui.files.predicting import Predicting
from svmgui.ui.files.recent import RecentFiles
from svmgui.ui.files.recovery import SceneRecovery
from svmgui.ui.files.saver import Saver
from svmgui.ui.status import StatusBar


class FileActions(QObject):
    def __init__(
        self,
        parent: QWidget,
        store: Store,
        commands: Commands,
        canvas: Canvas,
        status: StatusBar,
        own_range: OwnRange,
    ) -> None:
        super().__init__(parent)
        add = commands.add
        self.saver = Saver(parent, status)
        self.lecture_file = lecture = LectureFile(parent, self.saver)
        self.document_file = DocumentFile(parent, store, self.saver, own_range.corners, lecture)
        self.opener = Opener(parent, store, self.saver, self.document_file, lecture, canvas.frame)
        self.recovery = SceneRecovery(
            parent, store, commands, status, self.document_file, self.opener
        )
        self.lecture_recovery = LectureRecovery(parent, commands, status, lecture)
        self.recent = RecentFiles(commands.menu(tr_noop("Open recent")), self.opener.open)
        self.document_file.used.connect(self.recent.add)
        lecture.used.connect(self.recent.add)
        self.opener.used.connect(self.recent.add)
        self.export = export_menu(parent, store, commands, canvas, self.saver, status)
        self.predicting = Predicting(parent, store, commands, self.saver)
        leave = add(tr_noop("Quit"), parent.close, "Ctrl+Q")
        leave.setMenuRole(leave.MenuRole.QuitRole)
        self.menu = commands.menu(
            tr_noop("&File"),
            add(tr_noop("New"), self.opener.new, "Ctrl+N"),
            add(tr_noop("New exercise…"), self.opener.new_exercise, "Ctrl+Shift+N"),
            add(tr_noop("Open…"), self.opener.browse, "Ctrl+O"),
            self.recent.menu,
            add(tr_noop("Paste a table"), self.opener.paste, "Ctrl+V"),
            self.recovery.action,
            self.lecture_recovery.action,
            None,
            add(tr_noop("Save"), self.document_file.save, "Ctrl+S"),
            add(tr_noop("Save as…"), self.document_file.save_as, "Ctrl+Shift+S"),
            self.export,
            self.predicting.menu,
            None,
            leave,
        )
        self.menu.aboutToShow.connect(self.recovery.update_action)
        self.menu.aboutToShow.connect(self.lecture_recovery.update_action)

    def persist_in(self, folder: Path) -> None:
        """Keep autosaves and recent files in `folder`, and ask about unsaved work on closing."""
        self.recent.persist_in(folder / "recent.ini")
        self.recovery.persist_in(folder / "autosave")
        self.lecture_recovery.persist_in(folder / "autosave")
        self.document_file.asks_on_close = True
