"""Asking where an export goes, and saying how it went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMainWindow

from svmgui.core.language import tr
from svmgui.files import atomic
from svmgui.ui.messages import tell

NOTICE_MS = 4000


class Saver:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._folder = Path.cwd()

    def ask(self, name: str, content: Callable[[], bytes]) -> None:
        """Offer `name`, and write the content wherever the student chooses."""
        suffix = Path(name).suffix
        dialog = QFileDialog(self._window, tr("Export"), str(self._folder))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(f"{suffix[1:].upper()} (*{suffix})")
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda chosen: self._write(Path(chosen), content()))
        dialog.open()

    def _write(self, path: Path, content: bytes) -> None:
        try:
            atomic.write(path, content)
        except OSError as error:
            tell(
                self._window, tr("Could not write {path}", path=path), error.strerror or str(error)
            )
        else:
            self._folder = path.parent
            self._window.statusBar().showMessage(tr("Saved {path}", path=path), NOTICE_MS)
