"""The kinds of label, and the places that each would take. A pixel here is x + yi."""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple, Protocol

import numpy as np

from svmgui.exact_math import Flags, Floats
from svmgui.ui.canvas.field import resampled
from svmgui.ui.canvas.painter import Text

Box = tuple[float, float, float, float]  # left, top, right, bottom
_Slot = tuple[complex, complex]  # a centre, and the direction in which the text runs

_TURNS = np.exp(1j * np.radians([0, 45, -45, 90, -90, 135, -135, 180]))
_NEAR = 0.0  # a label any farther from its anchor gets a leader line
_BEAD = 12.0  # slanted text is a string of boxes, this far apart
_CORE = 5.5  # half the side of the part of each box that a line must miss
_BATCH = 4  # places tried at once; the first is usually free


class Room(Protocol):
    """For each box: whether it covers nothing, and whether a line cuts it."""

    def free(self, boxes: Floats) -> Flags: ...
    def on_a_line(self, boxes: Floats) -> Flags: ...


class Placed(NamedTuple):
    text: Text
    centre: complex
    boxes: list[Box]  # several, in a row, for slanted text
    angle: float = 0.0
    boxed: bool = False
    leader: complex | None = None
    anchor: complex | None = None  # of a level label


class Beside(NamedTuple):
    """A level label near a pixel, by preference in the direction `toward`."""

    text: Text
    anchor: Floats
    clearance: float = 10.0
    toward: tuple[float, float] | Floats = (0.7, 0.7)
    boxed: bool = False
    reaches: tuple[float, ...] = (_NEAR, 22.0, 48.0, 80.0)

    def place(self, room: Room) -> Placed | None:
        anchor, half = _pixel(self.anchor), self._half
        ways = cmath.exp(1j * cmath.phase(complex(*self.toward))) * _TURNS
        starts = anchor + ways * self.clearance
        # The label's nearest corner or edge is at the clearance.
        lean = (2.5 * ways).view(float).clip(-1, 1).view(complex)
        nearest = starts + half.real * lean.real + 1j * half.imag * lean.imag
        reach = np.array(self.reaches)[:, None]
        centres = (nearest + reach * ways).ravel()
        boxes = (centres[:, None] + (-half, half)).view(float)
        if not (free := room.free(boxes)).any():
            return None
        costs = reach.repeat(len(ways)) + 30 * room.on_a_line(boxes)
        ring, turn = divmod(best := int(np.where(free, costs, np.inf).argmin()), len(ways))
        leader = complex(starts[turn]) if self.reaches[ring] > _NEAR else None
        return self._at(complex(centres[best]), leader, anchor)

    def follow(self, last: Placed) -> Placed | None:
        """Where it was, beside its anchor."""
        assert last.anchor is not None
        moved = (anchor := _pixel(self.anchor)) - last.anchor
        return self._at(last.centre + moved, last.leader and last.leader + moved, anchor)

    @property
    def _half(self) -> complex:
        return complex(*self.text.extent) / 2 + (7 + 4j if self.boxed else 1)

    def _at(self, centre: complex, leader: complex | None, anchor: complex) -> Placed:
        return Placed(
            self.text, centre, _boxes([centre], self._half), 0, self.boxed, leader, anchor
        )


