"""A sheet of problems with blank grids, and its key, as one PDF or as two."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from svmgui.files.errors import FileError
from svmgui.lesson import typst_render
from svmgui.lesson.practice import own_scene, values
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.generate import LEVELS, NUMBERS, SHAPES, alike, exercise, numbers_from
from svmgui.lesson.practice.variants import variants
from svmgui.lesson.values import Values
from svmgui.models.task import BinaryTask
from svmgui.models.work import Progress, Work
from svmgui.text.language import tr, using
from svmgui.text.number_format import Style

MOST_PROBLEMS = 300
LONGEST_QUESTION = 2000  # characters
PAPERS = {"A4": "a4", "Letter": "us-letter"}  # with Typst's names
_SEED_DIGITS = 20  # it is printed on every page
_FIRST_NUMBERS = NUMBERS[:-60]  # a seed picks one; another range would change every seed's sheet


@dataclass(frozen=True)
class Order:
    """What to print. The same order gives the same bytes."""

    count: int
    seed: int = 0
    language: str = "en"
    notation: str = "theta"
    level: str | None = None  # one of `SHAPES`; without it, a third at each level
    task: BinaryTask | None = None  # the instructor's own problem, to make variants of
    question: str = ""  # plain text, which takes the place of a variant's five questions
    fractions: bool = True  # in a variant's key
    paper: str = "A4"
    separate_key: bool = False


class Printed(NamedTuple):
    sheet: bytes
    key: bytes | None  # None if it is part of the sheet
    shortfall: str  # what to tell the user if there are fewer problems than were ordered


def exercises(order: Order) -> Iterator[Exercise]:
    """Raises `FileError` at once, and finds the problems as they are asked for."""
    count, seed = order.count, order.seed
    if not 1 <= count <= MOST_PROBLEMS:
        raise FileError(tr("A sheet has from 1 to {most} problems.", most=MOST_PROBLEMS))
    if abs(seed) >= 10**_SEED_DIGITS:
        raise FileError(tr("A seed has at most {most} digits.", most=_SEED_DIGITS))
    if len(order.question) > LONGEST_QUESTION:
        raise FileError(tr("A question has at most {most} characters.", most=LONGEST_QUESTION))
    if any(unicodedata.category(letter) == "Cs" for letter in order.question):
        raise FileError(tr("The question is not in the terminal's encoding."))
    if order.task is not None:
        try:
            return variants(own_scene.exercise(order.task), count, seed)
        except own_scene.Unsuitable as why:
            raise FileError(f"{tr('This scene cannot have variants.')} {why}") from None
    first = Random(str(seed)).choice(_FIRST_NUMBERS)
    if order.level:
        return islice(alike(SHAPES[order.level], first), count)
    numbers = enumerate(islice(numbers_from(first), count))  # they run on, so level 3 alternates
    return (exercise(1 + len(LEVELS) * k // count, number) for k, number in numbers)


def check_apart(*paths: Path | None) -> None:
    """Names that differ only in case are one file on Windows and macOS."""
    given = [path for path in paths if path]
    if len({str(path.resolve()).casefold() for path in given}) < len(given):
        raise FileError(tr("The sheet, the key and the scene each need a file of their own."))


def making(order: Order) -> Work[Printed]:
    problems, solutions = [], []
    for problem in exercises(order):
        with using(order.language, order.notation):
            given, solution = _values(problem, order)
        problems.append(given)
        solutions.append(solution)
        yield Progress(len(problems) / order.count)
    request: Values = {
        "language": order.language,
        "notation": order.notation,
        "paper": PAPERS[order.paper],
        "seed": str(order.seed),
        "variants": order.task is not None,
        "question": "\n".join(order.question.strip().splitlines()),
        "problems": problems,
    }

    def typeset(sheet: bool, key: bool) -> Work[bytes]:
        yield Progress(slow=True)  # Typst does not say how far it has come
        parts: Values = {"sheet": sheet, "solutions": solutions if key else None}
        return typst_render.pdf("print/sheet.typ", request | parts, order.task is not None)

    sheet = yield from typeset(sheet=True, key=not order.separate_key)
    key = (yield from typeset(sheet=False, key=True)) if order.separate_key else None
    shortfall = tr(
        "This problem has only {n} distinct variants, so the sheet has {n} and not {count}.",
        n=len(problems),
        count=order.count,
    )
    return Printed(sheet, key, shortfall if len(problems) < order.count else "")


def _values(problem: Exercise, order: Order) -> tuple[Values, Values]:
    answers = values.answers(problem, Style.FRACTIONS if order.fractions else Style.DECIMALS)
    if problem.level:
        return values.problem(problem), values.solution(problem) | {"answers": answers}
    solution = values.variant_solution(problem, order.fractions)
    return values.variant(problem), solution | {"answers": answers}
