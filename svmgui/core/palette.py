"""The colours of the window, the figure and the lessons."""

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


def class_colour(label: int) -> str:
    return POSITIVE if label > 0 else NEGATIVE


def by_name() -> dict[str, str]:
    """For the style sheet and the lessons."""
    return {name: colour for name, colour in globals().items() if name.isupper()}
