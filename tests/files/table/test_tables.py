"""Tables as people save them. Unless it says otherwise, each holds the same five points."""

import io
import unicodedata
import zipfile

import numpy as np
import openpyxl
import pytest
from sklearn.datasets import dump_svmlight_file
from sklearn.preprocessing import StandardScaler

from solver import solve
from svmgui.files import limits
from svmgui.files.errors import FileError
from tests.paths import TABLES
from tests.student import labels_of

POINTS = [[0.5, 1], [1, 1.5], [1.5, 1.5], [1, 0.5], [1.5, 1]]
LABELS = [1, 1, 1, -1, -1]
CLEAN = (TABLES / "clean.csv").read_text(encoding="utf-8")


def table(form, header="", yes="yes", no="no"):
    rows = zip(POINTS, LABELS, strict=True)
    lines = (
        form.format(a=a, b=b, y=yes if y > 0 else no, i=i, n=i + 1)
        for i, ((a, b), y) in enumerate(rows)
    )
    return header + "".join(line + "\n" for line in lines)


def is_the_five(opened):
    return (opened.document.points.tolist(), labels_of(opened.document).tolist()) == (
        POINTS,
        LABELS,
    )


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize("path", sorted(TABLES.glob("[!.]*.*")), ids=lambda path: path.name)
def test_every_sample_gives_the_stated_answer(read, path):
    document = read(path.read_bytes()).document
    solution = solve(document.points, labels_of(document))
    assert [*solution.theta, solution.theta0] == pytest.approx([-2, 4, -2])
    if path.name != "no-header.data":
        assert (document.features, document.classes) == (
            ("공부 시간", "수면 시간"),
            ("합격", "불합격"),
        )


SAVED_AS = {
    "tabs": table("{a}\t{b}\t{y}", "a\tb\ty\n"),
    "tabs and numbered classes": table("{a}\t{b}\t{y}", "", "Class 2", "Class 1"),
    "bars": table("{a}|{b}|{y}"),
    "markdown": table("| {a} | {b} | {y} |", "| a | b | y |\n|---|--:|---|\n"),
    "spaces after commas": table("{a}, {b}, {y}", "a, b, y\n"),
    "lined up": table("  {a:<12}  {b:<11}  {y}", "  petal length  petal width  kind\n"),
    "tabs and spaces mixed": table("{a} {b}\t{y}"),
    "quoted": table('"{a}","{b}","{y}"', '"a, in cm","b","y"\n'),
    "quoted decimal commas": table('"{a}"/"{b}"/{y}').replace(".", ",").replace("/", ","),
    "decimal commas and tabs": table("{a}\t{b}\t{y}").replace(".", ","),
    "decimal commas and spaces": table("{a} {b} {y}", "", "1", "-1").replace(".", ","),
    "old Mac line ends": table("{a},{b},{y}").replace("\n", "\r"),
    "empty rows": table("{a},{b},{y}\n,,\n  ", "\n\na,b,y\n"),
    "trailing commas": table("{a},{b},{y},,", "a,b,y,,\n"),
    "empty first column": table(",{a},{b},{y}", ",a,b,y\n"),
    "titles": table("{a},{b},{y}", "Results, spring 2024\nRows,5\n\na,b,y\n"),
    "title and no header": table("{a},{b},{y}", "Results,,\n"),
    "a title with a comma": table("{a},{b},{y}", "Results, spring\n\n"),
    "a feature called result": table("{a},{b},{y}", "result,b,z\n"),
    "groups above the names": table("{a},{b},{y}", "Hours,,\na,b,y\n"),
    "sep line": table("{a};{b};{y}", "sep=;\na;b;y\n"),
    "numpy": table("{a:.18e} {b:.18e} {y}", "# a b y\n", "1.0e+00", "-1.0e+00"),
    "R csv": table('"{n}",{a},{b},"{y}"', '"","a","b","y"\n'),
    "R table": table('"{n}" {a} {b} "{y}"', '"a" "b" "y"\n'),
    "pandas, twice": table("{i},{i},{a},{b},{y}", ",Unnamed: 0,a,b,y\n"),
    "pandas, no names": table("{i},{a},{b},{y}", ",0,1,2\n", "1", "0"),
    "pandas, no names or index": table("{a},{b},{y}", "0,1,label\n"),
    "pandas, no header": table("{i},{a},{b},{y}"),
    "an id and a name": table("2024{n}7,student {i},{a},{b},{y}", "StudentID,who,a,b,y\n"),
    "label first": table("{y},{a},{b}", "", "+1", "-1"),
    "label in the middle": table("{a},{y},{b}", "a,passed,b\n", "1", "0"),
    "booleans": table("{a},{b},{y}", "a,b,y\n", "TRUE", "FALSE"),
    "signs": table("{a},{b},{y}", "", "+", "-"),
    "a typographic minus": table("{a},{b},{y}", "", "1", "−1"),
    "a minus in brackets": table("{a},{b},{y}", "", "1", "(1)"),
    "a trailing minus": table("{a},{b},{y}", "", "1.00", "1.00-"),
    "ten after nine": table("{a},{b},{y}", "", "10", "9"),
    "stray case and spaces": "0.5,1,Yes\n1,1.5, yes \n1.5,1.5,YES\u00a0\n1,0.5,no\n1.5,1,No\n",
    "one label, three ways": "0.5,1,1\n1,1.5,+1\n1.5,1.5,1.0\n1,0.5,-1\n1.5,1,-1.0\n",
    "full-width digits": table("{a},{b},{y}").replace("0.5", "０．５"),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_other_ways_of_saving_give_the_same_points(read, name):
    opened = read(SAVED_AS[name])
    assert is_the_five(opened)
    assert not [note for note in opened.notes if "left out" in note]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *(
            (code, ("키", "몸무게", "여", "남"))
            for code in ("utf-8", "utf-8-sig", "utf-16", "cp949")
        ),
        ("cp949", ("x", "y", "합격", "불합격")),
        ("cp1252", ("Größe", "durée", "réussi", "non")),
    ],
)
def test_names_survive_each_encoding(read, encoding, names):
    document = read(
        table("{a},{b},{y}", "{},{},z\n".format(*names), *names[2:]).encode(encoding)
    ).document
    assert (*document.features, *document.classes) == names


