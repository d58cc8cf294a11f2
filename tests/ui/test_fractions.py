"""A typed fraction stays exact wherever it goes, and a root is never called exact."""

import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from solver import Polynomial
from svmgui.cli.dispatch import main
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.exact_math import as_typed, is_root, typed_fraction
from svmgui.files import lab, opening, point_table
from svmgui.files.table import extract
from svmgui.files.table.choice import Choice
from svmgui.models.analysis import Outcome, analyse
from svmgui.text.number_parser import parse_number
from svmgui.ui.canvas.tooltip import describe
from tests.student import X1

THIRDS = edits.add(Document(), [(1 / 3, 1), (5 / 3, 2), (2, -2 / 3), (3, 0)], [1, 1, -1, -1])


def test_fractions_and_decimals_come_back_from_their_floats():
    rng = random.Random(0)
    for _ in range(3000):
        fraction = Fraction(rng.randint(-99_999, 99_999), rng.randint(1, 99_999))
        decimal = Fraction(rng.randint(-(10**9), 10**9), 10 ** rng.randint(0, 12))
        for number in (fraction, decimal):
            assert as_typed(float(number)) == number
            assert not is_root(float(number))
        assert typed_fraction(rng.uniform(-10, 10)) is None


@pytest.mark.parametrize("text", ["√2", "-√3/2", "2/√5", "3√7/11", "√(1/3)"])
def test_a_root_is_known_for_one(text):
    assert is_root(parse_number(text))


def test_in_the_window_after_a_nudge_and_after_saving(launch):
    student = launch(THIRDS)
    assert student.column(X1) == ["1/3", "5/3", "2", "3"]
    assert "x = (1/3, 1)" in describe(student.store.scene, 0)
    assert student.store.scene.optimum.theta0 == Fraction(17, 35)
    student.store.select([0])
    student.canvas.setFocus()
    student.keys("Right")
    assert Fraction(student.column(X1)[0]).denominator % 3 == 0
    student.keys("Left")
    reopened = lab.decode(lab.encode(student.store.document, student.store.view, None).decode())
    assert analyse(reopened.document).optimum.theta0 == Fraction(17, 35)


def test_the_exported_table_reads_back_exactly():
    text = point_table.encode(analyse(THIRDS).optimum).decode("utf-8-sig")
    opened = extract.read(opening.read_text(text), Choice(features=("x1", "x2"), label="y"))
    assert analyse(opened.document).optimum.theta0 == Fraction(17, 35)


def test_C_and_gamma(launch, tmp_path, capsys):
    two = edits.add(Document(), [(0, 0), (1, 0)], [-1, 1])
    assert analyse(replace(two, kernel=Polynomial(2, 1 / 3, 0))).optimum.lambdas[0] == 18
    student = launch(replace(two, C=1 / 3))
    assert student.column(5) == ["1/3", "1/3"]
    (path := tmp_path / "two.csv").write_text("x,y\n1/3,-1\n1,1\n")
    main(["solve", str(path), "--C", "1/3"])
    printed = capsys.readouterr().out
    assert "C = 1/3" in printed
    assert "θ = 2/9" in printed


def test_a_third_of_the_way_along_a_segment_is_on_it():
    document = edits.add(Document(), [(0, 0), (1 / 3, 1), (1, 3)], [1, -1, 1])
    assert analyse(document).outcome is Outcome.INSEPARABLE


def test_a_root_makes_the_answer_approximate(launch):
    student = launch(edits.add(Document(), [(math.sqrt(2), 0), (0, 0)], [1, -1]))
    assert student.column(X1) == ["≈ 1.414", "0"]
    assert "x ≈ (1.414" in describe(student.store.scene, 0)
    assert student.store.scene.optimum.exact is None
