"""Splitting the text into names, headings, numbers and nested brackets, each with its place."""

import re
import unicodedata
from dataclasses import dataclass, field

from svmgui.text.language import tr
from svmgui.text.number_parser import FRACTION_GLYPHS

LONGEST = 10_000  # characters, which are read again at each key
_DEEPEST = 5  # brackets within brackets

# One character for one, so that places in the text stay as they are.
_PLAIN = str.maketrans("−–－＋（）［］｛｝⟨⟩，、；：＝\r", "---+()[]{}(),,;:=\n")
_CLOSING = {"(": ")", "[": "]", "{": "}"}

_DECIMAL = rf"(?:[0-9]*\.)?[0-9]+(?:e[+-]?[0-9]+)?|[{FRACTION_GLYPHS}]"
_BRACKETED = r"\((?:[^(),;\n]|\([^(),;\n]{0,50}\)){1,50}\)"
_ATOM = rf"(?>(?:√|sqrt) ?(?:{_BRACKETED}|{_DECIMAL})|{_DECIMAL})"
_NUMBER = (
    rf"(?:[+-] ?)?(?:{_ATOM}|{_BRACKETED}(?= ?[/⁄*√]))"
    rf"(?:[+-]?{_ATOM}| ?[/⁄*×·] ?-?(?:{_ATOM}|{_BRACKETED}))*"
)
_INDEX = r"(?:[_^]?[{(⁽]{0,2}[0-9₀-₉⁰¹²³⁴-⁹]{1,6}[})⁾]{0,2})?"
_CLASS = r"(?:(?:class|label|클래스|레이블|y) ?=? ?)?"
_POINTS = r"(?: (?:class|points|examples|samples|클래스))?"
_KINDS = {
    "plus": rf"{_CLASS}(?:\+ ?1|\+|1|positives?|양성){_POINTS} ?:(?![ \t]*[+-] ?1?[ \t]*$)",
    "minus": rf"{_CLASS}(?:- ?1|-|negatives?|음성){_POINTS} ?:(?![ \t]*[+-] ?1?[ \t]*$)",
    "label_name": rf"(?:y|label|class){_INDEX} *=",
    "name": rf"[a-z]{_INDEX} *=|(?-i:[A-Z])[0-9₀-₉]{{0,6}}(?=\()",
    "arrow": r"->|=>|[→↦:]",
    "number": _NUMBER,
    "sign": r"[+-]",
    "open": r"[(\[{]",
    "close": r"[)\]}](?:[ᵀᵗ⊤'′]|\^?T\b|\^\{T\}|\^⊤)?",
    "comma": r"[,;]",
    "newline": r"\n",
    "space": r"[^\S\n]+|[\u200b\ufeff]|and\b|\.(?!\S)",
    "other": r"[^\s,;()\[\]{}]+",
}
_TOKEN = re.compile(
    "|".join(f"(?P<{kind}>{form})" for kind, form in _KINDS.items()), re.IGNORECASE | re.MULTILINE
)
_OPENING = re.compile(
    rf"\s*(?:{_KINDS['plus']}|{_KINDS['minus']}|{_KINDS['label_name']}|{_KINDS['name']}"
    rf"|(?:[+-]1?\s*)?(?:[(\[{{]\s*)+{_NUMBER})",
    re.IGNORECASE,
)


class Slip(Exception):
    """What is wrong, and the part of the text that it is in."""

    def __init__(self, reason: str, start: int, end: int) -> None:
        super().__init__(reason)
        self.start, self.end = start, end
        self.box = 0  # which of several texts

    def placed_in(self, text: str) -> str:
        line = text.count("\n", 0, self.start) + 1
        column = self.start - text.rfind("\n", 0, self.start)
        return tr("Line {line}, column {column}: {reason}", line=line, column=column, reason=self)


@dataclass
class Token:
    kind: str  # a key of `_KINDS`; an "open" is a whole bracket, with its `contents`
    text: str
    start: int
    end: int
    contents: list["Token"] = field(default_factory=list)

    @property
    def index(self) -> int | None:
        """The number in a name: 12 for x₁₂."""
        digits = re.search(r"\d+", unicodedata.normalize("NFKC", self.text))
        return int(digits[0]) if digits else None

    def slip(self, reason: str) -> Slip:
        return Slip(reason, self.start, self.end)


def opens_an_exercise(line: str) -> bool:
    """Whether it starts with a class's heading, a point's name, or a number in brackets."""
    return bool(_OPENING.match(line.translate(_PLAIN)))


def split(text: str) -> list[Token]:
    if len(text) > LONGEST:
        reason = tr("An exercise has at most {n:,} characters. Open more as a table.", n=LONGEST)
        raise Slip(reason, LONGEST, len(text))
    nest = [Token("open", "", 0, 0)]
    for match in _TOKEN.finditer(text.translate(_PLAIN)):
        token = Token(match.lastgroup or "", match[0], *match.span())
        if token.kind == "other":
            raise token.slip(tr("“{text}” is not a point or a label.", text=token.text[:20]))
        if token.kind == "close":
            if _CLOSING.get(nest[-1].text) != token.text[0]:
                raise token.slip(tr("This bracket has no partner."))
            nest.pop().end = token.end
        elif token.kind != "space":
            nest[-1].contents.append(token)
        if token.kind == "open":
            if len(nest) > _DEEPEST:
                raise token.slip(tr("There are too many brackets here."))
            nest.append(token)
    if len(nest) > 1:
        raise nest[-1].slip(tr("This bracket has no partner."))
    return nest[0].contents
