"""Typesets live formulas on other threads during a drag, so that the canvas stays smooth."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader, QPixmap

from svmgui.lesson.blocks import Part, request
from svmgui.lesson.scene import Scene
from svmgui.lesson.typst_render import preview

_TYPESETTER, _DECODER = ThreadPoolExecutor(max_workers=1), ThreadPoolExecutor(max_workers=1)
_MOST_PENDING = 2  # one being typeset and one queued, so that the thread is never idle


def _decode(png: Future[bytes], scale: float) -> QImage:
    buffer = QBuffer()
    buffer.setData(png.result())
    image = QImageReader(buffer, b"png").read()  # QImage.fromData would stall the other threads
    image.setDevicePixelRatio(scale)
    return image


class FormulaRenderer:
    def __init__(self, part: Part) -> None:
        self._part = part
        self.shown = 0  # how many pictures, in this drag
        self._pending: deque[Future[QImage]] = deque()
        self._scene: Scene | None = None

    def follow(
        self, scene: Scene, size: tuple[int, int], lit: list[str], scale: float
    ) -> QPixmap | None:
        """The next finished picture, if any. Also queues this scene, unless the queue is full."""
        picture = None
        if self._pending and self._pending[0].done():
            picture = QPixmap.fromImage(self._pending.popleft().result())
            self.shown += 1
        if len(self._pending) < _MOST_PENDING and scene is not self._scene:
            self._scene = scene
            png = _TYPESETTER.submit(preview, request(scene, self._part, *size), lit, scale)
            self._pending.append(_DECODER.submit(_decode, png, scale))
        return picture

    def reset(self) -> None:
        self._pending.clear()
        self.shown, self._scene = 0, None
