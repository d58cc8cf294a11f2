"""Placing labels so that none covers another, or a point. One with no room is left out."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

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
_BATCH = 4  # places tried at once; the first is usually free


@dataclass(frozen=True, eq=False)
class Placed:
    text: Text
    centre: Floats
    boxes: Floats  # left, top, right, bottom; several for slanted text
    angle: float = 0.0
    boxed: bool = False
    leader: Floats | None = None
    anchor: Floats | None = None  # of a level label


@dataclass(frozen=True, eq=False)
class Beside:
    """A level label near a pixel, by preference in the direction `toward`."""

    text: Text
    anchor: Floats
    clearance: float = 10.0
    toward: tuple[float, float] | Floats = (0.7, 0.7)
    boxed: bool = False
    reaches: tuple[float, ...] = (_NEAR, 22.0, 48.0, 80.0)

    @property
    def _half(self) -> tuple[float, float]:
        (width, height), (pad_x, pad_y) = self.text.extent, (7, 4) if self.boxed else (1, 0)
        return width / 2 + pad_x, height / 2 + pad_y

    def place(self, labels: "Labels") -> Placed | None:
        half = np.array(self._half)
        angles = np.arctan2(self.toward[1], self.toward[0]) + _TURNS
        ways = np.tile(np.column_stack([np.cos(angles), np.sin(angles)]), (len(self.reaches), 1))
        reach = np.repeat(self.reaches, len(angles))
        # The label's nearest corner or edge is at the clearance.
        centres = self.anchor + ways * (self.clearance + reach)[:, None]
        centres += half * np.clip(2.5 * ways, -1, 1)
        boxes = np.hstack([centres - half, centres + half])
        if not (free := labels.free(boxes)).any():
            return None
        best = int(np.argmin(np.where(free, reach + 30 * labels.on_a_line(boxes), np.inf)))
        leader = self.anchor + ways[best] * self.clearance if reach[best] > _NEAR else None
        return Placed(self.text, centres[best], boxes[[best]], 0, self.boxed, leader, self.anchor)

    def follow(self, last: Placed) -> Placed | None:
        """Where it was, beside its anchor."""
        assert last.anchor is not None
        moved, (across, down) = self.anchor - last.anchor, self._half
        x, y = (centre := last.centre + moved).tolist()
        boxes = np.array([(x - across, y - down, x + across, y + down)])
        leader = None if last.leader is None else last.leader + moved
        return Placed(self.text, centre, boxes, 0, self.boxed, leader, self.anchor)


class _Slanted:
    """Text that lies along one of several places, each a centre and a direction."""

    text: Text
    may_cross = True

    def places(self) -> tuple[Floats, Floats]:
        raise NotImplementedError

    def place(self, labels: "Labels") -> Placed | None:
        """At the first that is free, by preference one that no line cuts."""
        (centres, ways), crossing = self.places(), None
        for first in range(0, len(centres), _BATCH):
            beads = self._beads(centres[first : first + _BATCH], ways[first : first + _BATCH])
            boxes = _boxes(beads, self.text.extent[1] / 2)
            free = labels.free(boxes.reshape(-1, 4)).reshape(len(beads), -1).all(axis=1)
            for k in np.flatnonzero(free):
                if not labels.on_a_line(_boxes(beads[k], _CORE)).any():
                    return self._at(centres[first + k], ways[first + k])
                crossing = crossing or self._at(centres[first + k], ways[first + k])
        return crossing if self.may_cross else None

    def follow(self, last: Placed) -> Placed | None:
        """At the nearest place to where it was."""
        centres, ways = self.places()
        if not len(centres):
            return None
        nearest = abs(centres - last.centre).sum(axis=1).argmin()
        return self._at(centres[nearest], ways[nearest])

    def _beads(self, centres: Floats, ways: Floats) -> Floats:
        offsets = _offsets(self.text.extent[0])
        return np.asarray(centres[..., None, :] + offsets * ways[..., None, :])

    def _at(self, centre: Floats, way: Floats) -> Placed:
        boxes = _boxes(self._beads(centre, way), self.text.extent[1] / 2)
        angle = math.degrees(math.atan2(way[1], way[0]))
        return Placed(self.text, centre, boxes, (angle + 90) % 180 - 90)  # never upside down


@dataclass(frozen=True, eq=False)
class Along(_Slanted):
    """A caption that follows a curve, as near to its start as there is room."""

    text: Text
    curve: Floats
    toward: Floats  # the side of the curve that it goes on
    offset: float = 11.0

    def follow(self, last: Placed) -> Placed | None:
        if len(self.curve) > 2:
            return super().follow(last)
        start, way = self.curve[0], self.curve[1] - self.curve[0]
        way = way / (math.hypot(*way) or 1.0)
        normal = np.array([way[1], -way[0]])
        aside = math.copysign(self.offset, normal @ self.toward) * normal
        return self._at(start + (last.centre - start) @ way * way + aside, way)

    def places(self) -> tuple[Floats, Floats]:
        path, span = resampled(self.curve, _BEAD), int(self.text.extent[0] / _BEAD) + 1
        first = np.arange(0, len(path) - span, 2)
        chords = path[first + span] - path[first]
        lengths = np.hypot(*chords.T)
        straight = lengths >= 0.985 * span * _BEAD  # elsewhere it is too bent to write along
        first, ways = first[straight], chords[straight] / lengths[straight, None]
        normals = ways[:, ::-1] * (1, -1)
        normals[normals @ self.toward < 0] *= -1
        middles = (path[first + span // 2] + path[first + (span + 1) // 2]) / 2
        return middles + self.offset * normals, ways


@dataclass(frozen=True, eq=False)
class Across(_Slanted):
    """The name of a segment that crosses the band, written along the band, between its lines."""

    text: Text
    ends: Floats
    way: Floats  # in which the band runs
    may_cross = False

    def places(self) -> tuple[Floats, Floats]:
        (a, b), way = self.ends, self.way if self.way[0] >= 0 else -self.way
        beyond = (b - a) / (np.hypot(*(b - a)) or 1.0)
        lanes = np.array(
            [0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b, a - 12 * beyond, b + 12 * beyond]
        )
        reach = self.text.extent[0] / 2 + 12
        aside = np.outer([reach, -reach, reach + 16, -reach - 16], way)
        centres = (lanes[:, None] + aside).reshape(-1, 2)
        return centres, np.broadcast_to(way, centres.shape)

    def place(self, labels: "Labels") -> Placed | None:
        return super().place(labels) or self._level.place(labels)

    def follow(self, last: Placed) -> Placed | None:
        return super().follow(last) if last.anchor is None else self._level.follow(last)

    @property
    def _level(self) -> Beside:
        anchor = 0.75 * self.ends[0] + 0.25 * self.ends[1]
        return Beside(self.text, anchor, 6, self.way * np.sign(self.way[0] or 1), boxed=True)


Label = Beside | Along | Across
Layout = dict[Hashable, Placed | None]


@dataclass(eq=False)
class Labels:
    """With an `earlier` layout, as in a drag, a label keeps its place until it meets another."""

    viewport: Viewport
    earlier: Layout = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.layout: Layout = {}
        self.placed: list[Placed] = []
        self._wanted: list[tuple[int, Label]] = []
        self._marks: list[tuple[Floats, float]] = []
        self._curves: list[Floats] = []
        self._written = _outside(self.viewport.rect.adjusted(2, 2, -2, -2))  # and then the labels

    def add(self, label: Label, rank: int) -> None:
        """Lower ranks choose their places first."""
        self._wanted.append((rank, label))

    def keep_off(self, centres: Floats, radius: float) -> None:
        self._marks.append((centres, radius))

    def avoid_line(self, curve: Floats) -> None:
        """Labels cross it only when that saves a long way round."""
        self._curves.append(curve)

    def free(self, boxes: Floats) -> np.ndarray:
        return np.asarray(~_overlaps(boxes, self._written).any(axis=1) & ~_meet(boxes, self._taken))

    def on_a_line(self, boxes: Floats) -> np.ndarray:
        return _meet(boxes, self._lines)

    def draw(self, pencil: Pencil) -> None:
        for _, label in sorted(self._wanted, key=lambda ranked: ranked[0]):
            name: Hashable = (type(label).__name__, label.text.colour, label.text.string.split()[0])
            while name in self.layout:
                name = (name,)
            placed = self.layout[name] = self._place(label, name)
            if placed:
                self.placed.append(placed)
                self._written = np.concatenate([self._written, placed.boxes])
        for placed in self.placed:
            if placed.leader is not None:
                edge = np.clip(placed.leader, placed.boxes[0, :2], placed.boxes[0, 2:])
                pencil.line([placed.leader, edge], Stroke(MUTED, 0.8))
        for placed in self.placed:
            if placed.boxed:
                left, top, right, bottom = placed.boxes[0].tolist()
                pencil.card(QRectF(left, top, right - left, bottom - top), PAPER, Stroke(RULE, 1))
            pencil.text(placed.text, placed.centre, angle=placed.angle)

    def _place(self, label: Label, name: Hashable) -> Placed | None:
        if name in self.earlier:
            last = self.earlier[name]
            if last is None or (
                (kept := label.follow(last)) and not _overlaps(kept.boxes, self._written).any()
            ):
                return last and kept
        return label.place(self)

    @cached_property
    def _taken(self) -> Floats:
        boxes = (_boxes(np.reshape(centres, (-1, 2)), radius) for centres, radius in self._marks)
        return np.asfortranarray(np.concatenate([np.empty((0, 4)), *boxes]))

    @cached_property
    def _lines(self) -> Floats:
        beads = (_boxes(resampled(curve, 8), 1) for curve in self._curves)
        return np.asfortranarray(np.concatenate([np.empty((0, 4)), *beads]))


@lru_cache(maxsize=64)
def _offsets(width: float) -> Floats:
    """Of the beads of a text that wide, from its middle, as a column."""
    return np.linspace(-1, 1, int(width / _BEAD) + 2)[:, None] * max(width / 2 - 6, 0)


def _outside(rect: QRectF) -> Floats:
    """All but that rectangle, as four boxes."""
    left, top, right, bottom, far = rect.left(), rect.top(), rect.right(), rect.bottom(), np.inf
    sides = [(-far, -far, left, far), (right, -far, far, far)]
    return np.array([*sides, (-far, -far, far, top), (-far, bottom, far, far)])


def _boxes(centres: Floats, half: float) -> Floats:
    return np.concatenate([centres - half, centres + half], axis=-1)


def _meet(boxes: Floats, others: Floats) -> np.ndarray:
    """For each box, whether it overlaps any of the others."""
    around = np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])
    near = np.asfortranarray(others.compress(_overlaps(around[None], others)[0], axis=0))
    return np.asarray(_overlaps(boxes, near).any(axis=1))


def _overlaps(boxes: Floats, others: Floats) -> np.ndarray:
    left, top, right, bottom = boxes.T[:, :, None]
    across = (left < others[:, 2]) & (others[:, 0] < right)
    return np.asarray(across & (top < others[:, 3]) & (others[:, 1] < bottom))
