"""Numbers written briefly, for printing a solution."""

import math
from collections.abc import Sequence
from fractions import Fraction

from solver.arithmetic import Number

_MOST_SHOWN = 6
_LONGEST_FRACTION = 10**9  # of its numerator and denominator


def stated(*values: Number, vector: bool = False) -> str:
    """As in "= 1/2", or "≈ (0.333333, 2)" if any of the values is rounded as it is written."""
    sign = "=" if all(map(_is_written_in_full, values)) else "≈"
    return f"{sign} {listed(values) if vector else _written(values[0])}"


def listed(values: Sequence[Number]) -> str:
    """In brackets. A long list keeps its start and its end."""
    if len(values) <= _MOST_SHOWN:
        return f"({', '.join(map(_written, values))})"
    return f"({', '.join(map(_written, values[: _MOST_SHOWN - 2]))}, …, {_written(values[-1])})"


def _is_short_fraction(value: Number) -> bool:
    exact = isinstance(value, Fraction | int)
    return exact and max(abs(value.numerator), value.denominator) < _LONGEST_FRACTION


def _written(value: Number) -> str:
    return str(value) if _is_short_fraction(value) else f"{float(value) + 0.0:.6g}"


def _is_written_in_full(value: Number) -> bool:
    """A float counts if only its own rounding error is left off."""
    if isinstance(value, Fraction):
        return Fraction(_written(value)) == value
    return math.isclose(float(_written(value)), value, rel_tol=1e-14)
