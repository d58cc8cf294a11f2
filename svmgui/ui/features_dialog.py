"""The dialog that changes which features the model uses, and how they are prepared."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from svmgui.document import features
from svmgui.document.document import Document
from svmgui.document.features import Feature
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.geometry.projection import suits_one_scale
from svmgui.models import messages, student_edits
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui import progress
from svmgui.ui.checklist import Checklist
from svmgui.ui.widgets import colour_text, ok_and_cancel, plain_label
from svmgui.view.palette import BAD


class FeaturesDialog(QDialog):
    """Nothing changes until OK, which is one undo step."""

    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent)
        self._store, self._document = store, store.document
        self._features = features.of(self._document)
        self._removed: list[str] = []
        self._added = False
        self._result = self._document
        self.setWindowTitle(tr("Features"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.checklist = Checklist(tr("Features"))
        self.add = QPushButton(tr("Add a feature"), autoDefault=False)
        self.remove = QPushButton(tr("Remove the selected one"), autoDefault=False)
        self.standardise = QCheckBox(tr("Standardise to mean 0 and deviation 1"))
        self.standardise.setChecked(self._document.scaling is not None)
        self.standardise.setEnabled(len(self._document) > 0 or self.standardise.isChecked())
        self.fill = QCheckBox(tr("Fill blanks with the mean, and keep their rows"))
        self.fill.setChecked(self._document.filling is not None)
        self.delete_incomplete = QCheckBox()
        self.obstacle, self.notes = plain_label(), plain_label("muted")
        self.buttons = ok_and_cancel(self)
        self._lay_out()

        self.checklist.changed.connect(self._on_ticked)
        self.checklist.list.currentRowChanged.connect(self._enable_remove)
        self.add.clicked.connect(self._add)
        self.remove.clicked.connect(self._remove)
        self.standardise.toggled.connect(self._show)
        self.fill.toggled.connect(lambda: self._change(self._features))
        self.delete_incomplete.toggled.connect(self._show)
        self.accepted.connect(self._commit)
        self._show()

    def _lay_out(self) -> None:
        advice = plain_label(text=tr("The model uses the ticked features. The others are kept."))
        for label in (advice, self.obstacle, self.notes):
            label.setWordWrap(True)
        colour_text(self.obstacle, BAD)
        row = QHBoxLayout()
        row.addWidget(self.add)
        row.addWidget(self.remove)
        column = QVBoxLayout(self)
        column.setSpacing(10)
        column.addWidget(advice)
        column.addWidget(self.checklist, 1)
        column.addLayout(row)
        boxes = (self.standardise, self.obstacle, self.fill, self.delete_incomplete)
        for widget in (*boxes, self.notes):
            column.addWidget(widget)
        column.addWidget(self.buttons)
        self.resize(460, 520)

    def _on_ticked(self) -> None:
        self._change(features.with_used(self._features, set(self.checklist.ticked)))

    def _add(self) -> None:
        self._added = True
        self._change(features.with_new(self._features))
        self.checklist.list.setCurrentRow(len(self._features) - 1)

    def _remove(self) -> None:
        position = self.checklist.list.currentRow()
        self._removed.append(self._names()[position])
        self._change(features.without(self._features, position))

    def _change(self, changed: list[Feature]) -> None:
        self._features = changed
        self.delete_incomplete.setChecked(False)  # the consent was for other points
        self._show()

    def _names(self) -> tuple[str, ...]:
        names = tuple(feature.name for feature in self._features)
        return messages.feature_names(Document.empty(names, credit=self._document.credit))

    def _enable_remove(self) -> None:
        self.remove.setEnabled(len(self._features) > 1 and self.checklist.list.currentRow() >= 0)

    def _show(self) -> None:
        used = {k for k, feature in enumerate(self._features) if feature.used}
        self.checklist.show_names(self._names(), used)
        self._enable_remove()
        fill = self.fill.isChecked()
        self.fill.setVisible(bool(fill or self._document.filling or self._gap()))
        incomplete = int(features.incomplete(self._features, fill).sum())
        self.delete_incomplete.setText(tr("Delete those points ({n:,})", n=incomplete))
        self.delete_incomplete.setVisible(incomplete > 0)
        try:
            self._result, obstacle = self._outcome(), ""
        except FileError as error:
            self._result, obstacle = self._document, str(error)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not obstacle)
        for label, text in ((self.obstacle, obstacle or self._gap()), (self.notes, self._notes())):
            label.setText(text)
            label.setVisible(bool(text))

    def _outcome(self) -> Document:
        """Raises `FileError` with the reason if the choice cannot be used."""
        if not any(feature.used for feature in self._features):
            raise FileError(tr("Tick at least one feature."))
        if (gap := self._gap()) and not self.delete_incomplete.isChecked():
            raise FileError(gap)
        steps = self.standardise.isChecked(), self.fill.isChecked()
        edit = partial(features.apply, self._document, self._features, *steps)
        try:
            changed = progress.run(self, tr("Preparing the features…"), edit)
        except progress.Cancelled:
            raise FileError(tr("Stopped. Change a choice to try again.")) from None
        return Opened(changed).for_window().document

    def _gap(self) -> str:
        """Names the first used feature that some points lack, if there is one."""
        if gaps := features.with_gaps(self._features, self.fill.isChecked()):
            return tr("Some points have no value for “{name}”.", name=self._names()[gaps[0]])
        return ""

    def _notes(self) -> str:
        notes = []
        if len(self._document):
            if self._added:
                notes.append(tr("A new feature is 0 at every point. Type its values in the table."))
            if self._removed:
                notes.append(tr("Removed, with their values: {all}", all=", ".join(self._removed)))
            if self._other_coordinates:
                notes.append(
                    tr(
                        "Your own {hyperplane}, λ and query point will start again.",
                        hyperplane=messages.hyperplane(self._document.dimension),
                    )
                )
        return "\n".join(notes)

    @property
    def _other_coordinates(self) -> bool:
        return self._result.points is not self._document.points

    def _commit(self) -> None:
        if self._other_coordinates:
            self._store.edit(student_edits.begin(self._result))
            self._store.update_view(equal_axes=suits_one_scale(self._result.points))
        else:
            self._store.edit(self._result)
