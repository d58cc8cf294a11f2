"""The sentences that the window, the figure and the command line all use."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from solver import RBF, Linear, Status
from svmgui.document.document import PLAIN_CLASSES, Document, Strategy
from svmgui.exact_math import Number, Vector, is_rounded
from svmgui.kernels.registry import entry_of
from svmgui.models.analysis import Analysis, Outcome, Overlap
from svmgui.models.kernel_check import Asymmetry, Fault, MissingFeature, Undefined
from svmgui.models.multiclass import MulticlassAnalysis, MulticlassOptimum
from svmgui.models.task import BinaryTask
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import (
    Numeral,
    Style,
    coordinate,
    numeral,
    relation,
    signed_label,
    subscript,
)

_MOST_WRITTEN = 6  # components of a vector, or terms of f; a longer one is shortened
_HYPERPLANES = (tr_noop("threshold"), tr_noop("line"), tr_noop("plane"), tr_noop("hyperplane"))
_LONGEST_WORD = 16  # characters of a class's name, in a cell or a hint

STRATEGIES = {
    Strategy.OVO: tr_noop("one against one"),
    Strategy.OVR: tr_noop("one against the rest"),
}
_FAILURES = (Outcome.INSEPARABLE, Outcome.UNVERIFIED, Outcome.TOO_LARGE)
_STATUSES: dict[int, str] = {
    Status.OUTSIDE: tr_noop("outside the margin, so λ = 0"),
    Status.ON_MARGIN: tr_noop("on the margin, yet λ = 0"),
    Status.SUPPORT: tr_noop("support vector: on the margin, λ > 0"),
    Status.ON_MARGIN_AT_C: tr_noop("support vector: on the margin, λ = C"),
    Status.INSIDE: tr_noop("support vector: inside the margin, λ = C"),
    Status.MISCLASSIFIED: tr_noop("support vector: misclassified, λ = C"),
}


def status_words(status: int) -> str:
    return tr(_STATUSES[status])


def hyperplane(dimension: int) -> str:
    """What a flat boundary is called, for that number of features."""
    return tr(_HYPERPLANES[min(dimension, len(_HYPERPLANES)) - 1])


def side_words(margin: Number, planes: bool, noun: str) -> str:
    """Where a point stands against the student's line, and against its ±1 planes if they count."""
    if margin == 0:
        return tr("on your {hyperplane}", hyperplane=noun)
    if margin < 0:
        return tr("on the wrong side of your {hyperplane}", hyperplane=noun)
    if not planes:
        return tr("on the correct side of your {hyperplane}", hyperplane=noun)
    if margin < 1:
        return tr("correct side, but inside your margin")
    return tr("on your margin") if margin == 1 else tr("outside your margin")


def combined_summary(optimum: MulticlassOptimum) -> list[str]:
    count, classes = len(optimum.document), len(optimum.voting.classes)
    return [
        tr("{n} classes", n=classes) + f", {tr(STRATEGIES[optimum.document.strategy])}",
        tr("{k} of {n} classified correctly", k=count - int(optimum.wrong.sum()), n=count),
        tr("{k} support vectors of {n}", k=len(optimum.support), n=count),
    ]


def verdict_words(optimum: MulticlassOptimum, row: int) -> str:
    """What the classes' problems together make of a point."""
    return _verdict(optimum.wrong[row], optimum.tied[row], optimum.supports[row])


def long_verdict() -> str:
    """For the width of a column. Ties are too rare to be given room."""
    return _verdict(wrong=True, tied=False, supports=10)


def _verdict(wrong: bool, tied: bool, supports: int) -> str:
    parts = [tr("misclassified") if wrong else tr("correct")]
    if tied:
        parts.append(tr("after a tie"))
    if supports == 1:
        parts.append(tr("support vector in 1 problem"))
    elif supports:
        parts.append(tr("support vector in {n} problems", n=supports))
    return ", ".join(parts)


def feature_names(document: Document) -> tuple[str, ...]:
    names = raw_feature_names(document)
    return replace(document.scaling, features=names).names if document.scaling else names


