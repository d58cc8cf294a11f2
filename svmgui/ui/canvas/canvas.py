"""The canvas widget: it paints the layers, and hands the mouse and the keys to the gestures."""

import numpy as np
from PySide6.QtCore import QEvent, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent

from svmgui.exact_math import Floats
from svmgui.geometry.margin_view import KernelMarginView, LinearMarginView, PrincipalView
from svmgui.geometry.projection import FeaturePair
from svmgui.lesson.scene import Scene
from svmgui.state.store import Store
from svmgui.ui.canvas import figure, gestures
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.keys import Keys
from svmgui.ui.canvas.labelling import Layout
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.canvas.plot_view import PlotView
from svmgui.ui.canvas.tooltip import describe
from svmgui.view.view import Overlay

_MOVES_WITH_THE_MODEL = (LinearMarginView, KernelMarginView, PrincipalView)


def _axes(scene: Scene) -> object:
    """Equal for two scenes whose axes mean the same, so that a range suits both."""
    projection = scene.projection
    pair = projection.features if isinstance(projection, FeaturePair) else None
    problem = None if projection.axes_are_features else scene.task.pair
    return type(projection), pair, problem, scene.document.features, scene.view.equal_axes


class Canvas(PlotView):
    hinted = Signal(str)

    def __init__(self, store: Store) -> None:
        self._gesture: gestures.Gesture | None = None
        self._mouse: Floats | None = None
        self._layout: Layout = {}
        self._step = store.view.step
        self._axes: object = None
        super().__init__(store)
        self.keys = Keys(self)
        self.setMinimumSize(360, 260)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.box.sigRangeChanged.connect(self._repaint)
        store.changed.connect(self._show_scene)
        store.hovered.connect(self._repaint_plot)
        store.loaded.connect(self.fit)
        self._show_scene()
        self.fit()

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
        self.keys.release_handle()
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
            if self.fitted:
                self.fit()

    def _show_scene(self) -> None:
        if self._gesture and self.store.in_gesture:  # only points and handles can have moved
            self._repaint_plot()
            return
        self._lay_out()
        scene = self.store.scene
        step, self._step = self._step, scene.view.step
        axes, self._axes = self._axes, _axes(scene)
        origin_appears = step != self._step and scene.shows(Overlay.ORIGIN)
        if axes != self._axes:
            self.box.setAspectLocked(scene.equal_axes)
            self.fit()
        elif self.fitted and (
            origin_appears or isinstance(scene.projection, _MOVES_WITH_THE_MODEL)
        ):
            self.fit()
        if not self._gesture:
            self._show_hover(describing=self.tooltip.isVisible(), moved=False)
        self._repaint()

    def _show_hover(self, describing: bool = True, moved: bool = True) -> None:
        """Light the point under the mouse, describe it, and say what the mouse would do."""
        at = self._mouse if self._mouse is not None and self.plot.holds(self._mouse) else None
        row = None if at is None else self.point_at(at)
        if moved or at is not None:
            self.store.set_hover([] if row is None else self.store.scene.task.ids[[row]])
        if at is not None and row is not None and describing:
            self.tooltip.show_beside(describe(self.store.scene, row), self.position(at), self)
        else:
            self.tooltip.hide()
        grabbing = (row is not None and gestures.can_drag(self.store.scene)) or (
            at is not None and self.handle_at(at)
        )
        shape = Qt.CursorShape.OpenHandCursor if grabbing else Qt.CursorShape.CrossCursor
        self.viewport().setCursor(shape)
        self.hinted.emit(gestures.hint(self, at))

    def _pixel(self, event: QMouseEvent) -> Floats:
        at = event.position() / self.store.view.magnification
        return np.array([at.x(), at.y()])
