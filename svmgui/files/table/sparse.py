"""LIBSVM data: a label, then index:value for each feature that is not 0."""

import re

from svmgui.files import limits
from svmgui.files.cancellation import checked
from svmgui.files.errors import FileError
from svmgui.files.table.grid import Grid, Row, RowError
from svmgui.text.language import tr

_LINE = re.compile(r"([^\s:,;]+)(?:\s+qid:\d+)?((?:\s+\d{1,18}:[^\s:]+)*)")


def recognises(text: str) -> bool:
    lines = [line for _, line in _lines(text[:100_000])]
    matches = [match for line in lines if (match := _LINE.fullmatch(line))]
    return 2 * len(matches) > len(lines) and any(match[2] for match in matches)


def read(text: str) -> Grid:
    entries, faults, last = [], [], 0
    for number, line in checked(_lines(text)):
        match = _LINE.fullmatch(line)
        pairs = [pair.split(":") for pair in match[2].split()] if match else []
        values = {int(index): value for index, value in pairs}
        if match and len(values) == len(pairs):
            entries.append((number, match[1], values))
            last = max(last, *values, 0)
            limits.check_shape(len(entries), last + 1)
        else:
            faults.append(RowError(number, tr("it is not “label index:value …”, each index once")))
    if _is_kernel_matrix([values for *_, values in entries[:20]], last):
        raise FileError(tr("This is a precomputed kernel matrix. Open the points themselves."))
    indices = range(0 if any(0 in values for *_, values in entries) else 1, last + 1)
    names = Row(0, ["label", *(f"x{k + 1}" for k in range(len(indices)))])
    rows = [
        Row(n, [label, *(values.get(i, "0") for i in indices)])
        for n, label, values in checked(entries)
    ]
    return Grid([names, *rows], tuple(faults), named=True, sparse=True)


def _is_kernel_matrix(rows: list[dict[int, str]], last: int) -> bool:
    """For `svm-train -t 4`, index 0 is a point's number i, and index j is K(xᵢ, xⱼ)."""
    places = {str(k): k for k in range(1, last + 1)}
    numbered = {places.get(row.get(0, "").removesuffix(".0"), 0): row for row in rows}
    if 0 in numbered or not 1 < len(numbered) == len(rows):
        return False
    return all(numbered[i].get(j) == numbered[j].get(i) for i in numbered for j in numbered)


def _lines(text: str) -> list[tuple[int, str]]:
    stripped = (line.partition("#")[0].strip() for line in text.splitlines())
    return [(number, line) for number, line in enumerate(stripped, 1) if line]
