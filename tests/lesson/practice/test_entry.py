import math
import random
from fractions import Fraction

import pytest

from svmgui.lesson.practice.entry import read
from svmgui.text.number_parser import Unreadable


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3", "3"),
        (" −3 / 2 ", "-3/2"),
        ("+.25", "1/4"),
        ("0.1", "1/10"),
        ("2.", "2"),
        ("1/-2", "-1/2"),
        ("1/2/4", "1/8"),
        ("1-2-3", "-4"),
        ("1+2×3", "7"),
        ("-(1/2)*4", "-2"),
        ("sqrt(9/4)", "3/2"),
        ("√2*√2", "2"),
    ],
)
def test_a_rational_is_read_exactly(text, value):
    assert read(text).value == Fraction(value)
    assert isinstance(read(text).value, Fraction)


@pytest.mark.parametrize(
    "text", ["2/sqrt(5)", "2/√5", "2√5/5", "(2/5)√5", "0.4*SQRT5", "√(4/5)", "2/√(1+4)", "2/루트5"]
)
def test_every_way_to_write_a_root_means_it(text):
    assert read(text).means(2 / math.sqrt(5))
    assert not read(text).means(2 / math.sqrt(5) + 1e-9)


@pytest.mark.parametrize(
    ("text", "means", "near"),
    [
        ("0.667", True, True),
        ("0.6666667", True, True),
        ("6.67e-1", True, True),
        ("0.666", False, True),
        ("0.67", False, True),
        ("0.668", False, False),
        ("0.6", False, False),
        ("1", False, False),
    ],
)
def test_a_decimal_must_be_rounded_rightly_to_three_digits(text, means, near):
    entry = read(text)
    assert (entry.means(Fraction(2, 3)), entry.is_near(Fraction(2, 3))) == (means, near)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        *((text, "Cannot read") for text in ("", "x", "1 2", "0,5", "1e", "2***3", "²2")),
        *((text, "Cannot read") for text in ("nan", "(1", "1)", "√-1", "√(-1)", "1/", "1.2.3")),
        ("__import__('os').getcwd()", "Cannot read"),
        ("1/0", "divides by zero"),
        ("1/2√5", "brackets"),
        ("9" * 30, "too large"),
        ("(" * 10**6, "at most 100"),
    ],
    ids=lambda value: value[:12],
)
def test_anything_else_gets_advice(text, advice):
    with pytest.raises(Unreadable, match=advice):
        read(text)


def test_any_jumble_is_a_finite_number_or_is_refused():
    dice, taken = random.Random(1), 0
    for _ in range(5000):
        text = "".join(dice.choices("0123456789..+-*/()√ {}", k=dice.randint(1, 9)))
        try:
            assert math.isfinite(read(text).value)
            taken += 1
        except Unreadable:
            continue
    assert 500 < taken < 4500
