"""The dialog in which points are chosen from a table, with the result in sight."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from svmgui.core import wording
from svmgui.core.language import tr
from svmgui.core.palette import BAD, INK
from svmgui.files.errors import Refused
from svmgui.files.opened import Opened
from svmgui.files.table import extract, guess
from svmgui.files.table.cells import COMMA, POINT
from svmgui.files.table.choice import Choice
from svmgui.files.table.grid import Book
from svmgui.files.table.layout import Table
from svmgui.ui.files.glimpse import Cells, Scatter
from svmgui.ui.messages import busy
from svmgui.ui.theme import font
from svmgui.ui.widgets import colour_text, ok_and_cancel, plain_label

_Button = QDialogButtonBox.StandardButton


class Preview(QDialog):
    chosen = Signal(object)  # an `Opened`

    def __init__(self, parent: QWidget, book: Book, name: str) -> None:
        """Raises `Refused` if no sheet holds a table."""
        sheet, self._table = guess.sheet(book, None)
        super().__init__(parent)
        self._book = book
        self._opened: Opened | None = None
        self._suggested: object = None
        self.setWindowTitle(tr("Points from {name}", name=name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.sheet, self.first, self.second, self.label = (_combo() for _ in range(4))
        self.positive, self.negative, self.decimal = (_combo() for _ in range(3))
        self.header = QSpinBox(maximum=10_000)
        self.header.setKeyboardTracking(False)
        self.header.setSpecialValueText(tr("no header"))
        self.standardise = QCheckBox(tr("Standardise to mean 0 and deviation 1"))
        self.equal_axes = QCheckBox(tr("Same scale on both axes"))
        self.cells, self.scatter = Cells(), Scatter()
        self.verdict, self.notes = plain_label(), QPlainTextEdit(readOnly=True)
        self.buttons = ok_and_cancel(self)
        self._lay_out()

        _fill(self.sheet, book.sheets, sheet)
        self.decimal.addItem(tr("as the table shows"), None)
        self.decimal.addItem(tr("point: 1,234.5"), POINT)
        self.decimal.addItem(tr("comma: 1.234,5"), COMMA)
        self.sheet.activated.connect(lambda: self._read(None))
        self.header.valueChanged.connect(self._read)
        self.label.activated.connect(self._offer_classes)
        for combo in (self.first, self.second, self.positive, self.negative, self.decimal):
            combo.activated.connect(self._try)
        self.standardise.toggled.connect(self._try)
        self.accepted.connect(self._hand_over)
        self._offer_columns(self._table)

    def _lay_out(self) -> None:
        form = QFormLayout()
        for title, control in (
            (tr("Sheet"), self.sheet),
            (tr("Header line"), self.header),
            (tr("Across, x₁"), self.first),
            (tr("Up, x₂"), self.second),
            (tr("Label column"), self.label),
            (tr("Class +1"), self.positive),
            (tr("Class −1"), self.negative),
            (tr("Decimal mark"), self.decimal),
        ):
            form.addRow(title, control)
        form.setRowVisible(self.sheet, len(self._book.sheets) > 1)
        form.addRow(self.standardise)
        form.addRow(self.equal_axes)
        self.verdict.setWordWrap(True)
        self.verdict.setFont(font(bold=True))
        self.notes.setFixedHeight(84)
        self.notes.setTabChangesFocus(True)
        self.buttons.button(_Button.Ok).setText(tr("Use these points"))
        grid = QGridLayout(self)
        grid.setSpacing(12)
        grid.addLayout(form, 0, 0)
        grid.addWidget(self.scatter, 1, 0)
        grid.addWidget(self.cells, 0, 1, 2, 1)
        for row, widget in enumerate((self.verdict, self.notes, self.buttons), 2):
            grid.addWidget(widget, row, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(1, 1)
        self.resize(1020, 620)
        self.first.setFocus()

    def _read(self, header: int | None) -> None:
        try:
            with busy():
                _, table = extract.sheet_of(self._book, Choice(self.sheet.currentData(), header))
        except Refused as refusal:
            self._offer_columns(Table([], [], header or 0, [], []))
            self._show(None, str(refusal))
        else:
            self._offer_columns(table)

    def _offer_columns(self, table: Table) -> None:
        self._table = table
        self.header.blockSignals(True)
        self.header.setValue(table.header)
        self.header.blockSignals(False)
        names = [column.name for column in table.columns]
        likely = (guess.labels(table) or table.columns)[-1:]
        numeric = [column.name for label in likely for column in guess.features(table, label)]
        _fill(self.label, names, likely[0].name if likely else None)
        for place, combo in enumerate((self.first, self.second)):
            _fill(combo, names, numeric[place] if place < len(numeric) else None)
        self._offer_classes()

    def _offer_classes(self) -> None:
        """Of many classes, the first two are chosen."""
        at = self.label.currentIndex()
        classes = self._table.columns[at].classes() if at >= 0 else []
        likely = guess.classes(self._table, self._table.columns[at]) if classes else []
        for combo, place in ((self.negative, 0), (self.positive, 1)):
            _fill(combo, classes, likely[place] if place < len(likely) else None)
            combo.addItem(tr("all the others"), None)
        self._try()

    def _try(self) -> None:
        first, second, label = (c.currentData() for c in (self.first, self.second, self.label))
        self.cells.show_table(self._table, {first: "x₁", second: "x₂", label: "y"})
        if None in (first, second, label):
            self._show(None, tr("Choose two columns of numbers and a label column."))
            return
        choice = Choice(
            decimal=self.decimal.currentData(),
            features=(first, second),
            label=label,
            positive=self.positive.currentData(),
            negative=self.negative.currentData(),
            standardise=self.standardise.isChecked(),
        )
        try:
            with busy():
                opened = extract.extract(self._table, choice).for_window()
        except Refused as refusal:
            self._show(None, str(refusal))
        else:
            document = opened.document
            if opened.look != self._suggested:  # or the user's own tick would be lost
                self._suggested = opened.look
                self.equal_axes.setChecked(opened.look["equal_axes"])
            counts = (
                tr(
                    "{name}: {n} points",
                    name=wording.class_name(document, y),
                    n=sum(document.labels == y),
                )
                for y in (1, -1)
            )
            self._show(opened, "  ·  ".join(counts))

    def _show(self, opened: Opened | None, verdict: str) -> None:
        self._opened = opened
        self.verdict.setText(verdict)
        colour_text(self.verdict, INK if opened else BAD)
        self.notes.setPlainText(
            "\n".join(opened.notes or [tr("Every row is used.")]) if opened else ""
        )
        self.scatter.show_points(opened.document if opened else None)
        self.buttons.button(_Button.Ok).setEnabled(opened is not None)

    def _hand_over(self) -> None:
        if self._opened:
            look = {"equal_axes": self.equal_axes.isChecked()}
            self.chosen.emit(replace(self._opened, look=look, notes=()))  # the notes were read here


def _combo() -> QComboBox:
    combo = QComboBox(minimumContentsLength=20)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return combo


def _fill(combo: QComboBox, names: Sequence[str], current: str | None) -> None:
    combo.clear()
    for name in names:
        combo.addItem(name, name)
    combo.setCurrentIndex(-1 if current is None else names.index(current))
