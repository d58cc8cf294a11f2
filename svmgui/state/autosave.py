"""A copy of unsaved work, which outlives a killed process.

Each window has a file of its own, and holds a lock on it. A file whose lock can be taken
belongs to a window that is gone.
"""

import secrets
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from svmgui.files import atomic
from svmgui.files.errors import Refused


class Autosave:
    def __init__(self, scene: Path) -> None:
        self.scene = scene
        self._origin = scene.with_suffix(".origin")
        self._lock = QLockFile(str(scene.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale when its process has gone, and never by age

    @classmethod
    def new(cls, folder: Path) -> "Autosave":
        return cls(folder / f"{secrets.token_hex(8)}.svmlab")

    @classmethod
    def abandoned(cls, folder: Path) -> "Autosave | None":
        """The newest that no window holds. The caller holds it now."""
        dated = []
        for scene in folder.glob("*.svmlab"):
            with suppress(OSError):  # its window has just saved
                dated.append((scene.stat().st_mtime, scene))
        found = (cls(scene) for _, scene in sorted(dated, reverse=True))
        return next((one for one in found if one._lock.tryLock(0) and one.scene.exists()), None)

    @property
    def origin(self) -> Path | None:
        """The file that the work was last saved in."""
        with suppress(OSError, ValueError):
            return Path(name) if (name := self._origin.read_bytes().decode()) else None
        return None

    def write(self, content: bytes, origin: Path | None) -> None:
        """Raises `Refused`."""
        try:
            self.scene.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Refused(error.strerror or str(error)) from error
        if not self._lock.isLocked():
            self._lock.tryLock(0)  # if this fails, so does the write, which says why
        if origin != self.origin:
            atomic.write(self._origin, str(origin or "").encode(errors="replace"))
        atomic.write(self.scene, content)

    def set_aside(self) -> Path:
        """Keep a file that cannot be read, without offering it again."""
        kept = self.scene.with_suffix(".unreadable")
        with suppress(OSError):
            self.scene.rename(kept)
        self.discard()
        return kept

    def discard(self) -> None:
        for path in (self.scene, self._origin):
            with suppress(OSError):
                path.unlink()
        self.release()

    def release(self) -> None:
        self._lock.unlock()
