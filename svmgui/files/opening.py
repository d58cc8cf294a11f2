"""From a file or the clipboard to what it holds, by its content rather than its name."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from svmgui.files import decoding, lab, limits, model, schema
from svmgui.files.errors import FileError, system_reason
from svmgui.files.exercise import document as exercise
from svmgui.files.exercise.recognition import is_exercise
from svmgui.files.lecture import format as lecture_format
from svmgui.files.lecture.document import ENDING, Lecture
from svmgui.files.opened import Opened
from svmgui.files.table import arff, delimited, matlab, sparse, workbook
from svmgui.files.table.grid import Workbook, unreadable
from svmgui.text.language import tr

_OWN_ENDINGS = (".svmlab", ".json", f".{ENDING}")


def read(path: Path, encoding: str | None = None) -> Opened | Workbook:
    """A scene, a model or an exercise, which is ready, or sheets to choose points from."""
    return _without_lecture(read_any(path, encoding))


def _without_lecture(found: Opened | Workbook | Lecture) -> Opened | Workbook:
    if isinstance(found, Lecture):
        raise FileError(tr("This is a lecture. One scene or a table is needed here."))
    return found


def read_any(path: Path, encoding: str | None = None) -> Opened | Workbook | Lecture:
    """The same as `read`, or a lecture."""
    content = content_of(path)
    if content.startswith(workbook.SIGNATURES):
        return workbook.read(content)
    if matlab.recognises(content):
        return matlab.read(content)
    return _read_encoded(content, path, encoding)


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            most = _most_bytes(file.peek(1).startswith(b"{"))
            content = file.read(most + 1)
    except OSError as error:
        raise FileError(system_reason(error)) from error
    limits.check_bytes(len(content), most)
    return content


def read_text(text: str, path: Path | None = None) -> Opened | Workbook:
    return _without_lecture(_read_any_text(text, path))


def _read_any_text(text: str, path: Path | None) -> Opened | Workbook | Lecture:
    limits.check_bytes(len(text), _most_bytes(text.startswith("{")))
    if not text or text.isspace():
        raise FileError(tr("There is nothing to read: it is empty."))
    own_ending = path and path.suffix.lower() in _OWN_ENDINGS
    if not own_ending and is_exercise(text):
        return exercise.read_text(text)
    if text.lstrip().startswith("{") or own_ending:
        if (kind := schema.format_of(text)) == lecture_format.FORMAT:
            return replace(lecture_format.decode(text), path=path and path.absolute())
        if path and path.suffix.lower() == f".{ENDING}":
            raise FileError(tr("This JSON is not a Margin Lab lecture."))
        if kind == lab.FORMAT:
            return replace(lab.decode(text), path=path and path.absolute())
        return model.decode(text)
    if text.startswith("svm_type "):
        raise FileError(
            tr("This is a LIBSVM model. LIBSVM data and our own JSON model can be read.")
        )
    limits.check_lines(text)
    reader = arff if arff.recognises(text) else sparse if sparse.recognises(text) else delimited
    grid = reader.read(text)
    return Workbook(("",), lambda _: grid)


def _most_bytes(is_json: bool) -> int:
    """A scene writes every digit, so it can be far larger than the table that it came from."""
    return limits.MOST_OWN_BYTES if is_json else limits.MOST_BYTES


def _read_encoded(content: bytes, path: Path, encoding: str | None) -> Opened | Workbook | Lecture:
    """A table in no encoding that is guessed is still a book, so that the preview can ask."""
    reread = partial(_reread, content, path)
    decoded = (decoding.decode(content, encoding), "") if encoding else decoding.guess(content)
    if decoded is None:
        if path.suffix.lower() in _OWN_ENDINGS:
            raise decoding.unknown()
        return replace(unreadable(decoding.unknown()), reread=reread)
    text, guessed = decoded
    found = _read_any_text(text, path)
    if not isinstance(found, Workbook):
        return found
    return replace(found, encoding=encoding, guessed_encoding=guessed, reread=reread)


def _reread(content: bytes, path: Path, encoding: str | None) -> Workbook:
    if isinstance(found := _read_encoded(content, path, encoding), Workbook):
        return found
    raise FileError(tr("No table of numbers was found."))
