"""Bringing points in: from the file dialog, by a drop, or from the clipboard."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, QTimer, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from svmgui.document.document import Document
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.files.table.grid import Workbook
from svmgui.text.language import tr
from svmgui.ui import progress
from svmgui.ui.files.document_file import DocumentFile
from svmgui.ui.files.reading import with_progress
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import tell

if TYPE_CHECKING:
    from svmgui.files.table.proposal import Proposal
    from svmgui.ui.window import Window

_ENDINGS = (
    "*.svmlab *.csv *.tsv *.tab *.txt *.dat *.data *.xlsx *.xls *.ods *.arff *.mat *.libsvm *.svm "
    "*.json"
)
_NOTES_SHOWN = 8


class Opener(QObject):
    used = Signal(Path)

    def __init__(self, window: "Window", saver: Saver, document_file: DocumentFile) -> None:
        super().__init__(window)
        self._window, self._saver, self._document_file = window, saver, document_file
        window.canvas.setAcceptDrops(False)  # or it would keep a drop from the window
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def begin_afresh(self) -> None:
        self._document_file.before_discarding(
            lambda: self.show(Opened(Document(), {"equal_axes": True}))
        )

    def ask(self) -> None:
        kinds = f"{tr('Scenes, tables and models')} ({_ENDINGS});;{tr('All files')} (*)"
        dialog = self._saver.dialog(tr("Open"), kinds, self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.open()

    def open(self, path: Path) -> None:
        from svmgui.files import opening

        if self._take(path.name, lambda: opening.read(path), saved=True):
            self._saver.folder = path.parent
            self.used.emit(path)

    def paste(self) -> None:
        self._receive(*_contents(QApplication.clipboard().mimeData()))

    def preview(self, book: Workbook, name: str, then: Callable[[Opened], Opened]) -> None:
        """For a table on the command line, where `then` sets the margin and the kernel."""
        from svmgui.files.table import proposal

        with suppress(progress.Cancelled):
            first = with_progress(self._window, name, lambda: proposal.first(book))
            self._offer(first, name, then, saved=True)

    def show(self, opened: Opened, saved: bool = True) -> None:
        """Put it in place of what is there, without asking."""
        store, view_settings = self._window.store, {"concealed": False, **opened.view_settings}
        store.update_view(locked=False)
        store.load(opened.document)
        store.update_view(**view_settings)
        store.update_view(**view_settings)  # a change of step has cleared what belongs to the step
        self.arrive(opened, saved)

    def arrive(self, opened: Opened, saved: bool = True) -> None:
        """What remains to be done once the store has the document."""
        if opened.frame:
            self._window.canvas.frame(*opened.frame)
        self._document_file.belong_to(opened.path, saved)
        if notes := opened.notes:
            headline = tr("Points read: {n}", n=len(opened.document))
            more = len(notes) > _NOTES_SHOWN
            text = "\n".join([*notes[:_NOTES_SHOWN], *["…"] * more])
            tell(self._window, headline, text, "\n".join(notes) if more else "", warn=False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # entering and moving are of this class too
            return False
        paths, text = _contents(event.mimeData())
        event.setAccepted(bool(paths or text))
        if event.type() == QEvent.Type.Drop and event.isAccepted():  # let the source go first
            QTimer.singleShot(0, self, lambda: self._receive(paths, text))
        return True

    def _receive(self, paths: list[Path], text: str) -> None:
        from svmgui.files import opening

        if len(paths) > 1:
            tell(self._window, tr("One file at a time"), "\n".join(p.name for p in paths[:10]))
        elif paths:
            self.open(paths[0])
        else:
            self._take(tr("the pasted text"), lambda: opening.read_text(text), saved=False)

    def _take(self, name: str, read: Callable[[], Opened | Workbook], saved: bool) -> bool:
        """Nothing is asked and nothing changes until the new points are known to be good."""
        from svmgui.files.table import proposal

        def task() -> "Opened | Proposal":
            found = read()
            return proposal.first(found) if isinstance(found, Workbook) else found.for_window()

        try:
            found = with_progress(self._window, name, task)
        except progress.Cancelled:
            return False
        except FileError as error:
            tell(self._window, tr("Could not read {name}", name=name), str(error))
            return False
        if isinstance(found, Opened):
            self._document_file.before_discarding(lambda: self.show(found, saved))
        else:
            self._offer(found, name, self._with_current_settings, saved)
        return True

    def _offer(
        self, first: "Proposal", name: str, then: Callable[[Opened], Opened], saved: bool
    ) -> None:
        from svmgui.ui.files.preview import Preview

        def accept(opened: Opened) -> None:
            self._document_file.before_discarding(lambda: self.show(then(opened), saved))

        dialog = Preview(self._window, first, name)
        dialog.chosen.connect(accept)
        dialog.open()

    def _with_current_settings(self, opened: Opened) -> Opened:
        """A table has only points, so the margin and the kernel stay as the user has them."""
        now = self._window.store.document
        return replace(opened, document=replace(opened.document, C=now.C, kernel=now.kernel))


def _contents(mime: QMimeData | None) -> tuple[list[Path], str]:
    """Files on this computer, and text. An address on the web is neither."""
    if mime is None:
        return [], ""
    paths = [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]
    return paths, "" if mime.hasUrls() else mime.text()
