"""The one way in which reading and exporting fail."""

import errno

from svmgui.text.language import tr, tr_noop

_USUAL_FAILURES: dict[int | None, str] = {
    errno.ENOENT: tr_noop("No such file or directory"),
    errno.EACCES: tr_noop("Permission denied"),
    errno.EISDIR: tr_noop("Is a directory"),
    errno.ENOSPC: tr_noop("No space left on device"),
    errno.EROFS: tr_noop("Read-only file system"),
}


class FileError(Exception):
    """Something cannot be read or written truthfully. The message, translated, says why.

    `option` is the command-line flag that settles it, if one does.
    """

    def __init__(self, reason: str, option: str = "") -> None:
        super().__init__(reason)
        self.option = option


def system_reason(error: OSError) -> str:
    """Why the system refused. Its own words are English, so the usual ones are translated."""
    usual = _USUAL_FAILURES.get(error.errno)
    return tr(usual) if usual else error.strerror or str(error)
