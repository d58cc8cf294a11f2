"""The file that a document was opened from or saved to, and whether it has changed since."""

import hashlib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Origin:
    path: Path
    digest: str  # of its content when it was opened or saved; empty if that is not known

    @classmethod
    def now(cls, path: Path) -> "Origin":
        return cls(path, _digest(path))

    def has_changed(self) -> bool:
        """Whether saving would replace content that this window has not seen."""
        return self.path.is_file() and _digest(self.path) != self.digest


def _digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return ""
