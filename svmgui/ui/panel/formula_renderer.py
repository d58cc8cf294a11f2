"""During a drag, live formulas are set on other threads, and leave the canvas its frames."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader, QPixmap

from svmgui.lesson.blocks import Part, request
from svmgui.lesson.scene import Scene
from svmgui.lesson.typeset import draft

_PRESS, _READER = ThreadPoolExecutor(max_workers=1), ThreadPoolExecutor(max_workers=1)
_MOST_ORDERED = 2  # so that a slow block keeps the press busy


def _read(png: Future[bytes], scale: float) -> QImage:
    buffer = QBuffer()
    buffer.setData(png.result())
    image = QImageReader(buffer, b"png").read()  # QImage.fromData would stall the other threads
    image.setDevicePixelRatio(scale)
    return image


class FormulaRenderer:
    def __init__(self, part: Part) -> None:
        self._part = part
        self.shown = 0  # in this drag
        self._ordered: deque[Future[QImage]] = deque()
        self._scene: Scene | None = None

    def follow(self, scene: Scene, width: int, lit: list[str], scale: float) -> QPixmap | None:
        """The next picture, if it has come. One of this scene is ordered, if there is room."""
        picture = None
        if self._ordered and self._ordered[0].done():
            picture = QPixmap.fromImage(self._ordered.popleft().result())
            self.shown += 1
        if len(self._ordered) < _MOST_ORDERED and scene is not self._scene:
            self._scene = scene
            png = _PRESS.submit(draft, request(scene, self._part, width), lit, scale)
            self._ordered.append(_READER.submit(_read, png, scale))
        return picture

    def forget(self) -> None:
        self._ordered.clear()
        self.shown, self._scene = 0, None
