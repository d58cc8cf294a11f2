"""One card for each question: its boxes or buttons, and the feedback on the answer."""

from collections.abc import Collection, Sequence
from itertools import chain, repeat

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
)

from svmgui.lesson.course import STEPS
from svmgui.text.language import tr
from svmgui.text.number_parser import LONGEST
from svmgui.ui.widgets import colour_text, plain_label, push_button
from svmgui.view.palette import BAD, GOOD, MUTED

_FEEDBACK_STYLES = {True: ("✓ ", GOOD), False: ("✗ ", BAD), None: ("", MUTED)}
_BUTTONS_PER_ROW = 7
_NARROW_BOX = 96
_BOXES_PER_ROW = 4  # more would be too narrow for a fraction


def paragraph(name: str = "") -> QLabel:
    label = plain_label(name)
    label.setWordWrap(True)
    return label


class AnswerCard(QFrame):
    """A question's title, inputs and feedback. A problem may use only some of the inputs."""

    step_wanted = Signal(str)

    def __init__(self, beside_title: bool) -> None:
        super().__init__()
        self._step = ""
        self.inputs = inputs = QGridLayout()
        self.link = push_button("link")
        self.link.clicked.connect(lambda: self.step_wanted.emit(self._step))
        self.setObjectName("card")
        self.title, self.verdict = plain_label(), paragraph()
        self.column, top = QVBoxLayout(self), QHBoxLayout()
        self.column.setContentsMargins(12, 6, 10, 6)
        self.column.setSpacing(4)
        inputs.setSpacing(4)
        top.addWidget(self.title, 1)
        self.column.addLayout(top)
        (top if beside_title else self.column).addLayout(inputs)
        self.column.addWidget(self.verdict)
        self.column.addWidget(self.link, alignment=Qt.AlignmentFlag.AlignLeft)

    def show_feedback(self, text: str, right: bool | None = None, step: str | None = None) -> None:
        """`right` is None for a message that is neither right nor wrong, such as a typing slip."""
        sign, colour = _FEEDBACK_STYLES[right]
        self.verdict.setText(sign + text)
        self.verdict.setVisible(bool(text))
        colour_text(self.verdict, colour)
        self.link.setVisible(step is not None)
        if step:
            self._step = step
            self.link.setText(tr("Read the lesson: {title}", title=tr(STEPS[step].title)) + "  ›")


class PickCard(AnswerCard):
    toggled = Signal(int)  # a row

    def __init__(self, most: int) -> None:
        self.buttons = [QPushButton(str(row + 1)) for row in range(most)]
        super().__init__(beside_title=True)
        for row, button in enumerate(self.buttons):
            self.inputs.addWidget(button, *divmod(row, _BUTTONS_PER_ROW))
            button.setCheckable(True)
            button.clicked.connect(lambda _, row=row: self.toggled.emit(row))

    def set_inputs(self, names: Sequence[str], picked: Collection[int]) -> None:
        for row, button in enumerate(self.buttons):
            button.setVisible(row < len(names))
            button.setChecked(row in picked)
        for button, name in zip(self.buttons, names, strict=False):
            button.setAccessibleName(name)


class TypeCard(AnswerCard):
    edited = Signal()
    entered = Signal()

    def __init__(self, most: int) -> None:
        self.boxes = [QLineEdit() for _ in range(most)]
        self._names = [plain_label("muted") for _ in range(most)]
        super().__init__(beside_title=most <= 2)
        for k, (name, box) in enumerate(zip(self._names, self.boxes, strict=True)):
            row, place = divmod(k, _BOXES_PER_ROW)
            self.inputs.addWidget(name, row, 2 * place)
            self.inputs.addWidget(box, row, 2 * place + 1)
            name.setIndent(5)  # nearer to its own box than to the one before
            box.setMaxLength(LONGEST + 1)  # one too many, so that a long paste is refused, not cut
            if most <= 2:  # beside the title, which needs the rest
                box.setFixedWidth(_NARROW_BOX)
            box.setAlignment(Qt.AlignmentFlag.AlignCenter)
            box.textEdited.connect(self.edited)
            box.returnPressed.connect(self.entered)

    @property
    def texts(self) -> list[str]:
        return [box.text() for box in self.boxes if not box.isHidden()]

    def set_inputs(self, names: Sequence[str]) -> None:
        for k, (label, box) in enumerate(zip(self._names, self.boxes, strict=True)):
            label.setVisible(k < len(names))
            box.setVisible(k < len(names))
            if k < len(names):
                label.setText(names[k])
                box.setAccessibleName(names[k])

    def set_texts(self, texts: Sequence[str]) -> None:
        for box, text in zip(self.boxes, chain(texts, repeat("")), strict=False):
            if box.text() != text:  # or the cursor would jump
                box.setText(text)
