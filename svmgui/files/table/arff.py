"""Weka's ARFF, dense or sparse."""

import re
from collections.abc import Iterator
from itertools import chain

from svmgui.files import limits
from svmgui.files.cancellation import checked
from svmgui.files.errors import FileError
from svmgui.files.table.cells import tidy
from svmgui.files.table.grid import Grid, Role, Row, RowError
from svmgui.files.table.names import is_label_name
from svmgui.text.language import tr

_START = re.compile(r"(?:\s*+%.*+)*+\s*+@(?:relation|attribute)\s", re.IGNORECASE)
_WORD = r"""'(?:\\.|[^'\\])*+'|"(?:\\.|[^"\\])*+"|[^\s,{}'"]++"""
_ATTRIBUTE = re.compile(
    rf"@attribute\s+({_WORD})\s*(\{{\s*(?:{_WORD})(?:\s*,\s*(?:{_WORD}))*\s*\}})?", re.IGNORECASE
)
_MOST_FAULTS = 100  # as each one has the header parsed again


def recognises(text: str) -> bool:
    return bool(_START.match(text.replace("\r", "\n")))


def read(text: str) -> Grid:
    import arff

    source, header, line = enumerate(re.split(r"\r\n?|\n", text), 1), list[str](), 0
    for line, content in source:  # noqa: B007
        header.append(_declaration(content.strip()))
        if header[-1].lower().startswith("@data"):
            break

    def data() -> Iterator[str]:
        """The library counts no lines for us, so `line` follows the one that it is reading."""
        nonlocal line
        for line, content in checked(source):  # noqa: B007
            yield content

    try:
        attributes = arff.load(header)["attributes"]
    except arff.ArffException as error:
        raise FileError(tr("The ARFF header cannot be read at line {n}.", n=error.line)) from error
    names = [tidy(name) for name, _ in attributes]
    rows, faults = [Row(0, names)], list[RowError]()
    while len(faults) <= _MOST_FAULTS:
        try:
            for values in arff.load(chain(header, data()), return_type=arff.DENSE_GEN)["data"]:
                limits.check_shape(len(rows), len(values))
                rows.append(Row(line, [tidy(value or "") for value in values]))
        except (arff.ArffException, ValueError):
            faults.append(RowError(line, tr("it does not match the @attribute lines")))
        else:
            last_is_class = isinstance(attributes[-1][1], list) and not any(
                map(is_label_name, names)
            )
            roles = {len(names) - 1: Role.LABEL} if last_is_class else {}  # as in Weka
            return Grid(rows, tuple(faults), named=True, roles=roles)
    raise FileError(tr("Over {n} rows cannot be used.", n=_MOST_FAULTS) + f" {faults[0]}")


def _declaration(line: str) -> str:
    """A header line in the form that the library takes, which is stricter than Weka's.

    All but nominal attributes become strings, which are then read as any table's cells are. The
    library would refuse a date, and cut 1.5 to 1 in an "integer", which Weka does not.
    """
    if not (attribute := _ATTRIBUTE.match(line)):
        keyword = re.match(r"@(relation|attribute)", line, re.IGNORECASE)
        return f"{keyword[0]} unread" if keyword else line
    name, values = attribute.groups()
    kind = "{" + ",".join(re.findall(_WORD, values)) + "}" if values else "string"
    return f"@attribute {name} {kind}"
