"""The chooser above the canvas, which appears when there are three or more features."""

from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolBar, QWidget

from svmgui.geometry import turned_view
from svmgui.geometry.projection import FeaturePair, suits_one_scale
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.commands import Commands
from svmgui.ui.widgets import keep_translated, plain_label

_NAME_LENGTH = 12  # characters that a box shows


def _is_pair(scene: Scene) -> bool:
    return isinstance(scene.projection, FeaturePair)


def _is_turned(scene: Scene) -> bool:
    return isinstance(scene.projection, TurnedView)


class ProjectionBar(QToolBar):
    def __init__(self, store: Store, commands: Commands) -> None:
        super().__init__()
        self._store = store
        self._names: tuple[str, ...] = ()
        self.margin = commands.add(
            tr_noop("Margin view"),
            lambda: store.update_view(pair=None, camera=None),
            checked=lambda scene: not _is_pair(scene) and not _is_turned(scene),
        )
        self.space = commands.add(tr_noop("3-D"), self._show_space, checked=_is_turned)
        self.pair = commands.add(tr_noop("Two features"), self._show_pair, checked=_is_pair)
        self.addActions([self.margin, self.space, self.pair])
        self.across, self.up = QComboBox(), QComboBox()
        self._pair_slots = []
        for title, box in ((tr_noop("across"), self.across), (tr_noop("up"), self.up)):
            label = plain_label("muted")
            label.setContentsMargins(10, 0, 4, 0)
            keep_translated(store, label.setText, title)
            keep_translated(store, box.setAccessibleName, title)
            box.setMinimumContentsLength(_NAME_LENGTH)
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.activated.connect(self._show_pair)
            self._pair_slots += [self.addWidget(label), self.addWidget(box)]
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        self.addAction(commands.features)
        # A button would otherwise drop the dots, and pass for one more view.
        keep_translated(store, commands.features.setIconText, tr_noop("Features…"))
        store.changed.connect(self.follow)

    def follow(self) -> None:
        scene = self._store.scene
        if self._store.in_gesture:
            return
        self.setVisible(scene.document.dimension > 2)
        self.space.setVisible(scene.document.dimension == 3)
        for slot in self._pair_slots:
            slot.setVisible(_is_pair(scene))
        if (names := messages.feature_names(scene.document)) != self._names:
            self._names = names
            for index, box in enumerate((self.across, self.up)):
                box.clear()
                box.addItems(names)
                box.setCurrentIndex(index)
                box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 24)
        if isinstance(scene.projection, FeaturePair):
            for index, box in zip(scene.projection.features, (self.across, self.up), strict=True):
                box.setCurrentIndex(index)

    def _show_pair(self) -> None:
        """Choosing the feature that the other axis has swaps the two."""
        store, pair = self._store, (self.across.currentIndex(), self.up.currentIndex())
        if pair[0] == pair[1] and store.view.pair:
            pair = store.view.pair[1], store.view.pair[0]
        equal = suits_one_scale(store.document.points[:, pair])
        store.update_view(pair=pair, camera=None, equal_axes=equal)

    def _show_space(self) -> None:
        store = self._store
        equal = suits_one_scale(store.document.points)
        store.update_view(
            pair=None, camera=store.view.camera or turned_view.START, equal_axes=equal
        )
