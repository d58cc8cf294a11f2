"""The bar above the canvas that appears with a third class: which problem, and which strategy."""

from dataclasses import replace

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolBar, QWidget

from svmgui.document.document import ClassPair, Strategy
from svmgui.models import messages
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.commands import Commands
from svmgui.ui.widgets import keep_translated, plain_label

_NAME_LENGTH = 24  # characters that the box shows
_TITLES = {Strategy.OVO: tr_noop("One against one"), Strategy.OVR: tr_noop("One against the rest")}


class ClassBar(QToolBar):
    def __init__(self, store: Store, commands: Commands) -> None:
        super().__init__()
        self._store = store
        self._listed: object = None
        self._pairs: list[ClassPair | None] = []
        label, self.focus = plain_label("muted"), QComboBox()
        label.setContentsMargins(4, 0, 4, 0)
        keep_translated(store, label.setText, tr_noop("In focus"))
        keep_translated(store, self.focus.setAccessibleName, tr_noop("In focus"))
        self.focus.setMinimumContentsLength(_NAME_LENGTH)
        self.focus.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.focus.activated.connect(lambda line: store.update_view(focus=self._pairs[line]))
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for widget in (label, self.focus, gap):
            self.addWidget(widget)
        for strategy in Strategy:
            self._offer(strategy, commands)
        store.changed.connect(self.follow)

    def _offer(self, strategy: Strategy, commands: Commands) -> None:
        store = self._store
        self.addAction(
            commands.add(
                _TITLES[strategy],
                lambda: store.edit(replace(store.document, strategy=strategy)),
                checked=lambda scene: scene.document.strategy is strategy,
                enabled=lambda scene: not scene.view.locked,
            )
        )

    def follow(self) -> None:
        scene = self._store.scene
        if self._store.in_gesture:
            return
        self.setVisible(scene.multiclass is not None)
        if not scene.multiclass:
            return
        document, parts = scene.document, scene.multiclass.parts
        listed = (document.classes, document.credit, document.strategy, scene.view.language)
        if listed != self._listed:
            self._listed, self._pairs = listed, [None, *parts]
            self.focus.clear()
            self.focus.addItem(tr("all the classes"))
            self.focus.addItems([messages.pair_name(part.task) for part in parts.values()])
            self.focus.view().setMinimumWidth(self.focus.view().sizeHintForColumn(0) + 24)
        model = self.focus.model()
        assert isinstance(model, QStandardItemModel)
        model.item(0).setEnabled(scene.step.all_classes)
        self.focus.setCurrentIndex(0 if scene.combined else self._pairs.index(scene.task.pair))
