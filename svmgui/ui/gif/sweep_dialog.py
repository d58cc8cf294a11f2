"""The dialog that asks what to sweep, and from where to where."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from svmgui.document.document import Document
from svmgui.files.errors import FileError
from svmgui.kernels.parameter import Parameter
from svmgui.text.language import tr
from svmgui.text.number_format import parse
from svmgui.ui.gif.frames import SWEPT, sweep_values
from svmgui.ui.widgets import colour_text, ok_and_cancel, plain_label
from svmgui.view.palette import BAD


class SweepDialog(QDialog):
    chosen = Signal(Parameter, list)  # with its values

    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self.setWindowTitle(tr("Sweep"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.name, self.first, self.last = QComboBox(), QLineEdit("0.01"), QLineEdit("100")
        self.name.addItems([name for name, p in SWEPT.items() if name == "C" or p.value(document)])
        self.refusal = plain_label()
        self.refusal.setWordWrap(True)
        colour_text(self.refusal, BAD)
        form = QFormLayout(self)
        form.addRow(tr("Parameter"), self.name)
        form.addRow(tr("First value"), self.first)
        form.addRow(tr("Last value"), self.last)
        form.addRow(self.refusal)
        form.addRow(ok_and_cancel(self))

    def accept(self) -> None:
        swept = SWEPT[self.name.currentText()]
        first, last = (parse(box.text()) or math.nan for box in (self.first, self.last))
        try:
            values = sweep_values(self._document, swept, first, last)
        except FileError as error:
            self.refusal.setText(str(error))
        else:
            super().accept()
            self.chosen.emit(swept, values)
