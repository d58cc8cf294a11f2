"""The dialog that gives each class a weight, by which C is multiplied."""

from dataclasses import replace

from PySide6.QtCore import QMargins, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from svmgui.document.classes import LEAST_WEIGHT, MOST_WEIGHT
from svmgui.document.document import BALANCED, Document
from svmgui.models import messages
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate, editable
from svmgui.ui.text_entry import typed_number
from svmgui.ui.widgets import colour_text, ok_and_cancel, plain_label, scrolling
from svmgui.view.palette import BAD

_ROW, _MOST_ROWS = 32, 10  # pixels, and rows in sight
_NAME_WIDTH = 200


class WeightsDialog(QDialog):
    def __init__(self, window: QWidget, store: Store) -> None:
        super().__init__(window)
        self._store, self._document = store, store.document
        document = store.document
        self.setWindowTitle(tr("Class weights"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.equal = QRadioButton(tr("Equal: every point has the same C"))
        self.balanced = QRadioButton(tr("Balanced: every class weighs the same in all"))
        self.typed = QRadioButton(tr("As typed"))
        self.boxes = [QLineEdit() for _ in document.classes]
        self.prices = [plain_label() for _ in document.classes]
        self.fault, self.buttons = plain_label(), ok_and_cancel(self)
        colour_text(self.fault, BAD)
        self._lay_out()

        weights = document.class_weights
        self.equal.setChecked(weights is None)
        self.balanced.setChecked(weights == BALANCED)
        self.typed.setChecked(isinstance(weights, tuple))
        self._fill(document)
        for choice in (self.equal, self.balanced, self.typed):
            choice.clicked.connect(self._show)
        for box in self.boxes:
            box.textEdited.connect(self.typed.click)
        self.accepted.connect(self._apply)
        self._show()

    def _lay_out(self) -> None:
        document, table = self._document, QWidget()
        grid = QGridLayout(table)
        for row, (box, price) in enumerate(zip(self.boxes, self.prices, strict=True)):
            title = messages.class_title(document, row)
            name = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, _NAME_WIDTH)
            size = messages.point_count(int(document.class_sizes[row]))
            box.setAccessibleName(title)
            box.setFixedWidth(90)
            cells = (plain_label(text=name), plain_label("muted", size), box, price)
            for place, cell in enumerate(cells):
                grid.addWidget(cell, row, place)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(3, 1)
        page = scrolling([table], QMargins(), spacing=0)
        page.setMinimumSize(520, _ROW * min(len(self.boxes), _MOST_ROWS) + 24)
        about = tr("A point's slack costs C times the weight of its class.")
        column = QVBoxLayout(self)
        for widget in (plain_label(text=about), self.equal, self.balanced, self.typed, page):
            column.addWidget(widget)
        column.addWidget(self.fault)
        column.addWidget(self.buttons)

    def _chosen(self) -> Document | None:
        """None if a typed weight cannot be used."""
        if not self.typed.isChecked():
            return replace(
                self._document, class_weights=BALANCED if self.balanced.isChecked() else None
            )
        weights = tuple(typed_number(box.text()) or 0.0 for box in self.boxes)
        usable = all(LEAST_WEIGHT <= weight <= MOST_WEIGHT for weight in weights)
        return replace(self._document, class_weights=weights) if usable else None

    def _fill(self, document: Document) -> None:
        for box, weight in zip(self.boxes, document.weights, strict=True):
            box.setText(editable(float(weight)))

    def _show(self) -> None:
        chosen = self._chosen()
        if chosen is not None and not self.typed.isChecked():
            self._fill(chosen)
        for k, price in enumerate(self.prices):
            C = None if chosen is None else messages.shown_C(chosen.class_C[k].item())
            price.setText(f"C {C.stated}" if C else "")
        limits = {"least": coordinate(LEAST_WEIGHT), "most": coordinate(MOST_WEIGHT)}
        fault = tr("A weight is a number from {least} to {most}.", **limits)
        self.fault.setText(fault if chosen is None else "")
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(chosen is not None)

    def _apply(self) -> None:
        if (chosen := self._chosen()) is not None:
            self._store.edit(chosen)
