"""The File menu."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from svmgui.text.language import tr_noop
from svmgui.ui.files.document_file import DocumentFile
from svmgui.ui.files.export_menu import export_menu
from svmgui.ui.files.opener import Opener
from svmgui.ui.files.recent import Recent
from svmgui.ui.files.recovery import Recovery
from svmgui.ui.files.saver import Saver

if TYPE_CHECKING:
    from svmgui.ui.window import Window


class Files(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        add = window.commands.add
        self.saver = Saver(window)
        self.document_file = DocumentFile(window, self.saver)
        self.opener = Opener(window, self.saver, self.document_file)
        self.recovery = Recovery(window, self.document_file, self.opener)
        self.recent = Recent(window.commands.menu(tr_noop("Open recent")), self.opener.open)
        self.document_file.used.connect(self.recent.add)
        self.opener.used.connect(self.recent.add)
        self.export = export_menu(window, self.saver)
        self.menu = window.commands.menu(
            tr_noop("&File"),
            add(tr_noop("New"), self.opener.begin_afresh, "Ctrl+N"),
            add(tr_noop("Open…"), self.opener.ask, "Ctrl+O"),
            self.recent.menu,
            add(tr_noop("Paste a table"), self.opener.paste, "Ctrl+V"),
            self.recovery.action,
            None,
            add(tr_noop("Save"), self.document_file.save, "Ctrl+S"),
            add(tr_noop("Save as…"), self.document_file.save_as, "Ctrl+Shift+S"),
            self.export,
            None,
            add(tr_noop("Quit"), window.close, "Ctrl+Q"),
        )
        self.menu.aboutToShow.connect(self.recovery.offer)

    def keep_in(self, folder: Path) -> None:
        """Turn on what outlasts the window: autosave, recent files and the prompt on closing."""
        self.recent.keep_in(folder / "recent.ini")
        self.recovery.keep_in(folder / "autosave")
        self.document_file.guard_the_window()
