"""Writing a file so that a failure leaves the old one whole."""

import os
import secrets
import shutil
import time
from pathlib import Path

from svmgui.files.errors import FileError, system_reason

_PAUSES = (0.01, 0.03, 0.1, 0.3)  # seconds between attempts to rename


def write(path: Path, content: bytes) -> None:
    """Write beside the target, then put the result in its place. Raises `FileError`."""
    try:
        _replace(Path(os.path.realpath(path)), content)  # through a link, not over it
    except OSError as error:
        raise FileError(system_reason(error)) from error


def same_file(first: Path, second: Path) -> bool:
    """Also through a link, or under another spelling where case does not matter."""
    try:
        return first.samefile(second)
    except OSError:
        return False


def _replace(target: Path, content: bytes) -> None:
    if target.exists():
        target.open("ab").close()  # a read-only file refuses here; renaming would ignore that
    draft = target.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        _rename(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses while either file is being read, as by a virus scanner or a sync client."""
    for pause in _PAUSES:
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)
