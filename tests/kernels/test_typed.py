"""Typed kernels and feature maps: their answers, their refusals, and their files."""

import json
import math
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from sklearn.svm import SVC

import svmgui
from solver import InvalidProblem, Polynomial, solve
from svmgui import cli
from svmgui.files import exports, lab, latex, model
from svmgui.files.errors import FileError
from svmgui.kernels.typed import TypedKernel, TypedMap
from svmgui.models import lifting, mapping, messages
from svmgui.models.analysis import Outcome, analyse
from svmgui.text.number_format import Style
from svmgui.view.view import View
from tests import cases
from tests.lesson.states import clouds, example, points, reads

TYPED = [
    e
    for e in cases.load("exercises")
    if e["flags"][2:] == [] and {"--map", "--kernel"} & {*e["flags"]}
]
ROOTED = points("+-+", [(0,), (1,), (3,)], kernel=TypedMap("1, sqrt(2)*x, x^2"))


def seven(kernel, **settings):
    return replace(example("seven-points"), kernel=kernel, **settings)


@pytest.mark.parametrize("case", TYPED, ids=lambda case: case["name"])
def test_an_exercise_has_its_exact_answer(case, tmp_path, capsys):
    rows = [",".join([*x, str(y)]) for x, y in zip(case["points"], case["labels"], strict=True)]
    names = [f"x{k + 1}" for k in range(len(case["points"][0]))]
    (table := tmp_path / "t.csv").write_text("\n".join([",".join([*names, "y"]), *rows]))
    assert cli.main(["solve", str(table), *case["flags"]]) == 0
    lines = capsys.readouterr().out.replace("−", "-").splitlines()
    assert ["θ₀", "=", case["theta0"]] in [line.split()[:3] for line in lines]
    cells = [line.split()[len(names) + 1 :] for line in lines[-len(rows) :]]
    assert [str(Fraction(y) * Fraction(margin)) for y, margin, *_ in cells] == case["scores"]
    assert case["lambdas"] in (None, [cell[2] for cell in cells])


@pytest.mark.parametrize(
    ("places", "exact"),
    [([(3, 4), (5, 12)], True), ([(1, 1), (2, 2)], True), ([(1, 1), (5, 12)], False)],
)
def test_the_answer_is_exact_when_the_gram_matrix_is(places, exact):
    optimum = analyse(points("+-", places, kernel=TypedKernel("2*norm(x)*norm(z)"))).optimum
    gap = math.hypot(*places[0]) - math.hypot(*places[1])
    assert float(optimum.lambdas[0]) == pytest.approx(1 / gap**2)  # 2/‖φ(x⁺) − φ(x⁻)‖²
    assert isinstance(optimum.lambdas[0], Fraction) == exact


@pytest.mark.parametrize("dimension", [1, 3])
def test_a_formula_gives_scikit_learns_scores(dimension):
    document = clouds(150, 1, dimension, kernel=TypedKernel("exp(-‖x−z‖/2)"), C=3.0)
    gram = np.exp(-np.linalg.norm(document.points[:, None] - document.points, axis=2) / 2)
    optimum = analyse(document).optimum
    peer = SVC(C=3, kernel="precomputed", tol=1e-9).fit(gram, optimum.task.labels)
    assert optimum.solution.scores == pytest.approx(peer.decision_function(gram), abs=1e-4)


def test_a_map_has_its_theta_and_its_polynomial():
    optimum = analyse(ROOTED).optimum  # f = x² − 3x + 1
    assert mapping.stated(mapping.theta(optimum, Style.FRACTIONS)) == "= (0, −3√2/2, 1)"
    assert mapping.stated(mapping.theta(optimum, Style.DECIMALS)) == "≈ (0, −2.121, 1)"
    assert lifting.monomials(optimum) == {(2,): 1, (1,): -3, (0,): 1}
    assert r"\left(0,\ -\frac{3}{2}\sqrt{2},\ 1\right)" in latex.result(optimum, Style.FRACTIONS)


def test_a_typed_polynomial_is_multiplied_out_like_the_built_in_one():
    built_in = seven(Polynomial(2, 1.0, 1.0))
    typed = replace(built_in, kernel=TypedKernel("(1 + (‖x+z‖² − ‖x−z‖²)/4)^2"))
    ours, theirs = (lifting.monomials(analyse(d).optimum) for d in (typed, built_in))
    assert {p: c for p, c in ours.items() if c} == {p: c for p, c in theirs.items() if c}


