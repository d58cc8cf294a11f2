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

# The colours of the classes after the first two, in the light theme and in the dark.
_FURTHER_CLASSES = {
    "#00875f": "#3fd0a4",
    "#b8478c": "#f08cc6",
    "#9a7b00": "#e6cf4a",
    "#4b3fc4": "#a09aff",
    "#8a4b24": "#d2a07c",
    "#008a9e": "#5fe0ee",
    "#c2183a": "#ff7088",
    "#5c8a00": "#a8d94f",
    "#16406e": "#8fb4d9",
    "#a121c9": "#dc8cff",
    "#3d5a40": "#9cc4a0",
    "#d1566a": "#ffb3bd",
    "#6b1f4d": "#c9709f",
    "#3b7cf0": "#6f9bff",
    "#5e5417": "#b5ad72",
    "#0b5d5d": "#2fb0b0",
    "#b06f3c": "#ffc38a",
    "#7d70a8": "#cfc4f0",
}
CLASSES = (POSITIVE, NEGATIVE, *_FURTHER_CLASSES)

_NAMED = {
    name: colour for name, colour in globals().items() if name.isupper() and isinstance(colour, str)
}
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
        **_FURTHER_CLASSES,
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


def by_name() -> dict[str, str]:
    """For the style sheet and the lessons."""
    return {name: shade(colour) for name, colour in _NAMED.items()}
