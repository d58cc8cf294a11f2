"""The status bar: the result on the left, and what the mouse will do on the right."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStatusBar

from svmgui.core import wording
from svmgui.core.analysis import Outcome
from svmgui.core.language import tr
from svmgui.core.numbers import magnitude
from svmgui.core.palette import BAD, GOOD, MINE, MUTED, shade
from svmgui.lesson.scene import Scene
from svmgui.state.store import Store
from svmgui.ui.theme import font
from svmgui.ui.widgets import ElidedLabel, plain_label

_MARKS = {
    Outcome.SOLVED: ("✓ ", GOOD),
    Outcome.INSEPARABLE: ("✗ ", BAD),
    Outcome.UNVERIFIED: ("✗ ", BAD),
}


def summary(scene: Scene) -> str:
    model, count, parts = scene.model, len(scene.document), []
    if not model:
        return wording.reason(scene.analysis)
    if model.theta is not None:
        parts.append(wording.equation(model.theta, model.theta0, scene.style))
    if scene.attempt:
        parts.append(tr("{k} of {n} on the correct side", k=scene.attempt.correct, n=count))
    elif scene.optimum:
        best = scene.optimum.best
        gap = scene.numeral(magnitude(best.primal_objective - best.dual_objective))
        parts.append(tr("{k} support vectors of {n}", k=len(model.support), n=count))
        parts.append(tr("duality gap {value}", value=gap.hedged))
    return "  ·  ".join(parts)


class StatusBar(QStatusBar):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.setSizeGripEnabled(False)
        self.state, self.summary, self.hint = plain_label(), ElidedLabel(), ElidedLabel()
        self.state.setFont(font(bold=True))
        self.summary.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setObjectName("muted")
        self.hint.setFont(font(13))
        self.addWidget(self.state)
        self.addWidget(self.summary, stretch=1)
        self.addPermanentWidget(self.hint)
        store.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        scene = self._store.scene
        mark, colour = _MARKS.get(scene.analysis.outcome, ("", MUTED))
        state = mark + wording.headline(scene.analysis)
        if scene.attempt:
            state, colour = tr("Your line"), MINE
        self.state.setText(state)
        if (style := f"color: {shade(colour)}") != self.state.styleSheet():
            self.state.setStyleSheet(style)
        self.summary.setText(summary(scene))
