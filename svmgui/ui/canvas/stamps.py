"""Many small marks at once, for the screen. Each kind is drawn once, and then copied."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from svmgui.core import palette
from svmgui.core.numbers import Flags, Floats, Integers
from svmgui.ui.canvas.pencil import Pencil

_FEW = 24  # at rest, so few are drawn as they are, between pixels if need be
_MANY = 100  # points; more are kept as a picture, and only those near a change are drawn again
_MOST_MENDED = 30  # changes; after more, starting afresh is quicker


class Stamp(NamedTuple):
    """`draw(pencil, centres, *arguments)` paints it, within `reach` pixels of each centre."""

    draw: Callable[..., None]
    arguments: tuple[Hashable, ...]
    reach: float


Marks = dict[Stamp, Flags]  # which points carry each kind, from the bottom up
_Square = tuple[int, int, int]  # its centre, and half its side


def draw_marks(pencil: Pencil, marks: Marks, pixels: Floats) -> None:
    """As true shapes, which an export needs."""
    for stamp, carried in marks.items():
        if carried.any():
            stamp.draw(pencil, pixels[carried], *stamp.arguments)


class Stamper:
    """The lit points go on top, so that a drag seldom disturbs the picture of the rest."""

    def __init__(self) -> None:
        self._below, self._above = _Sheet(), _Sheet()

    def draw(self, pencil: Pencil, marks: Marks, pixels: Floats, lit: Flags) -> None:
        painter, stamps, carried = pencil.painter, list(marks), np.array(list(marks.values()))
        if not pencil.hurried and np.count_nonzero(carried) <= _FEW:
            for part in (~lit, lit):
                draw_marks(pencil, dict(zip(stamps, carried & part, strict=True)), pixels)
            return
        scale, ratio = painter.deviceTransform().m11(), painter.device().devicePixelRatioF()
        sprites = [_sprite(stamp, scale, palette.theme()) for stamp in stamps]
        places, top = np.rint(pixels.T * scale).astype(np.float32), np.flatnonzero(lit)
        painter.save()
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        self._below.draw(painter, _Print(sprites, carried & ~lit, places))
        self._above.draw(painter, _Print(sprites, carried[:, top], places[:, top]))
        painter.restore()


@dataclass(frozen=True, eq=False)
class _Sprite:
    picture: QPixmap
    half: int  # of its side


class _Print:
    """The marks of one frame, at the screen's own pixels. `carried` has a row for each sprite."""

    def __init__(self, sprites: list[_Sprite], carried: Flags, places: NDArray[np.float32]) -> None:
        self.sprites, self.carried, (self.x, self.y) = sprites, carried, places
        self.halves = np.array([sprite.half for sprite in sprites])

    def differences(self, other: "_Print") -> Integers:
        """The points that carry other marks, or carry them elsewhere."""
        changed = ((self.x != other.x) | (self.y != other.y)) & self.carried.any(axis=0)
        if self.sprites == other.sprites:
            return np.flatnonzero(changed | (self.carried != other.carried).any(axis=0))
        mine, theirs = (dict(zip(p.sprites, p.carried, strict=True)) for p in (self, other))
        for sprite in mine | theirs:
            changed |= mine.get(sprite, False) != theirs.get(sprite, False)
        return np.flatnonzero(changed)

    def squares(self, rows: Integers) -> set[_Square]:
        """What those points cover."""
        halves = (self.carried[:, rows] * self.halves[:, None]).max(axis=0)
        found = zip(self.x[rows].tolist(), self.y[rows].tolist(), halves.tolist(), strict=True)
        return {(int(x), int(y), half) for x, y, half in found if half}

    def copy(self, painter: QPainter, touching: _Square | None = None) -> None:
        if touching is None:
            kinds, rows = self.carried.nonzero()
        else:
            x, y, half = touching
            gaps = np.maximum(abs(self.x - x), abs(self.y - y)) - half
            near = np.flatnonzero(gaps < max(self.halves.tolist()))
            kinds, rows = (self.carried[:, near] & (gaps[near] < self.halves[:, None])).nonzero()
            rows = near[rows]
        halves, draw = self.halves[kinds], painter.drawPixmap
        corners = ((centre[rows].astype(int) - halves).tolist() for centre in (self.x, self.y))
        for kind, left, top in zip(kinds.tolist(), *corners, strict=True):
            draw(left, top, self.sprites[kind].picture)


class _Sheet:
    """A crowd's marks as they were last drawn."""

    def __init__(self) -> None:
        self._picture = QPixmap()
        self._printed: _Print | None = None
        self._used = QRect()  # the picture is blank outside it

    def draw(self, painter: QPainter, wanted: _Print) -> None:
        if len(wanted.x) <= _MANY:
            wanted.copy(painter)
            return
        size, old = painter.window().size() * painter.device().devicePixelRatioF(), self._printed
        if size != self._picture.size():
            self._picture, old = QPixmap(size), None
        if (
            not old
            or len(old.x) != len(wanted.x)
            or len(changed := wanted.differences(old)) > _MOST_MENDED
        ):
            self._start_afresh(wanted)
        elif len(changed):
            self._mend(wanted, wanted.squares(changed) | old.squares(changed))
        self._printed = wanted
        if not (used := self._used & self._picture.rect()).isEmpty():
            painter.drawPixmap(used.topLeft(), self._picture, used)

    def _start_afresh(self, wanted: _Print) -> None:
        self._picture.fill(Qt.GlobalColor.transparent)
        with QPainter(self._picture) as painter:
            wanted.copy(painter)
        marked, half = wanted.carried.any(axis=0), int(wanted.halves.max())
        self._used = QRect()
        for end in (np.min, np.max) if marked.any() else ():
            self._used |= _rect(int(end(wanted.x[marked])), int(end(wanted.y[marked])), half)

    def _mend(self, wanted: _Print, squares: set[_Square]) -> None:
        with QPainter(self._picture) as painter:
            for square in squares:
                self._used |= (rect := _rect(*square))
                painter.setClipRect(rect)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
                painter.fillRect(rect, Qt.GlobalColor.black)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                wanted.copy(painter, square)


def _rect(x: int, y: int, half: int) -> QRect:
    return QRect(x - half, y - half, 2 * half, 2 * half)


@lru_cache(maxsize=256)
def _sprite(stamp: Stamp, scale: float, theme: str) -> _Sprite:
    half = math.ceil((stamp.reach + 0.5) * scale)
    sprite = QPixmap(2 * half, 2 * half)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(half, half)
        painter.scale(scale, scale)
        stamp.draw(Pencil(painter), np.zeros((1, 2)), *stamp.arguments)
    return _Sprite(sprite, half)
