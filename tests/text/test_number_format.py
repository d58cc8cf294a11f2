import math
import random
from fractions import Fraction as F

import pytest

from svmgui.exact_math import round_step, snapped, square_root, total
from svmgui.text.number_format import Style, coordinate, numeral, parse, stated_root, typable


@pytest.mark.parametrize(
    ("value", "style", "stated"),
    [
        (F(1, 2), Style.FRACTIONS, "= 1/2"),
        (F(1, 2), Style.MIXED, "= 0.5"),
        (F(-1, 3), Style.MIXED, "= −1/3"),
        (F(1, 3), Style.DECIMALS, "≈ 0.3333"),
        (F(1, 1234), Style.FRACTIONS, "≈ 0.0008104"),
        (F(0), Style.FRACTIONS, "= 0"),
        (-0.0, Style.DECIMALS, "= 0"),
        (0.1 + 0.2, Style.DECIMALS, "≈ 0.3000"),
        (1.00002345678, Style.DECIMALS, "≈ 1.00002"),
        (-0.99999123456, Style.DECIMALS, "≈ −0.99999"),
        (12345.678, Style.DECIMALS, "≈ 12346"),
        (1234567.0, Style.DECIMALS, "= 1234567"),
        (2.5e-13, Style.DECIMALS, "= 2.5×10⁻¹³"),
        (math.inf, Style.DECIMALS, "= ∞"),
    ],
)
def test_how_a_number_is_written(value, style, stated):
    assert numeral(value, style).stated == stated


@pytest.mark.parametrize("style", Style)
def test_a_numeral_claims_to_be_exact_just_when_it_is(style):
    chance = random.Random(0)
    for _ in range(500):
        value = F(chance.randint(-3000, 3000), chance.choice([1, 3, 8, 17, 125, 7919]))
        value *= F(10) ** chance.choice([0, 0, -9, 4, 11])
        n = numeral(value, style)
        written = F(n.digits) / F(n.over or 1) * F(10) ** n.power * (-1 if n.value < 0 else 1)
        assert n.exact == (written == value)
        assert abs(written - value) <= abs(value) / 1999


@pytest.mark.parametrize(
    ("square", "sign", "stated"),
    [
        (F(4, 5), 1, "= 2/√5 ≈ 0.8944"),
        (F(8), -1, "= −2√2 ≈ −2.828"),
        (F(9, 4), 1, "= 3/2"),
        (F(3, 4), 1, "= √3/2 ≈ 0.8660"),
        (F(1, 8), 1, "= 1/(2√2) ≈ 0.3536"),
        (F(2, 5), 1, "= √(2/5) ≈ 0.6325"),
        (2.0, 1, "≈ 1.414"),
    ],
)
def test_roots(square, sign, stated):
    assert stated_root(square, Style.FRACTIONS, sign) == stated


@pytest.mark.parametrize("value", [0.1, -2.0, 1 / 3, 1e-7, 123456789.125])
def test_a_coordinate_survives_being_shown_and_typed_back(value):
    assert parse(typable(value)) == value
    assert coordinate(value).exact


@pytest.mark.parametrize("text", ["", "two", "nan", "inf", "1e999", "1,5", "1_0"])
def test_what_is_not_a_finite_decimal_is_not_parsed(text):
    assert parse(text) is None


def test_the_minus_sign_that_is_shown_can_be_typed():
    assert parse(" −2.5 ") == -2.5


def test_rounding_error_is_not_shown_as_a_number():
    assert total([0.1, 0.2, -0.3]) == 0
    assert total([1e-20, 1e-20]) == 2e-20
    assert total([F(1), F(-1) + F(1, 10**30)]) == F(1, 10**30)


def test_steps_and_roots_are_exact_where_they_can_be():
    assert [round_step(v) for v in (0.11, 1, 5.1)] == [F(1, 5), 1, 10]
    assert snapped(0.29, F(1, 10)) == 0.3
    assert square_root(F(1, 9)) == F(1, 3)
