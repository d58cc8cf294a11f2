"""The middle of a round: the equations, their elimination, and any freedom that they leave."""

import math
from collections.abc import Iterator
from fractions import Fraction

from svmgui.exact_math import Number
from svmgui.text.language import tr
from svmgui.working.elimination import (
    CONSTANT,
    THETA0,
    BackSubstitution,
    Elimination,
    Equation,
    Form,
    Isolation,
    Reduction,
)
from svmgui.working.notation import Line
from svmgui.working.rounds import Range, Round
from svmgui.working.script.algebra import Algebra, chain
from svmgui.working.script.writer import MOST_TERMS, Writer

MOST_UNKNOWNS = 8  # that are eliminated in full view
_THEN = " ⇒ "


def system(writer: Writer, found: Round) -> Iterator[Line]:
    problem, given, guess = writer.problem, writer.given, found.guess
    if guess.margin:
        yield Line(
            tr(
                "Point $i$ has the score $fᵢ = ΣₖλₖyₖKᵢₖ + θ₀$, and on the margin $fᵢ = yᵢ$. "
                "The classes also balance: $Σλᵢyᵢ = 0$."
            )
        )
    if 0 < len(guess.at_C) <= MOST_TERMS:
        values = tuple(f"{writer.found.name(i)} = {given.number(problem.C[i])}" for i in guess.at_C)
        yield Line(tr("at $C$:"), values, rows=guess.at_C)
    for row, equation in zip((*guess.margin, None), found.equations, strict=True):
        terms: list[tuple[Number, str]] = [
            (problem.y[k] * problem.C[k], "" if row is None else given.factor(problem.gram(row)[k]))
            for k in guess.at_C
            if row is None or problem.gram(row)[k]
        ]
        right = problem.number(0 if row is None else problem.y[row])
        if len(terms) > MOST_TERMS:
            terms = [(problem.sum([right, -equation.right]), "")]
        unknowns = [(c, writer.found.name(key)) for key, c in equation.left.items()]
        whole = f"{given.sum([*unknowns, *terms], products=True)} = {given.number(right)}"
        if row is not None:
            formula = chain(whole, given.equation(equation), by=_THEN)
            yield Line(writer.point(row), (formula,), label=equation.label, rows=(row,))
        elif guess.margin:
            formula = chain(whole, given.equation(equation), by=_THEN)
            yield Line(tr("balance:"), (formula,), label=equation.label, rows=tuple(guess.rows))
        else:
            formula = chain("Σλᵢyᵢ", given.sum(terms), given.number(-equation.right))
            yield Line(tr("balance:"), (formula,), rows=guess.at_C, passed=not equation.right)


def solving(writer: Writer, found: Round, elimination: Elimination) -> Iterator[Line]:
    unknowns = len(found.guess.margin) + 1
    if unknowns > MOST_UNKNOWNS:
        yield Line(tr("With {n} unknowns, the elimination is left out.", n=unknowns))
        if not elimination.contradiction:
            solution = forms(writer.found, elimination.values)
            yield Line(tr("solution:"), solution, rows=found.guess.margin)
        return
    if unknowns > 2:
        yield Line(tr("Subtract to lose $θ₀$. Then remove one $λ$ at a time."))
    isolated: dict[int, Form] = {}
    for step in elimination.forward:
        if isinstance(step, Isolation):
            isolated[step.unknown] = step.value
            if not _is_solved(step.equation):
                yield _solved(
                    writer.found, BackSubstitution(step.equation, step.unknown, step.value), {}
                )
        else:
            yield _reduction(writer, step)
    if free := elimination.parameters:
        names = ", ".join(map(writer.found.name, free))
        yield Line(
            tr("$0 = 0$ says nothing, so ${names}$ can be chosen freely.", names=names),
            rows=tuple(free),
        )
    known: dict[int, Form] = {}
    for back in elimination.backward:
        if isolated.get(back.unknown) != back.value and not _is_solved(back.equation):
            algebra = writer.given if back.unknown == THETA0 else writer.found
            yield _solved(writer.found, back, known, isolated.get(back.unknown), algebra)
        known[back.unknown] = back.value


