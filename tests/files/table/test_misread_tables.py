"""Tables that are easy to misread. Most hold six points, with f = ±(20x₁ + 8x₂ − 83)/29."""

import io
import struct

import numpy as np
import pytest
import scipy.io
import scipy.sparse

from svmgui.files.errors import FileError
from tests.paths import TABLES
from tests.student import labels_of

MISREAD = TABLES / "misread"
SIX = [[1, 1], [2, 1.5], [1.5, 3], [4, 4], [5, 3.5], [4.5, 6]]
SIDES = [-1, -1, -1, 1, 1, 1]


def six(form, header="", classes=("no", "yes"), extra=range(1, 7)):
    rows = zip(SIX, SIDES, extra, strict=True)
    return header + "".join(
        form.format(a=a, b=b, y=classes[y > 0], e=e) + "\n" for (a, b), y, e in rows
    )


def is_the_six(opened):
    return (opened.document.points.tolist(), labels_of(opened.document).tolist()) == (SIX, SIDES)


def with_first_column(heading, values, others=2):
    dice = np.random.default_rng(0)
    lines = [[heading, *"ab"[:others], "kind"]] if heading else []
    for row, value in enumerate(values):
        lines.append([value, *dice.random(others).round(2), "pq"[2 * row >= len(values)]])
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


CODES = [903117, 88214, 9120455, 871903, 864421, 91553]


@pytest.mark.parametrize("heading", ["Lfd", "编号", "sample"])
@pytest.mark.parametrize("start", [0, 1])
def test_a_row_number_is_known_by_its_values(read, heading, start):
    opened = read(six("{e},{a},{b},{y}", f"{heading},a,b,y\n", extra=range(start, start + 6)))
    assert is_the_six(opened)
    assert f"“{heading}” counts the rows, so it is not a feature." in opened.notes


def test_a_row_number_is_known_past_bad_rows_and_in_any_column(read):
    text = "Lfd,a,b,y\n1,0\n" + six("{e},{a},{b},{y}", extra=[1, 2, 3, 5, 6, 7])
    assert is_the_six(read(text.replace("5,4,4", "# 4,9,9,no\n5,4,4")))
    rows = "".join(f"{k % 7 / 2},{k % 5 / 2},{k + 1},{'pq'[k > 9]}\n" for k in range(20))
    assert read("a,b,entry,y\n" + rows).document.features == ("a", "b")


@pytest.mark.parametrize(
    ("heading", "values", "others"),
    [
        ("", CODES, 2),
        ("", [*CODES, *range(70001, 70400, 37), CODES[0]], 1),
        ("Sample code number", CODES, 2),
        ("student", [20241107, 20230412, 20241233, 20220871, 20240019, 20231144], 2),
        ("seat", range(101, 107), 2),
        ("shuffled", [7, 2, 9, 4, 11, 1, 12, 6, 3, 10, 5, 8], 2),
        ("filtered", [1, 2, 4, 5, 6, 8, 9, 10, 13, 14], 2),
        ("plant", [*range(1, 11), *range(1, 11)], 2),
        ("day", range(1, 31), 1),
    ],
)
def test_a_column_that_may_be_an_id_is_a_question(read, heading, values, others):
    text = with_first_column(heading, values, others)
    with pytest.raises(FileError, match="may be a row number or an ID") as error:
        read(text)
    assert error.value.option.startswith("--features")
    assert read(text, features=["1", "2"]).document.points[:, 0].tolist() == list(values)


@pytest.mark.parametrize(
    ("heading", "values", "others", "told"),
    [
        ("x1", range(1, 7), 2, False),
        ("age", [23, 31, 35, 42, 47, 58], 2, False),
        ("", [52000, 61000, 48500, 75000, 39000, 83000], 2, False),
        ("hours", range(1, 11), 1, True),
        ("population", CODES, 2, True),
    ],
)
def test_a_measurement_in_whole_numbers_stays_a_feature(read, heading, values, others, told):
    opened = read(with_first_column(heading, values, others))
    assert opened.document.points[:, 0].tolist() == list(values)
    assert any("may be a row number" in note for note in opened.notes) == told


