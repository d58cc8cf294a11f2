"""What a step of the lecture is made of. Its words and formulas are in resources/lessons."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from svmgui.lesson.controls import Control
from svmgui.lesson.scene import Scene, StepSetup
from svmgui.lesson.values import Values
from svmgui.text.language import tr_noop
from svmgui.view.view import View


class Chapter(StrEnum):
    MARGINS = tr_noop("Margins")
    PRIMAL = tr_noop("Primal")
    LAGRANGIAN = tr_noop("Lagrangian")
    DUAL = tr_noop("Dual")
    KKT = tr_noop("KKT")
    PREDICTION = tr_noop("Prediction")
    BEYOND = tr_noop("Beyond")
    IN_PRACTICE = tr_noop("In practice")

    @property
    def further(self) -> bool:
        """Whether it is further reading. The others are the lecture, from score to prediction."""
        return self in (Chapter.BEYOND, Chapter.IN_PRACTICE)


@dataclass(frozen=True, kw_only=True)
class Step(StepSetup):
    """A step's setup of the scene, with what it puts in the panel."""

    chapter: Chapter
    title: str  # short, for buttons and menus
    values: Callable[[Scene], Values | None]  # None when the scene has too little to show
    # The values for the Typst file's `result`, the number that stands above the controls, and for
    # its `plot`, the main picture. They often come from the same function as `values`.
    result: Callable[[Scene], Values | None] | None = None
    plot: Callable[[Scene], Values | None] | None = None
    details: Callable[[Scene], Values | None] | None = None  # for a second, longer card
    controls: tuple[Control, ...] = ()
    clicked: Callable[[Scene, str], View] | None = None  # answers a spot `view:TARGET`
    example: str = "seven-points"
    heading: str = tr_noop("WITH YOUR POINTS")  # of the card with the numbers
    lifts: bool = False  # its main picture is the points lifted into a higher dimension

    @property
    def pictured(self) -> bool:
        """Whether it has a main picture in the panel."""
        return self.lifts or self.plot is not None
