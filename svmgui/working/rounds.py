"""One guess followed through: its equations, their solution, and the scores that result."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from svmgui.exact_math import Number
from svmgui.working.elimination import (
    CONSTANT,
    THETA0,
    Elimination,
    Equation,
    eliminate,
    evaluated,
)
from svmgui.working.problem import Guess, Problem, Role, cancelled, exceeds


@dataclass(frozen=True)
class Limit:
    """What one point demands of a value that the equations leave free."""

    row: int
    value: Number
    lower: bool  # the value must be at least this, or else at most


@dataclass(frozen=True)
class Range:
    limits: list[Limit]

    @property
    def low(self) -> Limit | None:
        return max((b for b in self.limits if b.lower), key=lambda b: b.value, default=None)

    @property
    def high(self) -> Limit | None:
        return min((b for b in self.limits if not b.lower), key=lambda b: b.value, default=None)

    @property
    def ends(self) -> tuple[Number, Number]:
        return self.low.value if self.low else -math.inf, self.high.value if self.high else math.inf

    @property
    def empty(self) -> bool:
        return exceeds(*self.ends)

    @property
    def wide(self) -> bool:
        return exceeds(*self.ends[::-1])


@dataclass(frozen=True, eq=False)
class Round:
    """As far as the guess can be followed: what could not be found is None or empty."""

    guess: Guess
    equations: list[Equation]  # f = y at each point on the margin, and then Σλy = 0
    elimination: Elimination | None = None  # None if no point is on the margin
    family: Range | None = None  # of the parameter, if the equations leave just one
    lambdas: Mapping[int, Number] = field(default_factory=dict)  # of the guessed points
    pulls: list[Number] = field(default_factory=list)  # each point's score without θ₀
    intercepts: Range | None = None  # of θ₀, if no point is on the margin
    theta0: Number | None = None
    margins: list[Number] = field(default_factory=list)  # yᵢf(xᵢ)


def follow(problem: Problem, guess: Guess, preferred: list[Mapping[int, Number]]) -> Round:
    """Of a family of λ it takes a `preferred` member that is within bounds, or else the last."""
    fixed = {row: problem.C[row] for row in guess.at_C}
    equations = _equations(problem, guess)
    if not guess.margin:
        if equations[-1].right:
            return Round(guess, equations)
        pulls = problem.pulls(fixed)
        span = intercepts(problem, guess, pulls)
        if span.empty:
            return Round(guess, equations, lambdas=fixed, pulls=pulls, intercepts=span)
        middle = problem.sum(span.ends) / 2
        margins = _margins(problem, pulls, middle)
        return Round(guess, equations, None, None, fixed, pulls, span, middle, margins)
    elimination = eliminate(equations)
    if elimination.contradiction:
        return Round(guess, equations, elimination)
    family = _family(problem, elimination) if len(elimination.parameters) == 1 else None
    values = _member(problem, elimination, family, preferred)
    theta0 = values.pop(THETA0)
    lambdas = dict(sorted((values | fixed).items()))
    pulls = problem.pulls(lambdas)
    margins = _margins(problem, pulls, theta0)
    return Round(guess, equations, elimination, family, lambdas, pulls, None, theta0, margins)


def intercepts(problem: Problem, guess: Guess, pulls: list[Number]) -> Range:
    """The θ₀ that give yf ≤ 1 at each point at C, and yf ≥ 1 at every other."""
    return Range(
        [
            Limit(i, problem.sum([problem.number(y), -pull]), (y > 0) != (i in guess.at_C))
            for i, (y, pull) in enumerate(zip(problem.y, pulls, strict=True))
        ]
    )


def out_of_bounds(problem: Problem, lambdas: Mapping[int, Number]) -> list[int]:
    return [i for i, v in lambdas.items() if i != THETA0 and (v < 0 or exceeds(v, problem.C[i]))]


def misplaced(found: Round) -> list[int]:
    """The points with λ = 0 inside the margin, and those with λ = C outside it."""
    wrong_sign = {Role.OUTSIDE: -1, Role.MARGIN: 0, Role.AT_C: 1}
    return [i for i, m in enumerate(found.margins) if wrong_sign[found.guess.role(i)] * (m - 1) > 0]


def _equations(problem: Problem, guess: Guess) -> list[Equation]:
    y, one = problem.y, problem.number(1)

    def equation(label: int, factors: list[Number], right: int, theta0: bool) -> Equation:
        left = {k: y[k] * factors[k] for k in guess.margin if factors[k]}
        known = [-problem.C[k] * y[k] * factors[k] for k in guess.at_C]
        return Equation(
            label, left | {THETA0: one} if theta0 else left, problem.sum([right * one, *known])
        )

    on_margin = [equation(n, problem.gram(i), y[i], True) for n, i in enumerate(guess.margin, 1)]
    return [*on_margin, equation(len(on_margin) + 1, [one] * len(y), 0, False)]


def _margins(problem: Problem, pulls: list[Number], theta0: Number) -> list[Number]:
    one = problem.number(1)
    return [
        y * problem.sum([pull, theta0]) if cancelled([pull, theta0, -y * one]) else one
        for y, pull in zip(problem.y, pulls, strict=True)
    ]


def _family(problem: Problem, elimination: Elimination) -> Range | None:
    """The values of the one parameter that keep each λ from 0 to C.

    None if some λ is out of bounds whatever the parameter is.
    """
    (parameter,), zero = elimination.parameters, problem.number(0)
    settled = {
        k: f.get(CONSTANT, zero) for k, f in elimination.values.items() if parameter not in f
    }
    if out_of_bounds(problem, settled):
        return None
    forms = elimination.values | {parameter: {parameter: problem.number(1)}}
    return Range(
        [
            Limit(
                row, problem.sum([bound, -form.get(CONSTANT, zero)]) / slope, (slope > 0) == lower
            )
            for row, form in sorted(forms.items())
            if row != THETA0 and (slope := form.get(parameter))
            for bound, lower in ((zero, True), (problem.C[row], False))
            if bound != math.inf
        ]
    )


def _member(
    problem: Problem,
    elimination: Elimination,
    family: Range | None,
    preferred: list[Mapping[int, Number]],
) -> dict[int, Number]:
    parameters, members = elimination.parameters, []
    choices = [{p: problem.number(known.get(p, 0)) for p in parameters} for known in preferred]
    if family and not family.empty:
        choices.insert(1, {parameters[0]: family.ends[0]})
    for chosen in choices:
        forms = elimination.values.items()
        members.append(chosen | {k: problem.number(evaluated(form, chosen)) for k, form in forms})
    return next((m for m in members if not out_of_bounds(problem, m)), members[-1])