@pytest.mark.parametrize("mark", ["# ", "#", "  # ", "## ", "% ", "// "])
@pytest.mark.parametrize("line", [2, 5, 8])
@pytest.mark.parametrize("gap", [",", " ", "\t"])
def test_a_row_that_is_commented_out_is_listed(read, mark, line, gap):
    lines = six("p{e},{a},{b},{y}", "who,a,b,y\n").splitlines()
    lines.insert(line - 1, f"{mark}p9,2.5,2.5,no")
    opened = read("\n".join(lines).replace(",", gap))
    assert is_the_six(opened)
    assert opened.notes[-1] == f"Line {line} is left out: it is a comment"


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ("# spring, summer, autumn\na,b,y\n", ("a", "b")),
        ("# spring, summer\n", ("x1", "x2")),
        ("# 2.5,2.5,no\n", ("x1", "x2")),
        ("# a,b,y\n", ("a", "b")),
        ("% fat,b,y\n", ("% fat", "b")),
    ],
)
def test_a_comment_above_the_table_is_the_header_only_if_it_alone_fits(read, top, names):
    opened = read(six("{a},{b},{y}", top))
    assert is_the_six(opened)
    assert opened.document.features == names


def test_a_mark_that_begins_every_row_is_data(read):
    assert is_the_six(read(six("#{e},{a},{b},{y}", "rank,a,b,y\n")))


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("1/2", 0.5),
        ("−3 / 4", -0.75),
        ("1 1/2", 1.5),
        ("-1½", -1.5),
        ("¾", 0.75),
        ("√3", 1.7320508075688772),
        ("-√3/2", -0.8660254037844386),
        ("2√2", 2.8284271247461903),
        ("1/sqrt(2)", 0.7071067811865475),
        ("1/(2*sqrt(4))", 0.25),
    ],
)
def test_fractions_and_roots_are_numbers(read, cell, value):
    opened = read(f"a,b,y\n{cell},0,no\n{cell},1,no\n7,2,yes\n")
    assert opened.document.points[:, 0].tolist() == pytest.approx([value, value, 7], rel=1e-15)
    assert opened.notes == ()


@pytest.mark.parametrize("cell", ["1/0", "1/2/2024", "01/02", "√-1", "√", "1/", "--1/2", "√3x"])
def test_what_only_looks_like_a_fraction_is_listed(read, cell):
    opened = read(six("{a},{b},{y}", f"a,b,y\n{cell},1,no\n"))
    assert is_the_six(opened)
    assert opened.notes == (f"Line 2 is left out: “{cell}” in “a” is not a number",)


@pytest.mark.parametrize("form", ["3/{e}", "12{e}/80"])
def test_dates_and_blood_pressures_are_not_fractions(read, form):
    assert is_the_six(read(six(form + ",{a},{b},{y}", "other,a,b,y\n")))


def test_na_is_a_class_among_codes_or_when_named_and_otherwise_missing(read):
    more = "7,7,NA\n8,8,NA\n"
    codes = six("{a},{b},{y}", "a,b,y\n", ("AS", "EU")) + more
    assert read(codes).document.classes == ("AS", "EU", "NA")
    words = six("{a},{b},{y}", "a,b,y\n", ("Asia", "Europe")) + more
    assert is_the_six(read(words))
    assert labels_of(read(words, positive="NA").document).tolist() == [-1] * 6 + [1, 1]


def test_a_remark_that_is_mostly_missing_is_not_the_label(read):
    remarks = ["NA", "late", "NA", "NA", "late", "NA"]
    assert is_the_six(read(six("{a},{b},{y},{e}", "a,b,ill,remark\n", "01", remarks)))


