"""Random formulas against Python's arithmetic, and random text. A number as argument runs more."""

import math
import random
import sys

import numpy as np
import pytest

from svmgui.exact_math import all_as_typed
from svmgui.kernels.typed import TypedKernel, TypedMap
from svmgui.text.formula.printing import LATEX, NUMPY, TEXT, TYPST
from svmgui.text.formula.surds import Inexact
from svmgui.text.formula.tokens import FormulaError
from svmgui.text.number_parser import Unreadable, parse_number

X, Z = np.array([[3.0, -4.0]]), np.array([[0.5, 1.25]])
LEAVES = [
    (["2", "2.0", "２"], 2.0),
    (["0.25", "¼", "25e-2"], 0.25),
    (["x1", "x₁", "X_1"], 3.0),
    (["x2", "x₂"], -4.0),
    (["z2", "z₂"], 1.25),
    (["dot(x,z)", "(x·z)", "(xᵀz)", "(z^T x)", "<x, z>", "(x'z)"], -3.5),
    (["norm(x)", "‖x‖", "||x||"], 5.0),
    (["norm(x-z)", "‖z−x‖"], math.hypot(2.5, 5.25)),
    (["(√2)", "sqrt(2)"], math.sqrt(2)),
]
FORMS = [
    (["({} + {})"], lambda a, b: a + b),
    (["({}-{})", "({} − {})"], lambda a, b: a - b),
    (["({}*{})", "({}×{})", "({}({}))"], lambda a, b: a * b),
    (["({}/{})", "({} ÷ {})"], lambda a, b: a / b),
    (["(-{}^2+{})", "(−{}² + {})", "(-{}**2+{})"], lambda a, b: -(a**2) + b),
    (["({}^-1*{})", "({}⁻¹*{})"], lambda a, b: b / a),
    (["(1 - {}/2*{} - 3)"], lambda a, b: 1 - a / 2 * b - 3),
    (["min({}, {})"], min),
    (["max({},1,{})"], lambda a, b: max(a, 1, b)),
    (["(sqrt({})+abs({}))", "({}^0.5+| {} |)"], lambda a, b: math.sqrt(a) + abs(b)),
    (["(exp({}/9)*tanh({}))", "(e^({}/9) tanh({}))"], lambda a, b: math.exp(a / 9) * math.tanh(b)),
]
PIECES = [
    *"xz12090.e+-*/^(),|‖√²₁½·ᵀ<>[] \n\0é한😀'\"#$\\_=",
    *["x1", "z2", "dot(", "norm(", "min(", "exp(", "sqrt", "x,z", "x-z", "^99", "1e300", "1e-999"],
]


def formula(dice, depth):
    """Its text and its value, which is NaN if it is undefined or turns on rounding error."""
    if not depth or dice.random() < 0.2:
        spellings, value = dice.choice(LEAVES)
        return dice.choice(spellings), value
    spellings, function = dice.choice(FORMS)
    (first, a), (second, b) = formula(dice, depth - 1), formula(dice, depth - 1)
    try:
        value = function(a, b) if not math.isnan(a + b) else math.nan
    except (ArithmeticError, ValueError):
        value = math.nan
    return dice.choice(spellings).format(first, second), value if 1e-4 < abs(
        value
    ) < 1e6 else math.nan


def check_formula(dice):
    """Whether it had a value to compare."""
    text, value = formula(dice, 3)
    kernel = TypedKernel(text)
    found = kernel(X, Z)[0, 0]
    if math.isnan(value):
        return False
    expected = pytest.approx(value, rel=1e-7)
    assert found == expected, text
    assert TypedKernel(kernel.written(TEXT))(X, Z)[0, 0] == expected, text
    assert eval(kernel.written(NUMPY), {"np": np, "x": X[0], "z": Z[0]}) == expected, text
    try:
        exact = kernel.fractions(all_as_typed(X), all_as_typed(Z))[0, 0]
    except Inexact:
        assert any(mark in text for mark in ("√", "sqrt", "^0.5", "tanh", "x-z", "z−x")), text
    else:
        assert float(exact) == expected, text
    return True


def check_text(dice):
    """Whether it happened to be a formula."""
    text, read = "".join(dice.choices(PIECES, k=dice.randint(0, 9))), False
    if dice.random() < 0.5:
        whole = formula(dice, 2)[0]
        cut = dice.randrange(len(whole))
        text = whole[:cut] + text[: dice.randint(0, 2)] + whole[cut + dice.randint(0, 2) :]
    for kind in (TypedKernel, TypedMap):
        try:
            kernel = kind(text)
        except FormulaError as error:
            assert 0 <= error.start <= error.end <= len(text), text
            assert error.marked(text).count("\n") == 2, text
            continue
        read = True
        assert not np.isinf(kernel(X, Z)).any(), text
        assert all(kernel.written(dialect) for dialect in (TEXT, TYPST, LATEX, NUMPY))
        try:
            assert kernel.fractions(all_as_typed(X), all_as_typed(Z)).shape == (1, 1)
        except Inexact:
            continue
    try:
        assert math.isfinite(parse_number(text)), text
    except Unreadable as error:
        assert str(error)
    return read


def test_random_formulas_have_pythons_values(count=400):
    dice = random.Random(1)
    assert sum(check_formula(dice) for _ in range(count)) > count / 2


def test_random_text_is_read_or_marked(count=3000):
    dice = random.Random(2)
    assert sum(check_text(dice) for _ in range(count)) > count / 20


if __name__ == "__main__":
    test_random_formulas_have_pythons_values(int(sys.argv[1]))
    test_random_text_is_read_or_marked(int(sys.argv[1]))
