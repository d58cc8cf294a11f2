"""The classifier of a typed formula, written out: θ in the space of φ, and f as a polynomial."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from svmgui.exact_math import Number, total
from svmgui.kernels.typed import Typed, TypedMap
from svmgui.models.optimum import Optimum
from svmgui.models.task import BinaryTask
from svmgui.text.formula import expansion
from svmgui.text.formula.expansion import Powers
from svmgui.text.formula.surds import Exact, Inexact, Surd
from svmgui.text.number_format import Numeral, Style, extract_square, is_short, numeral, relation


@dataclass(frozen=True)
class Component:
    """`factor` times the square root of `root`."""

    factor: Numeral
    root: int = 1

    @classmethod
    def of(cls, value: Exact | Number, style: Style) -> "Component":
        if not isinstance(value, Surd):
            return cls(numeral(value, style))
        (n, factor), *others = value.terms
        if not others and style is not Style.DECIMALS and is_short(Fraction(n)):
            whole, root = extract_square(n)
            return cls(numeral(factor * whole, style), root)
        return cls(numeral(float(value), style))

    def __str__(self) -> str:
        """3√2/2"""
        factor = self.factor
        if self.root == 1:
            return str(factor)
        if factor.power:
            return f"{factor}·√{self.root}"
        top = "−" * (factor.value < 0) + ("" if factor.digits == "1" else factor.digits)
        return f"{top}√{self.root}" + f"/{factor.over}" * bool(factor.over)


def images(task: BinaryTask, rows: Sequence[int], style: Style) -> list[list[Component]]:
    """φ(x) for those points, under a typed map."""
    kernel = task.document.kernel
    assert isinstance(kernel, TypedMap)
    values = kernel.images(task.points[list(rows)])
    if task.exact:
        with suppress(Inexact, ArithmeticError):
            values = kernel.exact_images(task.x[list(rows)])
    return [[Component.of(value, style) for value in image] for image in values.tolist()]


def theta(optimum: Optimum, style: Style) -> list[Component] | None:
    """θ = Σλᵢyᵢφ(xᵢ). None unless φ was typed."""
    kernel = optimum.task.document.kernel
    if not isinstance(kernel, TypedMap):
        return None
    task, rows = optimum.task, optimum.support
    weights = optimum.lambdas[rows] * task.y[rows]
    if optimum.exact is not None:
        values = list(weights @ kernel.exact_images(task.x[rows]))
    else:
        values = [total(weights * column) for column in kernel.images(task.points[rows]).T]
    return [Component.of(value, style) for value in values]


def stated(vector: Sequence[Component]) -> str:
    """With the sign that makes it true: "= (0, 3√2/2)"."""
    text = ", ".join(map(str, vector))
    return f"{relation([c.factor for c in vector])} {f'({text})' if len(vector) > 1 else text}"


def monomials(optimum: Optimum, kernel: Typed, highest: int) -> dict[Powers, Number] | None:
    """The terms of f, highest first. None unless it is an exact polynomial up to that degree."""
    task, rows = optimum.task, optimum.support
    if optimum.exact is None:
        return None
    weights = optimum.lambdas[rows] * task.y[rows]
    if isinstance(kernel, TypedMap):
        weights = weights @ kernel.exact_images(task.x[rows])
        parts = [(tree, task.x[0]) for tree in kernel.trees]
    else:
        parts = [(kernel.trees[0], z) for z in task.x[rows]]
    try:
        polynomials = [expansion.expanded(tree, z, highest) for tree, z in parts]
        polynomials.append({(0,) * task.document.dimension: optimum.exact.theta0})
        terms = expansion.combined(zip([*weights, Fraction(1)], polynomials, strict=True))
    except (Inexact, ArithmeticError):
        return None
    ranked = sorted(terms.items(), key=lambda term: (sum(term[0]), term[0]), reverse=True)
    return {powers: float(c) if isinstance(c, Surd) else c for powers, c in ranked}
