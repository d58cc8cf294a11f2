"""The result for three or more classes as plain text, for `svmgui solve`."""

import numpy as np

from svmgui.files.report import answer, heading
from svmgui.models import messages
from svmgui.models.multiclass import MulticlassOptimum
from svmgui.models.optimum import Optimum
from svmgui.text.language import notate, tr
from svmgui.text.number_format import numeral, subscript

MOST_LISTED = 12  # support vectors of a problem, whose λ are written out


def report(optimum: MulticlassOptimum, fractions: bool) -> str:
    lines = heading(optimum.document)
    for part in optimum.optima:
        lines += ["", *_problem(part, fractions)]
    _, correct, support = messages.combined_summary(optimum)
    return "\n".join([*lines, "", support, correct, *_mistakes(optimum)])


def _problem(optimum: Optimum, fractions: bool) -> list[str]:
    task, support, style = optimum.task, optimum.support, optimum.style(fractions)
    lines = answer(optimum, style)
    lines.append(tr("{k} support vectors of {n}", k=len(support), n=len(task)))
    if len(support) <= MOST_LISTED:
        values = ((task.number(i), numeral(optimum.lambdas[i], style)) for i in support)
        lines.append(notate(", ".join(f"λ{subscript(n)} {value.stated}" for n, value in values)))
    sides = {"first": messages.class_name(task, 1), "second": messages.class_name(task, -1)}
    return [tr("{first} against {second}", **sides), *(f"  {line}" for line in lines)]


def _mistakes(optimum: MulticlassOptimum) -> list[str]:
    document, lines = optimum.document, []
    for row in np.flatnonzero(optimum.wrong).tolist():
        true, predicted = (
            messages.class_word(document, index)
            for index in (document.class_index[row], optimum.predicted[row])
        )
        tie = f", {tr('after a tie')}" if optimum.tied[row] else ""
        lines.append(f"  {tr('Point {n}', n=row + 1)}: y = {true}, ŷ = {predicted}{tie}")
    return lines