class Along(NamedTuple):
    """A caption that follows a curve, as near to its start as there is room."""

    text: Text
    curve: Floats
    toward: Floats  # the side of the curve that it goes on
    offset: float = 11.0

    def place(self, room: Room) -> Placed | None:
        return _first_free(self.text, self._slots(), room, may_cross=True)

    def follow(self, last: Placed) -> Placed | None:
        if len(self.curve) > 2:
            return _nearest(self.text, self._slots(), last)
        start, end = (complex(*pixel) for pixel in self.curve.tolist())
        way = _unit(end - start)
        foot = start + way * ((last.centre - start) / way).real
        return _slanted(self.text, *self._off(foot, way, _pixel(self.toward)))

    def _slots(self) -> list[_Slot]:
        path, toward = resampled(self.curve, _BEAD).tolist(), _pixel(self.toward)
        span, slots = int(self.text.extent[0] / _BEAD) + 1, []
        for first in range(0, len(path) - span, 2):
            chord = path[first + span] - path[first]
            if abs(chord) >= 0.985 * span * _BEAD:  # elsewhere it is too bent to write along
                middle = (path[first + span // 2] + path[first + (span + 1) // 2]) / 2
                slots.append(self._off(middle, chord / abs(chord), toward))
        return slots

    def _off(self, foot: complex, way: complex, toward: complex) -> _Slot:
        return foot + way * complex(
            0, self.offset if (toward / way).imag > 0 else -self.offset
        ), way


class Across(NamedTuple):
    """The name of a segment that crosses the band, written along the band, between its lines."""

    text: Text
    ends: Floats
    way: Floats  # in which the band runs

    def place(self, room: Room) -> Placed | None:
        return _first_free(self.text, self._slots(), room) or self._level.place(room)

    def follow(self, last: Placed) -> Placed | None:
        slanted = last.anchor is None
        return _nearest(self.text, self._slots(), last) if slanted else self._level.follow(last)

    def _slots(self) -> list[_Slot]:
        (a, b), way = (complex(*pixel) for pixel in self.ends.tolist()), _pixel(self.way)
        way, beyond = way if way.real >= 0 else -way, 12 * _unit(b - a)
        lanes = (0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b, a - beyond, b + beyond)
        reach = self.text.extent[0] / 2 + 12
        asides = (reach, -reach, reach + 16, -reach - 16)
        return [(lane + aside * way, way) for lane in lanes for aside in asides]

    @property
    def _level(self) -> Beside:
        anchor = 0.75 * self.ends[0] + 0.25 * self.ends[1]
        return Beside(self.text, anchor, 6, self.way * np.sign(self.way[0] or 1), boxed=True)


Label = Beside | Along | Across


def _first_free(
    text: Text, slots: list[_Slot], room: Room, may_cross: bool = False
) -> Placed | None:
    """By preference one that no line cuts."""
    crossing = None
    for first in range(0, len(slots), _BATCH):
        batch = [_slanted(text, *slot) for slot in slots[first : first + _BATCH]]
        boxes = np.array([placed.boxes for placed in batch])
        free = room.free(boxes.reshape(-1, 4)).reshape(len(batch), -1).all(axis=1)
        for k in np.flatnonzero(free):
            cores = boxes[k] + (text.extent[1] / 2 - _CORE) * np.array([1, 1, -1, -1])
            if not room.on_a_line(cores).any():
                return batch[k]
            crossing = crossing or batch[k]
    return crossing if may_cross else None


def _nearest(text: Text, slots: list[_Slot], last: Placed) -> Placed | None:
    slot = min(slots, key=lambda slot: abs(slot[0] - last.centre), default=None)
    return slot and _slanted(text, *slot)


def _slanted(text: Text, centre: complex, way: complex) -> Placed:
    width, height = text.extent
    gaps, arm = int(width / _BEAD) + 1, max(width / 2 - 6, 0) * way
    first, step = centre - arm, 2 * arm / gaps
    boxes = _boxes([first + k * step for k in range(gaps + 1)], complex(height, height) / 2)
    angle = round(math.degrees(cmath.phase(way)), 3)  # so that upright text always reads upward
    return Placed(text, centre, boxes, (angle + 90) % 180 - 90)  # never upside down


def _boxes(centres: Iterable[complex], half: complex) -> list[Box]:
    across, down = half.real, half.imag
    return [(c.real - across, c.imag - down, c.real + across, c.imag + down) for c in centres]


def _pixel(pair: Floats) -> complex:
    return complex(*pair.tolist())


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1