def raw_feature_names(document: Document) -> tuple[str, ...]:
    if document.plain:
        return tuple(f"x{subscript(k + 1)}" for k in range(document.dimension))
    return tuple(_name(document, feature) for feature in document.raw_features)


def class_word(document: Document, index: int) -> str:
    """A class's bare name, for where it is plain that a class is meant."""
    return _name(document, document.classes[index]).replace("-", "−", _numbered(document, index))


def class_title(document: Document, index: int) -> str:
    """A class's name. One that is only a number is said to be a class."""
    word = class_word(document, index)
    return tr("Class {label}", label=word) if _numbered(document, index) else word


def short_class(document: Document, index: int) -> str:
    """A class where there is little room: its label if there are two, and else its name."""
    if not document.many_classes:
        return signed_label(1 - 2 * index)
    word = class_word(document, index)
    return word if len(word) <= _LONGEST_WORD else word[: _LONGEST_WORD - 1] + "…"


def _numbered(document: Document, index: int) -> bool:
    return document.classes[index].lstrip("+-").isdecimal()


def side_title(task: BinaryTask, label: int) -> str:
    """The class that has that label, or the rest."""
    classes = task.classes(label)
    return class_title(task.document, classes[0]) if len(classes) == 1 else tr("the rest")


def class_name(task: BinaryTask, label: int) -> str:
    """With its label."""
    document = task.document
    if document.classes == PLAIN_CLASSES:
        return tr("Class {label}", label=signed_label(label))
    if document.many_classes:
        return f"{side_title(task, label)} ({signed_label(label)})"
    return f"{_name(document, document.classes[int(label < 0)])} ({signed_label(label)})"


def pair_name(task: BinaryTask) -> str:
    return tr("{first} against {second}", first=side_title(task, 1), second=side_title(task, -1))


def shown_C(C: Number) -> Numeral:
    """In full, unless a class weight has given it too many digits."""
    return numeral(C, Style.MIXED) if is_rounded(float(C)) else coordinate(C)


def class_prices(task: BinaryTask) -> list[tuple[str, Numeral]]:
    """The name and the C of each class that has points in the task."""
    document = task.document
    sizes = document.class_sizes
    return [(class_title(document, k), shown_C(C)) for k, C in task.class_C.items() if sizes[k]]


def point_count(n: int) -> str:
    return tr("1 point") if n == 1 else tr("{n} points", n=n)


def _name(document: Document, name: str) -> str:
    """Only the names of a bundled data set, which has a credit, are ours to translate."""
    return tr(name) if document.credit else name


def pair(numerals: Sequence[Numeral]) -> str:
    """(1, 2), or (1, 2, 3, …, 30) for a long vector."""
    parts = list(map(str, numerals))
    return f"({', '.join(parts if len(parts) <= _MOST_WRITTEN else [*parts[:3], '…', parts[-1]])})"


def equation(theta: Vector, theta0: Number, style: Style) -> str:
    """f(x) = −x₁ + 2x₂ − 2."""
    terms = {f"x{subscript(k + 1)}": component for k, component in enumerate(theta)}
    return _sum(terms | {"": theta0}, style)


def polynomial(monomials: Mapping[tuple[int, ...], Number], style: Style) -> str:
    """f(x) = x₁² − x₁x₂, from the coefficient of each tuple of powers."""

    def written(powers: tuple[int, ...]) -> str:
        factors = ((k + 1, power) for k, power in enumerate(powers) if power)
        return "".join(f"x{subscript(k)}{('', '²', '³')[power - 1]}" for k, power in factors)

    return _sum({written(powers): value for powers, value in monomials.items()}, style)


def _sum(coefficients: Mapping[str, Number], style: Style) -> str:
    """f(x) from the coefficient of each variable. A long sum keeps its start and its end."""
    terms = [(variable, value) for variable, value in coefficients.items() if value]
    shortened = len(terms) > _MOST_WRITTEN
    shown = [(v, numeral(c, style)) for v, c in (terms[:2] + terms[-1:] if shortened else terms)]
    text = ""
    for k, (variable, n) in enumerate(shown):
        size = n.magnitude
        if variable:
            size = "" if size == "1" else f"({size})" if n.over or n.power else size
        sign = "−" if n.value < 0 else "+"
        text += " + …" if shortened and k == 2 else ""
        text += (f" {sign} " if text else sign.strip("+")) + size + variable
    return f"f(x) {relation([n for _, n in shown])} {text or 0}"


