"""The sentences that the window, the figure and the command line all use."""

from collections.abc import Mapping, Sequence

from solver import RBF, Linear, Status
from svmgui.document.document import PLAIN_CLASSES, Document
from svmgui.exact_math import Number, Vector
from svmgui.kernels.registry import entry_of
from svmgui.models.analysis import Analysis, Outcome, Overlap
from svmgui.models.kernel_check import Asymmetry, Fault, MissingFeature, Undefined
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


def feature_names(document: Document) -> tuple[str, ...]:
    if document.plain:
        return tuple(f"x{subscript(k + 1)}" for k in range(document.dimension))
    return tuple(_name(document, feature) for feature in document.features)


def class_name(document: Document, label: int) -> str:
    if document.classes == PLAIN_CLASSES:
        return tr("Class {label}", label=signed_label(label))
    return f"{_name(document, document.classes[int(label < 0)])} ({signed_label(label)})"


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
    """Why there is no solution."""
    overlap = analysis.overlap
    if analysis.fault:
        return _evidence(analysis.document, analysis.fault)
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


def _evidence(document: Document, fault: Fault) -> str:
    def named(row: int) -> str:
        return f"{row + 1} {pair([coordinate(v) for v in document.points[row]])}"

    if isinstance(fault, MissingFeature):
        name, d = fault.feature.point, document.dimension
        if number := fault.feature.number:
            text = tr_noop("The formula uses {name}, but the last feature is number {d}.")
            return tr(text, name=name + subscript(number), d=d)
        text = tr_noop("With {d} features, {name} alone is not a number. Write {name}1, {name}2, …")
        return tr(text, name=name, d=d)
    if isinstance(fault, Undefined):
        a, *others = map(named, fault.rows)
        if others:
            text = tr_noop("It has no value, or too large a one, for points {a} and {b}.")
            return tr(text, a=a, b=others[0])
        return tr("It has no value, or too large a one, at point {a}.", a=a)
    if isinstance(fault, Asymmetry):
        i, j = (row + 1 for row in fault.rows)
        one, other = (numeral(value).stated for value in fault.values)
        text = tr_noop(
            "It is not symmetric: K {one} for points {i} and {j}, but K {other} for {j} and {i}."
        )
        return tr(text, i=i, j=j, one=one, other=other)
    weights = [numeral(weight) for weight in fault.weights]
    rows = pair([coordinate(row + 1) for row in fault.rows])[1:-1]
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
        place = [coordinate(v) for v in overlap.task.document.raw_points[overlap.rows[0]]]
        return tr("{at} carries both labels.", at=pair(place))
    rows = ", ".join(str(row + 1) for row in overlap.rows)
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
        missing = class_name(document, -int(analysis.task.labels[0]))
        return tr("Add a point of {name}.", name=missing)
    if analysis.outcome is Outcome.INVALID_KERNEL:
        return tr("Change the formula. The step “Valid kernels” explains why.")
    if analysis.outcome is Outcome.UNDEFINED:
        return tr("Change the formula, or the points.")
    if analysis.margin_limit:
        return tr(entry_of(document.kernel).margin_advice)
    if analysis.outcome is Outcome.UNVERIFIED:
        return rounding_advice(document)
    if analysis.outcome is Outcome.TOO_LARGE and len(document) > Linear.most_points:
        return tr("Use fewer points.")
    if analysis.outcome is Outcome.TOO_LARGE:
        return tr("Use fewer points, or the linear kernel.")
    if analysis.outcome is Outcome.CANCELLED:
        return tr("Press Resume, below, or make another change.")
    if analysis.outcome in (Outcome.CONCEALED, Outcome.PENDING):
        return ""
    return tr("Move, flip or delete a marked point, or choose a soft margin.")
