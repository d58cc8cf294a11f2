"""Reading a number that a person wrote: 0.25, 1e-3, -3/2, 1 1/2 or 2/√5.

It is a formula without features, or else a whole number followed by a fraction.
"""

import math
import re
from fractions import Fraction

from svmgui.exact_math import Number
from svmgui.text.formula.evaluation import constant_value, exactly
from svmgui.text.formula.parser import Ambiguous, TooLarge, parse_constant
from svmgui.text.formula.surds import Inexact
from svmgui.text.formula.tokens import DECIMAL as DECIMAL
from svmgui.text.formula.tokens import FRACTION_GLYPHS as FRACTION_GLYPHS
from svmgui.text.formula.tree import Node
from svmgui.text.language import tr

LONGEST = 100  # characters

_MIXED = re.compile(r"\s*([-+−–]?)\s*(\d+)\s+(\d+[/⁄÷]\d+)\s*")


class Unreadable(ValueError):
    """The message says what to type instead."""


def parse_number(text: str) -> Number:
    """An exact `Fraction`, or a float if the value is irrational. Either fits a float."""
    if len(text) > LONGEST:
        raise Unreadable(tr("A number has at most {n} characters.", n=LONGEST))
    mixed = _MIXED.fullmatch(text)
    try:
        value = _value(parse_constant(mixed.expand(r"\1(\2+\3)") if mixed else text))
        if math.isinf(value):
            raise OverflowError
        if math.isnan(value):
            raise ValueError
    except ZeroDivisionError:
        raise Unreadable(tr("“{text}” divides by zero.", text=text)) from None
    except (OverflowError, TooLarge):
        raise Unreadable(tr("“{text}” is too large.", text=text)) from None
    except Ambiguous:
        raise Unreadable(tr("Use brackets, as in 1/(2√5) or (1/2)√5.")) from None
    except ValueError:
        advice = tr("Cannot read “{text}”. Write it like -3/2, 0.25 or 2/sqrt(5).", text=text)
        raise Unreadable(advice) from None
    return value


def _value(node: Node) -> Number:
    try:
        value = exactly(node).item()
    except Inexact:
        return constant_value(node)
    return value if isinstance(value, Fraction) else constant_value(node)
