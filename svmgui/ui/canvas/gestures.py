"""What the mouse does between a press and its release."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt

from svmgui.document import edits
from svmgui.exact_math import Floats, Pair, all_as_typed
from svmgui.geometry import turned_view
from svmgui.geometry.projection import AffineProjection
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.text.language import tr
from svmgui.ui.canvas.handles import Handle
from svmgui.ui.canvas.plot_view import PlotView
from svmgui.view.view import Tool

_EXTEND = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_DRAG_THRESHOLD = 4  # pixels that the mouse may move in a click
_PIXELS_PER_RADIAN = 160


def can_drag(scene: Scene) -> bool:
    return isinstance(scene.projection, AffineProjection)


def _can_place(scene: Scene) -> bool:
    """Whether a click can add a point. In 3-D it cannot, as it gives no depth."""
    return can_drag(scene) and not isinstance(scene.projection, TurnedView)


class Gesture:
    """A click, until the mouse has moved far enough to make it a drag."""

    holds_axes = True

    def __init__(self, canvas: PlotView, start: Floats) -> None:
        self.canvas, self.store, self.start = canvas, canvas.store, start
        self.dragging = False

    def move(self, at: Floats) -> None:
        if not self.dragging and np.hypot(*(at - self.start)) >= _DRAG_THRESHOLD:
            self.dragging = True
            self.store.begin_gesture(self.holds_axes)
        if self.dragging:
            self.drag(at)

    def release(self) -> None:
        if self.dragging:
            self.store.end_gesture()
        else:
            self.click()

    def cancel(self) -> None:
        self.store.cancel_gesture()

    def drag(self, at: Floats) -> None:
        pass

    def click(self) -> None:
        pass


class AddOrPan(Gesture):
    def __init__(self, canvas: PlotView, start: Floats, added: int | None) -> None:
        """A click adds a point to the class `added`, if there is one."""
        super().__init__(canvas, start)
        self._added, self._last = added, start

    def drag(self, at: Floats) -> None:
        self.canvas.pan(at - self._last)
        self._last = at

    def click(self) -> None:
        """Where a new point would snap onto an old one and hide it, the old one is clicked."""
        canvas = self.canvas
        if self._added is None:
            return
        at = canvas.locate(self.start)
        if (row := canvas.point_at(canvas.to_pixels(at))) is not None:
            self.click_point(row)
        else:
            self.store.edit(edits.add_to_classes(self.store.document, at, self._added))
            self.store.select([])

    def click_point(self, row: int) -> None:
        self.store.select(self.store.scene.task.ids[[row]])


class RightClick(AddOrPan):
    """On a point, a click opens that point's menu."""

    def click(self) -> None:
        if (row := self.canvas.point_at(self.start)) is not None:
            self.click_point(row)
        else:
            super().click()

    def click_point(self, row: int) -> None:
        if not self.store.view.locked:
            self.canvas.offer_menu(row, self.start)


class MovePoints(Gesture):
    def __init__(self, canvas: PlotView, start: Floats, row: int, extend: bool) -> None:
        super().__init__(canvas, start)
        self._document, task = self.store.document, self.store.scene.task
        self._grabbed = tuple(task.points[row].tolist())
        point, before = int(task.ids[row]), self.store.view.selection
        self._clicked = before ^ {point} if extend else {point}
        self._moving = before | {point} if extend or point in before else {point}
        self.store.select(self._moving)

    def drag(self, at: Floats) -> None:
        if not can_drag(self.store.scene):
            return
        pixel = self.canvas.within(self.canvas.to_pixels(self._grabbed) + at - self.start)
        to = self.canvas.locate(pixel, self._grabbed)
        if len(self._moving) == 1:
            self.store.edit(edits.place(self._document, min(self._moving), to))
        else:
            by = all_as_typed(to) - all_as_typed(self._grabbed)
            self.store.edit(edits.shift(self._document, self._moving, tuple(by)))

    def click(self) -> None:
        self.store.select(self._clicked)


