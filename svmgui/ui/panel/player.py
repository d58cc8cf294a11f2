"""Plays a step's animation while its Play button is down."""

import math

from PySide6.QtCore import QTimer

from svmgui.state.store import Store
from svmgui.view.view import Flag

_FASTEST, _SLOWEST = 0.04, 1.2  # seconds a frame


class Player(QTimer):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._store = store
        self._stride = 1
        self.timeout.connect(self._advance)
        store.changed.connect(self._follow)

    def _follow(self) -> None:
        scene, animation = self._store.scene, self._store.scene.step.animation
        if not animation or Flag.PLAYING not in scene.view.flags:
            self.stop()
        elif not self.isActive():
            seconds = animation.seconds / max(scene.last_frame, 1)
            ended = scene.frame == scene.last_frame
            self._stride = math.ceil(_FASTEST / seconds) * (
                -1 if ended and animation.rewinds else 1
            )
            self.start(round(1000 * min(max(seconds, _FASTEST), _SLOWEST)))
            if ended and not animation.rewinds:
                QTimer.singleShot(0, self, lambda: self._store.update_view(frame=0))

    def _advance(self) -> None:
        scene = self._store.scene
        frame, flags = max(scene.frame + self._stride, 0), scene.view.flags
        if not 0 < frame < scene.last_frame:
            flags -= {Flag.PLAYING}
        self._store.update_view(frame=frame if frame < scene.last_frame else None, flags=flags)
