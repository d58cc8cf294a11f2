"""The colours of the window, the figure and the lessons.

Code names a colour by its light value; `shade` gives the theme's own at the moment of painting.
"""

from collections.abc import Iterator
from contextlib import contextmanager

PAPER = "#ffffff"
CARD = "#f4f6f8"
RULE = "#dfe3e8"
FAINT = "#a9b1bf"
INK = "#1b2130"
MUTED = "#5f6b80"
ACCENT = "#0072b2"
ACCENT_WASH = "#e3eff9"
LIT = "#cfe3f3"  # behind whatever belongs to the point under the mouse
POSITIVE = "#0072b2"
NEGATIVE = "#d55e00"
BAND = "#fff8e1"
MINE = "#7b3fb3"  # whatever the student, not the solver, has chosen
GOOD = "#14753c"
BAD = "#b42318"

_NAMED = {name: colour for name, colour in globals().items() if name.isupper()}
_THEMES: dict[str, dict[str, str]] = {
    "light": {},
    "dark": {
        PAPER: "#171b22",
        CARD: "#212732",
        RULE: "#38414f",
        FAINT: "#687385",
        INK: "#e8ecf2",
        MUTED: "#a3aec0",
        ACCENT_WASH: "#1d3850",
        LIT: "#27486a",
        POSITIVE: "#56b4e9",
        NEGATIVE: "#f58b3c",
        BAND: "#322e1f",
        MINE: "#c59bf2",
        GOOD: "#5fcf8b",
        BAD: "#ff8478",
    },
}

_theme = "light"


def use(theme: str) -> None:
    global _theme
    _theme = theme


def theme() -> str:
    return _theme


@contextmanager
def using(other: str) -> Iterator[None]:
    usual = _theme
    use(other)
    try:
        yield
    finally:
        use(usual)


def shade(colour: str) -> str:
    return _THEMES[_theme].get(colour, colour)


def class_colour(label: int) -> str:
    return POSITIVE if label > 0 else NEGATIVE


def by_name() -> dict[str, str]:
    """For the style sheet and the lessons."""
    return {name: shade(colour) for name, colour in _NAMED.items()}
