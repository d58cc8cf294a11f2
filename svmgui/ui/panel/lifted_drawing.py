"""The lifted points, drawn by projection, on screen or into a file."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QRectF

from svmgui.exact_math import Floats, Pair
from svmgui.geometry import turned_view
from svmgui.lesson.lifted_shapes import LiftedScene
from svmgui.models.task import BinaryTask
from svmgui.ui.canvas.layers.points import class_markers
from svmgui.ui.canvas.painter import DOTTED, Painter, Stroke, Text, tint
from svmgui.view.palette import CLASSES, FAINT, INK, MUTED

_DEPTH_GROUPS = 16
_MOST_POINTS = 600  # beyond this, a sample shows the shape


@dataclass(frozen=True, eq=False)
class LiftedDrawing:
    picture: LiftedScene
    task: BinaryTask
    angles: Pair
    share: float  # how far the points have been lifted
    half_size: Floats
    lit: frozenset[int]  # ids

    @cached_property
    def _camera(self) -> Floats:
        """Its rows point right, down and at the viewer."""
        angles = (0.0, 0.0)
        if self.picture.can_turn:
            angles = turned_view.turned(self.angles, self.picture.turned_by, 0.0)
        return np.asarray(turned_view.camera(angles) * [[1], [-1], [1]])

    def _seen(self, places: Floats) -> Floats:
        return np.asarray(places @ self._camera[:2].T * (self.half_size * (0.74, 0.88)).min())

    def paint(self, painter: Painter) -> None:
        """About the origin."""
        shown, share, (edge, bottom) = self.picture, self.share, self.half_size.tolist()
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

    def _label(self, painter: Painter, labels: tuple[str, ...], pixels: Floats) -> None:
        """Above its point or else below. One that would cover another is left out."""
        taken = [QRectF(x - 5, y - 5, 10, 10) for x, y in pixels[: len(labels)].tolist()]
        for label, (x, y) in dict(zip(labels, pixels.tolist(), strict=False)).items():
            width, height = (text := Text(label, INK, 12)).extent
            left = max(min(x - width / 2, self.half_size[0] - width), -self.half_size[0])
            boxes = (QRectF(left, y + gap - height / 2, width, height) for gap in (-14, 15))
            if box := next((b for b in boxes if not any(map(b.intersects, taken))), None):
                taken.append(box)
                painter.text(text, box.center().toTuple())

    def _points(self, painter: Painter, places: Floats, rows: np.ndarray) -> None:
        """`rows` runs from far to near. Points of similar depth are drawn together, for speed."""
        task, lit = self.task, self.lit
        pixels, radius = self._seen(places), 4.5 if len(places) < 200 else 3
        for row in set(task.rows(lit)).intersection(rows.tolist()):
            painter.circles(pixels[row], 12, fill=tint(CLASSES[task.class_index[row]], 0.3))
        for group in np.array_split(rows, _DEPTH_GROUPS):
            classes = task.class_index[group]
            for index in np.unique(classes)[::-1].tolist():
                class_markers(painter, pixels[group[classes == index]], index, radius)
