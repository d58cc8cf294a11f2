"""The Examples menu, and the dialog that generates points."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QMenu,
    QSpinBox,
    QWidget,
)

from svmgui.examples import generators
from svmgui.examples.catalogue import EXAMPLES, GENERATED
from svmgui.examples.generators import GENERATORS
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.commands import Commands
from svmgui.ui.widgets import ok_and_cancel


def examples_menu(window: QWidget, store: Store, commands: Commands) -> QMenu:
    def load(name: str) -> None:
        store.load_example(EXAMPLES[name].document())

    groups: dict[str, list[QAction | None]] = {}
    for example in EXAMPLES.values():
        action = commands.add(example.title, partial(load, example.name))
        groups.setdefault(example.group, []).append(action)
    ask = commands.add(
        tr_noop("Choose size and noise…"), lambda: GenerateDialog(window, store).open()
    )
    groups[GENERATED] += [None, ask]
    submenus = [commands.menu(group, *actions) for group, actions in groups.items()]
    return commands.menu(tr_noop("E&xamples"), *submenus, None, commands.clear)


class GenerateDialog(QDialog):
    def __init__(self, window: QWidget, store: Store) -> None:
        super().__init__(window)
        self._store = store
        self.setWindowTitle(tr("Generate points"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.shape, self.count = QComboBox(), QSpinBox()
        self.noise, self.seed = QDoubleSpinBox(), QSpinBox()
        for name, generator in GENERATORS.items():
            self.shape.addItem(tr(generator.title), name)
        self.count.setRange(generators.FEWEST, generators.MOST)
        self.count.setSingleStep(10)
        self.noise.setRange(0, 5)
        self.noise.setSingleStep(0.05)
        self.seed.setRange(1, 999_999)
        form = QFormLayout(self)
        form.addRow(tr("Shape"), self.shape)
        form.addRow(tr("Number of points"), self.count)
        form.addRow(tr("Noise"), self.noise)
        form.addRow(tr("Seed"), self.seed)
        form.addRow(ok_and_cancel(self))
        self.accepted.connect(self._generate)
        self.shape.currentIndexChanged.connect(self._suggest)
        self._suggest()

    def _suggest(self) -> None:
        generator = GENERATORS[self.shape.currentData()]
        self.count.setValue(generator.size)
        self.noise.setValue(generator.noise)

    def _generate(self) -> None:
        settings = (self.count.value(), self.noise.value(), self.seed.value())
        self._store.load_example(GENERATORS[self.shape.currentData()].document(*settings))
