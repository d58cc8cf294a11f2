"""The result of a working, or what can be said of a problem that is too large for one."""

from collections.abc import Iterator

from svmgui.models import lifting, mapping, messages
from svmgui.text.language import tr
from svmgui.text.number_format import stated_root
from svmgui.working.elimination import THETA0
from svmgui.working.method import MOST_ON_MARGIN, MOST_POINTS
from svmgui.working.notation import Line
from svmgui.working.rounds import Round
from svmgui.working.script.algebra import chain
from svmgui.working.script.equations import between, bounds, forms
from svmgui.working.script.writer import MOST_FEATURES, MOST_TERMS, Writer

_MOST_LISTED = 12  # λ of a large problem


def answer(writer: Writer, found: Round) -> Iterator[Line]:
    algebra, support = writer.found, {i: value for i, value in found.lambdas.items() if value}
    assert found.theta0 is not None, "the last round has passed"
    yield Line(tr("Answer"), heading=True)
    yield from _width(writer, found)
    yield from _freedom(writer, found)
    yield Line(
        tr("Support vectors: {points}.", points=writer.found.points(list(support))),
        rows=tuple(support),
    )
    listed = dict(list(support.items())[: MOST_ON_MARGIN + MOST_TERMS])
    if rest := len(support) - len(listed):
        yield Line(tr("Not shown: {n} more.", n=rest))
    yield Line(formulas=algebra.values(listed), rows=tuple(listed))
    result = [*_score(writer, found), *_theta(writer, found)]
    yield Line(formulas=(*result, *algebra.values({THETA0: found.theta0})))


def left_out(writer: Writer) -> Iterator[Line]:
    optimum, algebra = writer.working.optimum, writer.found
    count, on_margin = len(optimum.task), len(optimum.on_margin)
    if count > MOST_POINTS:
        why = tr(
            "{n} points are too many to work by hand; the limit is {most}.",
            n=count,
            most=MOST_POINTS,
        )
    elif on_margin > MOST_ON_MARGIN:
        why = tr(
            "{n} points are on the margin, too many to work by hand; the limit is {most}.",
            n=on_margin,
            most=MOST_ON_MARGIN,
        )
    else:
        why = tr("These equations are too sensitive to rounding to work by hand.")
    yield Line(why)
    yield Line(
        tr(
            "The guess, the elimination and the check are left out. The solver's answer below "
            "meets the same equations, one for each point on the margin and one for the balance."
        )
    )
    yield Line(formulas=("ΣₖλₖyₖKᵢₖ + θ₀ = yᵢ", "Σλᵢyᵢ = 0"))
    yield Line(tr("Answer"), heading=True)
    listed = optimum.support[:_MOST_LISTED].tolist()
    yield Line(
        tr("Support vectors: {points}.", points=writer.found.points(optimum.support.tolist()))
    )
    if rest := len(optimum.support) - len(listed):
        yield Line(tr("Not shown: {n} more.", n=rest))
    yield Line(formulas=algebra.values({i: optimum.lambdas[i] for i in listed}), rows=tuple(listed))
    yield Line(formulas=algebra.values({THETA0: optimum.theta0}))


def _freedom(writer: Writer, found: Round) -> Iterator[Line]:
    algebra, elimination, span = writer.found, found.elimination, found.family
    if found.intercepts and found.intercepts.wide:
        limits = between(algebra, "θ₀", found.intercepts)
        yield Line(tr("Any ${range}$ is optimal. Below is the middle one.", range=limits))
    if not elimination or not elimination.parameters:
        return
    if not (span.wide if span else not writer.working.optimum.best.lambdas_unique):
        return
    limits = (
        between(algebra, writer.found.name(elimination.parameters[0]), span)
        if span
        else bounds(writer)
    )
    yield Line(
        tr(
            "$λ$ is not unique. Each member of this family with ${range}$ gives the same $f$.",
            range=limits,
        )
    )
    values = {key: form for key, form in elimination.values.items() if key != THETA0}
    yield Line(tr("family:"), forms(algebra, values), rows=found.guess.margin)
    yield Line(tr("Below is one member."))


def _width(writer: Writer, found: Round) -> Iterator[Line]:
    """As Σλᵢyᵢ = 0, θ₀ drops out of Σλᵢyᵢfᵢ and leaves ‖θ‖²."""
    algebra = writer.found
    pairs = [(value, found.margins[i]) for i, value in found.lambdas.items() if value]
    square = writer.problem.sum(value * margin for value, margin in pairs)
    terms = [(value, "" if margin == 1 else algebra.factor(margin)) for value, margin in pairs]
    worked = [algebra.sum(terms)] * (len(terms) <= MOST_TERMS)
    formulas = [chain("‖θ‖²", "Σλᵢyᵢfᵢ", *worked, algebra.number(square))]
    if square > 0:
        formulas.append(f"2/‖θ‖ {stated_root(4 / square, algebra.style)}")
        yield Line(tr("width:"), tuple(formulas))
    else:
        yield Line(tr("θ = 0: the score is the same everywhere, so there is no boundary."))


def _theta(writer: Writer, found: Round) -> list[str]:
    """θ, where it is a short vector: in the space of the data, or in that of a typed φ."""
    if writer.writes_theta:
        return [f"θ = {writer.found.result(writer.theta(found))}"]
    mapped = mapping.theta(writer.working.optimum, writer.found.style)
    return [f"θ {mapping.stated(mapped)}"] if mapped else []


def _score(writer: Writer, found: Round) -> list[str]:
    """f(x), multiplied out if it is a short polynomial."""
    problem, algebra, theta0 = (
        writer.problem,
        writer.found,
        found.theta0 or writer.problem.number(0),
    )
    if problem.task.document.linear:
        return [messages.equation(tuple(writer.theta(found)), theta0, algebra.style)]
    if monomials := lifting.monomials(writer.working.optimum):
        return [messages.polynomial(monomials, algebra.style)]
    if problem.task.document.dimension > MOST_FEATURES or len(found.lambdas) > MOST_TERMS:
        return []
    places = {i: problem.x[i].tolist() for i, value in found.lambdas.items() if value}
    terms = [
        (found.lambdas[i] * problem.y[i], f"K({writer.given.vector(x)}, x)")
        for i, x in places.items()
    ]
    return [f"f(x) = {algebra.sum([*terms, *[(theta0, '')] * bool(theta0)])}"]
