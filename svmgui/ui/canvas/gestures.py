"""What the mouse does between a press and its release."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QRubberBand

from svmgui.document import edits
from svmgui.exact_math import Floats, all_as_typed
from svmgui.text.language import tr
from svmgui.text.number_format import signed_label
from svmgui.ui.canvas.handles import Handle
from svmgui.view.view import Tool

if TYPE_CHECKING:
    from svmgui.ui.canvas.canvas import Canvas

_EXTEND = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_WOBBLE = 4  # pixels that the mouse may move in a click


class Gesture:
    """A click, until the mouse has moved far enough to make it a drag."""

    def __init__(self, canvas: "Canvas", start: Floats) -> None:
        self.canvas, self.store, self.start = canvas, canvas.store, start
        self.dragging = False

    def move(self, at: Floats) -> None:
        if not self.dragging and np.hypot(*(at - self.start)) >= _WOBBLE:
            self.dragging = True
            self.store.begin_gesture()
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
    def __init__(self, canvas: "Canvas", start: Floats, label: int | None) -> None:
        super().__init__(canvas, start)
        self._label, self._last = label, start

    def drag(self, at: Floats) -> None:
        self.canvas.pan(at - self._last)
        self._last = at

    def click(self) -> None:
        if self._label is not None:
            at = self.canvas.plot.place(self.start, self.store.view.snap)
            self.store.edit(edits.add(self.store.document, at, self._label))
            self.store.select([])


class RightClick(AddOrPan):
    """On a point, or where a new one would snap onto it, a click opens that point's menu."""

    def click(self) -> None:
        canvas, view = self.canvas, self.store.view
        row = canvas.point_at(self.start)
        if row is None and self._label is not None:
            row = canvas.point_at(canvas.plot.to_pixels(canvas.plot.place(self.start, view.snap)))
        if row is None:
            super().click()
        elif not view.locked:
            canvas.offer_menu(row, self.start)


class MovePoints(Gesture):
    def __init__(self, canvas: "Canvas", start: Floats, row: int, extend: bool) -> None:
        super().__init__(canvas, start)
        self._document = self.store.document
        self._grabbed = self._document.points[row]
        point, before = int(self._document.ids[row]), self.store.view.selection
        self._clicked = before ^ {point} if extend else {point}
        self._moving = before | {point} if extend or point in before else {point}
        self.store.select(self._moving)

    def drag(self, at: Floats) -> None:
        plot = self.canvas.plot
        pixel = self.canvas.within(plot.to_pixels(self._grabbed) + at - self.start)
        to = plot.place(pixel, self.store.view.snap)
        if len(self._moving) == 1:
            self.store.edit(edits.place(self._document, min(self._moving), to))
        else:
            by = all_as_typed(to) - all_as_typed(self._grabbed)
            self.store.edit(edits.shift(self._document, self._moving, tuple(by)))

    def click(self) -> None:
        self.store.select(self._clicked)


class MoveHandle(Gesture):
    def __init__(self, canvas: "Canvas", start: Floats, handle: Handle) -> None:
        super().__init__(canvas, start)
        self._handle = handle

    def drag(self, at: Floats) -> None:
        self.store.edit(self._handle.dragged(self.canvas.within(self._handle.at + at - self.start)))

    def click(self) -> None:
        row = self.canvas.point_at(self.start)  # a handle must not shield the point under it
        if row is not None:
            self.store.select(self.store.document.ids[[row]])


class Probe(Gesture):
    def drag(self, at: Floats) -> None:
        query = self.canvas.plot.place(self.canvas.within(at), self.store.view.snap)
        self.store.edit(replace(self.store.document, query=query))

    def click(self) -> None:
        self.drag(self.start)


class RubberBand(Gesture):
    def __init__(self, canvas: "Canvas", start: Floats, extend: bool) -> None:
        super().__init__(canvas, start)
        self._kept = self.store.view.selection if extend else frozenset()

    def drag(self, at: Floats) -> None:
        low, high = np.minimum(self.start, at), np.maximum(self.start, at)
        band: QRubberBand = self.canvas.band
        band.setGeometry(QRect(QPoint(*map(int, low)), QPoint(*map(int, high))))
        band.show()
        document = self.store.document
        pixels = self.canvas.plot.to_pixels(document.points)
        inside = ((low <= pixels) & (pixels <= high)).all(axis=1)
        self.store.select(
            self._kept.union(document.ids[inside & self.store.scene.visible].tolist())
        )

    def click(self) -> None:
        self.store.select(self._kept)


def begin(
    canvas: "Canvas", at: Floats, button: Qt.MouseButton, modifiers: Qt.KeyboardModifier
) -> Gesture:
    view, extend = canvas.store.view, bool(modifiers & _EXTEND)
    adding = view.tool in (Tool.POSITIVE, Tool.NEGATIVE)
    if button == Qt.MouseButton.RightButton:
        return RightClick(canvas, at, -view.label if adding else None)
    if button != Qt.MouseButton.LeftButton:
        return AddOrPan(canvas, at, None)
    if view.tool is Tool.PROBE:
        return Probe(canvas, at)
    if handle := canvas.handle_at(at):
        return MoveHandle(canvas, at, handle)
    if (row := canvas.point_at(at)) is not None:
        return MovePoints(canvas, at, row, extend)
    if adding and not extend:
        return AddOrPan(canvas, at, view.label)
    return RubberBand(canvas, at, extend)


def hint(canvas: "Canvas", at: Floats | None) -> str:
    """What `begin` would do there, in words."""
    view = canvas.store.view
    if view.tool is Tool.PROBE:
        return tr("Click or drag: read the score    Right-drag: pan    Wheel: zoom")
    if at is not None and (handle := canvas.handle_at(at)):
        return handle.hint
    if view.locked:
        return tr("Click a point: select    Right-drag: pan    Wheel: zoom")
    if at is not None and canvas.point_at(at) is not None:
        return tr("Drag: move    Click: select, then Arrows: nudge    Right-click: flip or delete")
    if view.tool is Tool.SELECT:
        return tr("Drag: select    Shift+click: add to selection    Right-drag: pan    Wheel: zoom")
    labels = {"chosen": signed_label(view.label), "other": signed_label(-view.label)}
    return tr(
        "Click: add {chosen}    Right-click: add {other}    Drag: pan    Shift+drag: select",
        **labels,
    )
