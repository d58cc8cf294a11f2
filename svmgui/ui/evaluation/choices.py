"""The Evaluate page's choices: which rows are held out, the seed, tuning and baselines."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.splits import FOLDS, MOST_FOLDS, Splitting
from svmgui.files import held_out, opening
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.files.table.choice import Choice
from svmgui.files.table.grid import Workbook
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui import progress
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import show_message
from svmgui.ui.widgets import keep_translated, push_button

_METHODS = (tr_noop("Cross-validation"), tr_noop("Hold-out"), tr_noop("Test file"))
_FOLDS, _HOLDOUT, _TEST_FILE = range(3)
_LONGEST_NAME = 150  # pixels, of the test file's on its button


@dataclass
class _TestFile:
    name: str
    content: Opened | Workbook
    matched: tuple[Dataset, list[str]] | None = None  # to the training rows, as they last were


class Choices(QWidget):
    changed = Signal()

    def __init__(self, store: Store, saver: Saver) -> None:
        super().__init__()
        self._saver = saver
        self._test_file: _TestFile | None = None
        self.method, self.file = QComboBox(), push_button()
        self.method.addItems(_METHODS)
        self.method.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.folds = QSpinBox(minimum=2, maximum=MOST_FOLDS, value=FOLDS)
        self.share = QSpinBox(minimum=1, maximum=99, value=30, singleStep=5, suffix="%")
        self.seed = QSpinBox(maximum=2**31 - 1)
        self.seed.setFixedWidth(110)
        self.tune, self.compare = QCheckBox(), QCheckBox()
        for box in (self.folds, self.share, self.seed):
            box.setKeyboardTracking(False)
            box.valueChanged.connect(self.changed)
        for tick in (self.tune, self.compare):
            tick.toggled.connect(self.changed)
        self.method.currentIndexChanged.connect(self._show_method)
        self.method.currentIndexChanged.connect(self.changed)
        self.file.clicked.connect(self._choose_file)
        self._lay_out()
        for k, name in enumerate(_METHODS):
            keep_translated(store, partial(self.method.setItemText, k), name)
        for show, text in (
            (self.method.setAccessibleName, tr_noop("Which rows are held out")),
            (self.folds.setSuffix, tr_noop(" folds")),
            (self.folds.setAccessibleName, tr_noop("Number of folds")),
            (self.share.setAccessibleName, tr_noop("Share held out")),
            (self.seed.setPrefix, tr_noop("seed ")),
            (self.seed.setAccessibleName, tr_noop("Seed")),
            (self.tune.setText, tr_noop("Tune automatically")),
            (self.compare.setText, tr_noop("Compare with other classifiers")),
        ):
            keep_translated(store, show, text)
        store.translated.connect(self._show_method)
        self._show_method()

    @property
    def by_folds(self) -> bool:
        return self.method.currentIndex() == _FOLDS

    @property
    def notes(self) -> list[str]:
        """On the rows of the test file that were left out."""
        test = self._test_file if self.method.currentIndex() == _TEST_FILE else None
        return test.matched[1] if test and test.matched else []

    def splitting(self, data: Dataset) -> Splitting:
        """Raises `FileError` if the test file is missing, or does not match `data`."""
        method, seed = self.method.currentIndex(), self.seed.value()
        if method == _FOLDS:
            return Splitting(self.folds.value(), seed=seed)
        if method == _HOLDOUT:
            return Splitting(holdout=self.share.value() / 100, seed=seed)
        return Splitting(test=self._test_rows(data), seed=seed)

    def _test_rows(self, data: Dataset) -> Dataset:
        if not (test := self._test_file):
            raise FileError(tr("Choose a table with the same columns and classes to test on."))
        old = test.matched[0] if test.matched else None
        wanted = data.features, data.classes, data.preprocessing
        if old is None or (old.features, old.classes, old.preprocessing) != wanted:
            test.matched = None
            match = partial(held_out.matched, test.content, data, Choice())
            try:
                test.matched = progress.run(self, tr("Reading {name}…", name=test.name), match)
            except progress.Cancelled:
                self._test_file = None
                self._show_method()
                return self._test_rows(data)
        assert test.matched
        return test.matched[0]

    def _choose_file(self) -> None:
        self._saver.dialog(tr("Test file"), "", self._read).open()

    def _read(self, path: Path) -> None:
        try:
            label = tr("Reading {name}…", name=path.name)
            self._test_file = _TestFile(
                path.name, progress.run(self, label, partial(opening.read, path))
            )
        except FileError as error:
            show_message(self.window(), tr("Could not read {name}", name=path.name), str(error))
        except progress.Cancelled:
            return
        self._show_method()
        self.changed.emit()

    def _show_method(self) -> None:
        for method, widget in enumerate((self.folds, self.share, self.file)):
            widget.setVisible(method == self.method.currentIndex())
        name = self._test_file.name if self._test_file else tr("Choose…")
        name = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, _LONGEST_NAME)
        self.file.setText(name.replace("&", "&&"))

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        split = (self.method, self.folds, self.share, self.file, self.seed)
        for widgets in (split, (self.tune, self.compare)):
            column.addLayout(row := QHBoxLayout())
            for widget in widgets:
                row.addWidget(widget)
            row.addStretch()
