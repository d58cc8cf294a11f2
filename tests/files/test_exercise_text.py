"""Points as books print them, and slips with their places."""

import math
import random
from contextlib import suppress

import pytest

from svmgui.cli.dispatch import main
from svmgui.files import opening
from svmgui.files.errors import FileError
from svmgui.files.exercise.document import read_boxes
from svmgui.files.exercise.recognition import is_exercise
from svmgui.files.exercise.tokens import Slip
from tests.paths import ROOT
from tests.student import labels_of

PLANE, LINE = [[1, 2], [-3, 0.5]], [[1], [-2], [0.5]]
LABELLED = [
    "(1, 2) +1\n(−3, 1/2) −1",
    "(1, 2) +\r\n(-3, 1/2) -\r\n",
    "(1,2): 1; (-3,½) → -1",
    "+1 (1, 2)\n-1 (-3, .5)",
    "((1,2), +1), ((−3,1/2), −1)",
    "{((1,2), +1), ((−3,1/2), −1)}",
    "D = {([1, 2]ᵀ, +1),\n ([−3, 1/2]ᵀ, −1)}.",
    "+1: (1, 2)\n−1: (−3, 1/2)",
    "Class +1:\n(1, 2)\n\nClass -1:\n(-3, 0.5)",
    "양성: A(1, 2)\n음성: B(-3, 1/2)",
    "x₁ = (1,2), y₁ = +1\nx₂ = (−3,1/2), y₂ = −1",
    "x2 = (−3,1/2)^T, x1 = (1,2)^T, y1 = 1, y2 = −1",
    "x = [1 2], y = 1\nx = [-3 1/2], y = -1",
    "x1 = 1, x2 = 2, y = +1\nx1 = -3, x2 = 1/2, y = -1",
]


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("(1, 2), (−3, 1/2)", PLANE),
        ("{(1,2)ᵀ, (− 3,1 / 2)ᵀ}", PLANE),
        ("[1 2]\n[-3 1/2]", PLANE),
        ("[1; 2] and [-3; 1/2]'", PLANE),
        ("[[1, 2], [-3, 5e-1]]", PLANE),
        ("x1 = (1,2), x_2 = (-3, ½)", PLANE),
        ("x⁽¹⁾ = （1，2）\nx^(2) = (-3, 0.5) +1", PLANE),
        ("1 2\n-3, 1/2", PLANE),
        ("1, −2, 1/2", LINE),
        ("{1 -2 1/2}", LINE),
        ("1\n-2\n1/2", LINE),
        ("x1 = 1, x2 = -2\nx3 = 1/2", LINE),
        ("(√2, -sqrt(3)/2)", [[math.sqrt(2), -math.sqrt(3) / 2]]),
        ("(1 + √2, (1+√5)/2, 1½)", [[1 + math.sqrt(2), (1 + math.sqrt(5)) / 2, 1.5]]),
    ],
)
def test_a_box_for_one_class(text, points):
    assert read_boxes([(text, 1)]).points.tolist() == points


@pytest.mark.parametrize("text", LABELLED)
def test_labelled_points_open_as_a_file_would(text):
    document = opening.read_text(text).document
    assert (document.points.tolist(), labels_of(document).tolist()) == (PLANE, [1, -1])


@pytest.mark.parametrize(
    "text",
    [
        "+1: 1, -2\n-1: 1/2",
        "x1 = 1, x2 = -2, x3 = 1/2, y1 = y2 = +1, y3 = -1",
        "x₁ = 1, y₁ = +1\nx₂ = -2, y₂ = +1\nx₃ = 1/2, y₃ = -1",
        "(1) +1\n(-2) +1\n(1/2) -1",
    ],
)
def test_one_feature(text):
    document = opening.read_text(text).document
    assert (document.points.tolist(), labels_of(document).tolist()) == (LINE, [1, 1, -1])


