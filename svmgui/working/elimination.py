"""Linear equations solved as a person solves them, with a record of every step."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from svmgui.exact_math import Number, magnitude
from svmgui.working.problem import cancelled

# The coefficient of each unknown, without zeros. A key is the row of a λ, or one of these two.
Form = Mapping[int, Number]
THETA0, CONSTANT = -1, -2

_LARGEST_WHOLE = 10**5  # past this, clearing the denominators makes an equation no easier


def combined(parts: Iterable[tuple[Number, Form]]) -> Form:
    """Σ factor · form."""
    terms: dict[int, list[Number]] = {}
    for factor, form in parts:
        for key, value in form.items():
            terms.setdefault(key, []).append(factor * value)
    return {key: value for key in terms if (value := cancelled(terms[key]))}


def evaluated(form: Form, values: Mapping[int, Number]) -> Number:
    return cancelled(c if key == CONSTANT else c * values[key] for key, c in form.items())


@dataclass(frozen=True)
class Equation:
    label: int
    left: Form
    right: Number
    origin: Form = field(default_factory=dict)  # its multiple of each given equation, by label

    def times(self, factor: Number) -> "Equation":
        left, origin = (combined([(factor, form)]) for form in (self.left, self.origin))
        return Equation(self.label, left, factor * self.right, origin)

    def solved_for(self, unknown: int, known: Mapping[int, Form]) -> Form:
        """That unknown, with what is known of the others put in."""
        one, pivot = self.left[unknown] / self.left[unknown], self.left[unknown]
        others = [
            (-c / pivot, known.get(key, {key: one}))
            for key, c in self.left.items()
            if key != unknown
        ]
        return combined([(self.right / pivot, {CONSTANT: one}), *others])


@dataclass(frozen=True)
class Isolation:
    """An equation rearranged to give one unknown, ready to be substituted."""

    equation: Equation
    unknown: int
    value: Form


@dataclass(frozen=True)
class Reduction:
    """`raw` = a·`target` + b·`pivot`, which lacks `unknown`; `result` is that in lowest terms."""

    target: Equation
    pivot: Equation
    factors: tuple[Number, Number]
    unknown: int
    substituted: Form | None  # what replaces the unknown, if this is done by substitution
    raw: Equation
    result: Equation


@dataclass(frozen=True)
class BackSubstitution:
    equation: Equation
    unknown: int
    value: Form


@dataclass(frozen=True)
class Elimination:
    forward: list[Isolation | Reduction]
    backward: list[BackSubstitution]
    contradiction: Equation | None  # 0 = something else
    parameters: list[int]  # the unknowns that the equations leave free

    @property
    def values(self) -> dict[int, Form]:
        """Each unknown that is not a parameter, in terms of the parameters."""
        return {step.unknown: step.value for step in self.backward}


def eliminate(equations: Sequence[Equation]) -> Elimination:
    """The equations are labelled from 1, and the last is Σλy = 0."""
    pending = [replace(e, origin={e.label: type(e.right)(1)}) for e in equations]
    unknowns = {key for equation in equations for key in equation.left}
    balance, label = len(equations), len(equations)
    forward: list[Isolation | Reduction] = []
    pivots: list[tuple[Equation, int]] = []
    while pending:
        pivot, unknown = _next_pivot(pending, balance)
        pivots.append((pivot, unknown))
        targets = [e for e in pending if e is not pivot and unknown in e.left]
        pending = [e for e in pending if e is not pivot and unknown not in e.left]
        substitute = unknown != THETA0 and (
            len(pivot.left) == 1
            or magnitude(pivot.left[unknown]) == 1
            or not all(map(_is_whole, (pivot, *targets)))
        )
        value = pivot.solved_for(unknown, {}) if substitute else None
        if value is not None and targets:
            forward.append(Isolation(pivot, unknown, value))
        for target in targets:
            label += 1
            step = _reduced(target, pivot, unknown, value, label)
            forward.append(step)
            if step.result.left:
                pending.append(step.result)
            elif step.result.right:
                return Elimination(forward, [], step.result, [])
    known: dict[int, Form] = {}
    backward = []
    for pivot, unknown in reversed(pivots):
        known[unknown] = pivot.solved_for(unknown, known)
        backward.append(BackSubstitution(pivot, unknown, known[unknown]))
    return Elimination(forward, backward, None, sorted(unknowns - known.keys()))


def _next_pivot(pending: list[Equation], balance: int) -> tuple[Equation, int]:
    """θ₀ goes first, by subtraction. Then whatever makes the least work or rounding error."""
    if with_theta0 := [e for e in pending if THETA0 in e.left]:
        return min(with_theta0, key=lambda e: sum(map(magnitude, e.left.values()))), THETA0

    def effort(choice: tuple[Equation, int]) -> tuple[Number | int, ...]:
        equation, unknown = choice
        size, count = magnitude(equation.left[unknown]), len(equation.left)
        ease = (size != 1, count, size) if _is_whole(equation) else (True, math.inf, -size)
        alone = sum((c > 0) == (equation.left[unknown] > 0) for c in equation.left.values())
        return count > 1, equation.label != balance, *ease, alone, -unknown

    return min(((e, unknown) for e in pending for unknown in e.left), key=effort)


def _reduced(
    target: Equation, pivot: Equation, unknown: int, value: Form | None, label: int
) -> Reduction:
    ratio = target.left[unknown] / pivot.left[unknown]
    a, b = ratio / ratio, -ratio
    if value is None and isinstance(ratio, Fraction):
        a, b = Fraction(ratio.denominator), Fraction(-ratio.numerator)
    raw = Equation(
        label,
        combined([(a, target.left), (b, pivot.left)]),
        cancelled([a * target.right, b * pivot.right]),
        combined([(a, target.origin), (b, pivot.origin)]),
    )
    return Reduction(target, pivot, (a, b), unknown, value, raw, _in_lowest_terms(raw))


def _in_lowest_terms(equation: Equation) -> Equation:
    """Solved, if it has one unknown. Else with small whole numbers, where it can have them."""
    factors = list(equation.left.values())
    if len(factors) == 1:
        solved = equation.times(1 / factors[0])
        return replace(solved, left=dict.fromkeys(solved.left, factors[0] / factors[0]))
    numbers = [n for n in (*factors, equation.right) if isinstance(n, Fraction)]
    if not factors or len(numbers) <= len(factors):
        return equation
    factor = Fraction(
        math.lcm(*(n.denominator for n in numbers)), math.gcd(*(n.numerator for n in numbers))
    )
    whole = equation.times(factor if max(factors) > 0 else -factor)
    return whole if _is_whole(whole) else equation


def _is_whole(equation: Equation) -> bool:
    return all(
        isinstance(n, Fraction) and n.denominator == 1 and abs(n) < _LARGEST_WHOLE
        for n in (*equation.left.values(), equation.right)
    )
