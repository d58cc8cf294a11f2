"""The worked result as plain text, for `svmgui solve`."""

from collections.abc import Iterable

from solver import Kernel
from svmgui.document.document import Document
from svmgui.exact_math import Number
from svmgui.files.predictor import Predictor
from svmgui.kernels.registry import entry_of
from svmgui.models import lifting, mapping, messages
from svmgui.models.optimum import Optimum
from svmgui.models.task import BinaryTask
from svmgui.text.language import notate, tr
from svmgui.text.number_format import (
    Style,
    coordinate,
    numeral,
    relation,
    signed_label,
    stated_root,
    subscript,
)
from svmgui.working.method import work
from svmgui.working.notation import plain_text
from svmgui.working.script.whole import script

LISTED_IN_FULL = 30  # with more points than this, only those on or inside the margin are listed
WIDEST = 8  # with more features than this, the table leaves the coordinates out


def report(optimum: Optimum, style: Style) -> str:
    setting = heading(optimum.task.document)
    return "\n".join([*setting, "", *answer(optimum, style), "", *_table(optimum, style)])


def by_hand(optimum: Optimum, fractions: bool) -> str:
    """The problem, and its whole working."""
    task, working = optimum.task, work(optimum)
    lines = heading(task.document)
    if working.rounds and task.document.dimension <= WIDEST:
        lines += ["", *_aligned(_point_cells(task, range(len(task))))]
    return "\n".join([*lines, "", plain_text(script(working, fractions))])


def heading(document: Document) -> list[str]:
    """The problem that was solved."""
    margin = f"C {coordinate(document.C).stated}" if document.soft else tr("hard margin")
    return [
        messages.point_count(len(document)) + f", {margin}, {_kernel(document.kernel)}",
        classes(document),
        *_prices(document),
        f"x = ({', '.join(_feature_names(document))})",
        *_scaling(document),
        *([tr(document.credit)] if document.credit else []),
    ]


def classes(document: Document) -> str:
    """Which is +1 and which is −1. Of more than two, their order."""
    if document.many_classes:
        names = (messages.class_word(document, k) for k in range(len(document.classes)))
        strategy = tr(messages.STRATEGIES[document.strategy])
        return f"{tr('{n} classes', n=len(document.classes))}, {strategy}: {', '.join(names)}"
    return ", ".join(messages.class_name(BinaryTask(document), label) for label in (1, -1))


def _prices(document: Document) -> list[str]:
    if not document.weighted:
        return []
    each = (f"{name}: C {C.stated}" for name, C in messages.class_prices(BinaryTask(document)))
    return [tr("With class weights, {all}", all="; ".join(each))]


def _feature_names(document: Document) -> tuple[str, ...]:
    """Plain names get subscripts only if there are two: programs may read this output."""
    plain = document.plain and document.dimension != 2
    return document.features if plain else messages.feature_names(document)


def _long(value: Number) -> str:
    return f"{float(value):.12g}".replace("-", "−")


def _scaling(document: Document) -> list[str]:
    if not (scaling := document.scaling):
        return []
    return [
        f"{z} ≈ ({name} {'−' if mean >= 0 else '+'} {_long(abs(mean))}) / {_long(scale)}"
        for z, name, mean, scale in zip(
            scaling.names, scaling.features, scaling.mean, scaling.scale, strict=True
        )
    ]


def _kernel(kernel: Kernel) -> str:
    return tr("linear kernel") if kernel.linear else entry_of(kernel).equation(kernel)


def answer(optimum: Optimum, style: Style) -> list[str]:
    def stated(*values: Number) -> str:
        """In the chosen style and then, where that is not a full decimal, to twelve digits."""
        shown = [numeral(v, style) for v in values]
        form = "({})".format if len(values) > 1 else str
        forms = [f"= {form(', '.join(map(str, shown)))}"] if relation(shown) == "=" else []
        if not forms or not all(numeral(v, Style.DECIMALS).exact for v in values):
            forms.append(f"≈ {form(', '.join(map(_long, values)))}")
        return " ".join(forms)

    best, theta, lines = optimum.best, optimum.theta, []
    if theta and len(theta) == 2:
        lines.append(messages.equation(theta, optimum.theta0, style))
    elif monomials := lifting.monomials(optimum):
        lines.append(messages.polynomial(monomials, style))
    if theta:
        lines.append(notate(f"θ {stated(*theta)}"))
    if mapped := mapping.theta(optimum, style):
        lines.append(notate(f"θ {mapping.stated(mapped)}"))
    lines.append(notate(f"θ₀ {stated(optimum.theta0)}"))
    if optimum.task.document.scaling and (raw := Predictor.of(optimum)).theta is not None:
        values = {"theta": stated(*raw.theta), "theta0": stated(raw.theta0)}
        lines.append(tr("In the data's own units, θ {theta} and θ₀ {theta0}.", **values))
    low, high = best.theta0_range
    if low != high:
        ends = {"low": numeral(low, style), "high": numeral(high, style)}
        lines.append(tr("Any θ₀ from {low} to {high} is optimal; this is the middle.", **ends))
    if optimum.norm_squared:
        lines.append(tr("width {value}", value=stated_root(4 / optimum.norm_squared, style)))
    else:
        lines.append(tr("θ = 0: the score is the same everywhere, so there is no boundary."))
    lines.append(tr("primal objective {value}", value=stated(best.primal_objective)))
    lines.append(tr("dual objective {value}", value=stated(best.dual_objective)))
    if not best.lambdas_unique:
        lines.append(tr("λ is not unique: other values give the same classifier."))
    return lines


def _table(optimum: Optimum, style: Style) -> list[str]:
    document = optimum.task.document
    rows = [
        i
        for i in range(len(document))
        if len(document) <= LISTED_IN_FULL or optimum.margins[i] <= 1
    ]
    results = [["y·f(x)", notate("λ")]] + [
        [numeral(values[i], style).hedged for values in (optimum.margins, optimum.lambdas)]
        for i in rows
    ]
    statuses = [tr("KKT status"), *(messages.status_words(optimum.statuses[i]) for i in rows)]
    cells = [a + b for a, b in zip(_point_cells(optimum.task, rows), results, strict=True)]
    lines = [f"{a}  {b}" for a, b in zip(_aligned(cells), statuses, strict=True)]
    if rest := len(document) - len(rows):
        lines.append(tr("Other points, outside the margin with λ = 0: {n}", n=rest))
    return lines


def _point_cells(task: BinaryTask, rows: Iterable[int]) -> list[list[str]]:
    document = task.document
    shown = range(document.dimension if document.dimension <= WIDEST else 0)
    return [["i", *(f"x{subscript(k + 1)}" for k in shown), "y"]] + [
        [str(i + 1), *(_coordinate(document, i, k) for k in shown), signed_label(task.labels[i])]
        for i in rows
    ]


def _aligned(cells: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.rjust, row, widths)) for row in cells]


def _coordinate(document: Document, row: int, feature: int) -> str:
    """Every digit of what the user wrote, but not of what standardising made of it."""
    value = float(document.points[row, feature])
    return numeral(value, Style.DECIMALS).hedged if document.scaling else str(coordinate(value))
