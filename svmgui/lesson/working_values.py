"""A working's lines as the data that resources/lessons/kit/working.typ sets."""

from collections.abc import Iterable

from svmgui.lesson.values import Values
from svmgui.models.optimum import Optimum
from svmgui.models.task import BinaryTask
from svmgui.working.method import work
from svmgui.working.notation import Line, pieces, tokens
from svmgui.working.script.whole import script


def line_values(task: BinaryTask, lines: Iterable[Line]) -> list[Values]:
    return [
        {
            "words": pieces(line.words),
            "formulas": list(map(tokens, line.formulas)),
            "table": [list(map(tokens, row)) for row in line.table],
            "label": line.label,
            "ids": task.ids[list(line.rows)].tolist(),
            "passed": line.passed,
            "heading": line.heading,
        }
        for line in lines
    ]


def whole_working(optimum: Optimum, fractions: bool = True) -> list[Values]:
    """From the guess that the picture suggests, as on paper."""
    return line_values(optimum.task, script(work(optimum), fractions))
