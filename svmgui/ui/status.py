"""The status bar: the result on the left, and what the mouse will do on the right."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QProgressBar, QPushButton, QStatusBar

from svmgui.exact_math import magnitude
from svmgui.lesson.caption import equation
from svmgui.lesson.glossary import Term, mentions
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.models.analysis import Outcome
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.glossary import TermLinks, terms_in
from svmgui.ui.readout import Hint, Readout
from svmgui.ui.theme import font
from svmgui.ui.widgets import colour_text, keep_translated, plain_label
from svmgui.view.palette import BAD, GOOD, INK, MINE, MUTED

_MARKS = {
    Outcome.SOLVED: ("✓ ", GOOD),
    Outcome.INSEPARABLE: ("✗ ", BAD),
    Outcome.UNVERIFIED: ("✗ ", BAD),
    Outcome.TOO_LARGE: ("✗ ", BAD),
    Outcome.INVALID_KERNEL: ("✗ ", BAD),
    Outcome.UNDEFINED: ("✗ ", BAD),
}


def summary(scene: Scene) -> str:
    model, count, parts = scene.model, len(scene.task), []
    if optimum := scene.combined_optimum:
        return "  ·  ".join(messages.combined_summary(optimum))
    if not model:
        return scene.trouble[1] if scene.trouble else ""
    if scene.multiclass:
        parts.append(messages.pair_name(scene.task))
    if written := equation(scene):
        parts.append(written)
    if scene.student_model:
        parts.append(tr("{k} of {n} on the correct side", k=scene.student_model.correct, n=count))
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
        self.state, self.summary, self.hint = plain_label(), Readout(INK), Hint(MUTED)
        self.state.setFont(font(bold=True))
        self.addWidget(self.state)
        self.addWidget(self.summary, stretch=1)
        self.progress, self.stop_button = QProgressBar(), QPushButton()
        self.progress.setFixedSize(120, 6)
        self.progress.setTextVisible(False)
        self.stop_button.setObjectName("link")
        self.stop_button.clicked.connect(
            lambda: store.cancel() if store.worker.busy else store.resume()
        )
        keep_translated(store, self.progress.setAccessibleName, tr_noop("Solving…"))
        for widget in (self.progress, self.stop_button, self.hint):
            self.addPermanentWidget(widget)
        self.progress.hide()
        self.stop_button.hide()
        TermLinks(self.state, store, lambda at: terms_in(self.state.text(), store))
        TermLinks(self.summary, store, self._terms_at)
        store.changed.connect(self._show)
        store.worker.progressed.connect(self._show_progress)
        self._show()

    def notify(self, text: str, seconds: int = 4) -> None:
        """Show a message in place of the result, for a while."""
        self.showMessage(text, 1000 * seconds)

    def _terms_at(self, at: QPoint) -> list[Term]:
        found = mentions(self.summary.text(), self._store.view.language)
        index = self.summary.index_at(at.x())
        return [term for term, place in found if index in place]

    def _show(self) -> None:
        scene = self._store.scene
        mark, colour = _MARKS.get(scene.analysis.outcome, ("", MUTED))
        state = mark + messages.headline(scene.analysis)
        if scene.student_model:
            state, colour = tr("Your {hyperplane}", hyperplane=scene.hyperplane), MINE
        self.state.setText(state)
        colour_text(self.state, colour)
        self.summary.setText(summary(scene))
        self._show_progress()

    def _show_progress(self) -> None:
        worker = self._store.worker
        if self.stop_button.isHidden() and not self._store.scene.unfinished and not worker.busy:
            return
        self.progress.setVisible(worker.busy)
        self.progress.setMaximum(0 if worker.share is None else 100)
        self.progress.setValue(round(100 * (worker.share or 0)))
        self.stop_button.setVisible(worker.busy or self._store.scene.unfinished)
        self.stop_button.setText(tr("Stop") if worker.busy else tr("Resume"))
