"""`--by-hand`, on exercises and textbook problems with certified answers."""

import re
from fractions import Fraction

import pytest

from svmgui import cli
from tests.cases import load
from tests.files.printed import pages

_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉−", "0123456789-")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (cli.main(list(words)), *capsys.readouterr())


def table_of(case, folder):
    names = [f"x{k + 1}" for k in range(len(case["points"][0]))]
    rows = [[*names, "y"], *([*x, y] for x, y in zip(case["points"], case["labels"], strict=True))]
    (folder / "points.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return "points.csv"


def textbook(case):
    kernel = case["kernel"]
    flags = ["--kernel", "poly", *(f"--{k}={kernel[k]}" for k in ("degree", "gamma", "coef0"))]
    return case | case["fractions"] | {"flags": flags * (kernel["name"] == "poly")}


CASES = load("exercises") + [textbook(case) for case in load("textbook")]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_working_ends_in_the_certified_answer(run, tmp_path, case):
    code, out, _ = run("solve", table_of(case, tmp_path), *case["flags"], "--by-hand")
    assert code == 0
    assert "solver" not in out
    assert "≈" not in out.split("\nAnswer\n")[0]
    answer = out.split("\nAnswer\n")[1].translate(_SUBSCRIPTS)
    assert answer.splitlines()[-1] == f"θ0 = {case['theta0']}"
    if case["lambdas"] is None:
        assert "λ is not unique" in answer
    else:
        found = {int(i): v for i, v in re.findall(r"^λ(\d+) = (.*)", answer, re.MULTILINE)}
        assert found == {i: v for i, v in enumerate(case["lambdas"], 1) if Fraction(v)}


def test_a_root_in_a_map_stays_exact(run, tmp_path):
    (case,) = (case for case in CASES if case["name"] == "a map with a root in it")
    _, out, _ = run("solve", table_of(case, tmp_path), *case["flags"], "--by-hand")
    assert "φ = (1, 3√2, 9)" in out
    assert "θ = (0, −3√2/2, 1)" in out  # f(x) = x² − 3x + 1


def test_in_korean_and_the_other_notation(run):
    _, out, _ = run("solve", "--example=li-hang-7.2", "--by-hand", "--lang=ko", "--notation=w")
    assert "KKT 조건이 성립하므로 최적해입니다." in out
    assert out.endswith("α₅ = 5/2\nf(x) = −x₁ + 2x₂ − 2\nw = (−1, 2)\nb = −2\n")
    assert not set("θλ$~") & set(out)


def test_solve_multiplies_out_a_short_polynomial(run):
    assert "\nf(x) = −x₁x₂\nθ₀ = 0\n" in run("solve", "--example=haykin-xor")[1]


def test_the_working_is_typeset_alone_and_in_the_handout(run, tmp_path, qapp):
    for flag in ("--by-hand", "--handout"):
        assert run("export", "--example=li-hang-7.2", flag, "-o", "out.pdf")[0] == 0
        text = "".join(pages((tmp_path / "out.pdf").read_bytes()))
        assert "5λ1+9λ3−7λ5+θ0=1" in text
        assert ("WITHTHESEPOINTS" in text) == (flag == "--handout")


def test_without_a_solution_there_is_no_working(run, tmp_path):
    xor = ("--example=haykin-xor", "--kernel=linear", "--by-hand")
    for words in (("solve", *xor), ("export", *xor, "-o", "out.pdf")):
        code, _, error = run(*words)
        assert code != 0
        assert "Not separable" in error
    assert not (tmp_path / "out.pdf").exists()
