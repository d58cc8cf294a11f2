"""The end of a round: the KKT conditions, and what to change if one fails."""

from collections.abc import Iterator

from svmgui.text.language import tr, tr_noop
from svmgui.working.changes import Cause, Change
from svmgui.working.notation import Line
from svmgui.working.problem import Role
from svmgui.working.rounds import Range, Round, misplaced, out_of_bounds
from svmgui.working.script.algebra import chain
from svmgui.working.script.equations import between, bounds
from svmgui.working.script.writer import MOST_TERMS, Writer

MOST_CHECKED = 8  # points whose check is written out

_CAUSES = {
    Cause.NEGATIVE: tr_noop("No $λ$ may be negative, so drop point {n} from the guess."),
    Cause.ABOVE_C: tr_noop("No $λ$ may pass $C$. So fix $λ = C$ for: {n}."),
    Cause.INSIDE: tr_noop(
        "Point {n} has $yf < 1$, so its $λ$ cannot stay 0. Put it on the margin."
    ),
    Cause.CLEAR: tr_noop(
        "Point {n} has $yf > 1$, so its $λ$ cannot stay $C$. Put it on the margin."
    ),
    Cause.UNBALANCED: tr_noop(
        "The classes do not balance, so some $λ$ of the heavier one is below $C$. "
        "Put point {n} on the margin."
    ),
    Cause.NO_INTERCEPT: tr_noop("No $θ₀$ suits both points {n}. Put them on the margin."),
    Cause.AT_BOUNDS: tr_noop(
        "But every $λ$ is 0 or $C$, so no point has to be on the margin. Find the range of $θ₀$."
    ),
    Cause.TIED: tr_noop(
        "But more points have $yf = 1$: {n}. Bring them in, to find every $λ$ that works."
    ),
}


def theta(writer: Writer, found: Round) -> Iterator[Line]:
    if not writer.writes_theta:
        return
    problem, support = writer.problem, [i for i, value in found.lambdas.items() if value]
    terms = [
        (found.lambdas[i] * problem.y[i], writer.given.vector(problem.x[i].tolist()))
        for i in support
    ]
    worked = [writer.found.sum(terms)] * (0 < len(terms) <= MOST_TERMS)
    result = writer.found.result(writer.theta(found))
    yield Line(tr("normal:"), (chain("θ", "Σλᵢyᵢxᵢ", *worked, result),), rows=tuple(support))


def intercept(writer: Writer, found: Round, span: Range) -> Iterator[Line]:
    """With no point on the margin, each point only sets a limit on θ₀."""
    problem, algebra = writer.problem, writer.found
    yield Line(
        tr(
            "No equation fixes $θ₀$. It must give $yf ≤ 1$ where $λ = C$, "
            "and $yf ≥ 1$ where $λ = 0$."
        )
    )
    limits = span.limits if len(span.limits) <= MOST_CHECKED else [span.low, span.high]
    for limit in filter(None, limits):
        row, relation = limit.row, "≤" if limit.row in found.guess.at_C else "≥"
        score = writer.pull(found, row, (problem.number(1), "θ₀"))
        demand = f"{score if problem.y[row] > 0 else f'−({score})'} {relation} 1"
        result = f"θ₀ {'≥' if limit.lower else '≤'} {algebra.number(limit.value)}"
        yield Line(writer.point(row), (chain(demand, result, by=" ⇒ "),), rows=(row,))
    if rest := len(span.limits) - len(limits):
        yield Line(tr("The other {n} points ask for no more than that.", n=rest))
    if found.theta0 is not None:
        yield Line(tr("together:"), (between(algebra, "θ₀", span),), passed=True)


def kkt(writer: Writer, found: Round) -> Iterator[Line]:
    """The conditions that the equations did not already impose."""
    problem, algebra, guess = writer.problem, writer.found, found.guess
    offenders = out_of_bounds(problem, found.lambdas)
    if not offenders:
        words = tr("Check ${bounds}$: it holds for each.", bounds=bounds(writer))
        yield Line(words, rows=guess.margin, passed=True)
    else:
        yield Line(tr("Check ${bounds}$.", bounds=bounds(writer)))
    for row in offenders:
        value = found.lambdas[row]
        fault = "< 0" if value < 0 else f"> {writer.given.number(problem.C[row])}"
        formula = f"{writer.found.name(row)} = {algebra.number(value)} {fault}"
        yield Line(writer.point(row), (formula,), rows=(row,), passed=False)
    others = [i for i in range(len(problem)) if i not in guess.margin]
    if offenders or not others or found.theta0 is None:
        return
    yield Line(
        tr("Check the other points: $yf ≥ 1$ where $λ = 0$, and $yf ≤ 1$ where $λ = C$.")
        if guess.at_C
        else tr("Check $yf ≥ 1$ at the other points.")
    )
    wrong = set(misplaced(found))
    gaps = {i: abs(float(found.margins[i]) - 1) for i in others}
    telling = sorted(others, key=lambda i: -gaps[i] if i in wrong else gaps[i])
    shown = sorted(telling if len(telling) <= MOST_CHECKED + 1 else telling[:MOST_CHECKED])
    for row in shown:
        margin, score = found.margins[row], writer.pull(found, row, (found.theta0, ""))
        worked = chain("yf", score if problem.y[row] > 0 else f"−({score})", algebra.number(margin))
        formula = worked + (" > 1" if margin > 1 else " < 1" if margin < 1 else "")
        yield Line(writer.point(row), (formula,), rows=(row,), passed=row not in wrong)
    if rest := len(others) - len(shown):
        failing = len(wrong - set(shown))
        yield Line(
            tr("Not shown: {n} more, of which {wrong} fail.", n=rest, wrong=failing)
            if failing
            else tr("The other {n} points pass as well.", n=rest)
        )


def verdict(writer: Writer, change: Change | None, last: bool) -> Line:
    holds = tr("The KKT conditions hold, so this is the optimum.")
    if last:
        return Line(holds, passed=True)
    if change is None:
        return Line(tr("After so many rounds, take the solver's guess."), passed=False)
    points = writer.found.points(change.rows)
    if change.cause in (Cause.AT_BOUNDS, Cause.TIED):
        return Line(f"{holds} {tr(_CAUSES[change.cause], n=points)}", rows=change.rows)
    if change.value is None:
        return Line(tr(_CAUSES[change.cause], n=points), rows=change.rows, passed=False)
    words = tr(
        "The equations contradict each other: points {involved} cannot all be on the margin. "
        "With the others on it, point {n} has $yf = {value}$.",
        involved=writer.found.points(change.involved),
        n=points,
        value=writer.found.number(change.value),
    )
    dropped = change.guess.role(change.rows[0]) is Role.OUTSIDE
    then = tr("Drop it.") if dropped else tr("Put it at $C$.")
    return Line(f"{words} {then}", rows=change.rows, passed=False)