def test_a_last_column_of_recurring_words_is_the_label(read):
    opened = read(six("{e},{a},{b},{y}", "smokes,a,b,group\n", extra="010011"))
    assert labels_of(opened.document).tolist() == SIDES
    assert opened.document.features == ("smokes", "a", "b")


def test_words_after_a_column_called_y_are_a_question(read):
    with pytest.raises(FileError, match="label: y, split"):
        read(six("{a},{b},{y},{e}", "x1,x2,y,split\n", "01", ["train", "test"] * 3))


@pytest.mark.parametrize("foot", ["Total,18,19,3", "합계,18,19,yes", "Average:,3,3.17,no"])
def test_a_total_is_not_a_point(read, foot):
    opened = read(six("p{e},{a},{b},{y}", "who,a,b,y\n") + foot)
    assert is_the_six(opened)
    assert opened.notes[-1].startswith("Line 8 is left out")


def test_a_total_and_units_are_known_with_the_names_last(read):
    assert is_the_six(read(six("{y},{a},{b},p{e}", "y,a,b,who\n-,h,pt,\n") + "3,18,19,Total"))


def test_a_class_may_be_called_total(read):
    assert is_the_six(read(six("{y},{a},{b}", "loss,a,b\n", ("partial", "total"))))


@pytest.mark.parametrize(
    "header",
    [
        "len\twid\tkind\tclass\nc\tc\td\td\n\t\tclass\tignore\n",
        "\nlen\twid\tkind\tclass\n \nc\tc\td\td\n\n\t\tclass\tmeta\n",
        "len\twid\tkind\tw\ncontinuous\tcontinuous\tno yes\tcontinuous\n\t\tc\tweight\n",
        "len\twid\tkind\tcode\nc\tc\td\tstring\n\t\t\t\n",
    ],
)
def test_orange_says_what_each_column_is_for(read, header):
    opened = read(six("{a}\t{b}\t{y}\t{e}", header, extra="010011"))
    assert is_the_six(opened)
    assert [note.partition(":")[0] for note in opened.notes] == ["Columns that are not used"]


ARFF = "@relation r\n@attribute a numeric\n@attribute b real\n@attribute y {no,yes}\n@data\n"


@pytest.mark.parametrize(
    "text",
    [
        six("{a},{b},{y}", ARFF.upper().replace(" ", "\t"), ("NO", "YES")),
        six("{a},{b},{y}", "%\n\n" + ARFF).replace("\n", "\r"),
        six("{a},{b},{y}", ARFF.replace("numeric", "integer [1,5]").replace(" {", "{")),
        six("{a}, {b}, '{y}'\n% note", ARFF.replace("no,", "'a no', "), ("a no", "yes")),
        six("{a},{b},{y}", ARFF.replace("no,yes", "불합격,합격"), ("불합격", "합격")),
        six("{{0 {a}, 1 {b}{y}}}", ARFF, ("", ", 2 yes")),
        six("2024-03-0{e},{a},{b},{y}", ARFF.replace("r\n", "r\n@attribute day date\n", 1)),
        six("p,{a},{b},{y}", ARFF.replace("r\n", f"r\n@attribute k {{{'p,' * 60}q r}}\n", 1)),
    ],
    ids=["tabs", "old Mac", "integer", "quoted", "Korean", "sparse", "date", "unquoted space"],
)
def test_arff_as_it_is_written(read, text):
    assert is_the_six(read(text))


def test_the_last_nominal_attribute_of_an_arff_is_its_class(read):
    header = ARFF.replace("r\n", "r\n@attribute sex {f,m}\n", 1).replace("no,yes", "0,1")
    assert is_the_six(read(six("{e},{a},{b},{y}", header, "01", "fmffmm")))


