"""From bytes to text."""

import math

from charset_normalizer import from_bytes

from svmgui.files.errors import FileError
from svmgui.text.language import tr

OPTION = "--encoding NAME"

# More would make short Korean files, whose bytes are valid GBK too, read as Chinese.
_GUESSED = ["utf_8", "utf_16", "cp949", "cp1252"]


def decode(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise FileError(tr("No encoding is called “{name}”.", name=encoding), OPTION) from error
    except UnicodeError as error:
        raise FileError(tr("This is not text in {name}.", name=encoding), OPTION) from error


def guess(content: bytes) -> tuple[str, str] | None:
    """The text, and the name of its encoding unless that is Unicode. Valid UTF-8 always wins."""
    matches = from_bytes(
        content, cp_isolation=_GUESSED, threshold=math.inf, preemptive_behaviour=False
    )
    best = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if best is None:
        return None
    return str(best), "" if best.encoding.startswith("utf") else best.encoding.upper()


def unknown() -> FileError:
    reason = tr(
        "This is not a workbook, nor text in UTF-8, UTF-16, CP949 or CP1252. "
        "If it is text, choose its encoding."
    )
    return FileError(reason, OPTION)
