"""The view: the step, the tool, the selection and other settings that Undo leaves alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, StrEnum, auto
from fractions import Fraction

from svmgui.document.document import ClassPair
from svmgui.exact_math import Pair
from svmgui.text.language import tr_noop

THEMES = {"system": tr_noop("As the system"), "light": tr_noop("Light"), "dark": tr_noop("Dark")}


class Tool(Enum):
    POSITIVE = auto()
    NEGATIVE = auto()
    CLASS = auto()  # adds `View.tool_class`, of three or more
    SELECT = auto()
    PROBE = auto()


class Overlay(IntEnum):
    GRID = auto()
    SIDES = auto()
    BAND = auto()
    BOUNDARY = auto()
    PLANES = auto()
    WIDTH = auto()
    THETA = auto()
    RINGS = auto()
    LAMBDAS = auto()
    MARKS = auto()
    SLACK = auto()
    NUMBERS = auto()
    HULLS = auto()
    LEGEND = auto()
    ORIGIN = auto()
    PROBE = auto()
    RIVALS = auto()
    FUNCTIONAL = auto()
    FEET = auto()
    CROSSING = auto()
    GHOST = auto()
    LINKS = auto()
    PICK = auto()
    BUMP = auto()
    HELD_OUT = auto()
    REPLAY = auto()
    WORKING = auto()
    PAIRS = auto()
    SCALINGS = auto()
    THRESHOLD = auto()
    BASELINES = auto()
    TWO_POINTS = auto()
    SMO = auto()


PLAIN = frozenset({Overlay.GRID, Overlay.NUMBERS, Overlay.LEGEND})
LINE = PLAIN | {Overlay.SIDES, Overlay.BOUNDARY}
MARGIN_BAND = LINE | {Overlay.BAND, Overlay.PLANES}
MULTIPLIERS = MARGIN_BAND | {Overlay.RINGS, Overlay.LAMBDAS, Overlay.SLACK}
EVERYTHING = MULTIPLIERS | {Overlay.WIDTH, Overlay.THETA, Overlay.MARKS}


class Flag(StrEnum):
    """A switch that belongs to one step, and is cleared on leaving it."""

    ANSWER = auto()
    WIDEST = auto()
    MINE = auto()
    ONLY_SUPPORT = auto()
    PLAYING = auto()
    DRAFT = auto()  # draw the student's line, not normalised, whatever the step
    EVALUATE = auto()  # the Evaluate page takes the place of the lesson


@dataclass(frozen=True)
class View:
    step: str = "overview"
    language: str = "en"
    notation: str = "theta"
    theme: str = "light"  # or "dark", or "system"
    presenting: bool = False  # large type and thick lines
    concealed: bool = False  # the solution is hidden everywhere
    locked: bool = False  # the current activity does not let the problem be edited
    fractions: bool = True
    tool: Tool = Tool.POSITIVE
    tool_class: int = 0
    snap: bool = True
    equal_axes: bool = True
    # With three or more features the canvas shows the margin view, unless one of these is set.
    pair: tuple[int, int] | None = None  # the features across and up
    camera: Pair | None = None  # the angles from which three features are seen in space
    lift_camera: Pair | None = None  # the angles from which the lifted points are seen
    focus: ClassPair | None = None  # of many classes, the two-class problem that is shown
    overlays: Mapping[Overlay, bool] = field(default_factory=dict)  # overrides the step's choice
    selection: frozenset[int] = frozenset()  # ids
    flags: frozenset[Flag] = frozenset()
    unfolded: int = 0  # how many lines of the derivation are shown
    frame: int | None = None  # of the step's animation; None is the last
    # The student's guess in the by-hand step: the ids on the margin, and those at C.
    guess: tuple[frozenset[int], frozenset[int]] | None = None
    bound: Fraction = Fraction(1)  # of the multiplier step's constraint, x ≥ b
    multiplier: Fraction = Fraction(1)  # and its λ
    smo_pairs: tuple[tuple[int, int], ...] = ()  # the ids of each SMO step taken so far
    fold: int = 0  # the cross-validation fold that is held out
    decade: int = 0  # the power of ten by which the `scaling` step multiplies the first feature
    threshold: float = 0.0  # above which the `imbalance` step takes a score to say +1
    noise: float = 0.0  # the discs' radius, as a share of the widest margin

    def with_preferences_of(self, other: "View") -> "View":
        """This view, with the settings that are the user's whatever scene is shown."""
        return replace(
            self,
            language=other.language,
            notation=other.notation,
            theme=other.theme,
            presenting=other.presenting,
            fractions=other.fractions,
            snap=other.snap,
        )

    @property
    def adding(self) -> bool:
        return self.tool in (Tool.POSITIVE, Tool.NEGATIVE, Tool.CLASS)

    @property
    def magnification(self) -> float:
        """The factor by which the figure and the lesson are enlarged."""
        return 1.4 if self.presenting else 1.0

    @property
    def probing(self) -> bool:
        return self.tool is Tool.PROBE
