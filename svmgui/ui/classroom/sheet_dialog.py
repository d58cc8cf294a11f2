"""The dialog that sets up a problem sheet, and the saving of its files."""

import random
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QLabel,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from svmgui.files import sheet
from svmgui.files.errors import FileError
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui import progress
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import show_message
from svmgui.ui.widgets import colour_text, ok_and_cancel, plain_label
from svmgui.view import palette

_VARIANTS = "variants"
_KINDS = {
    "": tr_noop("A third at each level"),
    "1": tr_noop("Two support vectors"),
    "2": tr_noop("Three support vectors"),
    "3": tr_noop("A soft margin"),
    "kernel": tr_noop("A kernel"),
    _VARIANTS: tr_noop("Variants of this scene"),
}


class SheetDialog(QDialog):
    def __init__(self, parent: QWidget, store: Store, saver: Saver) -> None:
        super().__init__(parent)
        self._parent, self._store, self._saver = parent, store, saver
        self.setWindowTitle(tr("Problem sheet"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.kind, self.paper, self.question = QComboBox(), QComboBox(), QPlainTextEdit()
        for kind, title in _KINDS.items():
            self.kind.addItem(tr(title), kind)
        self.paper.addItems(list(sheet.PAPERS))
        self.question.setPlaceholderText(tr("Leave it empty for the five usual questions."))
        self.question.setTabChangesFocus(True)
        self.count = QSpinBox(minimum=1, maximum=sheet.MOST_PROBLEMS, value=6)
        self.seed = QSpinBox(maximum=999_999_999, value=random.randrange(10_000))
        self.separate_key = QCheckBox(tr("Put the key in a file of its own"))
        self._refusal = plain_label()
        self._refusal.setWordWrap(True)
        colour_text(self._refusal, palette.BAD)
        self._form = form = QFormLayout(self)
        form.setSizeConstraint(QFormLayout.SizeConstraint.SetFixedSize)
        form.addRow(tr("Kind of problem"), self.kind)
        form.addRow(tr("Your question"), self.question)
        form.addRow(tr("Problems"), self.count)
        form.addRow(tr("Seed"), self.seed)
        form.addRow(tr("Paper"), self.paper)
        form.addRow(self.separate_key)
        form.addRow(QLabel(tr("The same count and seed give the same sheet.")))
        form.addRow(self._refusal)
        form.addRow(ok_and_cancel(self))
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()

    def accept(self) -> None:
        """An order that cannot be met leaves the dialog open, with the typed question."""
        try:
            sheet.exercises(order := self._order())
        except FileError as error:
            self._refusal.setText(str(error))
            self._refusal.show()
        else:
            super().accept()
            _SheetFiles(self._parent, self._saver, order).choose_sheet()

    def _show_kind(self) -> None:
        self._form.setRowVisible(self.question, self.kind.currentData() == _VARIANTS)
        self._refusal.hide()

    def _order(self) -> sheet.Order:
        scene, kind = self._store.scene, self.kind.currentData()
        order = sheet.Order(
            self.count.value(),
            self.seed.value(),
            scene.view.language,
            scene.view.notation,
            paper=self.paper.currentText(),
            separate_key=self.separate_key.isChecked(),
        )
        if kind != _VARIANTS:
            return replace(order, level=kind or None)
        if scene.combined:
            raise FileError(tr("Put one two-class problem in focus first."))
        question = self.question.toPlainText()
        return replace(order, task=scene.task, question=question, fractions=scene.view.fractions)


@dataclass(frozen=True)
class _SheetFiles:
    """Asks where the sheet and the key go, and then writes them."""

    parent: QWidget
    saver: Saver
    order: sheet.Order

    def choose_sheet(self) -> None:
        if self.order.separate_key:  # the students see its name, and the seed gives the answers
            self.saver.choose(tr("Save the sheet"), "practice.pdf", self._choose_key)
        else:
            self.saver.choose(tr("Export"), f"practice-{self.order.seed}.pdf", self._write)

    def _choose_key(self, path: Path) -> None:
        self.saver.folder = path.parent
        self.saver.choose(tr("Save the key"), f"{path.stem}-key.pdf", partial(self._write, path))

    def _write(self, path: Path, key_path: Path | None = None) -> None:
        @cache
        def printed() -> sheet.Printed:
            if any(given.suffix.lower() != ".pdf" for given in (path, key_path or path)):
                raise FileError(tr("The name of a sheet or a key must end in .pdf."))
            sheet.check_apart(path, key_path)
            work = sheet.making(self.order)
            return progress.run_steps(self.parent, tr("Making the problem sheet…"), work)

        if key_path and not self.saver.write(key_path, lambda: printed().key or b""):
            return
        if self.saver.write(path, lambda: printed().sheet) and printed().shortfall:
            show_message(self.parent, tr("Saved {path}", path=path), printed().shortfall)
