"""One key goes through all that a scene can reveal, and another goes back.

The order is the derivation's lines, a hidden solution, the answer, the animation, and then the
lecture's next scene or, without a lecture, the next step.
"""

from typing import Any

from PySide6.QtCore import QObject

from svmgui.lesson.blocks import Part
from svmgui.lesson.course import neighbour
from svmgui.state.store import Store
from svmgui.ui.classroom.scroller import Scroller, Target
from svmgui.ui.lecture.controller import Lectures
from svmgui.ui.panel.panel import LessonPanel
from svmgui.view.view import Flag, View

Changes = dict[str, Any]  # to fields of the view


class Clicker(QObject):
    def __init__(self, store: Store, panel: LessonPanel, lectures: Lectures) -> None:
        super().__init__(store)
        self._store, self._panel, self._lectures = store, panel, lectures
        self.scroller = Scroller(store, panel)
        self._animated = False  # the view cannot say, as an animation also opens on its last frame
        store.loaded.connect(self.restart)
        store.step_chosen.connect(self.restart)

    def restart(self) -> None:
        self._animated = False

    def forward(self) -> None:
        if changes := self._next_in_scene():
            self._show(changes)
        else:
            self._turn(1)

    def back(self) -> None:
        if changes := self._previous_in_scene():
            self._show(changes)
        elif self._turn(-1):
            self._show(self._all_revealed())

    @property
    def _opening(self) -> View:
        """The view before anything was revealed."""
        scene = self._lectures.activity.active and self._lectures.file.selected
        return scene.view if scene and scene.view.step == self._store.view.step else View()

    @property
    def _lines(self) -> int:
        block = self._panel.blocks[Part.DERIVATION].block
        return block.lines if block else 0

    def _next_in_scene(self) -> Changes | None:
        """What only the panel shows is passed over while it is hidden."""
        scene, view, in_panel = self._store.scene, self._store.view, self._panel.isVisible()
        if in_panel and view.unfolded < self._lines:
            return {"unfolded": view.unfolded + 1}
        if view.concealed and self._opening.concealed:
            return {"concealed": False}
        if in_panel and Flag.ANSWER not in view.flags:
            return {"flags": view.flags | {Flag.ANSWER}}
        if not self._can_animate or (self._animated and view.frame is None):
            return None
        begun, self._animated = self._animated, True
        if self._stepped:
            frame = 0 if view.frame is None else view.frame + 1
            return {"frame": frame if frame < scene.last_frame else None}
        if begun:
            return {"frame": None, "flags": view.flags - {Flag.PLAYING}}
        return {"frame": view.frame or 0, "flags": view.flags | {Flag.PLAYING}}

    def _previous_in_scene(self) -> Changes | None:
        scene, view, opening = self._store.scene, self._store.view, self._opening
        in_panel = self._panel.isVisible()
        if self._animated and self._can_animate:
            first = 0 if opening.frame is None else opening.frame + 1
            if self._stepped and scene.frame > first:
                return {"frame": scene.frame - 1}
            self._animated = False
            return {"frame": opening.frame, "flags": view.flags - {Flag.PLAYING}}
        if in_panel and Flag.ANSWER in view.flags - opening.flags:
            return {"flags": view.flags - {Flag.ANSWER}}
        if opening.concealed and not view.concealed:
            return {"concealed": True}
        if in_panel and (shown := min(view.unfolded, self._lines)) > opening.unfolded:
            return {"unfolded": shown - 1}
        return None

    def _all_revealed(self) -> Changes:
        if self._opening.concealed:
            self._store.update_view(concealed=False)  # first, as the animation needs the solution
        self._animated = self._can_animate
        flags = self._store.view.flags | {Flag.ANSWER}
        lesson = {"unfolded": self._lines, "flags": flags} if self._panel.isVisible() else {}
        return {"frame": None, **lesson}

    @property
    def _stepped(self) -> bool:
        animation = self._store.scene.step.animation
        return animation is not None and animation.stepped

    @property
    def _can_animate(self) -> bool:
        return self._store.scene.last_frame > 0

    def _turn(self, by: int) -> bool:
        """False if there is no scene or step that way."""
        lectures = self._lectures
        if lectures.activity.active:
            if not 0 <= (index := lectures.file.index + by) < len(lectures.file.lecture):
                return False
            lectures.activity.show(index)
        elif step := neighbour(self._store.view.step, by):
            self._store.update_view(step=step.id)
        else:
            return False
        return True

    def _show(self, changes: Changes) -> None:
        """Apply them, and bring the last thing that is revealed into sight."""
        self._store.update_view(**changes)
        view, opening, target = self._store.view, self._opening, Target.PICTURE
        if self._animated:
            target = Target.NUMBERS if self._stepped else Target.PICTURE
        elif Flag.ANSWER in view.flags - opening.flags:
            target = Target.ANSWER
        elif view.unfolded > opening.unfolded and (view.concealed or not opening.concealed):
            target = Target.DERIVATION
        self.scroller.show(target)
