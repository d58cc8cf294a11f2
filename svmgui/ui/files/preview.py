"""The dialog in which points are chosen from a table, with the result in sight."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QPlainTextEdit,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from svmgui.document import categories
from svmgui.document.document import Document
from svmgui.files.table import proposal
from svmgui.files.table.cells import COMMA, POINT
from svmgui.files.table.choice import DROP, MEAN
from svmgui.files.table.grid import Workbook
from svmgui.files.table.proposal import Proposal
from svmgui.models import messages
from svmgui.models.task import BinaryTask
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import subscript
from svmgui.ui import progress
from svmgui.ui.checklist import Checklist
from svmgui.ui.files.preview_widgets import Cells, Scatter, caption
from svmgui.ui.files.reading import with_progress
from svmgui.ui.theme import font
from svmgui.ui.widgets import colour_text, ok_and_cancel, plain_label
from svmgui.view.palette import BAD, INK

_Button = QDialogButtonBox.StandardButton
_Arguments = ParamSpec("_Arguments")

_MOST_NOTES = 1000
_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp949": tr_noop("Korean (CP949)"),
    "gb18030": tr_noop("Simplified Chinese (GBK)"),
    "cp950": tr_noop("Traditional Chinese (Big5)"),
    "cp932": tr_noop("Japanese (Shift-JIS)"),
    "cp1252": tr_noop("Western (CP1252)"),
    "mac-roman": tr_noop("Western (Mac Roman)"),
    "cp1250": tr_noop("Central European (CP1250)"),
    "cp1251": tr_noop("Cyrillic (CP1251)"),
    "cp1254": tr_noop("Turkish (CP1254)"),
    "cp1256": tr_noop("Arabic (CP1256)"),
}


class Preview(QDialog):
    chosen = Signal(object)  # an `Opened`

    def __init__(self, parent: QWidget, first: Proposal, name: str) -> None:
        super().__init__(parent)
        self._proposal, self._name = first, name
        self._suggested: object = None
        self.setWindowTitle(tr("Points from {name}", name=name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.sheet, self.label, self.features = _combo(), _combo(), Checklist(tr("Features"))
        self.positive, self.negative, self.decimal, self.encoding = (_combo() for _ in range(4))
        self.every_class, self._form = QCheckBox(tr("Keep every class")), QFormLayout()
        self.header = QSpinBox(maximum=10_000)
        self.header.setKeyboardTracking(False)
        self.header.setSpecialValueText(tr("no header"))
        self.standardise = QCheckBox(tr("Standardise to mean 0 and deviation 1"))
        self.one_hot = QCheckBox(tr("Use columns of words, as 0 or 1 for each word"))
        self.fill = QCheckBox(tr("Fill blanks with the mean, and keep their rows"))
        self.equal_axes = QCheckBox(tr("Same scale on both axes"))
        self.cells, self.scatter = Cells(), Scatter()
        self.caption = plain_label("muted")
        self.verdict, self.notes = plain_label(), QPlainTextEdit(readOnly=True)
        self.buttons = ok_and_cancel(self)
        self._lay_out()

        self.decimal.addItem(tr("as the table shows"), None)
        self.decimal.addItem(tr("point: 1,234.5"), POINT)
        self.decimal.addItem(tr("comma: 1.234,5"), COMMA)
        self.encoding.activated.connect(
            lambda: self._change(proposal.with_encoding, self.encoding.currentData())
        )
        self.sheet.activated.connect(lambda: self._read(None))
        self.header.valueChanged.connect(self._read)
        self.label.activated.connect(
            lambda: self._change(proposal.with_label, self.label.currentData())
        )
        for combo in (self.positive, self.negative, self.decimal):
            combo.activated.connect(self._choose)
        self.every_class.clicked.connect(lambda on: self._change(proposal.with_every_class, on))
        self.features.changed.connect(self._choose)
        self.standardise.toggled.connect(self._choose)
        self.one_hot.clicked.connect(lambda on: self._change(proposal.with_words, on))
        self.fill.clicked.connect(self._choose)
        self.accepted.connect(self._hand_over)
        self._show()
        (self.features if first.choice.label else self.label).setFocus()

    def _lay_out(self) -> None:
        form, book = self._form, self._proposal.book
        for title, control in (
            (tr("Encoding"), self.encoding),
            (tr("Sheet"), self.sheet),
            (tr("Header line"), self.header),
            (tr("Label column"), self.label),
            ("", self.every_class),
            (tr("Class +1"), self.positive),
            (tr("Class −1"), self.negative),
            (tr("Decimal mark"), self.decimal),
        ):
            form.addRow(title, control)
        form.setRowVisible(self.encoding, book.reread is not None)
        form.setRowVisible(self.sheet, len(book.sheets) > 1)
        form.setRowVisible(self.header, not self._proposal.table.named_by_format)
        for box in (self.one_hot, self.fill, self.standardise, self.equal_axes):
            form.addRow(box)
        self.verdict.setWordWrap(True)
        self.caption.setWordWrap(True)
        self.verdict.setFont(font(bold=True))
        self.notes.setFixedHeight(84)
        self.notes.setTabChangesFocus(True)
        self.buttons.button(_Button.Ok).setText(tr("Use these points"))
        choices = QVBoxLayout()
        choices.addLayout(form)
        choices.addWidget(plain_label(text=tr("Features")))
        choices.addWidget(self.features, 1)
        grid = QGridLayout(self)
        grid.setSpacing(10)
        grid.addLayout(choices, 0, 0, 3, 1)
        for row, shown in enumerate((self.cells, self.scatter, self.caption)):
            grid.addWidget(shown, row, 1)
        for row, widget in enumerate((self.verdict, self.notes, self.buttons), 3):
            grid.addWidget(widget, row, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(0, 3)
        grid.setRowStretch(1, 2)
        self.resize(1020, 680)

    def _read(self, header: int | None) -> None:
        self._change(proposal.with_table, self.sheet.currentData(), header)

    def _choose(self) -> None:
        possible = self._proposal.possible_features
        choice = replace(
            self._proposal.choice,
            features=tuple(possible[row] for row in self.features.ticked),
            decimal=self.decimal.currentData(),
            positive=self.positive.currentData(),
            negative=self.negative.currentData(),
            standardise=self.standardise.isChecked(),
            missing=MEAN if self.fill.isChecked() else DROP,
        )
        self._change(proposal.with_choice, choice)

    def _change(
        self,
        step: Callable[Concatenate[Proposal, _Arguments], Proposal],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> None:
        """If the user cancels, the controls go back to the proposal that is still showing."""
        task = partial(step, self._proposal, *arguments, **keywords)
        with suppress(progress.Cancelled):
            self._proposal = with_progress(self, self._name, task)
        self._show()

    def _show(self) -> None:
        shown = self._proposal
        opened = shown.opened
        self._set_controls(shown)
        self.cells.show_table(shown.table, _symbols(shown), shown.choice.label)
        self.caption.setText(caption(opened.document) if opened else "")
        self.scatter.show_points(opened.document if opened else None)
        self.verdict.setText(_counts(opened.document) if opened else shown.obstacle)
        colour_text(self.verdict, INK if opened else BAD)
        more = len(shown.notes) - _MOST_NOTES
        rest = [tr("… and {n:,} more", n=more)] if more > 0 else []
        self.notes.setPlainText("\n".join([*shown.notes[:_MOST_NOTES], *rest]))
        self.buttons.button(_Button.Ok).setEnabled(opened is not None)
        if (
            opened and opened.view_settings != self._suggested
        ):  # or the user's own tick would be lost
            self._suggested = opened.view_settings
            self.equal_axes.setChecked(opened.view_settings["equal_axes"])

    def _set_controls(self, shown: Proposal) -> None:
        choice, names = shown.choice, [column.name for column in shown.table.columns]
        _fill_encodings(self.encoding, shown.book)
        _fill(self.sheet, shown.book.sheets, shown.sheet)
        possible, used = shown.possible_features, set(shown.features)
        self.features.show_names(possible, {k for k, name in enumerate(possible) if name in used})
        _fill(self.label, names, choice.label)
        self._form.setRowVisible(self.every_class, shown.many_classes)
        self.every_class.setChecked(shown.every_class)
        for combo, name in ((self.positive, choice.positive), (self.negative, choice.negative)):
            self._form.setRowVisible(combo, not shown.every_class)
            _fill(combo, shown.classes, name)
            if shown.classes:
                combo.addItem(tr("all the others"), None)
                combo.setCurrentIndex(shown.classes.index(name) if name else len(shown.classes))
        for box, needed, on in (
            (self.one_hot, bool(shown.columns_of_words), choice.one_hot),
            (self.fill, shown.has_blanks, choice.missing == MEAN),
        ):
            self._form.setRowVisible(box, needed or on)
            box.setChecked(on)
        self.decimal.setCurrentIndex((None, POINT, COMMA).index(choice.decimal))
        with QSignalBlocker(self.header), QSignalBlocker(self.standardise):
            self.header.setValue(shown.table.header)
            self.standardise.setChecked(choice.standardise)

    def _hand_over(self) -> None:
        if opened := self._proposal.opened:
            view_settings = {"equal_axes": self.equal_axes.isChecked()}
            self.chosen.emit(
                replace(opened, view_settings=view_settings, notes=())
            )  # the notes were read here


def _symbols(shown: Proposal) -> dict[str, str]:
    """Of each ticked column: x₁ or, for a column of words, a range such as x₂–x₄."""
    sizes = [1] * len(shown.features)
    if shown.opened:
        document = shown.opened.document
        sources = categories.sources(document.raw_features, document.categories)
        sizes = [len(list(own)) for _, own in groupby(source.column for source in sources)]
    symbols, first = {}, 1
    for name, size in zip(shown.features, sizes, strict=False):
        symbols[name] = "–".join(f"x{subscript(k)}" for k in sorted({first, first + size - 1}))
        first += size
    return symbols


def _counts(document: Document) -> str:
    names = [messages.class_name(BinaryTask(document), y) for y in (1, -1)]
    if document.many_classes:
        names = [messages.class_title(document, k) for k in range(len(document.classes))]
    sizes = map(messages.point_count, document.class_sizes.tolist())
    return "  ·  ".join(f"{name}: {size}" for name, size in zip(names, sizes, strict=True))


def _combo() -> QComboBox:
    combo = QComboBox(minimumContentsLength=20)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return combo


def _fill(combo: QComboBox, names: Sequence[str], current: str | None) -> None:
    combo.clear()
    for name in names:
        combo.addItem(name, name)
    combo.setCurrentIndex(-1 if current is None else names.index(current))


def _fill_encodings(combo: QComboBox, book: Workbook) -> None:
    """With the one that --encoding gave, which may be any that Python knows."""
    guessed, given = book.guessed_encoding, book.encoding
    combo.clear()
    combo.addItem(tr("guessed: {name}", name=guessed) if guessed else tr("automatic"), None)
    for codec, title in _ENCODINGS.items():
        combo.addItem(tr(title), codec)
    if given and given not in _ENCODINGS:
        combo.addItem(given, given)
    combo.setCurrentIndex(combo.findData(given) if given else 0)
