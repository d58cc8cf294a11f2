"""Widgets for the buttons and sliders that a step offers."""

from collections.abc import Callable
from functools import partial
from string import Template

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from svmgui.document.document import Document
from svmgui.lesson.controls import Button, Slider, Sliders, Toggle, label
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.state.store import Store
from svmgui.text.number_parser import Unreadable
from svmgui.ui.text_entry import with_way_out
from svmgui.ui.theme import font
from svmgui.ui.widgets import GestureSlider, colour_text, plain_label, push_button
from svmgui.view.palette import BAD, INK, shade
from svmgui.view.view import View

_COLOURING = Template(
    "#name { color: $name; }"
    "QSlider::handle:horizontal { border-color: $colour; }"
    "QSlider::sub-page:horizontal, QSlider::handle:horizontal:focus { background: $colour; }"
)


class SliderRow(QFrame):
    """A slider with its value, which is in a box if it can be typed."""

    refused = Signal(str)  # why typed text was; empty once there is none

    def __init__(self, store: Store, state: Slider) -> None:
        super().__init__()
        self._store, self._state = store, state
        self.setObjectName("slider")
        name = plain_label("name", state.name)
        self._box = QLineEdit() if state.typed else None
        self.reading = self._box or plain_label()
        if self._box:
            self._box.setFixedWidth(72)
            self._box.setAccessibleName(state.name)
            self._box.editingFinished.connect(self._finish_typing)
        name.setMinimumWidth(20)
        self.reading.setFont(font(13))
        self.reading.setMinimumWidth(72 if self._box else 60)
        self.slider = GestureSlider(store, self._moved)
        self.slider.setAccessibleName(state.name)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 1, 2, 1)
        for widget, stretch in ((name, 0), (self.slider, 1), (self.reading, 0)):
            row.addWidget(widget, stretch)
        store.hovered.connect(self._light)

    def follow(self, state: Slider) -> None:
        self._state = state
        sheet = _COLOURING.substitute(
            colour=shade(state.colour), name=shade(INK if state.point is None else state.colour)
        )
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        self.slider.show_position(state.position, 0, state.last)
        if not self._typing and self.reading.text() != state.reading:
            self.reading.setText(state.reading)
        other = 0 if state.position else state.last
        self.setEnabled(not _forbidden(self._store.scene, lambda now: state.moved(now, other)))
        self._light()

    def commit(self) -> bool:
        if error := self._apply_text():
            self.refused.emit(with_way_out(error))
        return not error

    def event(self, event: QEvent) -> bool:
        """While text is being typed, Esc cancels it and is kept from the window's shortcuts."""
        if not (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape and self._typing):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            self._drop_text()
        event.accept()
        return True

    def enterEvent(self, event: QEnterEvent) -> None:
        self._store.set_hover([] if self._state.point is None else [self._state.point])

    def leaveEvent(self, event: QEvent) -> None:
        self._store.set_hover([])

    @property
    def _typing(self) -> bool:
        return bool(self._box and self._box.isModified())

    def _finish_typing(self) -> None:
        """Refused text stays after Enter, to be corrected, but not once the focus has left."""
        if self.reading.hasFocus():
            self.commit()
        elif error := self._apply_text():
            self._drop_text(error)

    def _apply_text(self) -> str:
        """Returns why the text was refused, if it was."""
        if not (self._typing and self._state.typed):
            return ""
        try:
            document = self._state.typed(self._store.scene, self.reading.text())
        except Unreadable as error:
            return str(error)
        self._drop_text()
        self._store.edit(document)
        return ""

    def _drop_text(self, why: str = "") -> None:
        self.reading.setText(self._state.reading)
        self.refused.emit(why)

    def _moved(self, position: int) -> None:
        self._drop_text()
        result = self._state.moved(self._store.scene, position)
        if isinstance(result, View):
            self._store.update_view(**vars(result))
        else:
            self._store.edit(result)

    def _light(self) -> None:
        lit = self._state.point in self._store.hover | self._store.view.selection
        if lit != bool(self.property("lit")):
            self.setProperty("lit", lit)
            self.style().polish(self)


class ControlsView(QWidget):
    """The sliders. The buttons are in `button_row`, which the panel places."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.sliders: dict[tuple[str, str, int | None], SliderRow] = {}
        self.buttons: dict[Button | Toggle, QPushButton] = {}
        self.button_row = QWidget()
        self._grid, self._row = QGridLayout(), QHBoxLayout(self.button_row)
        self._grid.setVerticalSpacing(0)
        self._row.setContentsMargins(0, 0, 0, 0)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(self._grid)
        self.refusal = plain_label()
        self.refusal.setWordWrap(True)
        self.refusal.hide()
        column.addWidget(self.refusal)

    def refresh(self) -> None:
        scene = self._store.scene
        controls = STEPS[scene.step.id].controls
        states = [state for c in controls if isinstance(c, Sliders) for state in c.of(scene)]
        self._show_sliders({(s.name, s.colour, s.point): s for s in states})
        self._show_buttons([c for c in controls if not isinstance(c, Sliders) and c.offered(scene)])
        self.setVisible(bool(self.sliders))
        self.button_row.setVisible(bool(self.buttons))

    def _show_sliders(self, states: dict[tuple[str, str, int | None], Slider]) -> None:
        held = any(row.slider.isSliderDown() for row in self.sliders.values())
        if list(states) != list(self.sliders) and not held:
            self._show_refusal("")
            for key in self.sliders.keys() - states.keys():
                _discard(self.sliders[key])
            self.sliders = {
                key: self.sliders.get(key) or self._new_row(state) for key, state in states.items()
            }
            for k, row in enumerate(self.sliders.values()):
                self._grid.removeWidget(row)
                self._grid.addWidget(row, k // 2, k % 2, 1, 1 if len(states) > 1 else 2)
                row.show()
            for column in (0, 1):
                self._grid.setColumnStretch(column, 1)
        for key in self.sliders.keys() & states.keys():
            self.sliders[key].follow(states[key])

    def _new_row(self, state: Slider) -> SliderRow:
        row = SliderRow(self._store, state)
        row.refused.connect(self._show_refusal)
        return row

    def _show_refusal(self, why: str) -> None:
        self.refusal.setText(why)
        self.refusal.setVisible(bool(why))
        colour_text(self.refusal, BAD)

    def _show_buttons(self, controls: list[Button | Toggle]) -> None:
        for control in self.buttons.keys() - set(controls):
            _discard(self.buttons.pop(control))
        for k, control in enumerate(controls):
            if control not in self.buttons:
                button = self.buttons[control] = push_button()
                button.setCheckable(isinstance(control, Toggle))
                button.clicked.connect(partial(self._pressed, control))
                self._row.insertWidget(k, button)
                button.show()
            self.buttons[control].setText(label(control, self._store.scene))
            if isinstance(control, Toggle):
                self.buttons[control].setChecked(control.flag in self._store.view.flags)
            else:
                self.buttons[control].setEnabled(not _forbidden(self._store.scene, control.edit))

    def _pressed(self, control: Button | Toggle, checked: bool = False) -> None:
        if isinstance(control, Toggle):
            self._store.toggle(control.flag)
        elif isinstance(result := control.edit(self._store.scene), View):
            self._store.update_view(**vars(result))
        else:
            self._store.edit(result)


def _forbidden(scene: Scene, act: Callable[[Scene], Document | View]) -> bool:
    """Whether it would change a problem that is locked."""
    result = act(scene) if scene.view.locked else None
    return isinstance(result, Document) and not result.same_problem(scene.document)


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
