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
        (width, height), spacing = self.text.extent, 12.0
        path, span = resampled(self.curve, spacing), int(width / spacing) + 1
        for k in range(0, len(path) - span, 2):
            start, end = sorted((path[k], path[k + span]), key=lambda p: (round(p[0]), -p[1]))
            chord = float(np.hypot(*(end - start)))
            if chord < 0.985 * span * spacing:  # too bent to write along
                continue
            along = (end - start) / chord
            normal = np.array([along[1], -along[0]])
            middle = path[k + span // 2] / 2 + path[k + (span + 1) // 2] / 2
            centre = middle + self.offset * (normal if normal @ self.toward >= 0 else -normal)
            beads = centre + np.outer(np.linspace(6 - width / 2, width / 2 - 6, span), along)
            boxes = np.hstack([beads - height / 2, beads + height / 2])
            if labels.free(boxes).all():
                return Placed(self.text, centre, boxes, np.degrees(np.arctan2(along[1], along[0])))
        return None


class Labels:
    def __init__(self, viewport: Viewport) -> None:
        self.placed: list[Placed] = []
        self._viewport = viewport
        self._wanted: list[tuple[int, Beside | Along]] = []
        self._taken = np.empty((0, 4))
        self._lines = np.empty((0, 4))

    def add(self, label: Beside | Along, rank: int) -> None:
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
    low, high = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
    near = others[((others[:, 2:] > low) & (others[:, :2] < high)).all(axis=1)]
    overlaps = (boxes[:, None, :2] < near[:, 2:]) & (near[:, :2] < boxes[:, None, 2:])
    return np.asarray(overlaps.all(axis=2).any(axis=1))
