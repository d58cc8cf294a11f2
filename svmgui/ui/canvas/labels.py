"""Placing labels so that none covers another, or a point. One with no room is left out."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF

from svmgui.core.numbers import Floats
from svmgui.core.palette import MUTED, PAPER, RULE
from svmgui.ui.canvas.field import resampled
from svmgui.ui.canvas.pencil import Pencil, Stroke, Text
from svmgui.ui.canvas.viewport import Viewport

_TURNS = np.radians([0, 45, -45, 90, -90, 135, -135, 180])
_NEAR = 0.0  # a label any farther from its anchor gets a leader line
_BEAD = 12.0  # slanted text is a string of boxes, this far apart
_CORE = 5.5  # half the side of the part of each box that a line must miss


@dataclass(frozen=True, eq=False)
class Placed:
    text: Text
    centre: Floats
    boxes: Floats  # left, top, right, bottom; several for slanted text
    angle: float = 0.0
    boxed: bool = False
    leader: Floats | None = None


@dataclass(frozen=True, eq=False)
class Beside:
    """A level label near a pixel, by preference in the direction `toward`."""

    text: Text
    anchor: Floats
    clearance: float = 10.0
    toward: tuple[float, float] | Floats = (0.7, 0.7)
    boxed: bool = False
    reaches: tuple[float, ...] = (_NEAR, 22.0, 48.0, 80.0)

    def place(self, labels: "Labels") -> Placed | None:
        half = np.array(self.text.extent) / 2 + ((7, 4) if self.boxed else (1, 0))
        angles = np.arctan2(self.toward[1], self.toward[0]) + _TURNS
        ways = np.tile(np.column_stack([np.cos(angles), np.sin(angles)]), (len(self.reaches), 1))
        reach = np.repeat(self.reaches, len(angles))
        # The label's nearest corner or edge is at the clearance.
        centres = self.anchor + ways * (self.clearance + reach)[:, None]
        centres += half * np.clip(2.5 * ways, -1, 1)
        boxes = np.hstack([centres - half, centres + half])
        cost = np.where(labels.free(boxes), reach + 30 * labels.on_a_line(boxes), np.inf)
        best = int(np.argmin(cost))
        if np.isinf(cost[best]):
            return None
        leader = self.anchor + ways[best] * self.clearance if reach[best] > _NEAR else None
        return Placed(self.text, centres[best], boxes[[best]], boxed=self.boxed, leader=leader)


@dataclass(frozen=True, eq=False)
class Along:
    """A caption that follows a curve, as near to its start as there is room."""

    text: Text
    curve: Floats
    toward: Floats  # the side of the curve that it goes on
    offset: float = 11.0

    def place(self, labels: "Labels") -> Placed | None:
        path, span = resampled(self.curve, _BEAD), int(self.text.extent[0] / _BEAD) + 1
        first = np.arange(0, len(path) - span, 2)
        chords = path[first + span] - path[first]
        lengths = np.hypot(*chords.T)
        straight = lengths >= 0.985 * span * _BEAD  # elsewhere it is too bent to write along
        first, ways = first[straight], chords[straight] / lengths[straight, None]
        normals = ways[:, ::-1] * (1, -1)
        normals[normals @ self.toward < 0] *= -1
        middles = (path[first + span // 2] + path[first + (span + 1) // 2]) / 2
        centres = middles + self.offset * normals
        return _slanted(self.text, centres, ways, labels, may_cross=True)


@dataclass(frozen=True, eq=False)
class Across:
    """The name of a segment that crosses the band, written along the band, between its lines."""

    text: Text
    ends: Floats
    way: Floats  # in which the band runs

    def place(self, labels: "Labels") -> Placed | None:
        (a, b), way = self.ends, self.way if self.way[0] >= 0 else -self.way
        beyond = (b - a) / (np.hypot(*(b - a)) or 1.0)
        lanes = (0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b, a - 12 * beyond, b + 12 * beyond)
        reach = self.text.extent[0] / 2 + 12
        centres = np.array(
            [
                lane + side * (reach + gap) * way
                for lane in lanes
                for gap in (0, 16)
                for side in (1, -1)
            ]
        )
        ways = np.tile(way, (len(centres), 1))
        level = Beside(self.text, lanes[0], 6, way, boxed=True)
        return _slanted(self.text, centres, ways, labels, may_cross=False) or level.place(labels)


def _slanted(
    text: Text, centres: Floats, ways: Floats, labels: "Labels", may_cross: bool
) -> Placed | None:
    """The text at the first of those places that is free, by preference one that no line cuts."""
    if not len(centres):
        return None
    width, height = text.extent
    offsets = np.linspace(-1, 1, int(width / _BEAD) + 2) * max(width / 2 - 6, 0)
    beads = centres[:, None] + offsets[:, None] * ways[:, None]
    cores = np.concatenate([beads - _CORE, beads + _CORE], axis=2)
    cut = labels.on_a_line(cores.reshape(-1, 4)).reshape(len(centres), -1).any(axis=1)
    for k in np.argsort(cut, kind="stable") if may_cross else np.flatnonzero(~cut):
        boxes = np.hstack([beads[k] - height / 2, beads[k] + height / 2])
        if labels.free(boxes).all():
            angle = np.degrees(np.arctan2(ways[k, 1], ways[k, 0]))
            return Placed(text, centres[k], boxes, (angle + 90) % 180 - 90)  # never upside down
    return None


class Labels:
    def __init__(self, viewport: Viewport) -> None:
        self.placed: list[Placed] = []
        self._viewport = viewport
        self._wanted: list[tuple[int, Beside | Along | Across]] = []
        self._taken = np.empty((0, 4))
        self._lines = np.empty((0, 4))

    def add(self, label: Beside | Along | Across, rank: int) -> None:
        """Lower ranks choose their places first."""
        self._wanted.append((rank, label))

    def keep_off(self, centres: Floats, radius: float) -> None:
        centres = np.reshape(centres, (-1, 2))
        self._taken = np.vstack([self._taken, np.hstack([centres - radius, centres + radius])])

    def avoid_line(self, curve: Floats) -> None:
        """Labels cross it only when that saves a long way round."""
        beads = resampled(curve, 8)
        self._lines = np.vstack([self._lines, np.hstack([beads - 1, beads + 1])])

    def free(self, boxes: Floats) -> np.ndarray:
        inside = self._viewport.holds(boxes.reshape(-1, 2, 2), inset=2).all(axis=1)
        return np.asarray(inside & ~_meet(boxes, self._taken))

    def on_a_line(self, boxes: Floats) -> np.ndarray:
        return _meet(boxes, self._lines)

    def draw(self, pencil: Pencil) -> None:
        for _, label in sorted(self._wanted, key=lambda ranked: ranked[0]):
            if placed := label.place(self):
                self.placed.append(placed)
                self._taken = np.vstack([self._taken, placed.boxes])
        for placed in self.placed:
            if placed.leader is not None:
                edge = np.clip(placed.leader, placed.boxes[0, :2], placed.boxes[0, 2:])
                pencil.line([placed.leader, edge], Stroke(MUTED, 0.8))
        for placed in self.placed:
            if placed.boxed:
                left, top, right, bottom = placed.boxes[0]
                pencil.card(QRectF(left, top, right - left, bottom - top), PAPER, Stroke(RULE, 1))
            pencil.text(placed.text, placed.centre, angle=placed.angle)


def _meet(boxes: Floats, others: Floats) -> np.ndarray:
    """For each box, whether it overlaps any of the others."""
    around = np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])
    near = others[_overlaps(around[None], others)[0]]
    return np.asarray(_overlaps(boxes, near).any(axis=1))


def _overlaps(boxes: Floats, others: Floats) -> np.ndarray:
    left, top, right, bottom = boxes.T[:, :, None]
    across = (left < others[:, 2]) & (others[:, 0] < right)
    return np.asarray(across & (top < others[:, 3]) & (others[:, 1] < bottom))
