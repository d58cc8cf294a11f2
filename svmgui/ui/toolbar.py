"""The toolbar: tools on the left, the problem in the middle, examples and export on the right."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.commands import Commands
from svmgui.ui.theme import icon
from svmgui.ui.widgets import keep_translated, plain_label


class ToolBar(QToolBar):
    def __init__(self, store: Store, commands: Commands, examples: QMenu, export: QMenu) -> None:
        super().__init__()
        self.setMovable(False)
        self.setIconSize(QSize(16, 16))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.addActions([*commands.tools, commands.snap])
        for action in (commands.undo, commands.redo, commands.fit):
            button = QToolButton()
            button.setDefaultAction(action)
            self.addWidget(button)
        for title, actions in (
            (tr_noop("Margin"), commands.margins),
            (tr_noop("Kernel"), commands.kernels),
        ):
            self._add_stretch()
            label = plain_label("muted")
            label.setContentsMargins(0, 0, 4, 0)
            keep_translated(store, label.setText, title)
            self.addWidget(label)
            self.addActions(actions)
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

    def _add_stretch(self) -> None:
        stretch = QWidget()
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(stretch)
