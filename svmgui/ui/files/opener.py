"""Opening data: from the file dialog, by drag and drop, or from the clipboard."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, QTimer, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from svmgui.document.document import Document
from svmgui.exact_math import Pair
from svmgui.files.errors import FileError
from svmgui.files.lecture.document import Lecture
from svmgui.files.opened import Opened
from svmgui.files.table.grid import Workbook
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui import progress
from svmgui.ui.files.document_file import DocumentFile
from svmgui.ui.files.own_file import OwnFile
from svmgui.ui.files.reading import with_progress
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import show_message, show_notes

if TYPE_CHECKING:
    from svmgui.files.table.proposal import Proposal

_ENDINGS = (
    "*.svmlab *.svmlecture *.csv *.tsv *.tab *.txt *.dat *.data *.xlsx *.xls *.ods *.arff *.mat "
    "*.libsvm *.svm *.json"
)


class Opener(QObject):
    used = Signal(Path)
    lecture_read = Signal(object)  # a `Lecture`, which may replace the open one

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        saver: Saver,
        document_file: DocumentFile,
        lecture_file: OwnFile,
        set_range: Callable[[Pair, Pair], None],
    ) -> None:
        super().__init__(parent)
        self._parent, self._store, self._set_range = parent, store, set_range
        self._saver, self._document_file, self._lecture_file = saver, document_file, lecture_file
        self._unfinished = ["", "", ""]  # the boxes of an exercise that was cancelled

    def new(self) -> None:
        self._document_file.before_discarding(
            lambda: self.show(Opened(Document(), {"equal_axes": True}))
        )

    def new_exercise(self) -> None:
        self._ask_for_exercise(self._unfinished)

    def _ask_for_exercise(self, texts: list[str]) -> None:
        """As with an example, there is no prompt: Undo brings back the work that it replaces."""
        from svmgui.ui.files.exercise_dialog import ExerciseDialog

        def keep(texts: list[str]) -> None:
            self._unfinished = texts

        dialog = ExerciseDialog(self._parent, texts)
        dialog.chosen.connect(self._show_exercise)
        dialog.left.connect(keep)
        dialog.open()

    def _show_exercise(self, opened: Opened) -> None:
        """A step about the student's own line would show a first guess in place of the answer."""
        self.show(opened, saved=False)
        if self._store.scene.student_model:
            self._store.update_view(step="overview")

    def browse(self) -> None:
        filters = f"{tr('Scenes, tables and models')} ({_ENDINGS});;{tr('All files')} (*)"
        dialog = self._saver.dialog(tr("Open"), filters, self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.open()

    def open(self, path: Path) -> None:
        from svmgui.files import opening

        if self._import(path.name, lambda: opening.read_any(path), saved=True):
            self._saver.folder = path.parent
            self.used.emit(path)

    def paste(self) -> None:
        self._open_contents(*_contents(QApplication.clipboard().mimeData()))

    def preview(self, book: Workbook, name: str, then: Callable[[Opened], Opened]) -> None:
        """For a table on the command line, where `then` sets the margin and the kernel."""
        from svmgui.files.table import proposal

        with suppress(progress.Cancelled):
            first = with_progress(self._parent, name, lambda: proposal.first(book))
            self._show_preview(first, name, then, saved=True)

    def show(self, opened: Opened, saved: bool = True) -> None:
        """Replace the current document, without asking."""
        self._store.load(opened.document)
        self._store.update_view(**{"concealed": False, **opened.view_settings})
        self.finish_opening(opened, saved)

    def finish_opening(self, opened: Opened, saved: bool = True) -> None:
        """Once the store has the document: set the range and the path, and show any notes."""
        if opened.frame:
            self._set_range(*opened.frame)
        self._document_file.set_path(opened.path, saved)
        if opened.notes:
            show_notes(self._parent, tr("Points read: {n}", n=len(opened.document)), opened.notes)

    def handle_drop(self, event: QDropEvent) -> None:
        """Accept a drag of files or text as it enters, and open it when it is dropped."""
        paths, text = _contents(event.mimeData())
        event.setAccepted(bool(paths or text))
        if event.type() == QEvent.Type.Drop and event.isAccepted():  # let the source go first
            QTimer.singleShot(0, self, lambda: self._open_contents(paths, text))

    def _open_contents(self, paths: list[Path], text: str) -> None:
        from svmgui.files import opening
        from svmgui.files.exercise.recognition import is_exercise

        if len(paths) > 1:
            show_message(
                self._parent, tr("One file at a time"), "\n".join(p.name for p in paths[:10])
            )
        elif paths:
            self.open(paths[0])
        elif is_exercise(text):
            self._ask_for_exercise(["", "", text])
        else:
            self._import(tr("the pasted text"), lambda: opening.read_text(text), saved=False)

    def _import(
        self,
        name: str,
        read: Callable[[], Opened | Workbook | Lecture],
        saved: bool,
        confirmed: bool = False,
    ) -> bool:
        """Read the data, and only if that succeeds offer to save the work that it replaces.

        After that prompt it is read again, `confirmed`: the answer may have saved to the same file.
        """
        from svmgui.files.table import proposal

        def task() -> "Opened | Proposal | Lecture":
            found = read()
            if isinstance(found, Lecture):
                return found
            return proposal.first(found) if isinstance(found, Workbook) else found.for_window()

        try:
            found = with_progress(self._parent, name, task)
        except progress.Cancelled:
            return False
        except FileError as error:
            show_message(self._parent, tr("Could not read {name}", name=name), str(error))
            return False
        file = self._lecture_file if isinstance(found, Lecture) else self._document_file
        if not isinstance(found, Opened | Lecture):
            self._show_preview(found, name, self._with_current_settings, saved)
        elif file.modified and not confirmed:
            file.before_discarding(partial(self._import, name, read, saved, confirmed=True))
        elif isinstance(found, Lecture):
            self.lecture_read.emit(found)
        else:
            self.show(found, saved)
        return True

    def _show_preview(
        self, first: "Proposal", name: str, then: Callable[[Opened], Opened], saved: bool
    ) -> None:
        from svmgui.ui.files.preview import Preview

        def accept(opened: Opened) -> None:
            self._document_file.before_discarding(lambda: self.show(then(opened), saved))

        dialog = Preview(self._parent, first, name)
        dialog.chosen.connect(accept)
        dialog.open()

    def _with_current_settings(self, opened: Opened) -> Opened:
        """A table has only points, so the margin and the kernel stay as the user has them."""
        now = self._store.document
        return replace(opened, document=replace(opened.document, C=now.C, kernel=now.kernel))


def _contents(mime: QMimeData | None) -> tuple[list[Path], str]:
    """The local files and the text in `mime`. A web address counts as neither."""
    if mime is None:
        return [], ""
    paths = [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]
    return paths, "" if mime.hasUrls() else mime.text()
