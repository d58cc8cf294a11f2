"""A copy of unsaved work, which outlives a killed process.

Each unsaved document has a file of its own, on which its window holds a lock. A file whose lock
can be taken belongs to a window that is gone.
"""

import secrets
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from svmgui.files import atomic
from svmgui.files.errors import FileError, system_reason
from svmgui.state.origin import Origin


class Autosave:
    def __init__(self, scene: Path) -> None:
        self.scene = scene
        self._origin = scene.with_suffix(".origin")
        self._digest = scene.with_suffix(".digest")
        self._lock = QLockFile(str(scene.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale when its process has gone, and never by age

    @classmethod
    def new(cls, folder: Path, ending: str = "svmlab") -> "Autosave":
        return cls(folder / f"{secrets.token_hex(8)}.{ending}")

    @classmethod
    def abandoned(cls, folder: Path, ending: str = "svmlab") -> "Autosave | None":
        """Lock and return the newest autosave that no running window has locked."""
        dated = []
        for scene in folder.glob(f"*.{ending}"):
            with suppress(OSError):  # its window has just saved
                dated.append((scene.stat().st_mtime, scene))
        found = (cls(scene) for _, scene in sorted(dated, reverse=True))
        return next((one for one in found if one._take_over() and one.scene.exists()), None)

    def _take_over(self) -> bool:
        """Qt takes a lock for live while any process has its owner's id, and ids are reused.

        Removing it fails for as long as its real owner holds it open.
        """
        lock = self._lock
        return lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))

    @property
    def origin(self) -> Origin | None:
        """The file that the work was last saved in."""
        return Origin(Path(name), _text(self._digest)) if (name := _text(self._origin)) else None

    def write(self, content: bytes, origin: Origin | None = None) -> None:
        """Raises `FileError`."""
        try:
            self.scene.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(system_reason(error)) from error
        if not self._lock.isLocked():
            self._lock.tryLock(0)  # if this fails, so does the write, which says why
        if origin != self.origin:
            name, digest = (str(origin.path), origin.digest) if origin else ("", "")
            atomic.write(self._origin, name.encode(errors="replace"))
            atomic.write(self._digest, digest.encode())
        atomic.write(self.scene, content)

    def set_aside(self) -> Path:
        """Keep a file that cannot be read, without offering it again."""
        kept = self.scene.with_suffix(".unreadable")
        with suppress(OSError):
            self.scene.rename(kept)
        self.discard()
        return kept

    def discard(self) -> None:
        for path in (self.scene, self._origin, self._digest):
            with suppress(OSError):
                path.unlink()
        self.release()

    def release(self) -> None:
        self._lock.unlock()


def _text(path: Path) -> str:
    with suppress(OSError, ValueError):
        return path.read_bytes().decode()
    return ""
