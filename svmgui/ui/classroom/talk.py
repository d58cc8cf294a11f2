"""The commands of a talk: the clicker, resetting, the margin, the kernel and hiding the panel."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from svmgui.kernels.registry import BUILT_IN, entry_of, with_kernel
from svmgui.lesson.scene import Scene
from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.classroom.clicker import Clicker
from svmgui.ui.commands import Commands
from svmgui.ui.lecture.controller import Lectures
from svmgui.ui.panel.panel import LessonPanel
from svmgui.view.view import View


class Talk(QObject):
    """Its keys work while presenting, and also while a scene of a lecture is shown."""

    def __init__(
        self, store: Store, c: Commands, panel: LessonPanel, side: QWidget, lectures: Lectures
    ) -> None:
        """`side` holds the `panel`."""
        super().__init__(store)
        self._store, self._side, self._lectures = store, side, lectures
        self._clicker = clicker = Clicker(store, panel, lectures)
        self._step_keys = {action: action.shortcuts() for action in (c.back, c.next)}
        self._was_on = False
        self._before_presenting = store.document
        store.replaced.connect(self._keep_document)

        def on(scene: Scene) -> bool:
            return self._on and not store.in_gesture

        def editable(scene: Scene) -> bool:
            return on(scene) and not scene.view.locked

        def presenting(scene: Scene) -> bool:
            return scene.view.presenting and not store.in_gesture  # Esc cancels a drag

        def switch_margin() -> None:
            c.margins[not store.document.soft].trigger()

        self.actions: list[QAction] = [
            c.add(tr_noop("Reveal more, or go on"), clicker.forward, "PgDown", enabled=on),
            c.add(tr_noop("Go back"), clicker.back, "PgUp", enabled=on),
            c.add(tr_noop("Reset the scene"), self._reset, "R", enabled=editable),
            c.add(tr_noop("Switch the margin"), switch_margin, "M", enabled=editable),
            c.add(tr_noop("Switch the kernel"), self._switch_kernel, "K", enabled=editable),
            c.add(
                tr_noop("Hide the panel"),
                lambda: side.setHidden(not side.isHidden()),
                "L",
                checked=lambda _: side.isHidden() and self._on,
                enabled=on,
            ),
            c.add(tr_noop("Stop presenting"), c.present.trigger, "Esc", enabled=presenting),
        ]
        # A clicker sends the keys of a slide show. Outside one, these belong to the canvas.
        self.slide_show_keys = [
            c.add(tr_noop("Next"), clicker.forward, "Right; Down; Space", enabled=presenting),
            c.add(tr_noop("Back"), clicker.back, "Left; Up", enabled=presenting),
        ]
        store.changed.connect(self._sync)

    @property
    def _on(self) -> bool:
        return self._store.view.presenting or self._lectures.activity.active

    @property
    def place(self) -> str:
        """Which of the lecture's scenes is shown, if any."""
        file = self._lectures.file
        return f"{file.index + 1} / {len(file.lecture)}" if self._lectures.activity.active else ""

    def begin(self) -> None:
        """Presenting has begun: with the lecture, if one is open."""
        self._keep_document()
        self._clicker.restart()
        if not self._store.activity:
            self._lectures.activity.show()

    def _keep_document(self) -> None:
        self._before_presenting = self._store.own_scene.document

    def _reset(self) -> None:
        """The user's own points go back, undoably, to how they were before presenting."""
        if self._lectures.activity.active:
            self._lectures.activity.show()
            return
        self._store.edit(self._before_presenting)
        self._store.update_view(
            flags=View.flags, unfolded=View.unfolded, frame=View.frame, step=self._store.view.step
        )

    def _switch_kernel(self) -> None:
        now = entry_of(self._store.document.kernel).name
        names = list(BUILT_IN)
        following = names[(names.index(now) + 1) % len(names) if now in names else 0]
        self._store.edit(with_kernel(self._store.document, following))

    def _sync(self) -> None:
        """Page Up and Page Down pass between the steps and the clicker."""
        if self._on != self._was_on:
            self._was_on = self._on
            for action, keys in self._step_keys.items():
                action.setShortcuts([] if self._on else keys)
            self._side.show()
