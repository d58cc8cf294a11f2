"""Many small marks at once, for the screen. Each kind is drawn once, and then copied."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform

from svmgui.core import palette
from svmgui.core.numbers import Floats, Integers
from svmgui.ui.canvas.pencil import Pencil

_FEW = 24  # at rest, so few are drawn as they are, between pixels if need be
_MANY = 300  # more are kept as a picture, and only those that change are drawn again
_BITS = 20  # for a coordinate, in the integer that stands for one copy


@dataclass(frozen=True)
class Stamp:
    """`draw(pencil, centres, *arguments)` paints it, within `reach` pixels of each centre."""

    draw: Callable[..., None]
    arguments: tuple[Hashable, ...]
    reach: float


Marks = Sequence[tuple[Stamp, Floats]]  # each kind with its centres, from the bottom up


def draw_marks(pencil: Pencil, marks: Marks, sheet: "Sheet | None") -> None:
    """With no sheet, as for an export, every mark is a true shape."""
    if sheet and (pencil.hurried or sum(len(centres) for _, centres in marks) > _FEW):
        sheet.draw(pencil.painter, marks)
    else:
        for stamp, centres in marks:
            if len(centres):
                stamp.draw(pencil, centres, *stamp.arguments)


class Sheet:
    """The marks as they were last drawn."""

    def __init__(self) -> None:
        self._picture = QPixmap()
        self._look: object = None
        self._copies: Integers = np.empty(0, dtype=np.int64)

    def draw(self, painter: QPainter, marks: Marks) -> None:
        scale, window = painter.deviceTransform().m11(), painter.window()
        ratio = painter.device().devicePixelRatioF()
        sprites = [_sprite(stamp, scale, palette.theme()) for stamp, _ in marks]
        kinds = np.repeat(np.arange(len(marks)), [len(centres) for _, centres in marks])
        copies = _coded(kinds, np.concatenate([centres for _, centres in marks]) * scale)
        painter.save()
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        if len(copies) <= _MANY:
            _copy(painter, sprites, copies)
        else:
            look = ([stamp for stamp, _ in marks], scale, palette.theme(), window)
            if look != self._look:
                self._picture = QPixmap(window.size() * ratio)
                self._look, self._copies = look, copies[:0]
            self._update(sprites, copies)
            painter.drawPixmap(0, 0, self._picture)
        painter.restore()

    def _update(self, sprites: list[QPixmap], copies: Integers) -> None:
        changed = np.setxor1d(copies, self._copies, assume_unique=True)
        afresh, self._copies = len(changed) > _MANY / 2 or not len(self._copies), copies
        if afresh:
            self._picture.fill(Qt.GlobalColor.transparent)
        if not len(changed):
            return
        with QPainter(self._picture) as painter:
            if afresh:
                _copy(painter, sprites, copies)
                return
            (_, xs, ys, sizes), region = _squares(copies, sprites), QRegion()
            near = np.zeros(len(copies), dtype=bool)
            rights, bottoms = xs + sizes, ys + sizes
            for _, x, y, size in np.column_stack(_squares(changed, sprites)).tolist():
                region += QRegion(x, y, size, size)
                near |= (xs < x + size) & (x < rights) & (ys < y + size) & (y < bottoms)
            painter.setClipRegion(region)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(region.boundingRect(), Qt.GlobalColor.black)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            _copy(painter, sprites, copies[near])


def _coded(kinds: Integers, pixels: Floats) -> Integers:
    """In the order of drawing, and each once."""
    x, y = (np.rint(pixels).astype(np.int64) + (1 << _BITS - 1)).T
    copies: Integers = np.sort((kinds << 2 * _BITS) + (y << _BITS) + x)
    return copies[np.diff(copies, prepend=-1) > 0]


def _squares(copies: Integers, sprites: list[QPixmap]) -> tuple[Integers, ...]:
    """The kind, left, top and size of each."""
    kinds, mask = copies >> 2 * _BITS, (1 << _BITS) - 1
    sizes = np.array([sprite.width() for sprite in sprites])[kinds]
    shift = (1 << _BITS - 1) + (sizes >> 1)
    return kinds, (copies & mask) - shift, (copies >> _BITS & mask) - shift, sizes


def _copy(painter: QPainter, sprites: list[QPixmap], copies: Integers) -> None:
    for kind, x, y, _ in np.column_stack(_squares(copies, sprites)).tolist():
        painter.drawPixmap(x, y, sprites[kind])


@lru_cache(maxsize=256)
def _sprite(stamp: Stamp, scale: float, theme: str) -> QPixmap:
    half = math.ceil((stamp.reach + 0.5) * scale)
    sprite = QPixmap(2 * half, 2 * half)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(half, half)
        painter.scale(scale, scale)
        stamp.draw(Pencil(painter), np.zeros((1, 2)), *stamp.arguments)
    return sprite
