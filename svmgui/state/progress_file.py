"""The record of progress on disk, which all windows share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile

from svmgui.files import atomic, practice
from svmgui.files.errors import FileError
from svmgui.lesson.practice.answers import Question
from svmgui.lesson.practice.progress import Progress, Topic
from svmgui.text.language import tr

_WAIT_MS = 400


class ProgressFile:
    """Each change is made under a lock, to the file as it then is. Without a path, in memory."""

    def __init__(self, path: Path | None, report: Callable[[str], None]) -> None:
        """`report` is told of each fault, once."""
        self._path, self._report = path, report
        self._progress = Progress()
        self._reported: set[str] = set()

    def read(self) -> Progress:
        return self._change(lambda progress: progress)

    def add(self, topic: Topic, results: Mapping[Question, bool]) -> None:
        self._change(lambda progress: progress.after(topic, results))

    def clear(self) -> None:
        self._change(lambda _: Progress())

    def _change(self, change: Callable[[Progress], Progress]) -> Progress:
        self._progress = change(self._progress)
        if self._path:
            try:
                with _locked(self._path):
                    before = self._stored(self._path)
                    self._progress = change(before)
                    if self._progress != before:
                        atomic.write(self._path, practice.encode_progress(self._progress))
            except (FileError, OSError) as error:
                self._fault(str(error))
        return self._progress

    def _stored(self, path: Path) -> Progress:
        """A damaged file is renamed, and the record starts again."""
        if not path.exists():
            return Progress()
        content = path.read_bytes()
        try:
            return practice.decode_progress(content)
        except FileError as error:
            if practice.is_newer(content):
                raise
            names = (path.with_suffix(f".{k}.unreadable") for k in count(1))
            kept = path.rename(next(name for name in names if not name.exists()))
            self._fault(f"{error}\n{tr('It is kept as {path}.', path=kept)}")
            return Progress()

    def _fault(self, text: str) -> None:
        if text not in self._reported:
            self._reported.add(text)
            self._report(text)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = QLockFile(str(path.with_suffix(".lock")))
    if not lock.tryLock(_WAIT_MS):
        raise FileError(tr("{path} is in use, or cannot be written.", path=path))
    try:
        yield
    finally:
        lock.unlock()