def test_hangul_from_a_mac_is_composed(read):
    assert read(unicodedata.normalize("NFD", CLEAN)).document.classes == ("합격", "불합격")


def test_names_with_spaces_are_kept_when_lined_up(read):
    assert read(SAVED_AS["lined up"]).document.features == ("petal length", "petal width")


def test_unusable_rows_are_listed_by_line_and_reason(read):
    text = (
        "a,b,y\ncm,cm,\nNA,2,yes\n\n"
        + table("{a},{b},{y}")
        + '1,"2\n3",no\n1,2,\n1,2,no,5\n3\ninf,1,no\n1e200,1,no\n'
    )
    opened = read(text)
    assert is_the_five(opened)
    assert opened.notes == (
        "Line 2 is left out: “cm” in “a” is not a number",
        "Line 3 is left out: “a” has no value",
        "Line 10 is left out: “2 3” in “b” is not a number",
        "Line 12 is left out: “y” has no value",
        "Line 13 is left out: its number of cells is 4, not 3",
        "Line 14 is left out: its number of cells is 1, not 3",
        "Line 15 is left out: “inf” in “a” is not a number",
        "Line 16 is left out: “1e200” in “a” is too large",
    )


def test_a_bad_first_row_is_not_taken_for_a_header(read):
    opened = read("NA,2,yes\n" + table("{a},{b},{y}"))
    assert is_the_five(opened)
    assert opened.notes == ("Line 1 is left out: “column 1” has no value",)


def test_what_is_not_read_is_said(read):
    notes = read(table("{i},{a},{b},{y},note {i}", "Title\nid,a,b,y,remark\n")).notes
    assert notes == ("Lines above the table, not read: 1", "Columns that are not used: id, remark")


def test_a_header_of_numbers_can_be_pointed_out(read):
    opened = read(table("{a},{b},{y}", "2023,2024,result\n"), header=1)
    assert is_the_five(opened)
    assert opened.document.features == ("2023", "2024")