def test_bad_rows_of_an_arff_are_listed_by_line(read):
    opened = read(six("{a},{b},{y}", ARFF + "1,?,no\n\n1,2\n1,2,maybe\n"))
    assert is_the_six(opened)
    assert [note.split()[1] for note in opened.notes] == ["6", "8", "9"]


def mat(**variables):
    content = io.BytesIO()
    scipy.io.savemat(content, variables, do_compression=True)
    return content.getvalue()


WORDS = ["no"] * 3 + ["yes"] * 3


@pytest.mark.parametrize(
    "variables",
    [
        {"X": SIX, "y": np.c_[SIDES]},
        {"X": np.transpose(SIX), "Y": np.array(SIDES) > 0},
        {"X": scipy.sparse.csc_matrix(SIX), "y": SIDES, "C": 1.0},
        {"meas": SIX, "species": np.array(WORDS, dtype=object)},
        {"data": SIX, "labels": WORDS},
        {"data": np.c_[SIX, SIDES]},
    ],
    ids=["columns", "transposed", "sparse", "cells", "characters", "one matrix"],
)
def test_matlab_files(read, variables):
    opened = read(mat(**variables))
    assert is_the_six(opened)
    assert opened.notes == ()


def test_each_x_of_a_matlab_file_goes_with_its_own_y(read):
    content = mat(Xval=np.flipud(SIX), yval=SIDES[::-1], y=SIDES, X=SIX)
    assert is_the_six(read(content))
    assert read(content).notes == ("Read the sheet “X (y)”, of: X (y), Xval (yval).",)
    assert labels_of(read(content, sheet="Xval").document).tolist() == SIDES[::-1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (mat(X=SIX, y=SIDES)[:150], "MATLAB file cannot be read"),
        (mat(note="nothing"), "no matrix"),
        (mat(X=scipy.sparse.csc_matrix((3000, 3000)), y=np.ones(3000)), "2,000 columns"),
        (b"MATLAB 7.3 MAT-file".ljust(124) + struct.pack("<H", 0x200) + b"IM", "-v7"),
        ("# Created by Octave 8\n# name: X\n1 2\n3 4\n# name: y\n0\n1\n", "-v7"),
        (ARFF.replace("@data", "1,2,no"), "ARFF header"),
        (ARFF + "1,2\n" * 200, "Over 100 rows .* Line 6"),
        ("1 0:2 1:3 2:9\n-1 0:1 1:1 2:3\n", "kernel matrix"),
    ],
    ids=range(8),
)
def test_a_file_that_holds_no_points_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(FileError, match=cause):
        read(content)


def test_libsvm_data_from_index_0_is_not_taken_for_a_kernel_matrix(read):
    opened = read("1 0:1 1:2 2:5\n-1 0:2 1:3 2:1\n")
    assert opened.document.points.tolist() == [[1, 2, 5], [2, 3, 1]]


@pytest.mark.parametrize("name", ["Vuë Bîrô-Doçlämâ", "éàèùéàèù", "ñ§¶±×÷¤", "coding: cp949 é"])
def test_valid_utf_8_always_wins(read, name):
    opened = read(six("{a},{b},{y}", "a,b,y\n", (name, "dog")))
    assert name in opened.document.classes
    assert opened.notes == ()


def test_a_guessed_encoding_is_named_in_a_refusal_too(read):
    with pytest.raises(FileError, match=r"guessed as CP949; --encoding.*“合格” is not one of"):
        read((MISREAD / "shift-jis.csv").read_bytes(), positive="合格")


def test_a_given_encoding_drops_the_byte_order_mark(read):
    assert is_the_six(read(six("{a},{b},{y}", ARFF).encode("utf-8-sig"), encoding="utf-8"))


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", "No encoding"), ("hex", "No encoding"), ("ascii", "not text")],
)
def test_a_wrong_encoding_is_refused(read, encoding, cause):
    with pytest.raises(FileError, match=cause):
        read((MISREAD / "cp1251.csv").read_bytes(), encoding=encoding)
