"""What a command prints, and the files that it writes."""

import errno
import os
import sys
from pathlib import Path
from typing import TextIO

from svmgui.files import atomic
from svmgui.files.errors import FileError, system_reason
from svmgui.text.language import tr


def write_line(text: str, stream: TextIO, end: str = "\n") -> None:
    """A reader that stops early, as `head` does, is not an error: the rest is discarded."""
    try:
        print(text, file=stream, end=end, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # Python flushes again at exit
        closed = error.errno in (errno.EPIPE, errno.EINVAL)  # the second is Windows's
        if stream is sys.stdout and not closed:
            failure = tr("Could not write {path}", path=stream.name)
            raise FileError(f"{failure}: {system_reason(error)}") from error


def say(*messages: str) -> None:
    for message in messages:
        write_line(" ".join(["svmgui:", *message.splitlines()]), sys.stderr)


def ending(path: Path, *allowed: str) -> str:
    if (ending := path.suffix.lower().removeprefix(".")) not in allowed:
        endings = tr(" or ").join(f".{known}" for known in allowed)
        raise FileError(tr("{path} must end in {endings}", path=path, endings=endings))
    return ending


def write_file(path: Path, content: bytes) -> None:
    try:
        atomic.write(path, content)
    except FileError as error:
        raise FileError(f"{tr('Could not write {path}', path=path)}: {error}") from error
