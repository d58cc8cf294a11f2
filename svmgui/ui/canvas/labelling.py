"""Placing labels so that none covers another, or a point. One with no room is left out."""

import math
from collections.abc import Hashable
from functools import cached_property

import numpy as np
from PySide6.QtCore import QRectF

from svmgui.exact_math import Flags, Floats
from svmgui.ui.canvas.field import resampled
from svmgui.ui.canvas.labels import Box, Label, Placed
from svmgui.ui.canvas.painter import Painter, Stroke
from svmgui.view.palette import MUTED, PAPER, RULE

Layout = dict[Hashable, Placed | None]


class Labelling:
    """With an `earlier` layout, as in a drag, a label keeps its place until it meets another."""

    def __init__(self, area: QRectF, earlier: Layout) -> None:
        self.layout: Layout = {}
        self.placed: list[Placed] = []
        self._earlier = earlier
        self._wanted: list[tuple[int, Label]] = []
        self._marks: list[tuple[Floats, float]] = []
        self._curves: list[Floats] = []
        # What is written, each with the box that bounds it.
        self._written = [(box, [box]) for box in _outside(area.adjusted(2, 2, -2, -2))]

    def add(self, label: Label, rank: int) -> None:
        """Lower ranks choose their places first."""
        self._wanted.append((rank, label))

    def keep_off(self, centres: Floats, radius: float) -> None:
        self._marks.append((centres, radius))

    def avoid_line(self, curve: Floats) -> None:
        """Labels cross it only when that saves a long way round."""
        self._curves.append(curve)

    def free(self, boxes: Floats) -> Flags:
        written = np.array([box for _, own in self._written for box in own], order="F").T
        return ~(_meet(boxes, written) | _meet(boxes, self._taken))

    def on_a_line(self, boxes: Floats) -> Flags:
        return _meet(boxes, self._lines)

    def draw(self, painter: Painter) -> None:
        for _, label in sorted(self._wanted, key=lambda ranked: ranked[0]):
            name: Hashable = (type(label).__name__, label.text.colour, label.text.string.split()[0])
            while name in self.layout:
                name = (name,)
            placed = self.layout[name] = self._place(label, name)
            if placed:
                self.placed.append(placed)
                self._written.append((_bounds(placed), placed.boxes))
        leaders = [_leader(p.leader, p.boxes[0]) for p in self.placed if p.leader is not None]
        if leaders:
            painter.segments(np.array(leaders), Stroke(MUTED, 0.8))
        for placed in self.placed:
            if placed.boxed:
                left, top, right, bottom = placed.boxes[0]
                painter.card(QRectF(left, top, right - left, bottom - top), PAPER, Stroke(RULE, 1))
            painter.text(placed.text, (placed.centre.real, placed.centre.imag), angle=placed.angle)

    def _place(self, label: Label, name: Hashable) -> Placed | None:
        if name in self._earlier:
            last = self._earlier[name]
            if last is None or ((kept := label.follow(last)) and not self._covers(kept)):
                return last and kept
        return label.place(self)

    def _covers(self, placed: Placed) -> bool:
        """Whether it meets what is written. For so few boxes, numpy is slower than this."""
        bounds = _bounds(placed)
        near = [own for around, own in self._written if _overlap(bounds, around)]
        others = [box for own in near for box in own]
        return any(
            True
            for left, top, right, bottom in placed.boxes
            for x0, y0, x1, y1 in others
            if left < x1 and x0 < right and top < y1 and y0 < bottom
        )

    @cached_property
    def _taken(self) -> Floats:
        return _squares([(np.reshape(at, (-1, 2)).T, radius) for at, radius in self._marks])

    @cached_property
    def _lines(self) -> Floats:
        beads = np.concatenate([[], *(resampled(curve, 8) for curve in self._curves)])
        return _squares([(np.array([beads.real, beads.imag]), 1)])


def _outside(rect: QRectF) -> list[Box]:
    """All but that rectangle."""
    left, top, right, bottom, far = rect.left(), rect.top(), rect.right(), rect.bottom(), math.inf
    sides = [(-far, -far, left, far), (right, -far, far, far)]
    return [*sides, (-far, -far, far, top), (-far, bottom, far, far)]


def _bounds(placed: Placed) -> Box:
    a, b = placed.boxes[0], placed.boxes[-1]
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _leader(start: complex, box: Box) -> tuple[float, float, float, float]:
    """From there to the nearest point of the box."""
    (x, y), (left, top, right, bottom) = (start.real, start.imag), box
    return x, y, min(max(x, left), right), min(max(y, top), bottom)


def _squares(groups: list[tuple[Floats, float]]) -> Floats:
    """A row for each of the four sides, from rows of x and y with half the squares' side."""
    sides = (np.concatenate([xy - half, xy + half], dtype=np.float32) for xy, half in groups)
    return np.concatenate([np.empty((4, 0), dtype=np.float32), *sides], axis=1)


def _meet(boxes: Floats, sides: Floats) -> Flags:
    """For each box, whether it overlaps any of the others, which are given as rows of sides."""
    own = boxes.T.astype(sides.dtype, order="C")
    near = sides.compress(_overlaps((*own[:2].min(axis=1), *own[2:].max(axis=1)), sides), axis=1)
    return np.asarray(_overlaps(own[:, :, None], near).any(axis=1))


def _overlaps(own: Floats | tuple[float, ...], sides: Floats) -> Flags:
    return np.asarray(
        (own[0] < sides[2]) & (sides[0] < own[2]) & (own[1] < sides[3]) & (sides[1] < own[3])
    )
