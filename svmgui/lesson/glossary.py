"""The terms of the lessons: what each means, and which step explains it."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache

from svmgui.paths import RESOURCES
from svmgui.text.language import notate


@dataclass(frozen=True)
class Term:
    """In one language. Its meaning and symbol are in the notation with θ and λ."""

    id: str
    step: str
    symbol: str  # empty if it has none
    name: str
    meaning: str
    also: tuple[str, ...]  # its other forms


@cache
def terms(language: str) -> dict[str, Term]:
    """By id, in the order of the steps."""
    table = tomllib.loads((RESOURCES / "lessons" / "glossary.toml").read_text("utf-8"))
    return {
        key: Term(
            key,
            entry["step"],
            entry.get("symbol", ""),
            entry[language]["name"],
            entry[language]["meaning"],
            tuple(entry[language].get("also", ())),
        )
        for key, entry in table.items()
    }


def mentions(text: str, language: str) -> list[tuple[Term, range]]:
    """Each term in a line of plain text, and where it stands.

    A symbol counts if it stands alone: the C of "λ = C", but not that of "Class".
    """
    written: dict[str, Term] = {}
    for term in terms(language).values():
        for form in map(re.escape, (term.name, *term.also)):
            written[rf"(?i:\b{form}s?\b)" if language == "en" else f"(?i:{form})"] = term
        if term.symbol:
            written[rf"(?<![A-Za-z]){re.escape(notate(term.symbol))}(?![A-Za-z])"] = term
    patterns = sorted(written, key=len, reverse=True)  # "soft margin" is not "margin"
    found = re.finditer("|".join(f"({pattern})" for pattern in patterns), text)
    return [(written[patterns[(m.lastindex or 0) - 1]], range(*m.span())) for m in found]