def headline(analysis: Analysis) -> str:
    return tr(_HEADLINES[analysis.outcome])


_HEADLINES = {
    Outcome.EMPTY: tr_noop("No points yet"),
    Outcome.ONE_CLASS: tr_noop("Only one class"),
    Outcome.INSEPARABLE: tr_noop("Not separable"),
    Outcome.UNVERIFIED: tr_noop("Could not verify an answer"),
    Outcome.SOLVED: tr_noop("Optimal"),
    Outcome.TOO_LARGE: tr_noop("Too many points"),
    Outcome.INVALID_KERNEL: tr_noop("Not a valid kernel"),
    Outcome.UNDEFINED: tr_noop("Formula undefined"),
    Outcome.PENDING: tr_noop("Solving…"),
    Outcome.CANCELLED: tr_noop("Stopped"),
    Outcome.CONCEALED: tr_noop("Solution hidden"),
}


def reason(analysis: Analysis) -> str:
    """Why there is no solution. Of many classes, it names those that have none."""
    if analysis.document.many_classes and analysis.outcome in _FAILURES:
        return f"{pair_name(analysis.task)}: {_reason(analysis)}"
    return _reason(analysis)


def trouble(analysis: Analysis) -> tuple[str, str, str]:
    return headline(analysis), reason(analysis), advice(analysis)


def combined_trouble(combined: MulticlassAnalysis) -> tuple[str, str, str]:
    """The same for all the classes together, told by the first problem that has no answer."""
    first, *others = combined.unsolved
    title, why, remedy = trouble(first)
    if first.outcome in (Outcome.PENDING, Outcome.CANCELLED) and not combined.outdated:
        why = tr("There is no answer yet.")
    if first.outcome is Outcome.INSEPARABLE:
        sides = {"first": side_title(first.task, 1), "second": side_title(first.task, -1)}
        why = tr("No boundary separates {first} from {second}.", **sides)
        remedy = tr("Choose a soft margin or a kernel, or put that problem in focus to see why.")
    if first.outcome in _FAILURES and others:
        why += " " + tr("Other problems with no answer: {n}.", n=len(others))
    return title, why, remedy


def _reason(analysis: Analysis) -> str:
    overlap = analysis.overlap
    if analysis.fault:
        return _evidence(analysis.task, analysis.fault)
    if limit := analysis.margin_limit:
        return tr("More than {n:,} points lie on the margin, which is past the limit.", n=limit)
    if analysis.outcome is Outcome.UNVERIFIED:
        return tr("These numbers are too extreme to solve reliably.")
    if analysis.outcome is Outcome.CONCEALED:
        return tr("Where would you draw the boundary?")
    if analysis.outcome is Outcome.TOO_LARGE:
        other = RBF if analysis.document.linear else analysis.document.kernel
        limits = {"linear": Linear.most_points, "other": other.most_points}
        return tr(
            "The limit is {linear:,} points with the linear kernel, and {other:,} with another.",
            **limits,
        )
    if analysis.outcome in (Outcome.PENDING, Outcome.CANCELLED):
        old = tr("The grey lines are the old answer, from before your last change.")
        return old if analysis.outdated else tr("There is no answer yet.")
    if overlap is None:
        return tr("A boundary needs a point of each class.")
    if analysis.document.dimension != 2:
        return _overlap_by_rows(overlap)
    if overlap.point is None:
        return tr("Even with this kernel, the marked points cannot be separated.")
    if overlap.both_labels:
        return tr("{at} carries both labels.", at=pair([coordinate(v) for v in overlap.point]))
    numerals = [numeral(v, Style.MIXED) for v in overlap.point]
    at = pair(numerals) if relation(numerals) == "=" else f"≈ {pair(numerals)}"
    return tr("The point {at} lies in the convex hulls of both classes.", at=at)


