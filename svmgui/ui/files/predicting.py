"""Applying a model to a new table: the model, the table and the output are asked for in turn."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from svmgui.files import atomic
from svmgui.files.errors import FileError
from svmgui.files.table.choice import Choice
from svmgui.models.work import Result
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui import progress
from svmgui.ui.commands import Commands
from svmgui.ui.files.reading import with_progress
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import show_message, show_notes

if TYPE_CHECKING:
    from svmgui.files.predictions import Predictions
    from svmgui.files.saved_model import SavedModel


class Predicting:
    def __init__(self, parent: QWidget, store: Store, commands: Commands, saver: Saver) -> None:
        self._parent, self._store, self._saver = parent, store, saver
        self.menu: QMenu = commands.menu(
            tr_noop("Predict a table"),
            commands.add(
                tr_noop("With the current model…"),
                self._with_current,
                enabled=lambda scene: scene.whole_optimum,
            ),
            commands.add(tr_noop("With a saved model…"), self._ask_for_model),
        )

    def _with_current(self) -> None:
        from svmgui.files.saved_model import SavedModel

        if optimum := self._store.scene.whole_optimum:
            prepare = partial(SavedModel.of, optimum)
            run = partial(progress.run, self._parent, tr("Predicting…"), prepare)
            if model := self._tried(tr("This model cannot be exported in that format"), run):
                self._ask_for_table(model, ())

    def _ask_for_model(self) -> None:
        self._ask(tr("Choose the model"), "JSON (*.json)", self._with_saved)

    def _with_saved(self, path: Path) -> None:
        from svmgui.files import saved_model

        read = partial(with_progress, self._parent, path.name, partial(saved_model.read, path))
        if model := self._tried(tr("Could not read {name}", name=path.name), read):
            self._saver.folder = path.parent
            self._ask_for_table(model, (path,))

    def _ask_for_table(self, model: "SavedModel", inputs: tuple[Path, ...]) -> None:
        self._ask(tr("Choose the table to predict"), "", partial(self._predict, model, inputs))

    def _predict(self, model: "SavedModel", inputs: tuple[Path, ...], path: Path) -> None:
        from svmgui.files import opening, predictions

        def run() -> "Predictions":
            found = with_progress(self._parent, path.name, partial(opening.read, path))
            work = predictions.predicting(model, found, Choice())
            return progress.run_steps(self._parent, tr("Predicting…"), work)

        if result := self._tried(tr("Could not predict {name}", name=path.name), run):
            self._saver.folder = path.parent
            save = partial(self._save, result, (*inputs, path))
            self._saver.choose(tr("Save the predictions"), f"{path.stem}-predicted.csv", save)

    def _save(self, result: "Predictions", inputs: tuple[Path, ...], path: Path) -> None:
        if any(atomic.same_file(path, given) for given in inputs):
            reason = tr("It is one of the inputs. Choose another name.")
            show_message(self._parent, tr("Could not write {path}", path=path), reason)
        elif self._saver.write(path, lambda: result.content):
            show_notes(self._parent, result.summary, [tr("Saved {path}", path=path), *result.notes])

    def _ask(self, title: str, filters: str, chosen: Callable[[Path], None]) -> None:
        dialog = self._saver.dialog(title, filters, chosen)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _tried(self, failure: str, task: Callable[[], Result]) -> Result | None:
        """None if it fails or is cancelled, which the user is told."""
        try:
            return task()
        except progress.Cancelled:
            self._saver.report_cancelled()
        except FileError as error:
            show_message(self._parent, failure, str(error))
        return None
