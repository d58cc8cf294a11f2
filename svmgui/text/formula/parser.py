"""The one grammar of numbers, kernels and feature maps.

sum     = product {("+" | "-") product}
product = factor {["*" | "/"] factor}       a number needs its "*", unless it comes first
factor  = ("+" | "-") factor | power
power   = atom ["^" factor | superscript]
atom    = number | feature | "(" sum ")" | "|" sum "|" | "√" power | function "(" sum {"," sum} ")"
        | "dot(" vector "," vector ")" | vector "·" vector | "norm(" vector ")" | "‖" vector "‖"
vector  = "x" | "z" | "x-z" | "x+z"
"""

import math
import re
from decimal import Decimal
from functools import lru_cache

from svmgui.text.formula.evaluation import constant_value
from svmgui.text.formula.tokens import FormulaError, Token, tokens
from svmgui.text.formula.tree import (
    FUNCTIONS,
    VECTORS,
    Constant,
    Dot,
    Feature,
    Node,
    Norm,
    Operation,
    is_constant,
)
from svmgui.text.language import tr

LONGEST = 400  # characters
DEEPEST = 30  # brackets, signs and powers inside one another
HIGHEST_POWER = 100  # with powers of powers multiplied together

_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_STARTS_A_FACTOR = {"feature", "√", "‖", "<", "dot", "norm", "e", *FUNCTIONS, *_BRACKETS}
_KERNEL_HEAD = re.compile(r"\s*[Kk]\s*(\(\s*x\s*,\s*z\s*\))?\s*=")
_MAP_HEAD = re.compile(r"\s*(φ|ϕ|Φ|phi)\s*(\(\s*x\s*\))?\s*=")


class Ambiguous(FormulaError):
    """People read it in two ways, as they do 1/2√5."""


class TooLarge(FormulaError):
    """A number that no float can hold."""


def parse_constant(text: str) -> Node:
    """A formula without features. Like the others here, it raises `FormulaError`."""
    return _Parser(text, "").formula()


@lru_cache(maxsize=64)
def parse_kernel(text: str) -> Node:
    """K(x, z)."""
    return _Parser(text, "xz", _KERNEL_HEAD).formula()


@lru_cache(maxsize=64)
def parse_map(text: str) -> tuple[Node, ...]:
    """The components of φ(x)."""
    return _Parser(text, "x", _MAP_HEAD).components()


