"""Marking by the KKT conditions. Each part stands alone, and is judged against the optimum."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from svmgui.exact_math import Number, magnitude, total
from svmgui.lesson.practice import optimal_lambdas
from svmgui.lesson.practice.entry import Entry
from svmgui.lesson.practice.exercise import Classifier, Exercise, dot, settled


class Diagnosis(Enum):
    RIGHT = auto()
    ROUGH = auto()  # nearly, but with too few digits

    ONE_CLASS = auto()  # the picked support vectors
    MISSING = auto()
    MISSING_SOFT = auto()
    OUTSIDE = auto()
    IDLE = auto()

    FLAT = auto()  # θ and θ₀
    SIGN = auto()
    SCALE = auto()
    SIGN_AND_SCALE = auto()
    VIOLATED = auto()
    UNPAID = auto()  # a point falls short of a soft margin, though its λ is below C
    LOOSE = auto()
    TILTED = auto()
    TILTED_SOFT = auto()
    INTERCEPT = auto()  # where θ₀ is asked for without θ

    HALF = auto()  # the width
    NO_ROOT = auto()
    WIDTH = auto()

    NEGATIVE = auto()  # λ
    ABOVE_C = auto()
    BELOW_C = auto()
    UNBALANCED = auto()
    MISDIRECTED = auto()
    OFF_THE_MARGIN = auto()  # the same, where θ cannot be written down

    NO_INTERCEPT = auto()  # the prediction
    SCORE = auto()
    LABEL = auto()

    CARRIED = auto()  # right for the student's own θ and θ₀, which are wrong


@dataclass(frozen=True)
class Mark:
    diagnosis: Diagnosis
    row: int | None = None  # the point at which a condition fails
    values: tuple[Number, ...] = ()  # the numbers that show it
    drawn: Classifier | None = None  # the line that this answer stands for

    @property
    def right(self) -> bool:
        return self.diagnosis is Diagnosis.RIGHT


def support(exercise: Exercise, picked: Collection[int]) -> Mark:
    """Right if some optimal λ is positive at exactly those rows."""
    picked = set(picked)
    if len({exercise.labels[row] for row in picked}) < 2:
        return Mark(Diagnosis.ONE_CLASS)
    needed = optimal_lambdas.positive_within(exercise, picked)
    if not needed:
        alone = exercise.using_only(picked)
        margins = exercise.margins_under(alone)
        row = min(set(range(len(margins))) - picked, key=margins.__getitem__)
        missing = Diagnosis.MISSING_SOFT if exercise.document.soft else Diagnosis.MISSING
        drawn = exercise.classifier(alone) if exercise.has_theta else None
        return Mark(missing, row, (margins[row],), drawn)
    if extra := sorted(picked - needed):
        row = max(extra, key=exercise.margins.__getitem__)
        return Mark(Diagnosis.OUTSIDE if exercise.margins[row] > 1 else Diagnosis.IDLE, row)
    return Mark(Diagnosis.RIGHT)


def line(exercise: Exercise, entries: Sequence[Entry]) -> Mark:
    """`entries` are the components of θ, then θ₀."""
    key = (*exercise.best.theta, _nearest(entries[-1], *exercise.theta0_range))
    *theta, theta0 = typed = _meant(entries, key)
    f = Classifier(tuple(theta), theta0, exercise.document.kernel)
    if typed == key:
        return Mark(Diagnosis.RIGHT, drawn=f)
    if not any(theta):
        return Mark(Diagnosis.FLAT)
    if _near(entries, key):
        return Mark(Diagnosis.ROUGH, drawn=f)
    margins, soft = exercise.margins_under(f), exercise.document.soft
    row = next((i for i, margin in enumerate(exercise.margins) if margin == 1), None)
    scale = _scale(entries, (*exercise.best.theta, exercise.theta0))
    if scale == -1:
        row = exercise.margins.index(max(exercise.margins)) if row is None else row
        return Mark(Diagnosis.SIGN, row, (margins[row],), f)
    if scale and row is not None:
        diagnosis = Diagnosis.SCALE if scale > 0 else Diagnosis.SIGN_AND_SCALE
        return Mark(diagnosis, row, (margins[row],), f)
    # An optimal line satisfies the KKT conditions together with every optimal λ.
    bound = [i for i, weight in enumerate(exercise.lambdas) if weight < exercise.bounds[i]]
    row = min(bound, key=margins.__getitem__, default=None)
    if row is not None and margins[row] < 1:
        return Mark(Diagnosis.UNPAID if soft else Diagnosis.VIOLATED, row, (margins[row],), f)
    row = max(exercise.support, key=margins.__getitem__)
    if margins[row] > 1:
        return Mark(Diagnosis.LOOSE, row, (margins[row],), f)
    return Mark(Diagnosis.TILTED_SOFT if soft else Diagnosis.TILTED, drawn=f)


def intercept(exercise: Exercise, entry: Entry) -> Mark:
    key = _nearest(entry, *exercise.theta0_range)
    if entry.means(key):
        return Mark(Diagnosis.RIGHT)
    return Mark(Diagnosis.ROUGH if entry.is_near(key) else Diagnosis.INTERCEPT)


def width(exercise: Exercise, entry: Entry, own: Classifier | None = None) -> Mark:
    """`own` is the line that the student has typed."""
    for diagnosis, value in (
        (Diagnosis.RIGHT, exercise.width),
        (Diagnosis.CARRIED, own.width if own else exercise.width),
        (Diagnosis.HALF, exercise.width / 2),
        (Diagnosis.NO_ROOT, 2 / exercise.norm_squared),
    ):
        if entry.means(value):
            return Mark(diagnosis)
    return Mark(Diagnosis.ROUGH if entry.is_near(exercise.width) else Diagnosis.WIDTH)


def lambdas(exercise: Exercise, entries: Sequence[Entry]) -> Mark:
    """Right if they are some optimal λ, or that λ rightly rounded."""
    values, irrational = [entry.value for entry in entries], not exercise.optimum.exact
    if optimal_lambdas.exist_near(exercise, values, [entry.doubt for entry in entries]):
        return Mark(Diagnosis.RIGHT)
    if optimal_lambdas.exist_near(exercise, values, [e.reach(irrational) for e in entries]):
        return Mark(Diagnosis.ROUGH)
    return _failed_condition(exercise, entries)


def prediction(
    exercise: Exercise, score: Entry, label: Entry, own: Classifier | None = None
) -> Mark:
    """Where θ₀ has a range, so has the score. On the boundary, either class is right."""
    votes = exercise.score - exercise.theta0
    key = _nearest(score, *(exercise.score + (e - exercise.theta0) for e in exercise.theta0_range))
    if score.means(key):
        signed = label.value in (1, -1) and label.value * key >= 0
        return Mark(Diagnosis.RIGHT if signed else Diagnosis.LABEL)
    if score.is_near(key):
        return Mark(Diagnosis.ROUGH)
    if own and score.means(own.score(exercise.document.query)):
        return Mark(Diagnosis.CARRIED)
    return Mark(Diagnosis.NO_INTERCEPT if score.means(votes) else Diagnosis.SCORE)


def _failed_condition(exercise: Exercise, entries: Sequence[Entry]) -> Mark:
    """The first KKT condition that these λ, which are not optimal, fail with the optimal line."""
    bounds, weights = exercise.bounds, _meant(entries, exercise.lambdas)
    for row, weight in enumerate(weights):
        if not 0 <= weight <= bounds[row]:
            return Mark(Diagnosis.NEGATIVE if weight < 0 else Diagnosis.ABOVE_C, row)
    for row, (weight, margin) in enumerate(zip(weights, exercise.margins, strict=True)):
        if margin > 1 and weight > 0:
            return Mark(Diagnosis.OUTSIDE, row)
        if margin < 1 and weight < bounds[row]:
            return Mark(Diagnosis.BELOW_C, row)
    balance = settled(total(e.value * y for e, y in zip(entries, exercise.labels, strict=True)))
    if magnitude(balance) > sum(entry.doubt for entry in entries):
        return Mark(Diagnosis.UNBALANCED, values=(balance,))
    if exercise.has_theta:
        return Mark(Diagnosis.MISDIRECTED, values=exercise.pull(weights))
    return Mark(Diagnosis.OFF_THE_MARGIN)


def _nearest(entry: Entry, low: Number, high: Number) -> Number:
    """The number of that range that is nearest to what was typed."""
    return min(max(entry.value, low), high)


def _meant(entries: Sequence[Entry], key: Sequence[Number]) -> tuple[Number, ...]:
    """The typed numbers, with the exact value for each that is rightly rounded."""
    return tuple(k if e.means(k) else e.value for e, k in zip(entries, key, strict=True))


def _near(entries: Sequence[Entry], key: Sequence[Number]) -> bool:
    return all(e.is_near(k) for e, k in zip(entries, key, strict=True))


def _scale(entries: Sequence[Entry], key: Sequence[Number]) -> Number | None:
    """The factor that takes the key to what was typed, to within rounding, if there is one."""
    ranges = []
    for entry, exact in zip(entries, key, strict=True):
        if exact:
            ranges.append(sorted((entry.value + way * entry.doubt) / exact for way in (-1, 1)))
        elif entry.value:
            return None
    low, high = max(r[0] for r in ranges), min(r[1] for r in ranges)
    if low > high:
        return None
    return (
        Fraction(-1) if low <= -1 <= high else dot([e.value for e in entries], key) / dot(key, key)
    )
