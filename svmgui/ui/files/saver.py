"""Asking where a file goes, and saying how it went."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QMainWindow

from svmgui.files import atomic
from svmgui.files.errors import FileError
from svmgui.text.language import tr
from svmgui.ui.message_boxes import tell
from svmgui.ui.progress import Cancelled

NOTICE_MS = 4000


class Saver:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self.folder = Path.cwd()  # where the next dialog starts

    def ask(self, name: str, content: Callable[[], bytes]) -> None:
        """Offer `name`, and export the content wherever the student chooses."""
        self.choose(tr("Export"), name, lambda path: self.write(path, content))

    def choose(self, title: str, name: str, chosen: Callable[[Path], object]) -> None:
        suffix = Path(name).suffix
        dialog = self.dialog(title, f"{suffix[1:].upper()} (*{suffix})", chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        dialog.open()

    def dialog(self, title: str, kinds: str, chosen: Callable[[Path], object]) -> QFileDialog:
        dialog = QFileDialog(self._window, title, str(self.folder), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(  # deferred, so that it closes before a progress dialog opens
            lambda name: QTimer.singleShot(0, self._window, partial(chosen, Path(name)))
        )
        return dialog

    def write(self, path: Path, content: Callable[[], bytes]) -> bool:
        try:
            atomic.write(path, content())
        except FileError as error:
            tell(self._window, tr("Could not write {path}", path=path), str(error))
            return False
        except Cancelled:
            self.say_cancelled()
            return False
        self.folder = path.parent
        self._window.statusBar().showMessage(tr("Saved {path}", path=path), NOTICE_MS)
        return True

    def say_cancelled(self) -> None:
        self._window.statusBar().showMessage(tr("Cancelled. Nothing was exported."), NOTICE_MS)
