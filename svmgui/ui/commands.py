"""The window's commands, as actions that the menus and the toolbar share."""

import math
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from svmgui.document import edits
from svmgui.kernels.registry import KERNELS, entry_of, with_kernel
from svmgui.lesson.course import neighbour
from svmgui.lesson.scene import Scene
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.features_dialog import FeaturesDialog
from svmgui.ui.text_entry import PendingText
from svmgui.ui.theme import icon
from svmgui.ui.widgets import keep_translated
from svmgui.view.view import Tool

Condition = Callable[[Scene], object]


def _unlocked(scene: Scene) -> bool:
    return not scene.view.locked


class Commands(QObject):
    def __init__(self, window: QWidget, store: Store, canvas: Canvas) -> None:
        super().__init__(store)
        self._window, self._store = window, store
        self._states: list[tuple[QAction, Condition | None, Condition | None]] = []
        self._texts: list[tuple[QAction, Callable[[], str]]] = []
        self._dragging = False
        self._pending = PendingText(window)
        store.changed.connect(self._sync)
        store.translated.connect(self._show_texts)
        add, update_view = self.add, store.update_view

        def editable(scene: Scene) -> bool:
            return _unlocked(scene) and not store.in_gesture

        def tool(text: str, chosen: Tool, key: str) -> QAction:
            name = chosen.name.lower()
            return add(
                text,
                lambda: update_view(tool=chosen),
                key,
                name,
                lambda s: s.view.tool is chosen,
                _unlocked,
            )

        def kernel(name: str) -> QAction:
            return add(
                KERNELS[name].title,
                lambda: store.edit(with_kernel(store.document, name)),
                checked=lambda s: entry_of(s.document.kernel).name == name,
                enabled=_unlocked,
            )

        def margin(text: str, soft: bool) -> QAction:
            def run() -> None:
                if store.document.soft != soft:
                    store.edit(replace(store.document, C=1.0 if soft else math.inf))

            return add(text, run, checked=lambda s: s.document.soft == soft, enabled=_unlocked)

        def change_step(text: str, by: int, key: str) -> QAction:
            def run() -> None:
                if step := neighbour(store.view.step, by):
                    update_view(step=step.id)

            return add(text, run, key, enabled=lambda s: neighbour(s.step.id, by))

        self.tools = [
            tool(tr_noop("Class +1"), Tool.POSITIVE, "P"),
            tool(tr_noop("Class −1"), Tool.NEGATIVE, "N"),
            tool(tr_noop("Select"), Tool.SELECT, "V"),
            tool(tr_noop("Probe"), Tool.PROBE, "Q"),
        ]
        self.snap = self.switch(tr_noop("Snap"), "snap", "S", "snap")
        self.fractions = self.switch(tr_noop("Exact fractions"), "fractions", "Ctrl+/")
        self.equal_axes = self.switch(tr_noop("Same scale on both axes"), "equal_axes")
        self.undo = add(
            tr_noop("Undo"), store.undo, "Ctrl+Z", "undo", enabled=lambda _: store.can_undo
        )
        self.redo = add(
            tr_noop("Redo"),
            store.redo,
            "Ctrl+Shift+Z; Ctrl+Y",
            "redo",
            enabled=lambda _: store.can_redo,
        )
        self.select_all = add(
            tr_noop("Select all"), lambda: store.select(store.scene.task.ids), "Ctrl+A"
        )
        self.flip = add(
            tr_noop("Flip the class"),
            self._flip,
            "F",
            enabled=lambda s: s.selected and editable(s) and len(s.task.classes(-1)) == 1,
        )
        self.delete = add(
            tr_noop("Delete"),
            lambda: store.edit(edits.delete(store.document, store.view.selection)),
            "Del; Backspace",
            enabled=lambda s: s.selected and editable(s),
        )
        self.clear = add(
            tr_noop("Clear all points"),
            lambda: store.edit(edits.clear(store.document)),
            "Ctrl+Shift+Backspace; Ctrl+Shift+Del",
            enabled=lambda s: len(s.document) and editable(s),
        )
        self.features = add(
            tr_noop("Features…"), lambda: FeaturesDialog(window, store).open(), enabled=editable
        )
        self.fit = add(tr_noop("Show all the points"), canvas.fit, "Ctrl+0", "fit")
        self.zoom_in = add(tr_noop("Zoom in"), lambda: canvas.zoom(1.25), "Ctrl++; Ctrl+=")
        self.zoom_out = add(tr_noop("Zoom out"), lambda: canvas.zoom(0.8), "Ctrl+-")
        self.margins = [margin(tr_noop("Hard"), False), margin(tr_noop("Soft"), True)]
        self.kernels = [kernel(name) for name in KERNELS]
        self.back = change_step(tr_noop("Back"), -1, "PgUp")
        self.next = change_step(tr_noop("Next"), 1, "PgDown")
        self.present = self.switch(tr_noop("Present"), "presenting", "F5; Shift+F5")
        self.conceal = self.switch(tr_noop("Hide the solution"), "concealed", "H; B; .")

    def add(
        self,
        text: str | Callable[[], str],
        run: Callable[[], object],
        keys: str = "",
        icon_name: str = "",
        checked: Condition | None = None,
        enabled: Condition | None = None,
    ) -> QAction:
        """A command whose text, tick and availability follow the store.

        Text that is still being typed is committed first, so that the command acts on it too.
        """

        def triggered() -> None:
            if self._pending.commit():
                run()
            self.show_states()  # Qt has toggled the tick, even if nothing changed

        action = QAction(self)
        action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS guesses one from the English text
        action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
        action.setCheckable(checked is not None)
        action.triggered.connect(triggered)
        if icon_name:
            action.setIcon(icon(icon_name))
            action.setIconVisibleInMenu(False)
        self._states.append((action, checked, enabled))
        self._texts.append((action, text if callable(text) else lambda: tr(text)))
        self._show_state(*self._states[-1])
        self._show_text(*self._texts[-1])
        return action

    def menu(self, title: str, *items: QAction | QMenu | None) -> QMenu:
        """None stands for a separator."""
        menu = QMenu(self._window)
        menu.aboutToShow.connect(self._pending.commit)  # it may change which commands are enabled
        keep_translated(self._store, menu.setTitle, title)
        for item in items:
            if item is None:
                menu.addSeparator()
            else:
                menu.addAction(item.menuAction() if isinstance(item, QMenu) else item)
        return menu

    def switch(self, text: str, field: str, keys: str = "", icon_name: str = "") -> QAction:
        """A command that turns one field of the view on and off."""

        def is_on(scene: Scene) -> bool:
            return bool(getattr(scene.view, field))

        def run() -> None:
            self._store.update_view(**{field: not is_on(self._store.scene)})

        return self.add(text, run, keys, icon_name, is_on)

    def choice(self, text: str | Callable[[], str], field: str, value: str) -> QAction:
        """A command that gives one field of the view one of its values."""
        return self.add(
            text,
            lambda: self._store.update_view(**{field: value}),
            checked=lambda scene: getattr(scene.view, field) == value,
        )

    def _flip(self) -> None:
        store, task = self._store, self._store.scene.task
        between = task.classes(1)[0], task.classes(-1)[0]
        store.edit(edits.flip(store.document, store.view.selection, between))

    def _sync(self) -> None:
        """During a drag, the commands' states change only at its start and its end."""
        if not (self._dragging and self._store.in_gesture):
            self.show_states()
        self._dragging = self._store.in_gesture

    def show_states(self) -> None:
        for state in self._states:
            self._show_state(*state)

    def _show_texts(self) -> None:
        for text in self._texts:
            self._show_text(*text)

    def _show_state(
        self, action: QAction, checked: Condition | None, enabled: Condition | None
    ) -> None:
        if checked:
            action.setChecked(bool(checked(self._store.scene)))
        if enabled:
            action.setEnabled(bool(enabled(self._store.scene)))

    def _show_text(self, action: QAction, text: Callable[[], str]) -> None:
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setText(text())
        action.setToolTip(f"{text()} ({keys})" if keys else text())