class _Parser:
    def __init__(self, text: str, points: str, head: re.Pattern[str] | None = None) -> None:
        """`points` are the letters that the formula may use, and `head` may come before it."""
        if len(text) > LONGEST:
            message = tr("A formula has at most {n} characters.", n=LONGEST)
            raise FormulaError(message, LONGEST, len(text))
        found = head.match(text) if head else None
        self._text, self._tokens = text, tokens(text, found.end() if found else 0)
        self._points, self._at, self._depth = points, 0, 0
        for token in self._tokens:
            if token.kind == "feature" and token.text[0] not in points:
                raise _error(tr("A feature map has only x. z belongs in a kernel."), token)

    def formula(self) -> Node:
        node = self._sum()
        self._expect("end")
        return node

    def components(self) -> tuple[Node, ...]:
        """A list, which may be in brackets."""
        closing = _BRACKETS.get(self._next.kind) if self._is_enclosed() else None
        self._at += bool(closing)
        nodes = self._list()
        if closing:
            self._expect(closing)
        self._expect("end")
        return nodes

    def _is_enclosed(self) -> bool:
        """Whether no token but the last closes the first bracket."""
        depth = 0
        for token in self._tokens[:-2]:
            depth += (token.kind in _BRACKETS) - (token.kind in _BRACKETS.values())
            if not depth:
                return False
        return True

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    def _take(self, *kinds: str) -> Token | None:
        if (token := self._next).kind not in kinds:
            return None
        self._at += 1
        return token

    def _expect(self, kind: str) -> None:
        if self._take(kind):
            return
        if self._next.kind in ("number", "glyph"):
            raise _error(tr("An operator such as * is missing before this number."), self._next)
        if kind == "end":
            raise self._out_of_place()
        raise _error(tr("“{symbol}” is missing here.", symbol=kind), self._next)

    def _out_of_place(self) -> FormulaError:
        token = self._next
        if token.kind == "end":
            return _error(tr("The formula is unfinished."), token)
        word = self._text[token.start : token.end]
        word = word if word.isprintable() else f"U+{ord(word[0]):04X}"
        return _error(tr("“{word}” does not belong here.", word=word), token)

    def _list(self) -> tuple[Node, ...]:
        nodes = [self._sum()]
        while self._take(","):
            nodes.append(self._sum())
        return tuple(nodes)

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._take("+", "-"):
            node = Operation(sign.kind, (node, self._product()))
        return node

    def _product(self) -> Node:
        node, divided = self._factor(), False
        while (sign := self._take("*", "·", "/")) or self._next.kind in _STARTS_A_FACTOR:
            if divided and not sign:
                message = tr("Use brackets, as in 1/(2x) or (1/2)x.")
                raise Ambiguous(message, self._next.start, self._next.end)
            divided = sign is not None and sign.kind == "/"
            node = Operation("/" if divided else "*", (node, self._factor()))
        return node

    def _factor(self) -> Node:
        if self._depth == DEEPEST:
            raise _error(tr("The formula is nested too deeply."), self._next)
        self._depth += 1
        if sign := self._take("+", "-"):
            node = self._factor()
            node = Operation("negative", (node,)) if sign.kind == "-" else node
        else:
            node = self._power()
        self._depth -= 1
        return node

    def _power(self) -> Node:
        base, start = self._atom(), self._next.start
        if raised := self._take("superscript"):
            exponent: Node = Constant(Decimal(raised.text.lstrip("−")))
            exponent = Operation("negative", (exponent,)) if "−" in raised.text else exponent
        elif self._take("^"):
            exponent = self._factor()
        else:
            return base
        node = Operation("^", (base, exponent))
        if _highest_power(node) > HIGHEST_POWER:
            message = tr("The highest power is {n}.", n=HIGHEST_POWER)
            raise FormulaError(message, start, self._tokens[self._at - 1].end)
        return node

    def _atom(self) -> Node:
        if number := self._take("number", "glyph"):
            return self._number(number)
        if node := self._of_vectors():
            return node
        if feature := self._take("feature"):
            digits = feature.text[1:].lstrip("_")
            if digits and not int(digits):
                raise _error(tr("Features are counted from 1, as in x1."), feature)
            return Feature(feature.text[0], int(digits) if digits else None)
        if opening := self._take("|", *_BRACKETS):
            node = self._sum()
            self._expect(_BRACKETS.get(opening.kind, "|"))
            return Operation("abs", (node,)) if opening.kind == "|" else node
        if self._take("√"):
            whole = self._next.kind in _BRACKETS  # sqrt(x)^2 squares the root, and √x^2 does not
            return Operation("sqrt", (self._atom() if whole else self._factor(),))
        if self._take("e"):
            self._expect("^")
            return Operation("exp", (self._factor(),))
        if function := self._take(*FUNCTIONS):
            return self._call(function)
        raise self._out_of_place()

    def _number(self, token: Token) -> Node:
        if token.kind == "glyph":
            return Operation("/", tuple(Constant(Decimal(n)) for n in token.text.split("⁄")))
        if math.isinf(float(token.text)):
            raise TooLarge(tr("“{text}” is too large.", text=token.text), token.start, token.end)
        node = Constant(Decimal(token.text))
        if token.text.isdigit() and (glyph := self._take("glyph")):
            return Operation("+", (node, self._number(glyph)))
        return node

    def _call(self, function: Token) -> Node:
        self._expect("(")
        several = function.kind in ("min", "max")
        operands = self._list() if several else (self._sum(),)
        if several and len(operands) == 1:
            self._expect(",")
        self._expect(")")
        return Operation(function.kind, operands)

    def _of_vectors(self) -> Node | None:
        """A norm or an inner product, if one comes next."""
        if opening := self._take("norm", "‖", "dot", "<"):
            if opening.kind in ("norm", "dot"):
                self._expect("(")
            node: Node = Norm(first := self._vector())
            if opening.kind in ("dot", "<"):
                self._expect(",")
                node = Dot(first, self._vector())
            self._expect({"‖": "‖", "<": ">"}.get(opening.kind, ")"))
            return node
        for vector in VECTORS:
            if self._take_spelling(f"|{vector}|"):
                return Norm(vector)
        return self._infix_dot()

    def _infix_dot(self) -> Node | None:
        """x·z, xᵀz or (x−z)ᵀ(x−z). Between features, · is a plain product."""
        first = self._at
        left = self._operand_vector()
        if left and self._take("ᵀ", "·"):
            self._take("*", "·")
            if right := self._operand_vector():
                before = self._tokens[first - 1].kind if first else ""
                if before in ("/", "^", "√") or self._next.kind in ("^", "superscript"):
                    span = self._tokens[first].start, self._tokens[self._at - 1].end
                    raise Ambiguous(tr("Use brackets, as in (x·z)^2."), *span)
                return Dot(left, right)
        self._at = first
        return None

    def _operand_vector(self) -> str | None:
        return next((v for v in VECTORS if self._take_spelling(f"({v})" if v[1:] else v)), None)

    def _vector(self) -> str:
        for vector in reversed(VECTORS):  # the longer first
            if self._take_spelling(vector):
                return vector
        raise _error(tr("A whole point goes here: x, z or x-z."), self._next)

    def _take_spelling(self, spelling: str) -> bool:
        """Take the next tokens if they are those characters, one each."""
        ahead = self._tokens[self._at : self._at + len(spelling)]
        if found := [token.text for token in ahead] == list(spelling):
            self._at += len(spelling)
        return found


def _error(message: str, token: Token) -> FormulaError:
    return FormulaError(message, token.start, token.end)


def _highest_power(node: Node) -> float:
    if not isinstance(node, Operation):
        return 1
    if node.name == "^" and is_constant(node.operands[1]):
        return _highest_power(node.operands[0]) * max(1, abs(constant_value(node.operands[1])))
    return max(map(_highest_power, node.operands))