@pytest.mark.parametrize("count", [6, 300])
@pytest.mark.parametrize(
    ("formula", "function"),
    [
        ("norm(x-z)", lambda x, z: np.linalg.norm(x - z)),
        ("-norm(x-z)", lambda x, z: -np.linalg.norm(x - z)),
        ("tanh(dot(x,z))", lambda x, z: np.tanh(x @ z)),
        ("dot(x,z) - 0.01", lambda x, z: x @ z - 0.01),
    ],
)
def test_the_weights_of_a_refusal_give_a_negative_square(formula, function, count):
    document = clouds(count, 1, kernel=TypedKernel(formula), C=1.0)
    analysis = analyse(document)
    assert analysis.outcome is Outcome.INVALID_KERNEL
    fault = analysis.fault
    terms = list(zip(fault.weights, document.points[list(fault.rows)], strict=True))
    square = sum(a * b * function(x, z) for a, x in terms for b, z in terms)
    assert float(fault.value) == pytest.approx(square)
    assert square < 0


@pytest.mark.parametrize(
    ("kernel", "said"),
    [
        (TypedKernel("x1*z2"), "K = 3 for points 1 and 2, but K = 4 for 2 and 1"),
        (TypedKernel("dot(x,z) - 6"), "K(x, x) = −1 at point"),
        (TypedKernel("dot(x,z) - 1e-13*dot(x,z)^2"), "not positive semi-definite"),
        (TypedKernel("1/(x1-2)/(z1-2)"), "at point 2 (2, 3)"),
        (TypedKernel("sqrt(x1-z1)"), "for points 1 (1, 2) and 2 (2, 3)"),
        (TypedKernel("exp(exp(dot(x,z)))"), "too large"),
        (TypedKernel("min(x,z)"), "With 2 features, x alone"),
        (TypedMap("x1, sqrt(x2-2)"), "at point 4 (2, 1)"),
        (TypedMap("x1, x3"), "uses x₃"),
    ],
)
def test_a_refusal_names_its_evidence(kernel, said):
    assert said in messages.reason(analyse(seven(kernel, C=1.0)))


def test_f_is_nan_only_where_the_formula_is_undefined():
    kernel = TypedMap("sqrt(x)")
    scores = solve([[1], [9]], [-1, 1], kernel=kernel).decision_function([[16], [-1]])
    assert scores == pytest.approx([2, math.nan], nan_ok=True)
    with pytest.raises(InvalidProblem, match="undefined"):
        solve([[-1], [9]], [-1, 1], kernel=kernel)


def test_the_lesson_shows_the_eigenvalues_and_the_weights():
    two = points("+-", [(0, 0), (3, 4)], kernel=TypedKernel("norm(x-z)"))
    said = reads(two, "valid-kernels")
    assert all(part in said for part in ("μ_1≈5", "μ_2≈−5", "c_1=1", "c_2=−1", "Kc=−10"))
    assert "noproof" in reads(replace(two, kernel=TypedKernel("dot(x,z)")), "valid-kernels")
    assert "ordermatters" in reads(replace(two, kernel=TypedKernel("x1")), "valid-kernels")


@pytest.mark.parametrize(
    "kernel", [TypedMap("1, √2x₁, max(x1, x2, 2)²"), TypedKernel("exp(-‖x−z‖) + min(x1,z1)")]
)
def test_the_files_carry_it(kernel):
    optimum = analyse(document := seven(kernel, C=5.0)).optimum
    scene, stored = lab.encode(document, View()), exports.encode("json", optimum)
    assert [json.loads(content)["version"] for content in (scene, stored)] == [2, 3]
    assert lab.decode(scene.decode()).document.kernel == kernel
    assert model.decode(stored.decode()).document.kernel == kernel
    exec(exports.encode("py", optimum), script := {"__name__": "model"})
    assert script["decision_function"](document.points) == pytest.approx(optimum.solution.scores)
    with pytest.raises(FileError, match="damaged"):
        lab.decode(scene.decode().replace(kernel.formula, "open('f')"))


def test_a_scene_at_the_new_step_is_version_2():
    content = lab.encode(example("seven-points"), View(step="valid-kernels"))
    assert json.loads(content)["version"] == 2


def test_the_command_line_marks_a_mistake(capsys):
    assert cli.main(["solve", "--example", "xor", "--map", "x1, x1**/x2"]) == 2
    assert capsys.readouterr().err.splitlines()[1:] == ["  x1, x1**/x2", "          ^"]


def test_a_figure_takes_a_formula(qapp, tmp_path):
    X, y = [[1], [2], [4], [6]], [1, -1, -1, 1]
    svmgui.figure(X, y, kernel="min(x,z)").save(tmp_path / "f.png")
    assert (tmp_path / "f.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(InvalidProblem, match="missing"):
        svmgui.figure(X, y, kernel="min(x,z")
