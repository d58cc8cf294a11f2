"""The card that describes the point under the mouse."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget

from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.text.language import notate, tr
from svmgui.text.number_format import coordinate, relation, signed_label, stated_root

_GAP = 18


def describe(scene: Scene, row: int) -> str:
    document, model = scene.document, scene.model
    label, at = int(scene.task.labels[row]), scene.task.points[row]
    place = [coordinate(v) for v in at]
    name = messages.class_name(scene.task, label)
    if scene.combined or len(scene.task.classes(label)) > 1:
        name = messages.class_title(document, scene.task.class_index[row])
    lines = [
        tr("Point {n}", n=scene.task.number(row)) + f"  ·  {name}",
        f"x {relation(place)} {messages.pair(place)}"
        + ("" if scene.combined else f",  y = {signed_label(label)}"),
    ]
    if (stacked := len(scene.task.stack_at(at))) > 1:
        lines.append(tr("{n} points lie here", n=stacked))
    if optimum := scene.combined_optimum:
        lines += [f"ŷ = {messages.class_word(document, optimum.predicted[row])}", scene.status(row)]
    if not model:
        return "\n".join(lines)
    margin = model.margins[row]
    lines.append(f"f(x) {scene.numeral(label * margin).stated}")
    lines.append(tr("functional margin {value}", value=scene.numeral(margin).stated))
    if model.norm_squared:
        distance = stated_root(margin**2 / model.norm_squared, scene.style, -1 if margin < 0 else 1)
        lines.append(tr("geometric margin {value}", value=distance))
    if scene.has_lambdas:
        lines.append(notate(f"λ {scene.numeral(model.lambdas[row]).stated}"))
    return "\n".join([*lines, scene.status(row)])


class Tooltip(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("tip")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_beside(self, text: str, at: QPoint, room: QWidget) -> None:
        self.ensurePolished()
        metrics, width = self.fontMetrics(), room.width() - 2 * _GAP
        lines = (
            metrics.elidedText(s, Qt.TextElideMode.ElideMiddle, width) for s in text.split("\n")
        )
        self.setText("\n".join(lines))
        self.adjustSize()
        x = at.x() + _GAP
        if x + self.width() > room.width():
            x = at.x() - _GAP - self.width()
        self.move(max(x, 0), max(min(at.y() + _GAP, room.height() - self.height()), 0))
        self.show()
