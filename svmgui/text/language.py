"""The language and the notation of all text. Translate when drawing, never at import."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import polib

from svmgui.paths import RESOURCES

LANGUAGES = {"en": "English", "ko": "한국어"}
NOTATIONS = {"theta": "θ, θ₀, λ", "w": "w, b, α"}

_language = "en"
_notation = "theta"


def set_language(language: str, notation: str = "theta") -> None:
    global _language, _notation
    _language, _notation = language, notation


@contextmanager
def using(language: str, notation: str) -> Iterator[None]:
    """For a document whose language is given, whatever that of the interface is."""
    before = _language, _notation
    set_language(language, notation)
    try:
        yield
    finally:
        set_language(*before)


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill in `values`, which are left exactly as they are."""
    return notate(_catalogue(_language).get(text, text)).format(**values)


def tr_noop(text: str) -> str:
    """Mark a constant for the catalogue; whoever shows it calls `tr`."""
    return text


def notate(text: str) -> str:
    if _notation == "theta":
        return text
    return text.replace("θ₀", "b").replace("θ", "w").replace("λ", "α")


@cache
def _catalogue(language: str) -> dict[str, str]:
    """English has no folder, as the source is written in it."""
    files = (RESOURCES / "locale" / language).glob("*.po")
    entries = (entry for file in files for entry in polib.pofile(str(file)).translated_entries())
    return {entry.msgid: entry.msgstr for entry in entries}
