"""The toolbar: tools on the left, the problem in the middle, examples and export on the right."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from svmgui.kernels.registry import BUILT_IN
from svmgui.models import messages
from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.class_commands import class_icon, menu_text
from svmgui.ui.commands import Commands
from svmgui.ui.theme import icon
from svmgui.ui.widgets import keep_translated, plain_label
from svmgui.view import palette

_MORE = tr_noop("More kernels")


class ToolBar(QToolBar):
    def __init__(
        self, store: Store, commands: Commands, classes: QMenu, examples: QMenu, export: QMenu
    ) -> None:
        super().__init__()
        self._store, self._two_classes = store, commands.tools[:2]
        self._shown: object = None
        self.setObjectName("tools")
        self.setMovable(False)
        self.setIconSize(QSize(16, 16))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.class_button = QToolButton()  # in place of the first two tools, with many classes
        self.class_button.setCheckable(True)
        self.class_button.setMenu(classes)
        self.class_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.class_button.setToolButtonStyle(self.toolButtonStyle())
        keep_translated(store, self.class_button.setToolTip, tr_noop("Add points of"))
        self._class_slot = self.addWidget(self.class_button)
        self.addActions([*commands.tools, commands.snap])
        for action in (commands.undo, commands.redo, commands.fit):
            button = QToolButton()
            button.setDefaultAction(action)
            self.addWidget(button)
        for title, actions in (
            (tr_noop("Margin"), commands.margins),
            (tr_noop("Kernel"), commands.kernels[: len(BUILT_IN)]),
        ):
            self._add_stretch()
            label = plain_label("muted")
            label.setContentsMargins(0, 0, 4, 0)
            keep_translated(store, label.setText, title)
            self.addWidget(label)
            self.addActions(actions)
        self._typed = commands.kernels[len(BUILT_IN) :]
        self.more_kernels = QToolButton()
        self.more_kernels.setCheckable(True)
        self.more_kernels.setIcon(icon("more"))
        self.more_kernels.setMenu(commands.menu(_MORE, *self._typed))
        self.more_kernels.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        for show in (self.more_kernels.setToolTip, self.more_kernels.setAccessibleName):
            keep_translated(store, show, _MORE)
        for action in self._typed:
            action.toggled.connect(self._show_kernel)
        self._show_kernel()
        self.addWidget(self.more_kernels)
        self._add_stretch()
        for title, icon_name, menu in (
            (tr_noop("Examples"), "examples", examples),
            (tr_noop("Export"), "export", export),
        ):
            button = QToolButton()
            button.setIcon(icon(icon_name))
            button.setMenu(menu)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            button.setToolButtonStyle(self.toolButtonStyle())
            keep_translated(store, button.setText, title)
            self.addWidget(button)
        store.changed.connect(self._show_class)
        store.translated.connect(self._show_class)
        self._show_class()

    def _show_kernel(self) -> None:
        self.more_kernels.setChecked(any(action.isChecked() for action in self._typed))

    def _show_class(self) -> None:
        if self._store.in_gesture:
            return
        scene = self._store.scene
        index, many = scene.added_classes[0], scene.document.many_classes
        name = messages.short_class(scene.document, index)
        title = messages.class_title(scene.document, index) if name.isdecimal() else name
        if (shown := (many, index, title, scene.view.adding, palette.theme())) == self._shown:
            return
        self._shown = shown
        self._class_slot.setVisible(many)
        for action in self._two_classes:
            action.setVisible(not many)
        if many:
            self.class_button.setText(f"{menu_text(title)}  ▾")
            self.class_button.setIcon(class_icon(index))
            self.class_button.setChecked(scene.view.adding)

    def _add_stretch(self) -> None:
        stretch = QWidget()
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(stretch)
