"""What a step of the lecture is made of. Its words and formulas are in resources/lessons."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic

from svmgui.models.work import Result, Work
from svmgui.view.view import Overlay

if TYPE_CHECKING:
    from svmgui.lesson.controls import Control
    from svmgui.lesson.scene import Scene

Values = dict[str, object]

PLAIN = frozenset({Overlay.GRID, Overlay.NUMBERS, Overlay.LEGEND})
LINE = PLAIN | {Overlay.SIDES, Overlay.BOUNDARY}
MARGIN_BAND = LINE | {Overlay.BAND, Overlay.PLANES}
MULTIPLIERS = MARGIN_BAND | {Overlay.RINGS, Overlay.LAMBDAS, Overlay.SLACK}
EVERYTHING = MULTIPLIERS | {Overlay.WIDTH, Overlay.THETA, Overlay.MARKS}


class Subject(Enum):
    OPTIMUM = auto()
    LINE = auto()  # the student's
    NORMALISED_LINE = auto()


@dataclass(frozen=True, eq=False)
class BackgroundTask(Generic[Result]):
    """Something about a solved scene that may take longer than a frame to find."""

    work: Callable[..., Work[Result]]
    given: "Callable[[Scene], tuple[object, ...] | None]"  # its arguments; None if not needed


@dataclass(frozen=True)
class Animation:
    """Frames that a step can play. They are counted from 0, and it opens on the last."""

    last: "Callable[[Scene], int]"
    seconds: float  # that the whole takes at most
    rewinds: bool = False  # from the end, it plays backward


@dataclass(frozen=True)
class Step:
    id: str
    chapter: str
    title: str  # short, for buttons and menus
    values: "Callable[[Scene], Values | None]"  # None when the scene has too little to show
    overlays: frozenset[Overlay] = EVERYTHING
    subject: Subject = Subject.OPTIMUM
    controls: "tuple[Control, ...]" = ()
    details: "Callable[[Scene], Values | None] | None" = None  # for a second, longer card
    example: str = "seven-points"
    linear_only: bool = False
    hard_only: bool = False
    background_tasks: tuple[BackgroundTask[Any], ...] = ()
    animation: Animation | None = None
    lifts: bool = False  # it shows the points in three dimensions
