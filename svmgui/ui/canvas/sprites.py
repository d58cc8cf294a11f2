"""Many small marks at once. On screen, each kind is drawn once as a sprite, and then copied."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from svmgui.exact_math import Floats, Integers
from svmgui.ui.canvas.painter import Painter
from svmgui.view import palette

_FRAGMENTS = pg.Qt.internals.PrimitiveArray(QPainter.PixmapFragment, 10)  # in numpy's memory


class Sprite(NamedTuple):
    """`draw(painter, centres, *arguments)` paints it, within `reach` pixels of each centre."""

    draw: Callable[..., None]
    arguments: tuple[Hashable, ...]
    reach: float


def draw_shapes(painter: Painter, marks: tuple[Sprite, ...], kinds: Integers, at: Floats) -> None:
    """`marks[kinds[k]]` at `at[k]`, in order, as the true shapes that an export needs."""
    starts = np.flatnonzero(np.diff(kinds, prepend=-1))
    for kind, centres in zip(kinds[starts], np.split(at, starts[1:]), strict=True):
        if painter.cancelled():
            return
        marks[kind].draw(painter, centres, *marks[kind].arguments)


def draw_sprites(painter: Painter, marks: tuple[Sprite, ...], kinds: Integers, at: Floats) -> None:
    """The same, copied from a sprite sheet, each to the device's nearest pixel."""
    scale = painter.qpainter.deviceTransform().m11()
    sheet = _sprite_sheet(marks, scale, palette.theme())
    _FRAGMENTS.resize(len(at))
    fragments, side = _FRAGMENTS.ndarray(), sheet.height()
    # The centre, the source rectangle, the scale along each axis, the rotation and the opacity.
    fragments[:] = (0, 0, 0, 0, side, side, 1 / scale, 1 / scale, 0, 1)
    fragments[:, :2], fragments[:, 2] = np.rint(at * scale) / scale, kinds * side
    painter.qpainter.drawPixmapFragments(*_FRAGMENTS.drawargs(), sheet)  # type: ignore[call-arg]


@lru_cache(maxsize=256)
def _sprite_sheet(marks: tuple[Sprite, ...], scale: float, theme: str) -> QPixmap:
    """A square for each mark, in a row."""
    side = 2 * math.ceil((max(mark.reach for mark in marks) + 0.5) * scale)
    sheet, kinds = QPixmap(len(marks) * side, side), np.arange(len(marks))
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as qpainter:
        qpainter.setRenderHint(QPainter.RenderHint.Antialiasing)
        qpainter.translate(side / 2, side / 2)
        qpainter.scale(scale, scale)
        draw_shapes(Painter(qpainter), marks, kinds, np.outer(kinds, (side / scale, 0)))
    return sheet