@pytest.mark.parametrize(
    ("first", "second", "decimal", "value"),
    [
        ("1,234", "0,5", None, 1.234),
        ("1,234", "2,000.5", None, 1234),
        ("1,234", "5,000,000", None, 1234),
        ("1.234", "7", None, 1.234),
        ("1.234", "2.000,5", None, 1234),
        ("1 234,5", "7", None, 1234.5),
        ("0,234", "7", None, 0.234),
        ("1,234", "7", "point", 1234),
        ("1,234", "7", "comma", 1.234),
        ("-1.234", "7", "comma", -1234),
    ],
)
def test_a_mark_is_read_as_the_table_or_the_user_says(read, first, second, decimal, value):
    opened = read(f"a;b;y\n{first};{second};no\n3;4;yes\n", decimal=decimal)
    assert opened.document.points[0, 0] == value


@pytest.mark.parametrize(("first", "second"), [("1,234", "7"), ("1,234", "0.5"), ("1.234", "0,5")])
def test_a_mark_in_doubt_is_a_question(read, first, second):
    with pytest.raises(FileError, match=f"“{first}” on line 2 may mean") as error:
        read(f"a;b;y\n{first};{second};no\n3;4;yes\n")
    assert error.value.option.startswith("--decimal")


THREE = "a,b,kind\n0,0,ant\n1,0,ant\n2,2,bee\n3,2,bee\n5,7,cat\n"


@pytest.mark.parametrize(
    ("choice", "labels", "classes", "notes"),
    [
        ({"positive": "ANT"}, [1, 1, -1, -1, -1], ("ant", "not ant"), ()),
        ({"negative": "cat"}, [1, 1, 1, 1, -1], ("not cat", "cat"), ()),
        (
            {"positive": "ant", "negative": "cat"},
            [1, 1, -1],
            ("ant", "cat"),
            ("Rows of other classes, left out: 2",),
        ),
    ],
)
def test_classes_are_chosen_from_many(read, choice, labels, classes, notes):
    opened = read(THREE, **choice)
    assert (labels_of(opened.document).tolist(), opened.document.classes, opened.notes) == (
        labels,
        classes,
        notes,
    )


def test_the_last_column_is_the_label_when_all_have_two_values(read):
    assert labels_of(read("0,0,0\n0,1,1\n1,0,1\n1,1,0\n").document).tolist() == [-1, 1, 1, -1]


def test_columns_are_chosen_by_name_or_number(read):
    text = table("{b},9{i},{y},{a}", "Sleep.Hours,other,y,study time (h)\n")
    assert is_the_five(read(text, features=["study_time", "sleep hours"], label="3"))


@pytest.mark.parametrize(
    ("content", "choice", "cause", "option"),
    [
        (
            "a,kind\n" + "".join(f"{k}.5,{k % 21}\n" for k in range(42)),
            {"label": "kind"},
            "“kind” has 21 classes, and the limit is 20: 0, 1, 2, 3",
            "--positive",
        ),
        (THREE, {"positive": "dog"}, "“dog” is not one of: ant, bee, cat", "--positive"),
        (THREE, {"positive": "ant", "negative": "Ant"}, "different classes", ""),
        (THREE, {"features": ["a", "c"]}, "“c” is not one of: a, b, kind", "--features"),
        (THREE, {"features": ["a", "a"]}, "different columns", ""),
        (THREE, {"header": 40}, "Line 40", "--header"),
        ("sex,a,b,ill\nf,1.5,2.5,0\nm,2.5,3.5,1\nf,4.5,0.5,1\n", {}, "label: sex, ill", "--label"),
        ("a,b\n0.5,1.5\n2.5,3.5\n", {}, "which column is the label", "--label"),
        ("a,b,label\n1,2,yes\n3,4,yes\n", {}, "only one class, yes", "--label"),
        ("a,b,y\n0,5,1,5,yes\n1,5,2,5,no\n", {}, "Line 2 .* cells is 5, not 3", ""),
        ('a,b,y\n1,2,"yes\n3,4,no\n5,6,no\n', {}, "Line 2 has a stray quotation mark", ""),
        ("a,b,y\n", {}, "No table", ""),
        (" \n", {}, "empty", ""),
        (bytes(range(256)) * 4, {}, "not a workbook, nor text", "--encoding"),
        (b"PK\x03\x04 cut short", {}, "workbook cannot be read", ""),
        ((TABLES / "excel-97.xls").read_bytes()[:700], {}, "workbook cannot be read", ""),
        ("svm_type c_svc\nSV\n0.5 1:1\n-0.5 1:2\n", {}, "LIBSVM model", ""),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_refusal_names_the_cause_and_the_option(read, content, choice, cause, option):
    with pytest.raises(FileError, match=cause) as error:
        read(content, **choice)
    assert error.value.option.partition(" ")[0] == option


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b"0" * (limits.MOST_BYTES + 1), "50 MB"),
        (lambda: "1,2,a\n" * 300_000, "200,000 rows"),
        (lambda: "1," * 3000 + "a\n", "2,000 columns"),
        (lambda: "1 1:1\n-1 99999999999:1\n", "2,000 columns"),
        (lambda: "1 1999:1\n" * 3000, "5,000,000 cells"),
    ],
)
def test_limits(read, make, limit):
    with pytest.raises(FileError, match=f"limit of {limit}"):
        read(make())


