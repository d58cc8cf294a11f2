"""The one parser, and the three places that use it."""

import math
from fractions import Fraction

import pytest

from svmgui.files.table.cells import is_number, readings
from svmgui.lesson.practice import entry
from svmgui.text.number_parser import Unreadable, parse_number
from svmgui.ui.text_entry import typed_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1", Fraction(1, 10)),
        ("-2.5e-3", Fraction(-1, 400)),
        ("0.1/0.3", Fraction(1, 3)),
        ("−1 1/2", Fraction(-3, 2)),
        ("1½", Fraction(3, 2)),
        ("1⁄3", Fraction(1, 3)),
        ("√¼", Fraction(1, 2)),
        ("sqrt(9)/2", Fraction(3, 2)),
        ("½√3", math.sqrt(3) / 2),
        ("-1/(2√5)", -1 / math.sqrt(20)),
    ],
)
def test_a_number_means_the_same_wherever_it_is_written(text, value):
    parsed = parse_number(text)
    assert type(parsed) is type(value)
    assert parsed == (value if isinstance(value, Fraction) else pytest.approx(value, rel=1e-15))
    assert entry.read(text).value == parsed
    assert typed_number(text) == readings(text)[0] == float(parsed)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "Cannot read") for text in ("inf", "nan", "1_0", "1 1/2 + 1", "√-1")),
        *((text, "too large") for text in ("1e309", "1e9999", "√2e999", "√2*1e300*1e300")),
        ("1/0", "divides by zero"),
        ("1/2√5", "brackets"),
        ("(" * 100, "Cannot read"),
        ("1/" + "1" * 99, "at most 100"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_number_is_refused_everywhere(text, cause):
    with pytest.raises(Unreadable, match=cause):
        parse_number(text)
    assert typed_number(text) is None
    assert not is_number(text)


@pytest.mark.parametrize("text", ["2024/3/1", "01/02", "1-2/3", "3-4", "2**3", "√2·√8 − 2²"])
def test_a_table_does_not_take_a_date_or_a_range_for_arithmetic(text):
    assert typed_number(text) is not None
    assert not is_number(text)
