"""The canvas widget. pyqtgraph keeps the view; the layers paint; the gestures edit."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QMenu, QRubberBand

from svmgui.document.document import LARGEST_COORDINATE
from svmgui.exact_math import Floats, Pair
from svmgui.state.store import Store
from svmgui.ui.canvas import figure, gestures
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.handles import Handle, handles
from svmgui.ui.canvas.keys import Keys
from svmgui.ui.canvas.labelling import Layout
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.canvas.tooltip import Tooltip, describe
from svmgui.ui.canvas.viewport import Viewport
from svmgui.view.view import Overlay

_HURRIED_CELL = 10
_GRAB = 11  # pixels within which the mouse is on a point or a handle


@lru_cache(maxsize=1)
def _viewport(area: tuple[float, ...], times: float, low: Pair, high: Pair, fast: bool) -> Viewport:
    viewport = Viewport(QRectF(*(side / times for side in area)), low, high)
    return replace(viewport, cell=_HURRIED_CELL) if fast else viewport


class _Band(QRubberBand):
    """A rubber band that is given the figure's pixels, not the widget's."""

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(QRubberBand.Shape.Rectangle, canvas)
        self._store = canvas.store

    def setGeometry(self, rect: QRect) -> None:  # type: ignore[override]
        times = self._store.view.magnification
        super().setGeometry(QRect(rect.topLeft() * times, rect.size() * times))


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    hinted = Signal(str)

    def __init__(self, store: Store) -> None:
        self.store = store
        self.box = pg.ViewBox(enableMenu=False, defaultPadding=0)
        self._gesture: gestures.Gesture | None = None
        self._mouse: Floats | None = None
        self._fitted = False  # a resize fits again until the student has moved on
        self._layout: Layout = {}
        self._step = store.view.step
        self.keys = Keys(self)
        super().__init__(background=None)
        self.setMinimumSize(360, 260)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.band = _Band(self)
        self.tooltip = Tooltip(self)
        self.point_menu = QMenu(self)  # the window fills it with commands on the selection
        self.addItem(self.box)
        self.box.disableAutoRange()
        reach = 4 * LARGEST_COORDINATE
        self.box.setLimits(minXRange=1e-6, minYRange=1e-6, maxXRange=reach, maxYRange=reach)
        self.box.sigRangeChanged.connect(self._repaint)
        self.box.sigRangeChangedManually.connect(self._moved_on)
        store.changed.connect(self._show_scene)
        store.hovered.connect(self._repaint_plot)
        store.loaded.connect(self.fit)
        self._show_scene()
        self.fit()

    @property
    def plot(self) -> Viewport:
        (left, right), (bottom, top) = self.box.state["viewRange"]
        area, times = self.box.geometry().getRect(), self.store.view.magnification
        return _viewport(area, times, (left, bottom), (right, top), self.store.in_gesture)

    def fit(self) -> None:
        """Bring every point into view, with room for the labels."""
        points = self.store.document.points
        if not len(points):
            points = np.array([[0.0, 0.0], [5.0, 4.0]])
        low, high = points.min(axis=0), points.max(axis=0)
        if self.store.scene.shows(Overlay.ORIGIN) and (np.maximum(low, -high) <= high - low).all():
            low, high = np.minimum(low, 0), np.maximum(high, 0)  # it is near enough to include
        size = high - low
        size = np.where(size > 0, size, size.max() or 4.0)
        room = size * (0.3 if len(points) < 20 else 0.14)
        self.box.setRange(QRectF(*(low - room), *(high - low + 2 * room)), padding=0)
        self._fitted = True

    def reveal(self, x1: float, x2: float) -> None:
        """Fit the points, if that place is out of view."""
        if not self.plot.holds(self.plot.to_pixels((x1, x2)), inset=_GRAB):
            self.fit()

    def frame(self, low: Pair, high: Pair) -> None:
        """Bring that rectangle of the plane into view."""
        self.box.setRange(xRange=(low[0], high[0]), yRange=(low[1], high[1]), padding=0)
        self._moved_on()

    def zoom(self, factor: float) -> None:
        self.box.scaleBy((1 / factor, 1 / factor))
        self._moved_on()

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
        distances = np.hypot(*(self.plot.to_pixels(scene.document.points[rows]) - pixel).T)
        if not len(rows) or distances.min() > _GRAB:
            return None
        nearest = rows[distances == distances.min()]
        return int(nearest[np.argmax(np.isin(nearest, scene.selected))])

    def offer_menu(self, row: int, pixel: Floats) -> None:
        """Open the menu for that point or, if it is selected, for the whole selection."""
        if (point := int(self.store.document.ids[row])) not in self.store.view.selection:
            self.store.select([point])
        self.point_menu.popup(self.mapToGlobal(self._position(pixel)))

    def handle_at(self, pixel: Floats) -> Handle | None:
        offered = handles(self.store.scene, self.plot).values()
        return next((h for h in offered if np.hypot(*(h.at - pixel)) <= _GRAB), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The scene holds only the view box, which has nothing to paint."""
        store, plot = self.store, self.plot
        held = handle.at if (handle := self.keys.held) else None
        framed = not self.box.geometry().toRect().contains(event.rect())
        with QPainter(self.viewport()) as qpainter:
            painter = Painter(qpainter, fast=store.in_gesture)
            context = PaintContext(
                store.scene, plot, painter, True, store.hover, self._layout, held
            )
            figure.paint(context, QSizeF(self.size()), framed)
        self._layout = context.labels.layout

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.box.prepareForPaint()  # brings its map from pixels up to date
        super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self.keys.let_go()
        at = self._pixel(event)
        if self._gesture is None and self.plot.holds(at):
            self._gesture = gestures.begin(self, at, event.button(), event.modifiers())
            self.tooltip.hide()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = self._pixel(event)
        if self._gesture:
            self._gesture.move(self._mouse)
        else:
            self._show_hover()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.buttons() == Qt.MouseButton.NoButton and (gesture := self._take_gesture()):
            self._mouse = self._pixel(event)
            gesture.release()
            self._show_hover(describing=False)

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        self._show_hover()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shift = Qt.Key(event.key()), Qt.KeyboardModifier.ShiftModifier in event.modifiers()
        if key == Qt.Key.Key_Escape and (gesture := self._take_gesture()):
            gesture.cancel()
        elif not self._gesture and self.keys.press(key, shift):
            self._repaint_plot()
        else:
            event.ignore()

    def _take_gesture(self) -> gestures.Gesture | None:
        gesture, self._gesture = self._gesture, None
        self.band.hide()
        return gesture

    def _moved_on(self) -> None:
        self._fitted = False
        self.tooltip.hide()

    def _repaint(self) -> None:
        self.viewport().update()

    def _repaint_plot(self) -> None:
        self.viewport().update(self.box.geometry().toRect())

    def _lay_out(self) -> None:
        area = figure.plot_area(self.store.scene, QSizeF(self.size()))
        times = self.store.view.magnification
        area = QRectF(area.topLeft() * times, area.size() * times)
        if area != self.box.geometry():
            self.box.setGeometry(area)
            self._repaint()
            if self._fitted:
                self.fit()

    def _show_scene(self) -> None:
        if self._gesture and self.store.in_gesture:  # only points and handles can have moved
            self._repaint_plot()
            return
        self._lay_out()
        step, self._step = self._step, self.store.view.step
        if step != self._step and self._fitted and self.store.scene.shows(Overlay.ORIGIN):
            self.fit()
        equal = self.store.view.equal_axes
        if equal != bool(self.box.state["aspectLocked"]):
            self.box.setAspectLocked(equal)
            self.fit()
        if not self._gesture:
            self._show_hover(describing=self.tooltip.isVisible(), moved=False)
        self._repaint()

    def _show_hover(self, describing: bool = True, moved: bool = True) -> None:
        """Light the point under the mouse, describe it, and say what the mouse would do."""
        at = self._mouse if self._mouse is not None and self.plot.holds(self._mouse) else None
        row = None if at is None else self.point_at(at)
        if moved or at is not None:
            self.store.set_hover([] if row is None else self.store.document.ids[[row]])
        if at is not None and row is not None and describing:
            self.tooltip.show_beside(describe(self.store.scene, row), self._position(at), self)
        else:
            self.tooltip.hide()
        grabbing = row is not None or (at is not None and self.handle_at(at))
        shape = Qt.CursorShape.OpenHandCursor if grabbing else Qt.CursorShape.CrossCursor
        self.viewport().setCursor(shape)
        self.hinted.emit(gestures.hint(self, at))

    def _position(self, pixel: Floats) -> QPoint:
        """In the widget, where the figure may be magnified."""
        return QPoint(*map(int, pixel * self.store.view.magnification))

    def _pixel(self, event: QMouseEvent) -> Floats:
        at = event.position() / self.store.view.magnification
        return np.array([at.x(), at.y()])
