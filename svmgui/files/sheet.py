"""A sheet of problems with blank grids, then their worked solutions, as a PDF."""

from collections.abc import Iterator
from random import Random

from svmgui.files.errors import FileError
from svmgui.lesson import typst_render
from svmgui.lesson.practice import values
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.generate import LEVELS, NUMBERS, exercise
from svmgui.models.work import Progress, Work, finished
from svmgui.text.language import tr, using

MOST_PROBLEMS = 60
_SEED_DIGITS = 20  # it is printed on every page


def exercises(count: int, seed: int) -> list[Exercise]:
    return list(_generated(count, seed))


def _generated(count: int, seed: int) -> Iterator[Exercise]:
    """A third at each level, the easiest first. Their numbers run on, so level 3 alternates."""
    if not 1 <= count <= MOST_PROBLEMS:
        raise FileError(tr("A sheet has from 1 to {most} problems.", most=MOST_PROBLEMS))
    if abs(seed) >= 10**_SEED_DIGITS:
        raise FileError(tr("A seed has at most {most} digits.", most=_SEED_DIGITS))
    first = Random(str(seed)).choice(NUMBERS[:-MOST_PROBLEMS])
    return (exercise(1 + len(LEVELS) * k // count, first + k) for k in range(count))


def pdf(count: int, seed: int, language: str, notation: str) -> bytes:
    """The same arguments give the same bytes."""
    return finished(making(count, seed, language, notation))


def making(count: int, seed: int, language: str, notation: str) -> Work[bytes]:
    """`pdf`, a problem at a time."""
    problems = []
    for problem in _generated(count, seed):
        with using(language, notation):
            problems.append((values.problem(problem), values.solution(problem)))
        yield Progress(len(problems) / count)
    yield Progress(slow=True)  # Typst does not say how far it has come
    request = {"language": language, "notation": notation, "seed": str(seed), "problems": problems}
    return typst_render.pdf("print/sheet.typ", dict(request))
