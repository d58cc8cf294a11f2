"""The part of the canvas that gestures work with: what is in view, and what is at a pixel."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QNativeGestureEvent
from PySide6.QtWidgets import QMenu, QRubberBand

from svmgui.document.document import LARGEST_COORDINATE
from svmgui.exact_math import Floats, Pair, Point
from svmgui.geometry.projection import NumberLine
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.state.store import Store
from svmgui.ui.canvas.handles import Handle, handles, locate
from svmgui.ui.canvas.tooltip import Tooltip
from svmgui.ui.canvas.viewport import Viewport
from svmgui.view.view import Overlay

_FAST_CELL = 10
_SCORE_REACH = 3.0  # of the graph over a number line
_GRAB = 11  # pixels within which the mouse is on a point or a handle


@lru_cache(maxsize=1)
def _viewport(area: tuple[float, ...], times: float, low: Pair, high: Pair, fast: bool) -> Viewport:
    viewport = Viewport(QRectF(*(side / times for side in area)), low, high)
    return replace(viewport, cell=_FAST_CELL) if fast else viewport


def extent(scene: Scene) -> tuple[Floats, Floats]:
    """The corners of the part of the plane that shows every point, with room for the labels."""
    projection, places = scene.projection, scene.places
    if isinstance(projection, TurnedView):
        return np.full(2, -0.95 * projection.radius), np.full(2, 0.95 * projection.radius)
    if len(scene.bystanders):
        places = projection.project(scene.document.points)
    if not len(places):
        places = np.array([[0.0, 0.0], [5.0, 4.0]])
    low, high = places.min(axis=0), places.max(axis=0)
    if scene.shows(Overlay.ORIGIN):
        origin = projection.project(np.zeros(scene.document.dimension))
        if (np.maximum(low - origin, origin - high) <= high - low).all():  # near enough to include
            low, high = np.minimum(low, origin), np.maximum(high, origin)
    size = high - low
    size = np.where(size > 1e-9 * size.max(), size, size.max() or 4.0)
    room = size * (0.3 if len(places) < 20 else 0.14)
    low, high = low - room, high + room
    if isinstance(projection, NumberLine):
        low[1], high[1] = -_SCORE_REACH, _SCORE_REACH
    return low, high


class PlotView(pg.GraphicsView):  # type: ignore[misc]
    """pyqtgraph keeps the range. Pixels are the figure's, which the widget may magnify."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.box = pg.ViewBox(enableMenu=False, defaultPadding=0)
        self.fitted = False  # a resize fits again until the student has moved on
        super().__init__(background=None)
        self.band = QRubberBand(QRubberBand.Shape.Rectangle, self)
        self.tooltip = Tooltip(self)
        self.point_menu = QMenu(self)  # the window fills it with commands on the selection
        self.addItem(self.box)
        self.box.disableAutoRange()
        reach = 4 * LARGEST_COORDINATE
        self.box.setLimits(minXRange=1e-6, minYRange=1e-6, maxXRange=reach, maxYRange=reach)
        self.box.sigRangeChangedManually.connect(self._moved_on)

    @property
    def plot(self) -> Viewport:
        (left, right), (bottom, top) = self.box.state["viewRange"]
        area, times = self.box.geometry().getRect(), self.store.view.magnification
        return _viewport(area, times, (left, bottom), (right, top), self.store.in_gesture)

    def fit(self) -> None:
        """Bring every point into view."""
        low, high = extent(self.store.scene)
        self.box.setRange(QRectF(*low, *(high - low)), padding=0)
        self.fitted = True

    def reveal(self, point: Point) -> None:
        """Fit the points, if that one is out of view."""
        if not self.plot.holds(self.to_pixels(point), inset=_GRAB):
            self.fit()

    def to_pixels(self, point: Point) -> Floats:
        return self.plot.to_pixels(self.store.scene.projection.project(point))

    def locate(self, pixel: Floats, start: Point | None = None) -> Point:
        return locate(self.store.scene, self.plot, pixel, start)

    def show_band(self, low: Floats, high: Floats) -> None:
        self.band.setGeometry(QRect(self.position(low), self.position(high)))
        self.band.show()

    def frame(self, low: Pair, high: Pair) -> None:
        """Bring that rectangle of the plane into view."""
        self.box.setRange(xRange=(low[0], high[0]), yRange=(low[1], high[1]), padding=0)
        self._moved_on()

    def zoom(self, factor: float, about: Pair | None = None) -> None:
        self.box.scaleBy((1 / factor, 1 / factor), about)
        self._moved_on()

    def event(self, event: QEvent) -> bool:
        """A pinch on a trackpad zooms about the pointer."""
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if not (isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch):
            return bool(super().event(event))
        at = self.mapFromGlobal(event.globalPosition()) / self.store.view.magnification
        x, y = self.plot.to_data([at.x(), at.y()]).tolist()
        self.zoom(math.exp(event.value()), (x, y))
        event.accept()
        return True

    def pan(self, pixels: Floats) -> None:
        self.box.translateBy(tuple(-pixels / self.plot.scale))
        self._moved_on()

    def within(self, pixel: Floats) -> Floats:
        """The nearest pixel of the plot, so that nothing is dragged out of reach."""
        (x, y), (left, top, right, bottom) = pixel.tolist(), self.plot.edges
        return np.array([min(max(x, left), right), min(max(y, top), bottom)])

    def point_at(self, pixel: Floats) -> int | None:
        """The row of the nearest point in reach. Of a stack, a selected one or else the newest."""
        scene = self.store.scene
        rows = np.flatnonzero(scene.visible)[::-1]
        distances = np.hypot(*(self.plot.to_pixels(scene.places[rows]) - pixel).T)
        if not len(rows) or distances.min() > _GRAB:
            return None
        nearest = rows[distances == distances.min()]
        return int(nearest[np.argmax(np.isin(nearest, scene.selected))])

    def offer_menu(self, row: int, pixel: Floats) -> None:
        """Open the menu for that point or, if it is selected, for the whole selection."""
        if (point := int(self.store.scene.task.ids[row])) not in self.store.view.selection:
            self.store.select([point])
        self.point_menu.popup(self.mapToGlobal(self.position(pixel)))

    def handle_at(self, pixel: Floats) -> Handle | None:
        offered = handles(self.store.scene, self.plot).values()
        return next((h for h in offered if np.hypot(*(h.at - pixel)) <= _GRAB), None)

    def position(self, pixel: Floats) -> QPoint:
        """In the widget, where the figure may be magnified."""
        return QPoint(*map(int, pixel * self.store.view.magnification))

    def _moved_on(self) -> None:
        self.fitted = False
        self.tooltip.hide()
