"""The command line, as its users' programs see it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PySide6.QtGui import QImage
from sklearn.datasets import load_iris, load_wine
from sklearn.svm import SVC

from svmgui import cli
from svmgui.view import palette
from tests.paths import ROOT, TABLES

SCENE = ROOT / "tests" / "files" / "version-1" / "scene.svmlab"
BLUE, ORANGE = (0x00, 0x72, 0xB2), (0xD5, 0x5E, 0x00)


@pytest.fixture
def svmgui(capsys, tmp_path, monkeypatch, qapp):
    """Run a command in a scratch folder. Gives the exit code, stdout and stderr."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        parts = [part for w in words for part in (w.split() if isinstance(w, str) else [str(w)])]
        return cli.main(parts), *capsys.readouterr()

    with palette.using("light"):
        yield run


def in_a_process(folder, *words):
    """With no display, and with a home of its own."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment["SVMGUI_HOME"] = str(folder / "home")
    command = [sys.executable, *map(str, words)]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )


def pixels(png):
    image = QImage.fromData(png).convertToFormat(QImage.Format.Format_RGBX8888)
    return (
        np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)
    )


def test_iris(svmgui):
    code, out, err = svmgui("solve --example iris")
    assert (code, err) == (0, "")
    assert "versicolor (+1), setosa (−1)" in out
    assert "θ = (22/17, 14/17)" in out
    assert "θ₀ = −322/85" in out
    model = json.loads(svmgui("solve --example iris --json")[1])
    assert [*model["theta"], model["theta0"]] == pytest.approx(
        [22 / 17, 14 / 17, -322 / 85], abs=1e-9
    )


@pytest.mark.parametrize(
    "source",
    [
        "--example iris-petals-versicolor-virginica",
        "--example iris --positive virginica --negative Versicolor",
    ],
)
def test_inseparable_iris_names_the_point_with_both_labels(svmgui, source):
    code, out, err = svmgui("solve", source)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert "(4.8, 1.8) carries both labels" in err
    assert svmgui("solve", source, "--C 1")[0] == 0


def test_language_and_notation(svmgui):
    out = svmgui("solve --example iris --lang ko --notation w --decimals")[1]
    assert "하드 마진" in out
    assert "w ≈ (1.29411764706, 0.823529411765)" in out
    assert not {"θ", "λ"} & set(out)


def test_the_output_says_which_class_is_positive_and_which_rows_are_left_out(svmgui):
    code, out, err = svmgui("solve", TABLES / "ragged.csv")
    assert code == 0
    assert "합격 (+1), 불합격 (−1)" in out
    assert "θ = (−2, 4)" in out
    assert [line.split(" is ")[0] for line in err.splitlines()] == [
        "svmgui: Line 4",
        "svmgui: Line 8",
    ]


SIX = [20 / 29, 8 / 29, -83 / 29]


@pytest.mark.parametrize(
    ("words", "f", "classes", "notes"),
    [
        ("commented-row.csv", [1 / 2, 1 / 2, -2], "+1/-1", ["Line 5 is left out"]),
        ("id-headerless.data --features 3 4", SIX, "M/B", []),
        ("fraction-cells.csv", [-12 / 13, 8 / 13, 11 / 13], "+1/-1", []),
        ("root-cell.csv", [2 / 3**0.5, -1], "+1/-1", []),
        ("class-named-NA.csv", SIX, "NA/EU", ["as a class"]),
        ("units-and-total.csv", SIX, "yes/no", ["not used: name", "Line 2", "Line 9"]),
        ("constant-first-columns.csv", [0, 0, *SIX], "g/b", []),
        ("orange-class-first.tab --positive big", SIX, "big/small", ["not used: site"]),
        ("plain.arff --positive big", SIX, "big/small", []),
        ("comment-becomes-header.arff --positive big", SIX, "big/small", []),
        ("course.mat", SIX, "1/0", []),
        ("accents-utf8.csv --positive dog", SIX, "dog/Vuë Bîrô-Doçlämâ", []),
        ("gbk-words.csv --encoding gbk", SIX, "是/否", ["not used: 颜色, 声音"]),
        ("shift-jis.csv --encoding shift_jis", SIX, "合格/不合格", []),
        ("cp1251.csv --encoding cp1251 --positive да", SIX, "да/нет", []),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value else "",
)
def test_tables_that_are_easy_to_misread(svmgui, words, f, classes, notes):
    name, *flags = words.split()
    code, out, err = svmgui("solve --json", TABLES / "misread" / name, *flags)
    model = json.loads(out)
    assert [code, *model["theta"], model["theta0"]] == pytest.approx([0, *f], abs=1e-9)
    assert "{positive}/{negative}".format(**model["classes"]) == classes
    assert all(note in line for note, line in zip(notes, err.splitlines(), strict=True))


@pytest.mark.parametrize(
    ("name", "code", "said"),
    [
        ("id-chinese-header.csv", 1, ["“编号” counts the rows", "Not separable"]),
        ("id-headerless.data", 2, ["“column 1” may be a row number or an ID", "--features"]),
        ("label-first-type.csv", 2, ["label: Type, Nuts", "--label"]),
        ("label-two-yes-no.csv", 2, ["label: late, member", "--label"]),
        ("precomputed.libsvm", 2, ["kernel matrix"]),
        ("gbk-words.csv", 0, ["guessed as CP", "--encoding"]),
        ("shift-jis.csv", 0, ["guessed as CP", "--encoding"]),
        ("cp1251.csv", 0, ["guessed as CP", "--encoding"]),
    ],
)
def test_tables_that_get_a_message(svmgui, name, code, said):
    got, _, err = svmgui("solve", TABLES / "misread" / name)
    assert got == code
    assert all(words in err for words in said)


@pytest.mark.parametrize("features", [1, 3, 13])
def test_any_number_of_features(svmgui, features):
    X, y = load_wine(return_X_y=True)
    X = X[:, :features]
    np.savetxt("wine.txt", np.column_stack([X, y]))
    words = "solve wine.txt --positive 1 --standardise --C 0.5"
    code, out, _ = svmgui(words)
    assert code == 0
    assert "1 (+1), not 1 (−1)" in out
    model, z = json.loads(svmgui(words, "--json")[1]), (X - X.mean(axis=0)) / X.std(axis=0)
    peer = SVC(C=0.5, kernel="linear", tol=1e-9).fit(z, y == 1)
    assert X @ model["theta"] + model["theta0"] == pytest.approx(
        peer.decision_function(z), abs=1e-4
    )


def test_all_four_iris_measurements(svmgui):
    words = (
        "solve --example iris --json --features sepal_length sepal_width petal_length petal_width"
    )
    X, y = load_iris(return_X_y=True)
    peer = SVC(C=1e6, kernel="linear", tol=1e-9).fit(X[:100], y[:100])
    assert json.loads(svmgui(words)[1])["theta"] == pytest.approx(peer.coef_[0], abs=1e-4)


def test_inseparable_in_three_dimensions(svmgui):
    Path("t.csv").write_text("0,0,0,a\n1,1,1,b\n2,2,2,a\n")
    code, _, err = svmgui("solve t.csv")
    assert code == 1
    assert "No boundary separates points 1, 2, 3" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve", "needs a FILE or --example"),
        ("solve nowhere.csv", "nowhere.csv: No such file"),
        ("solve three.csv --example iris", "not both"),
        ("solve three.csv --class-weight d=2", "“d” is not one of: a, b, c"),
        ("solve three.csv --class-weight a", "takes `balanced` or VALUE=WEIGHT"),
        ("solve three.csv --class-weight a=0", "must be from 0.001 to 1000"),
        ("solve three.csv --class-weight a=1 A=2", "twice"),
        ("solve three.csv --encoding klingon", "No encoding is called “klingon”"),
        ("solve --example iris --encoding gbk", "applies to a FILE"),
        ("solve --example nothing", "no example is called 'nothing'"),
        ("solve --example square --label y", "a FILE or an example of measurements"),
        ("solve --example iris --C 0", "--C must be"),
        ("solve --example iris --C nan", "--C must be"),
        ("solve --example iris --gamma 2", "--gamma does not apply"),
        ("solve --example iris --kernel sigmoid", "invalid choice"),
        ("export -o out.bmp", "must end in"),
        ("export -o out.gif", "needs --sweep"),
        ("export -o out.svg --window", "--window writes .png only"),
        ("export -o out.png --handout", "--handout writes .pdf only"),
        ("export -o out.png --scale 100", "--scale must be"),
        ("export -o three.csv three.csv --positive a", "is the data itself"),
        ("export -o no/out.json", "Could not write no"),
        ("practice --count 0 --seed 1 -o out.pdf", "from 1 to 300 problems"),
        (f"practice --count 1 --seed {10**20} -o out.pdf", "at most 20 digits"),
        ("practice --count 1 --seed 1 -o out.png", "must end in .pdf"),
        ("three.csv --positive d", "“d” is not one of: a, b, c"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(svmgui, words, cause):
    Path("three.csv").write_text("0,0,0.5,a\n1,1.5,1,b\n2.5,2,2,c\n3,4,5,c\n")
    code, out, err = svmgui(words)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert [path.name for path in Path().iterdir()] == ["three.csv"]


@pytest.mark.parametrize("features", [2, 3])
def test_too_many_points_for_a_kernel_is_bad_input(svmgui, features):
    Path("t.csv").write_text(("1.5," * features + "a\n" + "2.5," * features + "b\n") * 10_001)
    code, _, err = svmgui("solve t.csv --kernel rbf")
    assert code == 2
    assert "20,000" in err


@pytest.mark.parametrize("gap", ["1e-9", "1e-140", "1e-160", "1e-320", "1e99"])
def test_points_at_any_scale_get_an_answer_or_one_line_under_the_default_gamma(svmgui, gap):
    Path("t.csv").write_text(f"a,b,label\n{gap},0,1\n0,0,-1\n")
    code, out, err = svmgui("solve t.csv --kernel rbf")
    assert (code, "λ" in out, err.count("\n")) in ((0, True, 0), (1, False, 1))


@pytest.mark.parametrize(("copies", "theta"), [(1, "θ = 2/3 ≈ 0.666"), (70, "θ ≈ 0.666")])
def test_one_feature_is_enough_to_solve(svmgui, copies, theta):
    Path("t.csv").write_text("size,label\n" + "1,-1\n4,1\n6,1\n" * copies)
    code, out, _ = svmgui("solve t.csv")
    assert code == 0
    assert theta in out


def test_a_theta_too_small_for_a_float_is_reported_as_0(svmgui):
    Path("t.csv").write_text("a,b,label\n1e-160,1,1\n0,1,-1\n")
    code, out, _ = svmgui("solve t.csv --C 1e-12")
    assert code == 0
    assert "θ = 0" in out


def test_every_listed_example_can_be_named(svmgui):
    names = [line.split()[0] for line in svmgui("examples")[1].splitlines()]
    assert {"iris", "haykin-xor"} <= set(names)
    assert {svmgui(f"export --example {name} -o scene.svmlab")[0] for name in names} == {0}


def test_a_scene_goes_through_the_command_line_with_flags_overruling_it(svmgui):
    assert svmgui("export", SCENE, "--step dual --C inf -o copy.svmlab") == (0, "", "")
    copy = json.loads(Path("copy.svmlab").read_bytes())
    original = json.loads(SCENE.read_bytes())
    assert copy == original | {"C": None, "view": original["view"] | {"step": "dual"}}
    assert "θ = (−2, 4)" in svmgui("solve copy.svmlab")[1]


@pytest.mark.parametrize(
    ("ending", "mark"),
    [
        ("json", b"svmgui-model"),
        ("py", b"def predict"),
        ("onnx", b"MatMul"),
        ("MODEL", b"svm_type c_svc"),
        ("csv", b"y\xc2\xb7f(x)"),
    ],
)
def test_the_ending_picks_the_format(svmgui, ending, mark):
    said = svmgui("export", TABLES / "clean.csv", f"-o out.{ending}")
    assert said == (0, "합격 (+1), 불합격 (−1)\n", "")
    assert mark in Path(f"out.{ending}").read_bytes()


def test_the_figure_is_the_same_in_all_three_formats_and_two_are_true_vectors(svmgui):
    for words in ("-o f.png --scale 1", "-o twice.png", "-o f.svg", "-o f.pdf"):
        assert svmgui("export --example iris", words) == (0, "", "")
    png = pixels(Path("f.png").read_bytes())
    assert pixels(Path("twice.png").read_bytes()).shape == (2 * len(png), 2 * png.shape[1], 3)

    tags = [element.tag.partition("}")[2] for element in ElementTree.parse("f.svg").iter()]
    assert not {"image", "text"} & set(tags)
    (page,) = pypdfium2.PdfDocument("f.pdf")
    assert pypdfium2.raw.FPDF_PAGEOBJ_IMAGE not in {item.type for item in page.get_objects()}
    assert "petal length (cm)" in page.get_textpage().get_text_range()

    height, width, _ = png.shape
    svg = resvg_py.svg_to_bytes(svg_path="f.svg", width=width, height=height, dpi=96)
    pdf = page.render(width / page.get_width(), rev_byteorder=True).to_numpy()
    for other in (pixels(bytes(svg)), pdf[:height, :width, :3].astype(int)):
        assert np.abs(other - png).mean() < 3
        for colour in (BLUE, ORANGE):
            here, there = (np.abs(image - colour).max(axis=2) < 40 for image in (png, other))
            assert (here & there).sum() > 0.6 * here.sum() > 100


@pytest.mark.parametrize("count", [1, 3, 13])
def test_a_scene_and_its_figure_have_any_number_of_features(svmgui, count):
    X, y = load_wine(return_X_y=True)
    header = ",".join([*(f"f{k}" for k in range(count)), "class"])
    table = np.column_stack([X[:, :count], y == 0])
    np.savetxt("wine.csv", table, "%g", ",", header=header, comments="")
    flags = "--standardise --C 1"
    assert svmgui("export wine.csv -o s.svmlab", flags)[0] == 0
    assert svmgui("solve s.svmlab --json")[1] == svmgui("solve wine.csv --json", flags)[1]
    assert svmgui("export s.svmlab -o f.png") == (0, "", "")
    image = pixels(Path("f.png").read_bytes())
    assert all((image == colour).all(axis=2).sum() > 500 for colour in (BLUE, ORANGE))


def test_themes(svmgui):
    svmgui("export -o dark.png --scale 0.25 --theme dark")
    svmgui("export -o light.png --scale 0.25")
    dark, light = (pixels(Path(f"{name}.png").read_bytes()).mean() for name in ("dark", "light"))
    assert dark < 80 < 200 < light


def test_the_handout_and_the_problem_sheet(svmgui):
    assert svmgui("export --example iris --handout -o handout.pdf") == (0, "", "")
    assert svmgui("practice --count 2 --seed 5 --lang ko -o sheet.pdf") == (0, "", "")
    handout, sheet = (
        "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(name))
        for name in ("handout.pdf", "sheet.pdf")
    )
    assert "322" in handout
    assert "문제" in sheet


def test_a_failed_write_leaves_the_old_file_whole(svmgui, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    Path("model.json").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    code, _, err = svmgui("export -o model.json")
    assert (code, err) == (2, "svmgui: Could not write model.json: No space left on device\n")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"model.json": "old"}


def test_the_window_is_exported_with_no_display_in_silence_and_leaves_nothing_else(tmp_path):
    done = in_a_process(
        tmp_path, ROOT / "main.py", *["export", "--window", "--scale", "1", "-o", "w.png"]
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert [path.name for path in tmp_path.iterdir()] == ["w.png"]
    assert QImage(str(tmp_path / "w.png")).width() == 1400


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_opening_with_no_display_says_so(tmp_path):
    done = in_a_process(tmp_path, ROOT / "main.py")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no display" in done.stderr


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("cli.main(['solve', '--example', 'iris'])", {"PySide6"}),
        (f"cli.main(['solve', {str(TABLES / 'clean.csv')!r}])", {"arff", "scipy"}),
        (
            "import svmgui.app",
            {"charset_normalizer", "python_calamine", "msgspec", "onnx", "cvxopt", "arff", "scipy"},
        ),
    ],
)
def test_libraries_load_only_when_needed(tmp_path, program, unwanted):
    done = in_a_process(
        tmp_path, "-c", f"import sys; from svmgui import cli; {program}; print(*sys.modules)"
    )
    loaded = set(done.stdout.split())
    assert "svmgui.cli" in loaded
    assert not loaded & unwanted