def forms(algebra: Algebra, values: dict[int, Form]) -> tuple[str, ...]:
    keys = sorted(values, key=lambda key: (key == THETA0, key))
    return tuple(f"{algebra.name(key)} = {algebra.form(values[key])}" for key in keys)


def family(writer: Writer, found: Round, elimination: Elimination) -> Iterator[Line]:
    """Which values of the parameters are allowed, and the one that is taken."""
    algebra, free, span = writer.found, elimination.parameters, found.family
    if span:
        yield Line(tr("Each $λ$ must be allowed: ${bounds}$.", bounds=bounds(writer)))
        for limit in span.limits:
            form = elimination.values.get(limit.row, {free[0]: Fraction(1)})
            at_zero = (form[free[0]] > 0) == limit.lower
            demand = "≥ 0" if at_zero else f"≤ {algebra.number(writer.problem.C[limit.row])}"
            sign = "≥" if limit.lower else "≤"
            result = f"{algebra.name(free[0])} {sign} {algebra.number(limit.value)}"
            formula = chain(f"{algebra.form(form)} {demand}", result, by=_THEN)
            yield Line(writer.point(limit.row), (formula,), rows=(limit.row,))
        if span.empty:
            yield Line(tr("No value meets all of these. Try one, to see which point fails."))
        else:
            yield Line(
                tr("together:"),
                (between(algebra, writer.found.name(free[0]), span),),
                rows=tuple(free),
            )
    yield Line(tr("take:"), algebra.values({i: found.lambdas[i] for i in free}), rows=tuple(free))
    rest = {i: found.lambdas[i] for i in found.guess.margin if i not in free}
    yield Line(tr("then:"), algebra.values(rest), rows=tuple(rest))


def bounds(writer: Writer) -> str:
    return "0 ≤ λ ≤ C" if writer.problem.soft else "λ ≥ 0"


def between(algebra: Algebra, what: str, span: Range) -> str:
    low, high = span.ends
    if not span.wide:
        return f"{what} = {algebra.number(low)}"
    return f"{algebra.number(low)} ≤ {what}" + f" ≤ {algebra.number(high)}" * (high != math.inf)


def _is_solved(equation: Equation) -> bool:
    return list(equation.left.values()) == [1]


def _rows(form: Form) -> tuple[int, ...]:
    return tuple(key for key in form if key not in (THETA0, CONSTANT))


def _reduction(writer: Writer, step: Reduction) -> Line:
    algebra = writer.given if step.unknown == THETA0 else writer.found
    sides = [algebra.equation(step.raw), writer.found.equation(step.result)]
    if step.substituted is None:
        (a, b), labels = step.factors, (step.target.label, step.pivot.label)
        first, second = (
            f"({label})" if size in (1, -1) else f"{algebra.number(size).strip('−')}×({label})"
            for size, label in zip((a, b), labels, strict=True)
        )
        words = f"{first} {'−' if b < 0 else '+'} {second}:"
    else:
        words = tr("({pivot}) in ({target}):", pivot=step.pivot.label, target=step.target.label)
        sides.insert(0, algebra.equation(step.target, {step.unknown: step.substituted}))
    rows = _rows(step.result.left) or _rows(step.target.left)
    wrong = False if not step.result.left and step.result.right else None
    return Line(words, (chain(*sides, by=_THEN),), label=step.result.label, rows=rows, passed=wrong)


def _solved(
    algebra: Algebra,
    step: BackSubstitution,
    known: dict[int, Form],
    isolated: Form | None = None,
    as_given: Algebra | None = None,
) -> Line:
    """One unknown from its equation, or from the form in which it was `isolated` earlier."""
    unknown, value = algebra.name(step.unknown), algebra.form(step.value)
    if isolated is not None:
        formula = chain(unknown, algebra.form(isolated, known), value)
    elif known.keys() & step.equation.left.keys():
        formula = (
            f"{(as_given or algebra).equation(step.equation, known)}{_THEN}{unknown} = {value}"
        )
    else:
        formula = f"{unknown} = {value}"
    rows = _rows(step.equation.left) if step.unknown == THETA0 else (step.unknown,)
    return Line(tr("from ({label}):", label=step.equation.label), (formula,), rows=rows)
