"""The commands that three or more classes need, and the one that adds the third."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QMenu, QWidget

from svmgui.document import classes
from svmgui.document.document import MOST_CLASSES
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.canvas.layers.points import class_markers
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.commands import Commands
from svmgui.ui.weights_dialog import WeightsDialog
from svmgui.view.view import Tool

_ICON = 48  # pixels; enough for a screen of any density


def class_icon(index: int) -> QIcon:
    picture = QPixmap(_ICON, _ICON)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as qpainter:
        qpainter.setRenderHint(QPainter.RenderHint.Antialiasing)
        class_markers(Painter(qpainter), np.full((1, 2), _ICON / 2), index, 0.32 * _ICON)
    return QIcon(picture)


def menu_text(name: str) -> str:
    """A name as a menu or a button must be given it, as & would mark a shortcut."""
    return name.replace("&", "&&")


class ClassCommands:
    def __init__(self, window: QWidget, store: Store, commands: Commands) -> None:
        self._store = store

        def editable(scene: Scene) -> bool:
            return store.activity is None and not store.in_gesture

        self.add = commands.add(
            tr_noop("Add a class"),
            self._add,
            enabled=lambda s: editable(s) and len(s.document.classes) < MOST_CLASSES,
        )
        self.next = commands.add(
            tr_noop("Add points of the next class"),
            self._choose_next,
            "C",
            enabled=lambda s: s.multiclass and not s.view.locked,
        )
        self.weights = commands.add(
            tr_noop("Class weights…"),
            lambda: WeightsDialog(window, store).open(),
            enabled=lambda s: editable(s) and s.document.soft,
        )
        self.chooser = self._listing(commands.menu(tr_noop("Add points of")), self.choose)
        self.chooser.aboutToShow.connect(self._offer_another)
        self.assign = self._listing(commands.menu(tr_noop("Move to the class")), self._assign)
        self.remove = self._listing(
            commands.menu(tr_noop("Remove a class and its points")),
            lambda index: store.edit(classes.remove(store.document, index)),
        )
        self._shown: object = None
        store.changed.connect(self._follow)
        self._follow()

    def choose(self, index: int) -> None:
        """Let a click add points of that class, and bring the class into the problem on show."""
        store, task = self._store, self._store.scene.task
        focus = store.view.focus
        if not task.whole and index not in task.pair:
            focus = min(index, task.pair[0]), max(index, task.pair[0])
        store.update_view(tool=Tool.CLASS, tool_class=index, focus=focus)

    def _add(self) -> None:
        self._store.edit(classes.add(self._store.document))
        self.choose(len(self._store.document.classes) - 1)

    def _choose_next(self) -> None:
        scene = self._store.scene
        self.choose((scene.added_classes[0] + scene.view.adding) % len(scene.document.classes))

    def _assign(self, index: int) -> None:
        store = self._store
        store.edit(classes.assign(store.document, store.view.selection, index))

    def _listing(self, menu: QMenu, run: Callable[[int], None]) -> QMenu:
        """Whenever it opens, the menu lists the classes."""

        def fill() -> None:
            menu.clear()
            document = self._store.document
            for index in range(len(document.classes)):
                text = menu_text(messages.class_title(document, index))
                action = menu.addAction(class_icon(index), text, partial(run, index))
                action.setIconVisibleInMenu(True)

        menu.aboutToShow.connect(fill)
        return menu

    def _offer_another(self) -> None:
        self.chooser.addSeparator()
        self.chooser.addAction(self.add)

    def _follow(self) -> None:
        scene = self._store.scene
        many, locked = scene.document.many_classes, scene.view.locked
        if (shown := (many, locked, bool(scene.view.selection))) == self._shown:
            return
        self._shown = shown
        self.next.setVisible(many)
        for menu in (self.chooser, self.assign, self.remove):
            menu.menuAction().setVisible(many)
            menu.setEnabled(not locked and (menu is not self.assign or bool(scene.view.selection)))