def test_the_middle_coordinates_are_not_taken_for_a_table():
    text = "(1, 2, 3) +1\n(1, 5, 3) +1\n(4, 6, 7) -1\n(4, 8, 7) -1"
    assert opening.read_text(text).document.points.shape == (4, 3)
    with pytest.raises(FileError, match="Line 2, column 11"):
        opening.read_text(text.replace("5, 3) +1", "5, 3) +2"))
    with pytest.raises(FileError, match="at most 10,000 characters"):
        opening.read_text(f"{text}\n" * 500)


@pytest.mark.parametrize(
    ("text", "label", "marked", "says"),
    [
        ("(1, 2), (3, 4", 1, "(", "no partner"),
        ("(1, 2]", 1, "]", "no partner"),
        ("(1, 2), (3, 4, 5)", 1, "(3, 4, 5)", "has 3"),
        ("(1, 2), …", 1, "…", "not a point"),
        ("(1, 2 -3)", 1, "2 -3", "comma"),
        ("(1, 2 3)", 1, "2 3", "comma"),
        ("[1 - 2]", 1, "- 2", "comma"),
        ("1 - 2", 1, "- 2", "comma"),
        ("(1,5; 2,5)", 1, "(1,5; 2,5)", "1.5"),
        ("(1.2.3, 4)", 1, "1.2.3", "Cannot read"),
        ("(1,,2)", 1, "(1,,2)", "missing"),
        ("(1/0, 2)", 1, "1/0", "zero"),
        ("(1e200, 2)", 1, "1e200", "too large"),
        ("(1, 2) -1", 1, "-1", "already"),
        ("(1, 2), (3, 4) +1", None, "(1, 2)", "no label"),
        ("(1, 2) 0", None, "0", "+1 or −1"),
        ("x1 = (1, 2), y2 = 1", None, "y2 =", "number 2"),
        ("x1 =", 1, "x1 =", "must follow"),
        ("(" * 999, 1, "(", "too many"),
    ],
)
def test_a_slip_is_marked(text, label, marked, says):
    with pytest.raises(Slip) as raised:
        read_boxes([("", -1), (text, label)])
    slip = raised.value
    assert (slip.box, text[slip.start : slip.end]) == (1, marked)
    assert says in str(slip)


def test_any_damage_gives_points_or_a_slip():
    rng, read = random.Random(0), 0
    for _ in range(3000):
        text = list(rng.choice(LABELLED))
        for _ in range(rng.randint(1, 3)):
            k = rng.randrange(len(text))
            text[k : k + rng.randint(0, 2)] = rng.choice(["", *"()[]{},;:=+-/√.xy10 \n"])
        with suppress(Slip):
            document = read_boxes([("".join(text), rng.choice([None, 1]))])
            read += len(document) > 0
    assert 100 < read < 2000


def test_tables_stay_tables():
    texts = [p.read_bytes().decode(errors="replace") for p in ROOT.glob("tests/tables/**/*.*")]
    texts += [
        "1 2 +1\n3 4 -1",
        "+1 1:2 2:3\n-1 1:0 2:1",
        "(0, 5]\t1.5\t3\tyes\n(5, 9]\t2.5\t4\tno",
        "(0, 5]\t1.5\t3\tyes\n" * 1000 + "(5, 9]\t2.5\t4\tno",
        "(0,5],1.5,3,yes\n(5,9],2.5,4,no",
        "@relation r\n@attribute a real\n@data\n" + "{0 1, 1 2}\n" * 9,
        "(1),1.5,3,yes\n(2),2.5,4,no",
        "+1: 1.5 2.5\n-1: 3.5 4.5\n-1: 5.5 4.5",
        '{"format": "svmgui-lab"}',
    ]
    assert [text for text in texts if is_exercise(text)] == []


def test_points_without_labels_are_an_exercise_with_a_slip():
    with pytest.raises(FileError, match="no label"):
        opening.read_text("(1, 2), (3, 4)\n(5, 6), (7, 8)")


def test_the_command_line(tmp_path, capsys):
    (path := tmp_path / "e.txt").write_text(
        "+1: (1/3, 1), (5/3, 2)\n−1: (2, −2/3), (3, 0)", "utf-8"
    )
    assert main(["solve", str(path)]) == 0
    assert "θ₀ = 17/35" in capsys.readouterr().out
