"""A formula multiplied out as a polynomial in the features of x."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import reduce

from svmgui.exact_math import Numbers
from svmgui.text.formula import surds
from svmgui.text.formula.evaluation import exactly
from svmgui.text.formula.surds import Exact, Inexact
from svmgui.text.formula.tree import Dot, Feature, Node, Norm, Operation, leaves

Powers = tuple[int, ...]  # of x₁, x₂, …
Terms = dict[Powers, Exact]


def expanded(node: Node, z: Numbers, highest: int) -> Terms:
    """With z that one point. Raises `Inexact` unless it is a polynomial of at most that degree."""
    constant = (0,) * len(z)

    def terms(part: Node) -> Terms:
        if not _has_x(part):
            return {constant: exactly(part, z, z).item()}
        match part:
            case Feature(_, number):
                return {tuple(int(k + 1 == (number or 1)) for k in range(len(z))): Fraction(1)}
            case Dot(a, b):
                pairs = ((_component(a, k + 1), _component(b, k + 1)) for k in range(len(z)))
                return combined((Fraction(1), terms(Operation("*", pair))) for pair in pairs)
            case Operation("negative", (a,)):
                return combined([(Fraction(-1), terms(a))])
            case Operation("+" | "-" as sign, (a, b)):
                return combined([(Fraction(1), terms(a)), (Fraction(f"{sign}1"), terms(b))])
            case Operation("*", (a, b)):
                return product(terms(a), terms(b))
            case Operation("/", (a, b)) if not _has_x(b):
                return combined([(surds.reciprocal(terms(b)[constant]), terms(a))])
            case Operation("^", (a, b)) if not _has_x(b):
                power = terms(b)[constant]
                if isinstance(a, Norm):
                    a, power = Dot(a.vector, a.vector), power * Fraction(1, 2)
                if isinstance(power, Fraction) and power in range(1, highest + 1):
                    return reduce(product, [terms(a)] * int(power))
        raise Inexact

    def product(first: Terms, second: Terms) -> Terms:
        first, second = ({p: c for p, c in each.items() if c != 0} for each in (first, second))
        if max(map(sum, first), default=0) + max(map(sum, second), default=0) > highest:
            raise Inexact
        return combined(
            (factor, {tuple(map(sum, zip(p, q, strict=True))): c for q, c in second.items()})
            for p, factor in first.items()
        )

    return terms(node)


def combined(weighted: Iterable[tuple[Exact, Terms]]) -> Terms:
    """The sum of polynomials, each times its weight."""
    total: Terms = defaultdict(Fraction)
    for weight, terms in weighted:
        for powers, factor in terms.items():
            total[powers] += weight * factor
    return dict(total)


def _component(vector: str, number: int) -> Node:
    first, last = Feature(vector[0], number), Feature(vector[-1], number)
    return Operation(vector[1], (first, last)) if vector[1:] else first


def _has_x(node: Node) -> bool:
    for leaf in leaves(node):
        match leaf:
            case Feature("x"):
                return True
            case Dot(left, right) if "x" in left + right:
                return True
            case Norm(vector) if "x" in vector:
                return True
    return False
