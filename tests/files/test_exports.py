"""What is particular to each export. test_every_export.py checks the scores of them all."""

import codecs
import csv
import io
import json
import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from solver import RBF, Linear, Polynomial
from svmgui.cli.source import model_of
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.examples.catalogue import EXAMPLES
from svmgui.files import exports, latex
from svmgui.files.errors import FileError
from svmgui.text import language
from svmgui.text.number_format import Style

KERNELS = {
    "linear": (Linear(), {}),
    "poly": (Polynomial(3, 0.02, 1.0), {"degree": 3, "gamma": 0.02, "coef0": 1.0}),
    "rbf": (RBF(0.3), {"gamma": 0.3}),
}
_random = np.random.default_rng(6)
X, PROBES = (_random.normal([5, -2, 0], [2, 1, 3], (n, 3)).round(2) for n in (40, 60))
Y = np.where(X[:, 0] + X[:, 1] * X[:, 2] / 3 + _random.normal(size=40) > 5, 1, -1)
AWKWARD = ("=1+1 \"a'\\", '"""; $x {0} #_%&'), ("@합격 <b>", "-fail^~")


@pytest.fixture(params=[False, True], ids=["raw", "standardised"])
def standardise(request):
    return request.param


@pytest.fixture(params=KERNELS)
def kernel(request):
    return request.param


@pytest.fixture
def case(read, kernel, standardise):
    """Our optimum and its scores at the probes, which scikit-learn has confirmed."""
    text = "".join(f"{a},{b},{c},{y}\n" for (a, b, c), y in zip(X, Y, strict=True))
    document = read(text, standardise=standardise).document
    optimum = model_of(replace(document, C=2.0, kernel=KERNELS[kernel][0]))
    scaler = StandardScaler(with_mean=standardise, with_std=standardise)
    peer = make_pipeline(scaler, SVC(C=2, kernel=kernel, tol=1e-9, **KERNELS[kernel][1])).fit(X, Y)
    scores = optimum.solution.decision_function(scaler.transform(PROBES))
    assert scores == pytest.approx(peer.decision_function(PROBES), abs=1e-3)
    assert set(np.sign(scores)) == {-1, 1}
    return optimum, scores


def named(features, classes):
    return model_of(replace(EXAMPLES["li-hang-7.1"].document(), features=features, classes=classes))


def python(folder, *words):
    done = subprocess.run(
        [sys.executable, "-I", *words], cwd=folder, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_script_predicts_in_a_fresh_python_with_numpy_alone(case, tmp_path):
    optimum, scores = case
    (tmp_path / "m.py").write_bytes(exports.encode("py", optimum))
    program = (
        "import json, runpy, sys\n"
        "sys.modules.update(dict.fromkeys(['svmgui', 'solver', 'cvxopt', 'sklearn', 'scipy']))\n"
        f"m, X = runpy.run_path('m.py'), {PROBES.tolist()}\n"
        "print(json.dumps([m['decision_function'](X).tolist(), m['predict'](X).tolist()]))"
    )
    theirs, labels = json.loads(python(tmp_path, "-c", program))
    assert theirs == pytest.approx(scores, abs=1e-9)
    assert labels == np.sign(scores).tolist()


def agreement(printed):
    found = re.findall(
        r"(\S+): (\d+) of \2 predictions agree; scores differ by at most (\S+)", printed
    )
    return {name: float(gap) < 1e-3 for name, _, gap in found}


def test_the_script_solves_again_with_both_peers(case, capsys):
    exec(exports.encode("py", case[0]), {"__name__": "__main__"})
    assert agreement(capsys.readouterr().out) == {"cvxopt": True, "scikit-learn": True}


def test_the_script_runs_as_a_program_on_a_hard_margin_with_awkward_names(tmp_path):
    script, names = exports.encode("py", named(*AWKWARD)), {}
    (tmp_path / "m.py").write_bytes(script)
    assert agreement(python(tmp_path, "m.py")) == {"cvxopt": True, "scikit-learn": True}
    exec(script, names)
    assert (tuple(names["FEATURES"]), (names["CLASSES"][1], names["CLASSES"][-1])) == AWKWARD


def test_a_model_that_floats_would_get_wrong_is_refused():
    far = edits.add(Document(), np.array([[0.3, 0.1], [1.2, 0.9], [0.1, 1.3]]) + 9e8, [-1, 1, 1])
    with pytest.raises(FileError, match="rounding would change the scores"):
        exports.encode("model", model_of(far))


def test_the_csv_opens_in_korean_excel_and_holds_no_formula():
    language.set_language("ko")
    content = exports.encode("csv", named(*AWKWARD))
    assert content.startswith(codecs.BOM_UTF8)
    head, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))
    assert head == [
        "i",
        "'" + AWKWARD[0][0],
        AWKWARD[0][1],
        "클래스",
        "y",
        "f(x)",
        "y·f(x)",
        "λ",
        "KKT 상태",
    ]
    assert [row[:8] for row in rows] == [  # Li Hang, Example 7.1
        ["1", "3", "3", "'@합격 <b>", "1", "1", "1", "0.25"],
        ["2", "4", "3", "'@합격 <b>", "1", "1.5", "1.5", "0"],
        ["3", "1", "1", "'-fail^~", "-1", "-1", "1", "0.25"],
    ]


@pytest.mark.parametrize("spoken", ["en", "ko"])
def test_the_csv_reads_back_as_the_same_points(read, spoken):
    language.set_language(spoken)
    document = read(exports.encode("csv", named(*AWKWARD))).document
    assert (document.features, document.classes) == AWKWARD
    assert document.points.tolist() == [[3, 3], [4, 3], [1, 1]]


def test_the_result_in_latex():
    assert latex.result(named(("x1", "x2"), ("+1", "-1")), Style.FRACTIONS).splitlines() == [
        r"% \usepackage{amsmath}",
        r"\begin{align*}",
        r"  \theta &= \left(\frac{1}{2},\ \frac{1}{2}\right) \\",
        r"  \theta_0 &= -2 \\",
        r"  \frac{2}{\|\theta \|} &\approx 2.828 \\",
        r"  \lambda_{1} &= \frac{1}{4} \\",
        r"  \lambda_{3} &= \frac{1}{4}",
        r"\end{align*}",
    ]


def test_names_stay_text_in_latex():
    lines = latex.table(named(*AWKWARD), Style.FRACTIONS).splitlines()
    assert lines[0] == r"% \usepackage{kotex}"
    assert r"""=1+1 "a'\textbackslash{} & """ + '"""' + r"; \$x \{0\} \#\_\%\& & $y$" in lines[3]
    assert lines[7].startswith(
        r"  3 & $1$ & $1$ & -fail\textasciicircum{}\textasciitilde{} ($-$1) & $1$"
    )


def test_standardised_coordinates_are_named_and_rounded_in_latex(read):
    document = read("a,b,y\n0,0,no\n1,1,no\n2,2,yes\n", standardise=True).document
    text = latex.table(model_of(document), Style.DECIMALS)
    assert "z(a) & z(b)" in text
    assert r"3 & $\approx 1.225$ & $\approx 1.225$" in text  # √(3/2)
