"""From a file or the clipboard to what it holds, by its content rather than its name."""

from dataclasses import replace
from pathlib import Path

from charset_normalizer import from_bytes

from svmgui.core.language import tr
from svmgui.files import envelope, lab, limits, model
from svmgui.files.errors import Refused
from svmgui.files.opened import Opened
from svmgui.files.table import delimited, sparse, workbook
from svmgui.files.table.grid import Book

_ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]


def read(path: Path) -> Opened | Book:
    """A saved scene or a model, which is ready, or sheets from which points are to be chosen."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.MOST_BYTES + 1)
    except OSError as error:
        raise Refused(error.strerror or str(error)) from error
    limits.check_bytes(len(content))
    if content.startswith(workbook.SIGNATURES):
        return workbook.read(content)
    decoded = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None:
        raise Refused(tr("This is not a workbook, nor text in UTF-8, UTF-16, CP949 or CP1252."))
    return read_text(str(decoded), path)


def read_text(text: str, path: Path | None = None) -> Opened | Book:
    limits.check_bytes(len(text))
    if not text or text.isspace():
        raise Refused(tr("There is nothing to read: it is empty."))
    if text.lstrip().startswith("{") or (path and path.suffix.lower() in (".svmlab", ".json")):
        if envelope.format_of(text) == lab.FORMAT:
            return replace(lab.decode(text), path=path and path.absolute())
        return model.decode(text)
    if text.startswith("svm_type "):
        raise Refused(tr("This is a LIBSVM model. LIBSVM data and our own JSON model can be read."))
    limits.check_lines(text)
    grid = sparse.read(text) if sparse.recognises(text) else delimited.read(text)
    return Book(("",), lambda _: grid)
