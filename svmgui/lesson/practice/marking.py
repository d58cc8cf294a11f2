"""Marking by the KKT conditions. Each part stands alone, and is judged against the optimum."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from svmgui.exact_math import Number, total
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

    HALF = auto()  # the width
    NO_ROOT = auto()
    WIDTH = auto()

    NEGATIVE = auto()  # λ
    ABOVE_C = auto()
    BELOW_C = auto()
    UNBALANCED = auto()
    MISDIRECTED = auto()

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
    supports = [{i for i, weight in enumerate(lambdas) if weight} for lambdas in exercise.optima]
    needed = {row for rows in supports if rows <= picked for row in rows}
    if not needed:
        _, f = exercise.using_only(picked)
        margins = exercise.margins_under(f)
        row = min(set(range(len(margins))) - picked, key=margins.__getitem__)
        missing = Diagnosis.MISSING_SOFT if exercise.document.soft else Diagnosis.MISSING
        return Mark(missing, row, (margins[row],), f)
    if extra := sorted(picked - needed):
        row = max(extra, key=exercise.margins.__getitem__)
        return Mark(Diagnosis.OUTSIDE if exercise.margins[row] > 1 else Diagnosis.IDLE, row)
    return Mark(Diagnosis.RIGHT)


def line(exercise: Exercise, entries: Sequence[Entry]) -> Mark:
    """`entries` are the components of θ, then θ₀."""
    key = (*exercise.best.theta, exercise.best.theta0)
    *theta, theta0 = typed = _meant(entries, key)
    f = Classifier(tuple(theta), theta0)
    if typed == key:
        return Mark(Diagnosis.RIGHT, drawn=f)
    if not any(theta):
        return Mark(Diagnosis.FLAT)
    if _near(entries, key):
        return Mark(Diagnosis.ROUGH, drawn=f)
    margins = exercise.margins_under(f)
    if scale := _scale(entries, key):
        row = next(i for i, margin in enumerate(exercise.margins) if margin == 1)
        turned = Diagnosis.SIGN if scale == -1 else Diagnosis.SIGN_AND_SCALE
        return Mark(Diagnosis.SCALE if scale > 0 else turned, row, (margins[row],), f)
    # An optimal line satisfies the KKT conditions together with every optimal λ.
    bound = [i for i, weight in enumerate(exercise.lambdas) if weight < exercise.document.C]
    row = min(bound, key=margins.__getitem__)
    if margins[row] < 1:
        short = Diagnosis.UNPAID if exercise.document.soft else Diagnosis.VIOLATED
        return Mark(short, row, (margins[row],), f)
    row = max(exercise.support, key=margins.__getitem__)
    if margins[row] > 1:
        return Mark(Diagnosis.LOOSE, row, (margins[row],), f)
    return Mark(Diagnosis.TILTED, drawn=f)


def width(exercise: Exercise, entry: Entry, own: Classifier | None = None) -> Mark:
    """`own` is the line that the student has typed."""
    best = exercise.best
    for diagnosis, value in (
        (Diagnosis.RIGHT, best.width),
        (Diagnosis.CARRIED, own.width if own else best.width),
        (Diagnosis.HALF, best.width / 2),
        (Diagnosis.NO_ROOT, 2 / best.norm_squared),
    ):
        if entry.means(value):
            return Mark(diagnosis)
    return Mark(Diagnosis.ROUGH if entry.is_near(best.width) else Diagnosis.WIDTH)


def lambdas(exercise: Exercise, entries: Sequence[Entry]) -> Mark:
    """Any λ that satisfies the KKT conditions with the optimal line is optimal."""
    mark = _conditions(exercise, _meant(entries, exercise.lambdas))
    # Where λ is not unique, a rounded decimal may mean a fraction that the key does not have.
    for reading in ([e.value for e in entries], [e.simplest for e in entries]):
        if _conditions(exercise, reading).right:
            return Mark(Diagnosis.RIGHT)
    rough = not mark.right and any(_near(entries, optimal) for optimal in exercise.optima)
    return Mark(Diagnosis.ROUGH) if rough else mark


def prediction(
    exercise: Exercise, score: Entry, label: Entry, own: Classifier | None = None
) -> Mark:
    key = exercise.score
    if score.means(key):
        return Mark(Diagnosis.RIGHT if label.value == (1 if key > 0 else -1) else Diagnosis.LABEL)
    if score.is_near(key):
        return Mark(Diagnosis.ROUGH)
    if own and score.means(own.score(exercise.document.query)):
        return Mark(Diagnosis.CARRIED)
    return Mark(
        Diagnosis.NO_INTERCEPT if score.means(key - exercise.best.theta0) else Diagnosis.SCORE
    )


def _conditions(exercise: Exercise, weights: Sequence[Number]) -> Mark:
    C = exercise.document.C
    for row, weight in enumerate(weights):
        if not 0 <= weight <= C:
            return Mark(Diagnosis.NEGATIVE if weight < 0 else Diagnosis.ABOVE_C, row)
    for row, (weight, margin) in enumerate(zip(weights, exercise.margins, strict=True)):
        if margin > 1 and weight > 0:
            return Mark(Diagnosis.OUTSIDE, row)
        if margin < 1 and weight < C:
            return Mark(Diagnosis.BELOW_C, row)
    signed = (weight * y for weight, y in zip(weights, exercise.labels, strict=True))
    if balance := settled(total(signed)):
        return Mark(Diagnosis.UNBALANCED, values=(balance,))
    pull = exercise.pull(weights)
    if not all(Entry(a).means(b) for a, b in zip(pull, exercise.best.theta, strict=True)):
        return Mark(Diagnosis.MISDIRECTED, values=pull)
    return Mark(Diagnosis.RIGHT)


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
