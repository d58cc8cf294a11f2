"""The margin and the kernel of a new exercise. Only the boxes that apply are shown."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QLineEdit, QWidget

from svmgui.document.document import Document
from svmgui.kernels.parameter import C, Parameter
from svmgui.kernels.registry import KERNELS, PARAMETERS
from svmgui.kernels.typed import Typed
from svmgui.models import messages
from svmgui.models.analysis import Analysis, Outcome
from svmgui.models.kernel_check import MissingFeature
from svmgui.models.task import BinaryTask
from svmgui.text.formula.tokens import FormulaError
from svmgui.text.language import tr
from svmgui.text.number_format import editable
from svmgui.ui.parameter_bar import limits_of
from svmgui.ui.text_entry import typed_number
from svmgui.ui.widgets import plain_label


class Refused(Exception):
    """A setting cannot be used. The message says why."""


class _ParameterBox(QWidget):
    def __init__(self, parameter: Parameter) -> None:
        super().__init__()
        self.box = QLineEdit("1")
        self.box.setAccessibleName(parameter.name)
        self.box.setFixedWidth(72)
        row = QHBoxLayout(self)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetFixedSize)
        row.setContentsMargins(8, 0, 0, 0)
        row.addWidget(plain_label("muted", parameter.name))
        row.addWidget(self.box)


class ExerciseSettings(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.margin, self.kernel = QComboBox(), QComboBox()
        self.margin.addItems([tr("Hard"), tr("Soft")])
        for name, entry in KERNELS.items():
            self.kernel.addItem(tr(entry.title), name)
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 6, 0, 6)
        self._boxes: dict[Parameter, _ParameterBox] = {}
        self._add_row(tr("Margin"), self.margin, [C])
        self._add_row(tr("Kernel"), self.kernel, [p for p in PARAMETERS if p != C])
        self.symbol, self.formula = plain_label("muted"), QLineEdit()
        self._form.addRow(self.symbol, self.formula)
        self.formula.textEdited.connect(self.changed)
        self.kernel.currentIndexChanged.connect(self._suggest)
        for combo in (self.margin, self.kernel):
            combo.currentIndexChanged.connect(self._show)
        self._show()

    def _add_row(self, title: str, combo: QComboBox, parameters: list[Parameter]) -> None:
        row = QHBoxLayout()
        row.addWidget(combo)
        combo.setAccessibleName(title)
        combo.setMinimumWidth(130)
        for parameter in parameters:
            self._boxes[parameter] = _ParameterBox(parameter)
            self._boxes[parameter].box.textEdited.connect(self.changed)
            row.addWidget(self._boxes[parameter])
        row.addStretch()
        self._form.addRow(title, row)

    def applied(self, document: Document) -> Document:
        """The document with these settings. Raises `Refused`."""
        entry = KERNELS[self.kernel.currentData()]
        document = replace(document, kernel=entry.default(document.points))
        if isinstance(document.kernel, Typed):
            document = self._with_formula(document, type(document.kernel))
        for parameter in self._in_use():
            value = typed_number(self._boxes[parameter].box.text())
            if value is None or not parameter.allows(value):
                raise Refused(limits_of(parameter))
            document = parameter.applied(document, value)
        return document

    def _with_formula(self, document: Document, kind: type[Typed]) -> Document:
        """A formula that is no kernel on these points is let through: the window shows why."""
        try:
            kernel = kind(self.formula.text())
        except FormulaError as error:
            values = {"name": kind.symbol, "column": error.start + 1, "reason": error}
            raise Refused(tr("{name}, column {column}: {reason}", **values)) from None
        document = replace(document, kernel=kernel)
        if len(document) and (feature := kernel.missing_feature(document.dimension)):
            refusal = Analysis(
                BinaryTask(document), Outcome.UNDEFINED, fault=MissingFeature(feature)
            )
            raise Refused(messages.reason(refusal))
        return document

    def _in_use(self) -> tuple[Parameter, ...]:
        of_kernel = KERNELS[self.kernel.currentData()].parameters
        return (C, *of_kernel) if self.margin.currentIndex() else of_kernel

    def _suggest(self) -> None:
        entry = KERNELS[self.kernel.currentData()]
        kernel = entry.default(Document().points)
        settings = entry.settings(kernel)
        if isinstance(kernel, Typed):
            self.symbol.setText(f"{kernel.symbol} =")
            self.formula.setAccessibleName(kernel.symbol)
            self.formula.setPlaceholderText(kernel.formula)
        for parameter in entry.parameters:
            if not (box := self._boxes[parameter].box).isModified():
                box.setText(editable(settings[parameter.name]))

    def _show(self) -> None:
        for parameter, box in self._boxes.items():
            box.setVisible(parameter in self._in_use())
        typed = issubclass(KERNELS[self.kernel.currentData()].kind, Typed)
        self._form.setRowVisible(self.formula, typed)
        self.changed.emit()
