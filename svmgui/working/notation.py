"""The lines of a working, and their mathematics cut into the tokens that LaTeX and Typst set.

Mathematics is written once, in plain Unicode such as `(1/2)λ₁ + θ₀ = −1`. In a sentence it stands
between dollar signs.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?: (?<![fφ])\((?P<bracketed>\d+/\d+)\)(?![²³⁴-⁹]) | (?P<fraction>\d+/\d+)
          | √(?P<root>\d+|\([\d/]+\)) | (?P<number>\d+(?:\.\d+)?) | (?P<symbol>\S) )
        (?P<below>[₀-₉ᵢₖ]*)(?P<above>[⁻⁰¹²³⁴-⁹ᵀ]*)""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Line:
    """A sentence, formulas or a table; or a few words that lead into formulas."""

    words: str = ""
    formulas: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()  # of formulas; its first row and column are headings
    label: int | None = None  # of the equation
    rows: tuple[int, ...] = ()  # the points that it is about, or those of the table
    passed: bool | None = None  # if it is a check
    heading: bool = False
    round: int | None = None  # the one that it belongs to, from 0
    solved: bool = False  # whether that round has found its f by now


class Token(NamedTuple):
    kind: str  # "fraction", "root", "number" or "symbol"
    text: str
    below: str
    above: str


def tokens(formula: str) -> list[Token]:
    found = []
    for match in _TOKEN.finditer(formula):
        parts = match.groupdict()
        below, above = (unicodedata.normalize("NFKC", parts.pop(k)) for k in ("below", "above"))
        kind, text = next((kind, text) for kind, text in parts.items() if text)
        kind = "fraction" if kind == "bracketed" else kind
        found.append(Token(kind, text.strip("()") if kind == "root" else text, below, above))
    return found


def pieces(words: str) -> list[str | list[Token]]:
    """A sentence as its text and its formulas, in turn."""
    return [tokens(part) if k % 2 else part for k, part in enumerate(words.split("$")) if part]


def plain_text(lines: list[Line]) -> str:
    """With the formulas of each stretch under one another."""
    written: list[str] = []
    for k, line in enumerate(lines):
        words = line.words.replace("$", "")
        mark = {None: "", True: "  ✓", False: "  ✗"}[line.passed]
        label = "" if line.label is None else f"   … ({line.label})"
        if line.heading:
            written += [*[""] * bool(k), words, "-" * _columns(words)]
        elif line.table:
            widths = [max(map(len, column)) for column in zip(*line.table, strict=True)]
            written += ["  " + "  ".join(map(str.rjust, row, widths)) for row in line.table]
        elif line.formulas and words:
            gap = " " * max(2, _LEAD - _columns(words))
            written.append(f"  {words}{gap}{',  '.join(line.formulas)}{label}{mark}")
        else:
            written += [formula + mark for formula in line.formulas] or [words + mark]
    return "\n".join(written)


_LEAD = 16  # columns for the words before a formula


def _columns(text: str) -> int:
    """A Korean syllable takes two in a terminal."""
    return sum(1 + (unicodedata.east_asian_width(c) == "W") for c in text)
