"""Keyboard control of the canvas: selecting, and moving points, handles and the view."""

import numpy as np
from PySide6.QtCore import Qt

from svmgui.document import edits
from svmgui.geometry import turned_view
from svmgui.geometry.projection import AffineProjection
from svmgui.geometry.turned_view import TurnedView
from svmgui.ui.canvas.handles import Handle, handles
from svmgui.ui.canvas.plot_view import PlotView
from svmgui.ui.widgets import ARROWS

_PAN = 40.0  # pixels
_TURN = 0.15  # radians
_HANDLE_STEP = 8.0  # pixels, where there is no grid to snap to
_NEIGHBOURS = {Qt.Key.Key_BracketLeft: -1, Qt.Key.Key_BracketRight: 1}


class Keys:
    def __init__(self, canvas: PlotView) -> None:
        self._canvas, self._store = canvas, canvas.store
        self._handle_name = ""

    @property
    def held(self) -> Handle | None:
        """The handle that the arrows move."""
        return self._handles().get(self._handle_name) if self._handle_name else None

    def release_handle(self) -> None:
        self._handle_name = ""

    def press(self, key: Qt.Key, shift: bool) -> bool:
        """Handle a key. False if the canvas has no use for it."""
        if key == Qt.Key.Key_Escape:
            self.release_handle()
            self._store.select([])
        elif key == Qt.Key.Key_G:
            names = ["", *self._handles()]
            place = names.index(self._handle_name) if self._handle_name in names else 0
            self._handle_name = names[(place + 1) % len(names)]
        elif key in _NEIGHBOURS:
            self.release_handle()
            self._select_neighbour(_NEIGHBOURS[key])
        elif key in ARROWS:
            self._nudge(*((5 if shift else 1) * along for along in ARROWS[key]))
        else:
            return False
        return True

    def _handles(self) -> dict[str, Handle]:
        return handles(self._store.scene, self._canvas.plot)

    def _select_neighbour(self, by: int) -> None:
        ids, selected = self._store.scene.task.ids, self._store.scene.selected
        if len(ids):
            self._store.select([ids[(selected[0] + by) % len(ids) if selected else min(by, 0)]])

    def _nudge(self, right: int, up: int) -> None:
        """Move the held handle or the selection by steps of the grid or, with neither, the view."""
        store, plot, plane = self._store, self._canvas.plot, self._store.scene.projection
        step_x, step_y = plot.steps(store.view.snap)
        if handle := self.held:
            sizes = np.maximum(abs(plot.scale) * (float(step_x), float(step_y)), _HANDLE_STEP)
            store.edit(handle.dragged(self._canvas.within(handle.at + sizes * (right, -up))))
        elif store.view.selection and isinstance(plane, AffineProjection):
            by = plane.step((right * step_x, up * step_y))
            store.edit(edits.shift(store.document, store.view.selection, by))
        elif isinstance(plane, TurnedView):
            store.update_view(camera=turned_view.turned(plane.angles, _TURN * right, -_TURN * up))
        else:
            self._canvas.pan(_PAN * np.array([-right, up]))
