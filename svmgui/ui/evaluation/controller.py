"""The command that opens the Evaluate page, which is built on first use to keep start-up quick."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from svmgui.lesson.controls import EVALUATE
from svmgui.state.store import Store
from svmgui.ui.commands import Commands
from svmgui.ui.files.saver import Saver

if TYPE_CHECKING:
    from svmgui.ui.evaluation.page import EvaluationPage


class Evaluator(QObject):
    def __init__(self, parent: QWidget, store: Store, commands: Commands, saver: Saver) -> None:
        super().__init__(parent)
        self._parent, self._store, self._saver = parent, store, saver
        self.page: EvaluationPage | None = None
        self.action = commands.add(
            EVALUATE.text,
            lambda: store.toggle(EVALUATE.flag),
            "Ctrl+Shift+E",
            checked=lambda scene: EVALUATE.flag in scene.view.flags,
            enabled=lambda scene: (
                not (scene.view.locked or (store.activity and store.activity.page))
            ),
        )

    def open_page(self) -> QWidget | None:
        """None while the page is closed."""
        if EVALUATE.flag not in self._store.view.flags:
            return None
        if not self.page:
            from svmgui.ui.evaluation.page import EvaluationPage

            self.page = EvaluationPage(self._parent, self._store, self._saver)
        return self.page

    def stop(self) -> None:
        if self.page:
            self.page.stop()
