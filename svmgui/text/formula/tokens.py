"""The words of a formula, with the many ways of typing each reduced to one."""

import re
import unicodedata
from dataclasses import dataclass

from svmgui.text.language import tr

DECIMAL = re.compile(r"(\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?")  # the group is the mantissa
FRACTION_GLYPHS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"

_TOKEN = re.compile(
    rf"""(?P<number>{DECIMAL.pattern})
    | (?P<glyph>[{FRACTION_GLYPHS}])
    | (?P<superscript>⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)
    | (?P<name>sqrt|root|루트|abs|exp|tanh|min|max|dot|norm|e(?=\s*(?:\^|\*\*)))
    | (?P<feature>[xz](?:_?[0-9]+|[₀-₉]+)?)
    | (?P<word>[a-z]+)
    | (?P<symbol>\^T|\*\*|\|\||\S)""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_SPELLINGS = {
    "-": ("−", "–"),
    "*": ("×", "∗"),
    "·": ("⋅", "∙", "•", "@"),
    "/": ("÷", "⁄"),
    "^": ("**",),
    "ᵀ": ("^t", "'", "′", "⊤"),
    "‖": ("||", "∥"),
    "<": ("⟨",),
    ">": ("⟩",),
    "√": ("sqrt", "root", "루트"),
}
_USUAL = {other: usual for usual, others in _SPELLINGS.items() for other in others}
# A Korean or Japanese keyboard may give the full-width form of any ASCII character.
_NARROW = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


class FormulaError(ValueError):
    """A mistake in a formula, which lies in `text[start:end]`."""

    def __init__(self, message: str, start: int, end: int) -> None:
        super().__init__(message, start, end)
        self.message, self.start, self.end = message, start, end

    def __str__(self) -> str:
        return self.message

    def marked(self, text: str) -> str:
        """The message, and then the text near the mistake with carets under it, for a terminal."""
        first = max(0, self.start - 50)
        text = "".join(c if c.isprintable() else " " for c in text[first : first + 76])
        before, within = text[: self.start - first], text[self.start - first : self.end - first]
        return f"{self}\n  {text}\n  {' ' * _columns(before)}{'^' * max(1, _columns(within))}"


def _columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


@dataclass(frozen=True)
class Token:
    kind: str  # "number", "glyph", "superscript", "feature", "end", or else the text itself
    text: str
    start: int
    end: int


def tokens(text: str, start: int = 0) -> list[Token]:
    """Those from `start` on, and then one of kind "end"."""
    found = []
    for match in _TOKEN.finditer(text.translate(_NARROW), start):
        kind, word = str(match.lastgroup), match[0].lower()
        if word.isspace():
            continue
        if kind == "word":
            known = "x, z, x1, z1, sqrt, abs, exp, tanh, min, max, dot, norm"
            message = tr("“{word}” is not known. Use {all}.", word=word, all=known)
            raise FormulaError(message, *match.span())
        if kind in ("name", "symbol"):
            kind = word = _USUAL.get(word, word)
        else:
            word = unicodedata.normalize("NFKC", word)
        found.append(Token(kind, word, *match.span()))
    return [*found, Token("end", "", len(text), len(text))]
