"""A sheet of problems with blank grids, and its key, as one PDF or as two."""

import unicodedata
from collections.abc import Iterator, Sized
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple, cast

from svmgui.files.errors import FileError
from svmgui.lesson import typst_render
from svmgui.lesson.practice import own_scene, values
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.generate import LEVELS, NUMBERS, SHAPES, alike, exercise, numbers_from
from svmgui.lesson.practice.variants import variants
from svmgui.lesson.values import Values
from svmgui.models.task import BinaryTask
from svmgui.models.work import Progress, Work, part
from svmgui.text.language import tr, using
from svmgui.text.number_format import Style

MOST_PROBLEMS = 300
LONGEST_QUESTION = 2000  # characters
PAPERS = {"A4": "a4", "Letter": "us-letter"}  # with Typst's names
_PART_LINES = 300  # of working, after which a part of the key ends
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
    key: bytes | None = None  # None if it is part of the sheet
    shortfall: str = ""  # what to tell the user if there are fewer problems than were ordered


class _Worked(NamedTuple):
    problem: Values
    solution: Values
    answers: dict[str, list[str]]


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
    found = yield from part(_working_out(order), 0, 5)
    printed = yield from part(_typesetting(order, found), 1, 5, size=4)
    if len(found) == order.count:
        return printed
    shortfall = tr(
        "This problem has only {n} distinct variants, so the sheet has {n} and not {count}.",
        n=len(found),
        count=order.count,
    )
    return printed._replace(shortfall=shortfall)


def _working_out(order: Order) -> Work[list[_Worked]]:
    found: list[_Worked] = []
    style = Style.FRACTIONS if order.fractions else Style.DECIMALS
    for problem in exercises(order):
        with using(order.language, order.notation):
            if problem.level:
                shown = values.problem(problem), values.solution(problem)
            else:
                shown = values.variant(problem), values.variant_solution(problem, order.fractions)
            found.append(_Worked(*shown, values.answers(problem, style)))
        yield Progress(len(found) / order.count)
    return found


def _typesetting(order: Order, found: list[_Worked]) -> Work[Printed]:
    """A long key is set in parts: Typst needs some 10 MB a page, and cannot be interrupted."""

    def typeset(**content: object) -> bytes:
        request: Values = {
            "language": order.language,
            "notation": order.notation,
            "paper": PAPERS[order.paper],
            "seed": str(order.seed),
            "variants": order.task is not None,
            "question": "\n".join(order.question.strip().splitlines()),
            "problems": [],
            "answers": [],
            "solutions": [],
        }
        return typst_render.pdf("print/sheet.typ", request | content, order.task is not None)

    problems, batches = [worked.problem for worked in found], _batches(found)
    opening: Values = {"answers": [worked.answers for worked in found]}
    opening["problems"] = [] if order.separate_key else problems
    parts: list[bytes] = []
    for batch in batches:
        yield Progress(len(parts) / (len(batches) + 1), slow=True)
        before = sum(map(typst_render.page_count, parts)) if len(batches) > 1 else None
        content = {"solutions": batch, "pages-before": before} | ({} if parts else opening)
        parts.append(typeset(**content))
    yield Progress(len(parts) / (len(batches) + 1), slow=True)
    whole = typst_render.joined(parts, PAPERS[order.paper]) if len(parts) > 1 else parts[0]
    return Printed(typeset(problems=problems), whole) if order.separate_key else Printed(whole)


def _batches(found: list[_Worked]) -> list[list[tuple[int, Values, Values]]]:
    batches: list[list[tuple[int, Values, Values]]] = []
    lines = _PART_LINES
    for k, worked in enumerate(found):
        if lines >= _PART_LINES:
            batches.append([])
            lines = 0
        batches[-1].append((k, worked.problem, worked.solution))
        lines += len(cast(Sized, worked.solution["working"]))
    return batches
