"""The lifted points, in a view that the mouse and the arrow keys turn."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from svmgui.geometry import turned_view
from svmgui.lesson.course import STEPS
from svmgui.lesson.lifted_scene import lifted_scene
from svmgui.lesson.lifted_shapes import LiftedScene
from svmgui.lesson.scene import Scene
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.canvas.painter import Painter, Text
from svmgui.ui.panel.lifted_drawing import LiftedDrawing
from svmgui.ui.widgets import ARROWS, keep_translated
from svmgui.view.palette import MUTED


class LiftedView(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.angles = turned_view.START  # ahead of the view's during a drag
        self._turning = False
        self.picture: LiftedScene | None = None
        self._built_for: object = None
        self._mouse = QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        keep_translated(store, self.setAccessibleName, tr_noop("The lifted points"))
        store.hovered.connect(self.update)

    def refresh(self) -> None:
        scene = self._store.scene
        self._build(lifted_scene if STEPS[scene.step.id].lifts else None)
        self.setVisible(self.picture is not None)

    def _build(self, make: Callable[[Scene], LiftedScene | None] | None) -> None:
        scene = self._store.scene
        view, wanted = scene.view, None
        if not self._turning:
            self.angles = view.lift_camera or turned_view.START
        if make:
            plane = (view.pair, view.camera, view.equal_axes, scene.held_projection)
            wanted = (scene.analysis, view.selection, view.language, view.fractions, plane)
        if wanted != self._built_for:
            self._built_for, self.picture = wanted, make(scene) if make else None
            self._task = scene.task
            shape = Qt.CursorShape
            self.setCursor(shape.OpenHandCursor if self._can_turn else shape.ArrowCursor)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._mouse, self._turning = event.position(), True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._turning = False
        self._store.update_view(lift_camera=self.angles)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved, self._mouse = event.position() - self._mouse, event.position()
        self._turn(moved.x() / 120, moved.y() / 120)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._can_turn and (way := ARROWS.get(Qt.Key(event.key()))):
            self._turn(0.15 * way[0], -0.15 * way[1])
            self._store.update_view(lift_camera=self.angles)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture:
            with QPainter(self) as qpainter:
                times = self._store.view.magnification
                qpainter.setRenderHint(QPainter.RenderHint.Antialiasing)
                qpainter.translate(self.width() / 2, self.height() / 2)
                qpainter.scale(times, times)
                painter, half = Painter(qpainter), np.divide(self.size().toTuple(), 2 * times)
                lit, share = self._store.hover | self._store.view.selection, self._share()
                drawing = LiftedDrawing(self.picture, self._task, self.angles, share, half, lit)
                drawing.paint(painter)
                if self._can_turn:
                    painter.text(Text(tr("drag to turn"), MUTED, 12), half - (4, 10), align=1)

    def _turn(self, round_by: float, up_by: float) -> None:
        if self._can_turn:
            self.angles = turned_view.turned(self.angles, round_by, up_by)
            self.update()

    @property
    def _can_turn(self) -> bool:
        return self.picture is not None and self.picture.can_turn

    def _share(self) -> float:
        """How far the points have been lifted."""
        return self._store.scene.frame / max(self._store.scene.last_frame, 1)
