"""File → New exercise: the points as they are printed, the margin and the kernel."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QPlainTextEdit,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from svmgui.document.document import Document
from svmgui.files.errors import FileError
from svmgui.files.exercise.document import read_boxes
from svmgui.files.exercise.tokens import Slip
from svmgui.files.opened import Opened, with_first_guess
from svmgui.models import messages
from svmgui.models.task import BinaryTask
from svmgui.text.language import tr
from svmgui.ui.files.exercise_settings import ExerciseSettings, Refused
from svmgui.ui.table.model import coordinate_text
from svmgui.ui.widgets import colour_text, ok_and_cancel, plain_label
from svmgui.view.palette import BAD, CLASSES, INK, shade

_LISTED = 40  # points of a class, and coordinates of a point


class PointsBox(QPlainTextEdit):
    def __init__(self, title: str, label: int | None, example: str) -> None:
        super().__init__()
        self.title, self.label = title, label
        self.setAccessibleName(title)
        self.setPlaceholderText(example)
        self.setTabChangesFocus(True)

    def heading(self) -> QLabel:
        heading = plain_label(text=self.title)
        colour_text(heading, CLASSES[self.label < 0] if self.label else INK)
        return heading

    def mark(self, slip: Slip | None) -> None:
        marks = []
        if slip:
            mark = QTextEdit.ExtraSelection()
            cursor, style, tint = (
                QTextCursor(self.document()),
                QTextCharFormat(),
                QColor(shade(BAD)),
            )
            cursor.setPosition(self._position(slip.start))
            cursor.setPosition(self._position(slip.end), QTextCursor.MoveMode.KeepAnchor)
            tint.setAlpha(70)
            style.setBackground(tint)
            mark.cursor, mark.format = cursor, style
            marks.append(mark)
        self.setExtraSelections(marks)

    def _position(self, offset: int) -> int:
        """Qt counts in UTF-16."""
        return len(self.toPlainText()[:offset].encode("utf-16-le", "surrogatepass")) // 2


class ExerciseDialog(QDialog):
    chosen = Signal(Opened)
    left = Signal(list)  # the text of each box if it was cancelled, to offer again

    def __init__(self, parent: QWidget, texts: Sequence[str]) -> None:
        """`texts` fill the boxes: for class +1, for class −1, and for points with labels."""
        super().__init__(parent)
        self.setWindowTitle(tr("New exercise"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._document = Document()
        self.boxes = [
            PointsBox(messages.class_name(BinaryTask(self._document), 1), 1, "(1, 2), (3, 1/2)"),
            PointsBox(messages.class_name(BinaryTask(self._document), -1), -1, "(0, 0), (−1, √2)"),
            PointsBox(tr("Or points with their labels"), None, "(1, 1/2) +1\nx₂ = (0, 0), y₂ = −1"),
        ]
        self.settings = ExerciseSettings()
        self.counts, self.obstacle = plain_label(), plain_label()
        self.understood = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.buttons = ok_and_cancel(self)
        self._lay_out()
        for box, text in zip(self.boxes, texts, strict=True):
            box.setPlainText(text)
            box.textChanged.connect(self._read)
        next((box for box in self.boxes if box.toPlainText()), self.boxes[0]).setFocus()
        self.settings.changed.connect(self._read)
        self.accepted.connect(lambda: self.chosen.emit(with_first_guess(self._document, ())))
        self.finished.connect(self._remember)
        self._read()

    def _lay_out(self) -> None:
        advice = plain_label("muted", tr("Type or paste the points as they are printed."))
        grid = QGridLayout()
        for box, (row, column, span) in zip(
            self.boxes, ((0, 0, 1), (0, 1, 1), (2, 0, 2)), strict=True
        ):
            grid.addWidget(box.heading(), row, column, 1, span)
            grid.addWidget(box, row + 1, column, 1, span)
        self.understood.setAccessibleName(tr("What was understood"))
        self.understood.setObjectName("understood")
        self.obstacle.setWordWrap(True)
        self.obstacle.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.obstacle.setAlignment(Qt.AlignmentFlag.AlignTop)
        colour_text(self.obstacle, BAD)
        whole = QVBoxLayout(self)
        whole.addWidget(advice)
        whole.addLayout(grid, 5)
        whole.addWidget(self.settings)
        whole.addWidget(self.counts)
        whole.addWidget(self.understood, 2)
        whole.addWidget(self.obstacle)
        whole.addWidget(self.buttons)
        self.resize(680, 600)

    def _read(self) -> None:
        """After a slip, what was understood before it stays in sight, greyed."""
        slip, obstacle = None, ""
        try:
            points = read_boxes((box.toPlainText(), box.label) for box in self.boxes)
            self._show(points)
            self._document = Opened(self.settings.applied(points)).for_window().document
        except Slip as error:
            slip, box = error, self.boxes[error.box]
            obstacle = slip.placed_in(box.toPlainText())
            obstacle = f"{box.title} · {obstacle}" if box.label else obstacle
        except (Refused, FileError) as error:
            obstacle = str(error)
        for k, box in enumerate(self.boxes):
            box.mark(slip if slip and slip.box == k else None)
        for widget in (self.counts, self.understood):
            widget.setEnabled(slip is None)
        self.obstacle.setText(obstacle)
        ready = not obstacle and len(self._document) > 0
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(ready)

    def _show(self, document: Document) -> None:
        counts = tr("Understood: {points}", points=messages.point_count(len(document)))
        features = tr("coordinates of each: {d}", d=document.dimension)
        self.counts.setText(f"{counts}  ·  {features}" if len(document) else counts)
        lines = []
        for label in (1, -1) if len(document) else ():
            points = document.points[BinaryTask(document).labels == label]
            listed = _listed([_written(point) for point in points[: _LISTED + 1].tolist()])
            name = messages.class_name(BinaryTask(document), label)
            count = messages.point_count(len(points))
            lines.append(f"{name}, {count}:  {listed}")
        self.understood.setPlainText("\n".join(lines))

    def _remember(self) -> None:
        kept = self.result() != QDialog.DialogCode.Accepted
        self.left.emit([box.toPlainText() if kept else "" for box in self.boxes])


def _written(point: list[float]) -> str:
    return f"({_listed([coordinate_text(v, False).string for v in point[: _LISTED + 1]])})"


def _listed(parts: list[str]) -> str:
    return ", ".join(parts if len(parts) <= _LISTED else [*parts[:_LISTED], "…"])
