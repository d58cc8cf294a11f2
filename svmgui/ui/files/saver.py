"""File dialogs, and writing a file with a report of success or failure."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from svmgui.files import atomic
from svmgui.files.errors import FileError
from svmgui.text.language import tr
from svmgui.ui.message_boxes import show_message
from svmgui.ui.progress import Cancelled
from svmgui.ui.status import StatusBar


class Saver:
    def __init__(self, parent: QWidget, status: StatusBar) -> None:
        self._parent, self._status = parent, status
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self.folder = Path(QStandardPaths.writableLocation(documents))  # for the next dialog

    def export(self, name: str, content: Callable[[], bytes]) -> None:
        """Ask for a path, suggesting `name`, and write the content there."""
        self.choose(tr("Export"), name, lambda path: self.write(path, content))

    def choose(self, title: str, name: str, chosen: Callable[[Path], object]) -> None:
        suffix = Path(name).suffix
        dialog = self.dialog(title, f"{suffix[1:].upper()} (*{suffix})", chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        dialog.open()

    def dialog(self, title: str, filters: str, chosen: Callable[[Path], object]) -> QFileDialog:
        dialog = QFileDialog(self._parent, title, str(self.folder), filters)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(  # deferred, so that it closes before a progress dialog opens
            lambda name: QTimer.singleShot(0, self._parent, partial(chosen, Path(name)))
        )
        return dialog

    def write(self, path: Path, content: Callable[[], bytes]) -> bool:
        try:
            atomic.write(path, content())
        except FileError as error:
            show_message(self._parent, tr("Could not write {path}", path=path), str(error))
            return False
        except Cancelled:
            self.report_cancelled()
            return False
        self.folder = path.parent
        self._status.notify(tr("Saved {path}", path=path))
        return True

    def report_cancelled(self) -> None:
        self._status.notify(tr("Cancelled. Nothing was exported."))
