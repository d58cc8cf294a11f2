"""A sheet of problems with blank grids, then their worked solutions, as a PDF."""

from random import Random

from svmgui.core.language import tr
from svmgui.files.errors import Refused
from svmgui.lesson.practice import press, values
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.generate import LEVELS, NUMBERS, exercise

MOST_PROBLEMS = 60
_SEED_DIGITS = 20  # it is printed on every page


def exercises(count: int, seed: int) -> list[Exercise]:
    """A third at each level, the easiest first. Their numbers run on, so level 3 alternates."""
    if not 1 <= count <= MOST_PROBLEMS:
        raise Refused(tr("A sheet has from 1 to {most} problems.", most=MOST_PROBLEMS))
    if abs(seed) >= 10**_SEED_DIGITS:
        raise Refused(tr("A seed has at most {most} digits.", most=_SEED_DIGITS))
    first = Random(str(seed)).choice(NUMBERS[:-MOST_PROBLEMS])
    return [exercise(1 + len(LEVELS) * k // count, first + k) for k in range(count)]


def pdf(count: int, seed: int, language: str, notation: str) -> bytes:
    """The same arguments give the same bytes."""
    problems = [(values.problem(e), values.solution(e)) for e in exercises(count, seed)]
    request = {"language": language, "notation": notation, "seed": str(seed), "problems": problems}
    return press.pdf("print/sheet.typ", dict(request))