class MoveHandle(Gesture):
    def __init__(self, canvas: PlotView, start: Floats, handle: Handle) -> None:
        super().__init__(canvas, start)
        self._handle = handle

    def drag(self, at: Floats) -> None:
        self.store.edit(self._handle.dragged(self.canvas.within(self._handle.at + at - self.start)))

    def click(self) -> None:
        row = self.canvas.point_at(self.start)  # a handle must not shield the point under it
        if row is not None:
            self.store.select(self.store.scene.task.ids[[row]])


class Probe(Gesture):
    def drag(self, at: Floats) -> None:
        document = self.store.document
        start = document.query if isinstance(self.store.scene.projection, TurnedView) else None
        query = self.canvas.locate(self.canvas.within(at), start)
        self.store.edit(replace(document, query=query))

    def click(self) -> None:
        self.drag(self.start)


class Rotate(Gesture):
    holds_axes = False

    def __init__(self, canvas: PlotView, start: Floats, angles: Pair) -> None:
        super().__init__(canvas, start)
        self._angles = angles

    def drag(self, at: Floats) -> None:
        by = ((at - self.start) / _PIXELS_PER_RADIAN).tolist()
        self.store.update_view(camera=turned_view.turned(self._angles, *by))

    def click(self) -> None:
        self.store.select([])


class RubberBand(Gesture):
    def __init__(self, canvas: PlotView, start: Floats, extend: bool) -> None:
        super().__init__(canvas, start)
        self._kept = self.store.view.selection if extend else frozenset()

    def drag(self, at: Floats) -> None:
        low, high = np.minimum(self.start, at), np.maximum(self.start, at)
        self.canvas.show_band(low, high)
        task = self.store.scene.task
        pixels = self.canvas.plot.to_pixels(self.store.scene.places)
        inside = ((low <= pixels) & (pixels <= high)).all(axis=1)
        self.store.select(self._kept.union(task.ids[inside & self.store.scene.visible].tolist()))

    def click(self) -> None:
        self.store.select(self._kept)


def begin(
    canvas: PlotView, at: Floats, button: Qt.MouseButton, modifiers: Qt.KeyboardModifier
) -> Gesture:
    scene, view, extend = canvas.store.scene, canvas.store.view, bool(modifiers & _EXTEND)
    chosen, other = scene.added_classes if view.adding and _can_place(scene) else (None, None)
    if button == Qt.MouseButton.RightButton:
        return RightClick(canvas, at, other)
    if button != Qt.MouseButton.LeftButton:
        return AddOrPan(canvas, at, None)
    activity, handle, row = canvas.store.activity, canvas.handle_at(at), canvas.point_at(at)
    if activity and (row is not None or not handle) and activity.click(row):
        return Gesture(canvas, at)
    if view.tool is Tool.PROBE and can_drag(scene):
        return Probe(canvas, at)
    if handle:
        return MoveHandle(canvas, at, handle)
    if row is not None:
        return MovePoints(canvas, at, row, extend)
    if isinstance(scene.projection, TurnedView) and not extend:
        return Rotate(canvas, at, scene.projection.angles)
    if view.tool is not Tool.SELECT and not extend:
        return AddOrPan(canvas, at, chosen)
    return RubberBand(canvas, at, extend)


def hint(canvas: PlotView, at: Floats | None) -> str:
    """What `begin` would do there, in words."""
    scene, view = canvas.store.scene, canvas.store.view
    if not can_drag(scene):
        return tr("Click a point: select    To add or move one, choose two features")
    if view.tool is Tool.PROBE:
        return tr("Click or drag: read the score    Right-drag: pan    Wheel: zoom")
    if at is not None and (handle := canvas.handle_at(at)):
        return handle.hint
    if view.locked:
        return tr("Click a point: select    Right-drag: pan    Wheel: zoom")
    if at is not None and canvas.point_at(at) is not None:
        return tr("Drag: move    Click: select, then Arrows: nudge    Right-click: flip or delete")
    if not _can_place(scene):
        return tr("Drag: turn    Shift+drag: select    Right-drag: pan    Wheel: zoom")
    if view.tool is Tool.SELECT:
        return tr("Drag: select    Shift+click: add to selection    Right-drag: pan    Wheel: zoom")
    chosen, other = (messages.short_class(scene.document, k) for k in scene.added_classes)
    return tr(
        "Click: add {chosen}    Right-click: add {other}    Drag: pan    Shift+drag: select",
        chosen=chosen,
        other=other,
    )
