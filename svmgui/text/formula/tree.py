"""The tree of a formula."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class Constant:
    value: Decimal  # never negative


@dataclass(frozen=True)
class Feature:
    point: str  # "x" or "z"
    number: int | None  # from 1; None for the one feature of a line


@dataclass(frozen=True)
class Dot:
    """The inner product of two vectors, each of which is one of `VECTORS`."""

    left: str
    right: str


@dataclass(frozen=True)
class Norm:
    vector: str


@dataclass(frozen=True)
class Operation:
    name: str  # + - * / ^, "negative", or one of `FUNCTIONS`
    operands: tuple["Node", ...]


Node = Constant | Feature | Dot | Norm | Operation

VECTORS = ("x", "z", "x-z", "z-x", "x+z", "z+x")
FUNCTIONS = ("sqrt", "abs", "exp", "tanh", "min", "max")


def leaves(node: Node) -> Iterator[Node]:
    if isinstance(node, Operation):
        for operand in node.operands:
            yield from leaves(operand)
    else:
        yield node


def is_constant(node: Node) -> bool:
    return all(isinstance(leaf, Constant) for leaf in leaves(node))


def missing_feature(node: Node, dimension: int) -> Feature | None:
    """The first feature that the formula names, and points of that dimension do not have."""
    for leaf in leaves(node):
        if isinstance(leaf, Feature):
            fits = leaf.number <= dimension if leaf.number else dimension == 1
            if not fits:
                return leaf
    return None
