"""Sliders and boxes for C and the kernel, and the kernel's formula, where they apply."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QToolBar, QToolButton, QWidget

from svmgui.document.document import BALANCED
from svmgui.kernels.parameter import Parameter
from svmgui.kernels.registry import PARAMETERS, entry_of
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate, editable
from svmgui.ui.formula_editor import FormulaEditor
from svmgui.ui.text_entry import typed_number, with_way_out
from svmgui.ui.widgets import GestureSlider, plain_label


def limits_of(p: Parameter) -> str:
    limits = {"name": p.name, "least": coordinate(p.least), "most": coordinate(p.most)}
    if p.whole:
        return tr("{name} is a whole number from {least} to {most}.", **limits)
    return tr("{name} is a number from {least} to {most}.", **limits)


class ParameterEditor(QWidget):
    refused = Signal(str)

    def __init__(self, store: Store, parameter: Parameter) -> None:
        super().__init__()
        self._store, self._parameter = store, parameter
        name = plain_label("muted", parameter.name)
        self.slider = GestureSlider(store, lambda position: self._set(parameter.at(position)))
        self.slider.setMinimumWidth(60)  # so that the formula fits beside four of them
        self.slider.setMaximumWidth(90 if parameter.whole else 170)
        name.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.box = QLineEdit()
        self.box.setFixedWidth(40 if parameter.whole else 72)
        self.box.editingFinished.connect(self._typed)
        row = QHBoxLayout(self)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetMinAndMaxSize)
        row.setContentsMargins(8, 0, 14, 0)
        for widget in (name, self.slider, self.box):
            widget.setAccessibleName(parameter.name)
            row.addWidget(widget)

    def sync(self) -> bool:
        """Show the document's value. False if the parameter does not apply to it."""
        value = self._parameter.value(self._store.document)
        if value is not None:
            self.slider.show_position(self._parameter.position(value), *self._parameter.slider)
            self.box.setText(editable(value))
        self.setEnabled(not self._store.view.locked)
        return value is not None

    def commit(self) -> bool:
        if error := self._apply_text():
            self.refused.emit(with_way_out(error))
        return not error

    def event(self, event: QEvent) -> bool:
        """While text is being typed, Esc cancels it and is kept from the window's shortcuts."""
        escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if not (escape and self.box.isModified()):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            self.sync()
        event.accept()
        return True

    def _set(self, value: float) -> None:
        self._store.edit(self._parameter.applied(self._store.document, value))

    def _typed(self) -> None:
        if error := self._apply_text():
            self.refused.emit(error)
            self.sync()

    def _apply_text(self) -> str:
        """Returns why the text was refused, if it was."""
        if not self.box.isModified():
            return ""
        p, value = self._parameter, typed_number(self.box.text())
        if value is not None and p.allows(value):
            self._set(value)
            self.sync()
            return ""
        return limits_of(p)


class ParameterBar(QToolBar):
    def __init__(self, store: Store, weights: QAction) -> None:
        super().__init__()
        self._store = store
        self._shown: object = None
        self.setMovable(False)
        self.editors = {p.name: ParameterEditor(store, p) for p in PARAMETERS}
        self._actions = [(editor, self.addWidget(editor)) for editor in self.editors.values()]
        self.weights = QToolButton()
        self.weights.setObjectName("link")
        self.weights.clicked.connect(weights.trigger)
        self._weights_slot = self.insertWidget(self._actions[1][1], self.weights)  # after C
        self.formula, self.equation = FormulaEditor(store), plain_label("muted")
        self._typed, self._built_in = self.addWidget(self.formula), self.addWidget(self.equation)
        store.changed.connect(self.sync)
        store.changed.connect(self._show_weights)
        store.translated.connect(self._show_weights)
        self._show_weights()

    def _show_weights(self) -> None:
        if self._store.in_gesture and self._weights_slot.isVisible() == self._store.document.soft:
            return
        document, weights = self._store.document, self._store.document.class_weights
        self._weights_slot.setVisible(document.soft and self._store.activity is None)
        kind = (
            tr("equal")
            if weights is None
            else tr("balanced")
            if weights == BALANCED
            else tr("typed")
        )
        self.weights.setText(tr("Class weights: {kind}", kind=kind))

    def sync(self) -> None:
        document, locked = self._store.document, self._store.view.locked
        if (shown := (document.C, document.kernel, locked, self._store.in_gesture)) == self._shown:
            return
        self._shown = shown
        for editor, action in self._actions:
            action.setVisible(editor.sync())
        self._typed.setVisible(typed := self.formula.sync())
        self._built_in.setVisible(not typed)
        self.equation.setText(entry_of(document.kernel).general_equation)
        self.setVisible(typed or any(action.isVisible() for _, action in self._actions))
