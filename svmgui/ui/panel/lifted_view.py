"""The lifted points, drawn by projection, in a view that the mouse and the arrow keys turn."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from svmgui.exact_math import Floats
from svmgui.geometry import turned_view
from svmgui.lesson.course import STEPS
from svmgui.lesson.lifted_scene import lifted_scene
from svmgui.lesson.lifted_shapes import LiftedScene
from svmgui.lesson.scene import Scene
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.canvas.layers.points import class_markers
from svmgui.ui.canvas.painter import DOTTED, Painter, Stroke, Text, tint
from svmgui.ui.widgets import ARROWS, keep_translated
from svmgui.view.palette import CLASSES, FAINT, INK, MUTED

_DEPTH_GROUPS = 16
_MOST_POINTS = 600  # beyond this, a sample shows the shape


class LiftedView(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.angles = turned_view.START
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
        self._mouse = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved, self._mouse = event.position() - self._mouse, event.position()
        self._turn(moved.x() / 120, moved.y() / 120)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._can_turn and (way := ARROWS.get(Qt.Key(event.key()))):
            self._turn(0.15 * way[0], -0.15 * way[1])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture:
            with QPainter(self) as qpainter:
                times = self._store.view.magnification
                qpainter.setRenderHint(QPainter.RenderHint.Antialiasing)
                qpainter.translate(self.width() / 2, self.height() / 2)
                qpainter.scale(times, times)
                self._paint(Painter(qpainter), self.picture)

    def _turn(self, round_by: float, up_by: float) -> None:
        if self._can_turn:
            self.angles = turned_view.turned(self.angles, round_by, up_by)
            self.update()

    @property
    def _can_turn(self) -> bool:
        return self.picture is not None and self.picture.can_turn

    @property
    def _camera(self) -> Floats:
        """Its rows point right, down and at the viewer."""
        angles = (0.0, 0.0)
        if self.picture and self.picture.can_turn:
            angles = turned_view.turned(self.angles, self.picture.turned_by, 0.0)
        return np.asarray(turned_view.camera(angles) * [[1], [-1], [1]])

    @property
    def _half_size(self) -> Floats:
        return np.asarray(np.divide(self.size().toTuple(), 2 * self._store.view.magnification))

    def _seen(self, places: Floats) -> Floats:
        return np.asarray(places @ self._camera[:2].T * (self._half_size * (0.74, 0.88)).min())

    def _share(self) -> float:
        """How far the points have been lifted."""
        return self._store.scene.frame / max(self._store.scene.last_frame, 1)

    def _paint(self, painter: Painter, shown: LiftedScene) -> None:
        share, (edge, bottom) = self._share(), self._half_size.tolist()
        places = shown.points.at(share)
        rows = np.argsort(places @ self._camera[2])[:: 1 + len(places) // _MOST_POINTS]
        behind = np.zeros(len(rows), dtype=bool)
        sheet = Stroke(FAINT, 0.8, opacity=0.7) if len(shown.flat_axes) > 1 else Stroke(MUTED, 1.2)
        painter.broken_line(self._seen(shown.sheet.at(share)), sheet)
        opacity = 5 * (share - 0.8)  # the plane fades in, as it is only true of the lifted points
        if shown.plane is not None and opacity > 0 and not shown.can_turn:
            painter.line(self._seen(shown.plane), Stroke(INK, 2, opacity=opacity))
            for ends in shown.margins:
                painter.line(self._seen(ends), Stroke(MUTED, 1.2, DOTTED, opacity=opacity))
        elif shown.plane is not None and opacity > 0:
            normal = np.cross(*(shown.plane[1:3] - shown.plane[0]))
            behind = (places[rows] - shown.plane[0]) @ normal * (normal @ self._camera[2]) < 0
            self._points(painter, places, rows[behind])
            rim = Stroke(MUTED, 1, opacity=opacity)
            painter.shape([self._seen(shown.plane)], tint(FAINT, 0.4 * opacity), rim)
        painter.broken_line(self._seen(shown.curve.at(share)), Stroke(INK, 2))
        self._points(painter, places, rows[~behind])
        if share == 1:
            self._label(painter, shown.labels, self._seen(places))
        corner = np.add((-edge, bottom), (60, -34) if shown.can_turn else (12, -10))
        axes = shown.lifted_axes if share == 1 else {} if share else shown.flat_axes
        for name, way in axes.items():
            tip = self._camera[:2] @ way
            painter.line([corner, corner + 24 * tip], Stroke(MUTED, 1))
            painter.text(
                Text(name, MUTED, 12),
                corner + (30 * tip if shown.can_turn else 34 * tip - (4, 0)),
                align=0.5 - 0.6 * tip[0] if shown.can_turn else 0,
            )
        if shown.can_turn:
            painter.text(Text(tr("drag to turn"), MUTED, 12), (edge - 4, bottom - 10), align=1)

    def _label(self, painter: Painter, labels: tuple[str, ...], pixels: Floats) -> None:
        """Above its point or else below. One that would cover another is left out."""
        taken = [QRectF(x - 5, y - 5, 10, 10) for x, y in pixels[: len(labels)].tolist()]
        for label, (x, y) in dict(zip(labels, pixels.tolist(), strict=False)).items():
            width, height = (text := Text(label, INK, 12)).extent
            left = max(min(x - width / 2, self._half_size[0] - width), -self._half_size[0])
            boxes = (QRectF(left, y + gap - height / 2, width, height) for gap in (-14, 15))
            if box := next((b for b in boxes if not any(map(b.intersects, taken))), None):
                taken.append(box)
                painter.text(text, box.center().toTuple())

    def _points(self, painter: Painter, places: Floats, rows: np.ndarray) -> None:
        """`rows` runs from far to near. Points of similar depth are drawn together, for speed."""
        task, lit = self._task, self._store.hover | self._store.view.selection
        pixels, radius = self._seen(places), 4.5 if len(places) < 200 else 3
        for row in set(task.rows(lit)).intersection(rows.tolist()):
            painter.circles(pixels[row], 12, fill=tint(CLASSES[task.class_index[row]], 0.3))
        for group in np.array_split(rows, _DEPTH_GROUPS):
            classes = task.class_index[group]
            for index in np.unique(classes)[::-1].tolist():
                class_markers(painter, pixels[group[classes == index]], index, radius)
