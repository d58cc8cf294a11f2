"""The parts of the script, in order."""

from collections.abc import Iterator
from dataclasses import replace

from svmgui.text.language import tr
from svmgui.working.method import Working
from svmgui.working.notation import Line
from svmgui.working.rounds import Round
from svmgui.working.script import answer, checks, equations, guess
from svmgui.working.script.algebra import finished, has_rounding
from svmgui.working.script.writer import Writer


def script(working: Working, fractions: bool = True) -> list[Line]:
    """In the current language and notation."""
    writer = Writer(working, fractions)
    lines = list(_lines(writer) if working.rounds else answer.left_out(writer))
    if any(map(has_rounding, lines)):
        lines.insert(0, Line(tr("Decimals are rounded where they are shown, and marked $≈$.")))
    return list(map(finished, lines))


def _lines(writer: Writer) -> Iterator[Line]:
    working, problem = writer.working, writer.problem
    tabulated: set[int] = set()
    if not problem.task.document.linear and len(problem) <= guess.MOST_TABULATED:
        tabulated = set(range(len(problem)))
        yield from guess.gram(writer, sorted(tabulated))
    for k, found in enumerate(working.rounds):
        before = [Line(tr("Round {n}", n=k + 1), heading=True)]
        before += [guess.reason(writer, working.opening)] * (k == 0)
        before += guess.statement(writer, found.guess)
        if found.guess.margin and not tabulated.issuperset(found.guess.rows):
            tabulated = set(found.guess.rows)
            before += guess.gram(writer, found.guess.rows)
        before += _solution(writer, found)
        last = found is working.rounds[-1]
        after = [*checks.theta(writer, found)] if found.pulls else []
        if found.intercepts:
            after += checks.intercept(writer, found, found.intercepts)
        elif found.pulls:
            after += checks.kkt(writer, found)
        after.append(checks.verdict(writer, None if last else working.changes[k], last))
        yield from (replace(line, round=k) for line in before)
        yield from (replace(line, round=k, solved=True) for line in after)
    yield from answer.answer(writer, working.rounds[-1])


def _solution(writer: Writer, found: Round) -> Iterator[Line]:
    yield from equations.system(writer, found)
    if elimination := found.elimination:
        yield from equations.solving(writer, found, elimination)
        if elimination.parameters:
            yield from equations.family(writer, found, elimination)
