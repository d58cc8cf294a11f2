"""Numbers, sums and equations in plain Unicode, with ≈ wherever a number is rounded."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from svmgui.exact_math import Number, magnitude
from svmgui.text.language import notate
from svmgui.text.number_format import Style, numeral, subscript
from svmgui.working.elimination import CONSTANT, THETA0, Equation, Form
from svmgui.working.notation import Line

LONGEST = 10**7  # the numerator or denominator at which a fraction is no longer written
_ROUNDED = "~"  # follows a rounded number until `finished` has chosen between = and ≈
_MOST_LISTED = 20


def is_brief(value: Number) -> bool:
    return isinstance(value, Fraction) and max(abs(value.numerator), value.denominator) < LONGEST


@dataclass(frozen=True)
class Algebra:
    style: Style
    point_number: Callable[[int], int]  # of a row, as the table and the canvas show it

    def name(self, unknown: int) -> str:
        if unknown in (CONSTANT, THETA0):
            return "θ₀" if unknown == THETA0 else ""
        return f"λ{subscript(self.point_number(unknown))}"

    def points(self, rows: Sequence[int]) -> str:
        listed = [str(self.point_number(row)) for row in rows[:_MOST_LISTED]]
        return ", ".join(listed + ["…"] * (len(rows) > _MOST_LISTED))

    def number(self, value: Number) -> str:
        brief = self.style is not Style.DECIMALS and is_brief(value)
        if brief and (self.style is Style.FRACTIONS or not numeral(value, Style.DECIMALS).exact):
            return str(value).replace("-", "−")
        shown = numeral(value, self.style)
        return str(shown) + _ROUNDED * (not shown.exact)

    def factor(self, value: Number) -> str:
        """In brackets, unless it is only digits."""
        written = self.number(value)
        return f"({written})" if set(written) & set("−/×") else written

    def vector(self, values: Sequence[Number]) -> str:
        return (
            f"({', '.join(map(self.number, values))})"
            if len(values) > 1
            else self.factor(values[0])
        )

    def result(self, values: Sequence[Number]) -> str:
        """A vector that stands alone, so that a single number needs no brackets."""
        return self.vector(values) if len(values) > 1 else self.number(values[0])

    def sum(self, terms: Iterable[tuple[Number, str]], products: bool = False) -> str:
        """Each coefficient with what it multiplies, which is empty for a constant.

        A coefficient of 1 is left out, unless the sum is to show how its `products` arise.
        """
        text = ""
        for value, what in terms:
            size = self.factor(magnitude(value)) if what else self.number(magnitude(value))
            dot = "·" if what and re.fullmatch(r"\d.*|\(−?[\d./×⁻⁰¹²³⁴-⁹~]+\)", what) else ""
            sign = "−" if value < 0 else "+"
            text += f" {sign} " if text else sign.strip("+")
            if what and size == "1" and not (dot and products):
                text += what[1:-1] if re.fullmatch(r"\(\d+/\d+\)", what) else what
            else:
                text += size + dot + what
        return text or "0"

    def form(self, form: Form, known: Mapping[int, Form] | None = None) -> str:
        """With what is `known` written in place of those unknowns."""
        known = known or {}
        keys = sorted(form, key=lambda key: (key != CONSTANT, key == THETA0, key))
        return self.sum(
            (form[k], self._bracketed(known[k]) if k in known else self.name(k)) for k in keys
        )

    def equation(self, equation: Equation, known: Mapping[int, Form] | None = None) -> str:
        return f"{self.form(equation.left, known)} = {self.number(equation.right)}"

    def values(self, values: Mapping[int, Number]) -> tuple[str, ...]:
        return tuple(f"{self.name(key)} = {self.number(value)}" for key, value in values.items())

    def _bracketed(self, form: Form) -> str:
        if set(form) <= {CONSTANT}:
            return self.factor(form.get(CONSTANT, Fraction(0)))
        written = self.form(form)
        return written if written in map(self.name, form) else f"({written})"


def chain(*sides: str, by: str = " = ") -> str:
    """a = b = c, without a side that only repeats the one before it."""
    return by.join(side for k, side in enumerate(sides) if not k or side != sides[k - 1])


def finished(line: Line) -> Line:
    """In the reader's notation, and with ≈ for each = that has a rounded number beside it."""
    return replace(
        line,
        words="$".join(map(_hedged, line.words.split("$"))),
        formulas=tuple(map(_hedged, line.formulas)),
        table=tuple(tuple(_hedged(cell) for cell in row) for row in line.table),
    )


def has_rounding(line: Line) -> bool:
    cells = [cell for row in line.table for cell in row]
    return _ROUNDED in "".join([line.words, *line.formulas, *cells])


def _hedged(formula: str) -> str:
    parts = re.split("( [=⇒] )", formula)
    for k in range(1, len(parts), 2):
        if parts[k] == " = " and _ROUNDED in parts[k - 1] + parts[k + 1]:
            parts[k] = " ≈ "
    return notate("".join(parts).replace(_ROUNDED, ""))
