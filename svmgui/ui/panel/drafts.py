"""During a drag, live formulas are set on another thread, and leave the canvas its frames."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader, QPixmap

from svmgui.lesson.blocks import Part, request
from svmgui.lesson.scene import Scene
from svmgui.lesson.typeset import draft

_PRESS = ThreadPoolExecutor(max_workers=1)


def _drawn(wanted: str, lit: list[str], scale: float) -> QImage:
    buffer = QBuffer()
    buffer.setData(draft(wanted, lit, scale))
    return QImageReader(buffer, b"png").read()  # QImage.fromData would stall the other threads


class Drafts:
    def __init__(self, part: Part) -> None:
        self._part = part
        self.shown = 0  # in this drag
        self._ordered: Future[QImage] | None = None
        self._scene: Scene | None = None

    def follow(self, scene: Scene, width: int, lit: list[str], scale: float) -> QPixmap | None:
        """The last picture ordered, if it has just come. The next is then ordered."""
        picture = None
        if self._ordered and self._ordered.done():
            ordered, self._ordered = self._ordered, None
            picture = QPixmap.fromImage(ordered.result())
            picture.setDevicePixelRatio(scale)
            self.shown += 1
        if not self._ordered and scene is not self._scene:
            self._scene = scene
            self._ordered = _PRESS.submit(_drawn, request(scene, self._part, width), lit, scale)
        return picture

    def forget(self) -> None:
        self.shown, self._ordered, self._scene = 0, None, None
