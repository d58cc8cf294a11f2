"""A formula written out again from its tree, so that nothing the user typed is passed on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from svmgui.text.formula.tree import Constant, Dot, Feature, Node, Norm, Operation
from svmgui.text.number_format import subscript, superscript

_SUM, _PRODUCT, _POWER, _ATOM = range(4)  # how tightly each binds
_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER}


@dataclass(frozen=True)
class Dialect:
    number: Callable[[Decimal], str]
    feature: Callable[[Feature], str]
    # A template for each operation, and for "()", "dot" and "norm". min and max get one list.
    forms: Mapping[str, str]
    whole_power: Callable[[int], str] | None = None
    two_dimensional: bool = False  # fractions and exponents then need no brackets
    point: str = "{}"  # a template for the whole of x or z


def written(node: Node, dialect: Dialect) -> str:
    forms = dialect.forms

    def vector(name: str, bracketed: bool) -> str:
        points = [dialect.point.format(letter) for letter in name[::2]]
        text = forms[name[1]].format(*points) if name[1:] else points[0]
        return forms["()"].format(text) if name[1:] and bracketed else text

    def operand(part: Node, least: int) -> str:
        text = written(part, dialect)
        return text if _binding(part) >= least else forms["()"].format(text)

    match node:
        case Constant(value):
            return dialect.number(value)
        case Feature():
            return dialect.feature(node)
        case Dot(left, right):
            return forms["dot"].format(vector(left, True), vector(right, True))
        case Norm(name):
            return forms["norm"].format(vector(name, False))
        case Operation("negative", (a,)):
            return forms["negative"].format(operand(a, _PRODUCT))
        case Operation("+" | "-" as sign, (a, b)):
            return forms[sign].format(operand(a, _SUM), operand(b, _PRODUCT))
        case Operation("*", (a, b)):
            first = operand(a, _SUM if _is_negated(a) else _PRODUCT)
            return forms["*"].format(first, operand(b, _PRODUCT if isinstance(b, Dot) else _POWER))
        case Operation("/", (a, b)) if dialect.two_dimensional:
            return forms["/"].format(operand(a, _SUM), operand(b, _SUM))
        case Operation("/", (a, b)):
            return forms["/"].format(operand(a, _PRODUCT), operand(b, _POWER))
        case Operation("^", (a, Constant(n))) if dialect.whole_power and n == int(n):
            return operand(a, _ATOM) + dialect.whole_power(int(n))
        case Operation("^", (a, b)):
            exponent = operand(b, _SUM if dialect.two_dimensional else _ATOM)
            return forms["^"].format(operand(a, _ATOM), exponent)
        case Operation("sqrt", (Constant() as a,)) if "√" in forms:
            return forms["√"].format(operand(a, _SUM))
    return forms[node.name].format(", ".join(operand(part, _SUM) for part in node.operands))


def _is_negated(node: Node) -> bool:
    """Whether it is a term that is written with a minus sign first, as −2·x is."""
    match node:
        case Operation("*", (first, _)):
            return _is_negated(first)
    return isinstance(node, Operation) and node.name == "negative"


def _binding(node: Node) -> int:
    match node:
        case Dot():
            return _PRODUCT
        case Operation("sqrt", (Constant(),)):
            return _POWER
        case Operation(name):
            return _SUM if _is_negated(node) else _BINDING.get(name, _ATOM)
    return _ATOM


def _decimal(value: Decimal) -> str:
    return f"{value:f}" if abs(value.adjusted()) < 10 else f"{value:e}"


_COMMON = {"()": "({})", "+": "{} + {}", "-": "{} - {}", "negative": "-{}"} | {
    name: name + "({})" for name in ("exp", "tanh", "min", "max")
}

TEXT = Dialect(
    _decimal,
    lambda f: f.point + (subscript(f.number) if f.number else ""),
    _COMMON
    | {"-": "{} − {}", "negative": "−{}", "*": "{}·{}", "/": "{}/{}", "^": "{}^{}"}
    | {"sqrt": "√({})", "√": "√{}", "abs": "abs({})", "dot": "{}ᵀ{}", "norm": "‖{}‖"},
    whole_power=superscript,
)
TYPST = Dialect(
    lambda value: f'"{_decimal(value)}"',
    lambda f: f"{f.point}_({f.number})" if f.number else f.point,
    _COMMON
    | {"*": "{} dot {}", "/": "frac({}, {})", "^": "attach({}, t: {})", "sqrt": "sqrt({})"}
    | {"abs": "abs({})", "dot": "{}^top {}", "norm": "norm({})"},
    two_dimensional=True,
    point="bold({})",
)
LATEX = Dialect(
    lambda value: _decimal(value).replace("e-", r"\text{e-}").replace("e+", r"\text{e}"),
    lambda f: f"{f.point}_{{{f.number}}}" if f.number else f.point,
    _COMMON
    | {name: rf"\{name}\left({{}}\right)" for name in ("exp", "tanh", "min", "max")}
    | {"()": r"\left({}\right)", "*": r"{} \cdot {}", "/": r"\frac{{{}}}{{{}}}", "^": "{}^{{{}}}"}
    | {"sqrt": r"\sqrt{{{}}}", "abs": r"\left|{}\right|", "dot": r"{}^\top {}", "norm": r"\|{}\|"},
    two_dimensional=True,
)
# x and z are arrays as in `evaluation`.
NUMPY = Dialect(
    lambda value: repr(float(value)),
    lambda f: f"{f.point}[..., {(f.number or 1) - 1}]",
    _COMMON
    | {name: f"np.{name}({{}})" for name in ("sqrt", "abs", "exp", "tanh")}
    | {name: f"np.{name}(np.broadcast_arrays({{}}), axis=0)" for name in ("min", "max")}
    | {"*": "{} * {}", "/": "{} / {}", "^": "{} ** {}"}
    | {"dot": 'np.einsum("...k,...k", {}, {})', "norm": "np.linalg.norm({}, axis=-1)"},
)
