"""The Evaluate page: the choices, the progress of the work, and its results."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMargins, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.errors import NoHardMargin
from svmgui.evaluation.evaluation import Evaluation, Request, evaluating, mapping
from svmgui.evaluation.tuning import ScoreMap, untuned
from svmgui.files import evaluation_report
from svmgui.files.errors import FileError
from svmgui.files.table.names import listed
from svmgui.kernels.registry import with_settings
from svmgui.lesson import evaluation_values
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui import progress
from svmgui.ui.evaluation.background import Background
from svmgui.ui.evaluation.block import EvaluationBlock
from svmgui.ui.evaluation.choices import Choices
from svmgui.ui.files.saver import Saver
from svmgui.ui.theme import font
from svmgui.ui.widgets import keep_translated, plain_label, push_button, scrolling
from svmgui.view.view import Flag

_MARGIN, _SCROLL_BAR = 16, 10
_MOST_NOTES = 3


class EvaluationPage(QFrame):
    def __init__(self, parent: QWidget, store: Store, saver: Saver) -> None:
        super().__init__(parent)
        self._store, self._saver = store, saver
        self._obstacle = ""  # why nothing was requested
        self.setObjectName("panel")
        self.evaluation, self.map = Background(self, evaluating), Background(self, mapping)
        self.choices, self.message = Choices(store, saver), plain_label()
        self.message.setWordWrap(True)
        self.overview, self.map_block, self.details = (
            EvaluationBlock(store, self._is_selected) for _ in range(3)
        )
        self.status, self.progress = plain_label("muted"), QProgressBar(textVisible=False)
        self.progress.setFixedSize(110, 6)
        self.stop_button, self.back = push_button("link"), push_button()
        self.use_tuned, self.save = push_button("link"), push_button("next")
        self._lay_out()
        for show, text in (
            (self.back.setText, tr_noop("Back to the lesson")),
            (self.use_tuned.setText, tr_noop("Use the tuned settings")),
            (self.save.setText, tr_noop("Save the report…")),
            (self.progress.setAccessibleName, tr_noop("Evaluating…")),
        ):
            keep_translated(store, show, text)

        # Deferred, as matching a test file may open a dialog, which must not hold up the store.
        self._follow_soon = QTimer(self, singleShot=True, interval=0)
        self._follow_soon.timeout.connect(self._follow)
        store.changed.connect(self._follow_soon.start)
        store.replaced.connect(self._forget)
        self.choices.changed.connect(self._follow_soon.start)
        for work in (self.evaluation, self.map):
            work.changed.connect(self._show)
            work.worker.progressed.connect(self._show_progress)
        self.overview.clicked.connect(self._select)
        self.overview.pointed.connect(lambda target: store.set_hover(self._ids(target)))
        self.map_block.clicked.connect(self._use_cell)
        self.use_tuned.clicked.connect(self._use_tuned)
        self.stop_button.clicked.connect(self._stop_or_resume)
        self.back.clicked.connect(lambda: store.toggle(Flag.EVALUATE))
        self.save.clicked.connect(self._save)
        self._show()
        self._follow_soon.start()

    @property
    def busy(self) -> bool:
        return self._follow_soon.isActive() or self.evaluation.worker.busy or self.map.worker.busy

    def stop(self) -> None:
        self._follow_soon.stop()
        for work in (self.evaluation, self.map):
            work.worker.stop()

    @property
    def _current(self) -> Evaluation | None:
        return None if self.evaluation.outdated else self.evaluation.result

    def _forget(self) -> None:
        for work in (self.evaluation, self.map):
            work.forget()

    def _follow(self) -> None:
        """Request what the document and the choices now call for. A drag is waited out."""
        store, choices = self._store, self.choices
        if Flag.EVALUATE not in store.view.flags:
            for work in (self.evaluation, self.map):
                if not work.finished:
                    work.forget()
            return
        self._obstacle = tr("Solution hidden") if store.view.concealed else ""
        try:
            splitting = choices.splitting(Dataset.of(store.document))
        except FileError as error:
            self._obstacle = self._obstacle or str(error)
        if self._obstacle:
            self._forget()
        else:
            tune, compare = choices.tune.isChecked(), choices.compare.isChecked()
            request = Request.of(store.document, splitting, tune, compare)
            self.evaluation.request((request,), wait=store.in_gesture)
            self.map.request((request.data, untuned(request.svm), splitting), wait=store.in_gesture)
        self._show()

    def _show(self) -> None:
        found, error, document = self.evaluation.result, self.evaluation.error, self._store.document
        advice = tr("Choose a soft margin.") if isinstance(error, NoHardMargin) else ""
        notes = listed(self.choices.notes, _MOST_NOTES)
        self.message.setText(self._obstacle or (f"{error} {advice}" if error else notes))
        self.message.setVisible(bool(self.message.text()))
        if not self._store.in_gesture:
            self._show_evaluation(found)
            # The first figures would push the map down, unless tuning keeps them a long time.
            imminent = (
                not found and self.evaluation.worker.busy and not self.choices.tune.isChecked()
            )
            self._show_map(None if imminent else self.map.result)
        self.overview.set_outdated(self.evaluation.outdated)
        self.details.set_outdated(self.evaluation.outdated)
        self.map_block.set_outdated(self.map.outdated)
        tuned = self._current and self._current.tuning and self._current.svm
        in_use = document.C, document.kernel
        self.use_tuned.setVisible(bool(tuned and (tuned.C, tuned.kernel) != in_use))
        self.save.setEnabled(self._current is not None)
        self._show_progress()

    def _show_evaluation(self, found: Evaluation | None) -> None:
        if not found:
            self.overview.display(None)
            self.details.display(None)
            return
        values = {"evaluation": evaluation_values.of_evaluation(found)}
        clickable = found.request.splitting.test is None
        self.overview.display({"part": "overview", "clickable": clickable, **values})
        self.details.display({"part": "details", **values})

    def _show_map(self, found: ScoreMap | None) -> None:
        document, by_folds = self._store.document, self.choices.by_folds
        cells = evaluation_values.of_map(found, document.C, document.kernel) if found else None
        self.map_block.display(cells and {"part": "map", "map": cells, "by_folds": by_folds})

    def _show_progress(self) -> None:
        running = [work.worker for work in (self.evaluation, self.map) if work.worker.busy]
        stopped = not running and (self.evaluation.stopped or self.map.stopped)
        status = tr("Stopped") if stopped else ""
        if self.evaluation.worker.busy:
            status = tr("Tuning…") if self.choices.tune.isChecked() else tr("Evaluating…")
        elif running:
            status = tr("Trying each setting…")
        self.status.setText(status)
        self.progress.setVisible(bool(running))
        self.progress.setValue(round(100 * (running[0].share or 0)) if running else 0)
        self.stop_button.setVisible(bool(running or stopped))
        self.stop_button.setText(tr("Stop") if running else tr("Resume"))

    def _stop_or_resume(self) -> None:
        if self.busy:
            self.stop()
        else:
            self.evaluation.resume()
            self.map.resume()
        self._show_progress()

    def _ids(self, target: str) -> frozenset[int]:
        """The points in a cell of the confusion matrix."""
        if not (self._current and target.startswith("cell:")):
            return frozenset()
        label, predicted = map(int, target.removeprefix("cell:").split(","))
        return frozenset(self._current.ids_in_cell(label, predicted).tolist())

    def _select(self, target: str) -> None:
        """Points outside the pair in focus cannot be selected, so the focus moves to them."""
        ids, scene = self._ids(target), self._store.scene
        focus, document = scene.view.focus, scene.document
        if ids and not scene.task.rows(ids):
            own = document.class_index[document.rows(ids)[0]]
            focus = next(pair for pair in document.multiclass.pairs if own in pair)
        self._store.update_view(focus=focus, selection=ids)

    def _is_selected(self, target: str) -> bool:
        selection = self._store.view.selection
        return bool(selection) and self._ids(target) == selection

    def _use_cell(self, target: str) -> None:
        self._store.edit(with_settings(self._store.document, target.removeprefix("set:")))

    def _use_tuned(self) -> None:
        if found := self._current:
            self._store.edit(replace(self._store.document, C=found.svm.C, kernel=found.svm.kernel))

    def _save(self) -> None:
        if not self._current:
            return
        whole_map = self.map.result if self.map.finished else None
        make = partial(evaluation_report.pdf, self._current, self._store.view.language, whole_map)
        self._saver.export(
            "evaluation.pdf", lambda: progress.run(self, tr("Making the report…"), make)
        )

    def _lay_out(self) -> None:
        title, card = plain_label(), QFrame()
        title.setFont(font(19, bold=True))
        keep_translated(self._store, title.setText, tr_noop("Evaluate"))
        title.setMinimumHeight(30)
        card.setObjectName("card")
        QVBoxLayout(card).addWidget(self.choices)
        results = (self.message, self.overview, self.use_tuned, self.map_block, self.details)
        self.page = scrolling(results, QMargins(_MARGIN, 4, _MARGIN - _SCROLL_BAR, 4), spacing=8)
        keep_translated(self._store, self.page.setAccessibleName, tr_noop("Evaluate"))
        top, head, bottom = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        top.addWidget(title, 1)
        for widget in (self.status, self.progress, self.stop_button):
            top.addWidget(widget)
        head.setContentsMargins(_MARGIN, 8, _MARGIN, 0)
        head.addLayout(top)
        head.addWidget(card)
        bottom.setContentsMargins(_MARGIN, 0, _MARGIN, 8)
        bottom.addWidget(self.back)
        bottom.addStretch()
        bottom.addWidget(self.save)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(head)
        column.addWidget(self.page, 1)
        column.addLayout(bottom)