def _evidence(task: BinaryTask, fault: Fault) -> str:
    def named(row: int) -> str:
        return f"{task.number(row)} {pair([coordinate(v) for v in task.points[row]])}"

    if isinstance(fault, MissingFeature):
        text, values = missing_feature(fault, task.document.dimension)
        return tr(text, **values)
    if isinstance(fault, Undefined):
        a, *others = map(named, fault.rows)
        if others:
            text = tr_noop("It has no value, or too large a one, for points {a} and {b}.")
            return tr(text, a=a, b=others[0])
        return tr("It has no value, or too large a one, at point {a}.", a=a)
    if isinstance(fault, Asymmetry):
        i, j = map(task.number, fault.rows)
        one, other = (numeral(value).stated for value in fault.values)
        text = tr_noop(
            "It is not symmetric: K {one} for points {i} and {j}, but K {other} for {j} and {i}."
        )
        return tr(text, i=i, j=j, one=one, other=other)
    weights = [numeral(weight) for weight in fault.weights]
    rows = pair([coordinate(task.number(row)) for row in fault.rows])[1:-1]
    values = {"c": f"{relation(weights)} {pair(weights)}", "value": numeral(fault.value).stated}
    if len(weights) == 1:
        return tr(
            "K(x, x) {value} at point {a}, but a squared length cannot be negative.",
            a=named(fault.rows[0]),
            **values,
        )
    return tr(
        "It is not positive semi-definite: on points {rows}, the weights c {c} give cᵀKc {value}.",
        rows=rows,
        **values,
    )


def _overlap_by_rows(overlap: Overlap) -> str:
    """Outside the plane, the points that prove it say more than their mixture does."""
    if overlap.both_labels:
        place = [coordinate(v) for v in overlap.task.raw_points[overlap.rows[0]]]
        return tr("{at} carries both labels.", at=pair(place))
    rows = ", ".join(str(overlap.task.number(row)) for row in overlap.rows)
    return tr("No boundary separates points {rows}.", rows=rows)


def rounding_advice(document: Document) -> str:
    """What to change when rounding error is too large."""
    margin = tr("Lower C.") if document.soft else tr("Use a soft margin.")
    return f"{margin} {tr(entry_of(document.kernel).rounding_advice)}"


def advice(analysis: Analysis) -> str:
    """What to do about it. It names only settings that this problem has."""
    document = analysis.document
    if analysis.outcome is Outcome.EMPTY:
        return tr("Click to add a point of one class, and right-click for the other.")
    if analysis.outcome is Outcome.ONE_CLASS:
        missing = class_name(analysis.task, -int(analysis.task.labels[0]))
        return tr("Add a point of {name}.", name=missing)
    if analysis.outcome is Outcome.INVALID_KERNEL:
        return tr("Change the formula. The step “Valid kernels” explains why.")
    if analysis.outcome is Outcome.UNDEFINED:
        return tr("Change the formula, or the points.")
    if analysis.margin_limit:
        return tr(entry_of(document.kernel).margin_advice)
    if analysis.outcome is Outcome.UNVERIFIED:
        return rounding_advice(document)
    if analysis.outcome is Outcome.TOO_LARGE and len(analysis.task) > Linear.most_points:
        return tr("Use fewer points.")
    if analysis.outcome is Outcome.TOO_LARGE:
        return tr("Use fewer points, or the linear kernel.")
    if analysis.outcome is Outcome.CANCELLED:
        return tr("Press Resume, below, or make another change.")
    if analysis.outcome in (Outcome.CONCEALED, Outcome.PENDING):
        return ""
    return tr("Move, flip or delete a marked point, or choose a soft margin.")


def missing_feature(fault: MissingFeature, d: int) -> tuple[str, dict[str, object]]:
    """The text and its values, untranslated, since the worker process knows no language."""
    name = fault.feature.point
    if number := fault.feature.number:
        text = tr_noop("The formula uses {name}, but the last feature is number {d}.")
        return text, {"name": name + subscript(number), "d": d}
    text = tr_noop("With {d} features, {name} alone is not a number. Write {name}1, {name}2, …")
    return text, {"name": name, "d": d}