def test_empty_rows_from_excel_are_not_held_against_the_limit(read):
    assert is_the_five(read(CLEAN + ",,\r\n" * (limits.MOST_ROWS + 5000)))


def test_a_workbook_is_measured_before_it_is_unpacked(read, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNPACKED_BYTES", 2_000_000)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 3_000_000)
    with pytest.raises(FileError, match="limit of 2 MB"):
        read(content.getvalue())


def test_the_sheet_with_the_table_is_found_and_another_can_be_chosen(read):
    rows = [[*x, y > 0] for x, y in zip(POINTS, LABELS, strict=True)]
    content = workbook(
        Cover=[["Spring exam"]],
        Marks=[[], [], ["a", "b", "y"], *rows, ["#DIV/0!", 1, True]],
        Other=[[1.234, "0,5", 1], [7, 8, 0]],
    )
    opened = read(content)
    assert is_the_five(opened)
    assert opened.notes == (
        "Read the sheet “Marks”, of: Cover, Marks, Other.",
        "Line 9 is left out: “a” has no value",
    )
    assert read(content, sheet="other", decimal="comma").document.points.tolist() == [
        [1.234, 0.5],
        [7, 8],
    ]


@pytest.mark.parametrize("zero_based", [False, True])
def test_libsvm_data_as_scikit_learn_writes_it(read, zero_based):
    points, content = [[0.5, 0, 1], [0, 0, 0], [0, -2, 0], [1, 0, 3]], io.BytesIO()
    dump_svmlight_file(points, [1, -1, -1, 1], content, zero_based=zero_based, comment="made here")
    opened = read(content.getvalue() + b"1 1:2 1:3\n")
    assert (opened.document.points.tolist(), labels_of(opened.document).tolist()) == (
        points,
        [1, -1, -1, 1],
    )
    assert [note.partition(":")[0] for note in opened.notes] == ["Line 9 is left out"]


def test_standardising_agrees_with_scikit_learn_and_is_named(read):
    document = read(CLEAN, standardise=True).document
    assert np.allclose(document.points, StandardScaler().fit_transform(POINTS), rtol=0, atol=1e-14)
    assert document.features == ("z(공부 시간)", "z(수면 시간)")
    assert document.raw_points.tolist() == POINTS


def test_standardising_a_constant_feature_divides_by_nothing(read):
    document = read("0.1,1,a\n0.1,3,b\n0.1,2,b\n", standardise=True).document
    assert document.points[:, 0].tolist() == [0, 0, 0]


def test_many_classes_are_all_kept_and_numbers_are_sorted_by_value(read):
    document = read("a,b,class\n0.5,1,10\n1.5,0,9\n2.5,7,-1\n3.5,2,9\n4.5,1,10.0\n").document
    assert document.classes == ("-1", "9", "10")
    assert document.class_index.tolist() == [2, 1, 0, 1, 2]
