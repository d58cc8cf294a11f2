"""What each step says, against answers from the books, by hand, or from scikit-learn."""

import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from sklearn.svm import SVC

from solver import RBF, Linear, Polynomial
from svmgui.lesson.blocks import Part
from svmgui.lesson.controls import slider_rows
from svmgui.lesson.steps.solver import PIVOTS
from svmgui.models import student_edits
from svmgui.view.view import Flag
from tests.data import breast_cancer
from tests.lesson.states import between, block, example, intruded, points, reads, scene
from tests.student import labels_of

# Li Hang's Example 7.1: (3, 3)+, (4, 3)+, (1, 1)−.
LI_HANG = {
    "overview": ["f(x)=1/2x_1+1/2x_2−2", "≈2.828", "λ_1=1/4λ_3=1/4"],
    "primal": [
        "3θ_1+3θ_2+θ_0≥11=1active",
        "4θ_1+3θ_2+θ_0≥13/2>1inactive",
        "−θ_1−θ_2−θ_0≥11=1active",
        "θ=(1/2,1/2)θ_0=−2",
        "((1/2)^2+(1/2)^2)=1/4",
    ],
    "separability": ["p^(+)=1(3,3)=(3,3)", "p^−=1(1,1)=(1,1)", "≈2.828"],
    "dual": [
        "θ=1/4(3,3)−1/4(1,1)=(1/2,1/2)",
        "=1/4−1/4=0",
        "1/2−1/4=1/2((1/2)^2+(1/2)^2)=1/4",
    ],
    "kkt": ["x_i=(1/2,1/2)", "min_iy_if(x_i)=1", "1/4⋅0,0⋅1/2,1/4⋅0"],
    "support-vectors": ["2of3points", "λ_1=1/4λ_3=1/4"],
    "intercept": ["+1−(1/4⋅18−1/4⋅6)=−2", "x_3:−1−1=−2"],
}

# The lecture's line, 4x₁ + 4x₂ − 10, with the query point at (1, 2.5).
SCALE = {
    "score": ["f=4⋅1+4⋅2.5−10=4⇒ŷ=+1", "=10/√32≈1.768", "4of4"],
    "functional-margin": ["γ̃_1=(+1)(4⋅2+4⋅3−10)=10", "γ̃_3=(−1)(4⋅0.5+4⋅0.5−10)=6"],
    "geometric-margin": ["γ_1=10/√32≈1.768", "γ=min_iγ_i≈1.061"],
    "width": ["=0.0625", "2/√32≈0.3536", "y_if(x_i)=6"],
    "lagrangian": ["max_λL=16"],
}


@pytest.mark.parametrize(
    ("name", "step", "expected"),
    [("li-hang-7.1", *item) for item in LI_HANG.items()] + [("scale", *i) for i in SCALE.items()],
)
def test_the_published_examples(name, step, expected):
    said = reads(example(name), step)
    assert [text for text in expected if text not in said] == [], said


def test_doubling_the_line_doubles_only_the_functional_margin():
    doubled = student_edits.rescale(example("scale"), Fraction(2))
    assert "γ̃_1=(+1)(8⋅2+8⋅3−20)=20" in reads(doubled, "functional-margin")
    assert "γ_1=20/√128≈1.768" in reads(doubled, "geometric-margin")


def test_the_dual_is_written_out_as_in_the_book():
    said = reads(example("li-hang-7.1"), "dual", Part.DETAILS)
    assert "λ_1+λ_2+λ_3−9λ_1^2−21λ_1λ_2+6λ_1λ_3−12.5λ_2^2+7λ_2λ_3−λ_3^2" in said
    assert "=(18,21,−6;21,25,−7;−6,−7,2)" in said
    assert "=(+1,+1,−1)" in said


def test_a_prediction_is_the_sum_of_the_votes():
    said = reads(replace(example("li-hang-7.1"), query=(1.0, 2.0)), "prediction")
    assert "f(1,2)=1/4⋅9−1/4⋅3−2=−1/2" in said
    assert said.endswith("ŷ=−1")


def test_a_tie_is_explained():
    assert "exactly0" in reads(replace(example("li-hang-7.1"), query=(2.0, 2.0)), "prediction")


def test_haykins_xor():
    xor = replace(example("haykin-xor"), query=(2.0, 3.0))
    assert "λ_1=1/8λ_2=1/8λ_3=1/8λ_4=1/8" in reads(xor, "overview")
    assert "=−6" in reads(xor, "prediction")
    assert "=(9,−1,−1,1;" in reads(xor, "dual", Part.DETAILS)


def test_lambda_that_is_not_unique_is_said_to_be():
    assert "notunique" in reads(example("square"), "support-vectors")
    assert "notunique" not in reads("seven points", "support-vectors")


def test_a_range_of_intercepts_is_given_with_its_reason():
    """Both λ = C = 0.1, so θ = (0.2, 0); ξ ≥ 0 leaves −1 ≤ θ₀ ≤ 0.6."""
    said = reads(points("+-", [(2, 0), (0, 0)], C=0.1), "intercept")
    assert said.startswith("Everyλis0orC")
    assert "−1≤θ_0≤3/5" in said
    assert "θ_0=−1/5" in said


def test_removing_a_whole_class_still_shows_the_support_vectors():
    said = reads("two points", "support-vectors", selection=frozenset({0}))
    assert "2of2points" in said
    assert "Aclasswouldbeempty" in said


SETTINGS = {
    "soft": (1.0, Linear(), {"kernel": "linear"}),
    "polynomial": (2.0, Polynomial(2, 0.5, 1.0), {"kernel": "poly", "degree": 2, "coef0": 1.0}),
    "RBF": (10.0, RBF(0.5), {"kernel": "rbf"}),
}


def last_number(text):
    return float(Fraction(re.findall(r"[=≈] ?(−?[\d./]+)", text)[-1].replace("−", "-")))


def line_with(document, step, start):
    lines = block(scene(document, step)).text.splitlines()
    return next(line for line in lines if start in line.replace(" ", ""))


@pytest.mark.parametrize("setting", SETTINGS)
def test_soft_margins_and_kernels_agree_with_scikit_learn(setting):
    C, kernel, options = SETTINGS[setting]
    document = intruded(C=C, kernel=kernel, query=(2.5, 1.0))
    peer = SVC(C=C, gamma=0.5, tol=1e-10, **options).fit(document.points, labels_of(document))
    (weights,), (intercept,) = peer.dual_coef_, peer.intercept_
    norm_squared = weights @ (peer.decision_function(peer.support_vectors_) - intercept)
    objective = np.abs(weights).sum() - norm_squared / 2
    for step, start, expected in (
        ("overview", "width=", 2 / np.sqrt(norm_squared)),
        ("primal", "+C∑", objective),
        ("dual", f"+{C:g}⋅", objective),
        ("intercept", "1−(", intercept),
        ("prediction", "f(2.5,1)", peer.decision_function([document.query])[0]),
    ):
        shown = last_number(line_with(document, step, start))
        assert shown == pytest.approx(expected, rel=1e-3), step
    assert reads(document, "kkt").count("✓") == 4


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("primal", "≥1−ξ_i"),
        ("lagrangian", "0≤λ_i≤C"),
        ("dual", "0≤λ_i≤C"),
        ("duality-gap", "+C∑_iξ_i"),
        ("kkt", "(C−λ_i)ξ_i=0"),
    ],
)
def test_a_soft_margin_changes_the_formulas(step, expected):
    assert expected in reads("soft", step, Part.IDEA)
    assert expected not in reads("seven points", step, Part.IDEA)


@pytest.mark.parametrize(
    "step", ["overview", "separability", "stationarity", "dual", "duality-gap", "kkt", "intercept"]
)
def test_under_a_kernel_no_formula_multiplies_bare_points(step):
    said = "".join(reads("polynomial", step, p, unfolded=99) for p in (Part.IDEA, Part.DERIVATION))
    assert "K(x_i," in said or "φ(x" in said
    assert not re.search(r"\^⊤x|[yλu]_ix_i", said)


def test_without_a_separating_line_the_dual_has_no_ceiling():
    said = reads("inseparable", "duality-gap")
    assert "nothingcapsthedual" in said
    assert "optimum=" not in said


def test_a_lambda_above_c_is_pointed_out():
    assert "Point5hasλ>C" in reads(replace(example("seven-points"), C=0.75), "lagrangian")


@pytest.mark.parametrize("step", ["overview", "dual", "intercept", "prediction"])
def test_a_shortened_sum_shows_both_classes_and_counts_the_rest(step):
    here = scene("500, soft", step)
    shown = {int(spot.partition(":")[2]) for spot in block(here).spots}
    assert set(labels_of(here.document)[list(shown)]) == {1, -1}
    assert f"{len(here.optimum.support) - 5} more" in block(here).text + block(here, Part.PLOT).text


def test_a_sum_is_not_shortened_by_just_one_term():
    six = points("+++---", [(0, 1), (1, 1), (2, 1), (0, 0), (1, 0), (2, 0)], C=0.1)
    assert len(block(scene(six, "overview")).spots) == 6


def test_a_selected_point_joins_a_shortened_list():
    assert "points:499" not in block(scene("500 points", "primal")).spots
    assert "points:499" in block(scene("500 points", "primal", selection=frozenset({499}))).spots


def test_the_sliders_of_many_points_include_both_classes_and_every_lambda_in_use():
    here = scene("500, soft", "lagrangian")
    rows = slider_rows(here)
    assert set(here.student_model.support) <= set(rows)
    assert labels_of(here.document)[rows].sum() == 0


def test_rounded_coordinates_are_not_called_equal():
    assert re.search(r"γ̃_\d+≈\(", reads("500 points", "functional-margin"))
    assert not re.search(r"γ̃_\d+=", reads("500 points", "functional-margin"))


@pytest.mark.parametrize("step", ["overview", "dual", "duality-gap", "kkt", "many-lines"])
def test_a_concealed_solution_is_not_given_away(step):
    said = reads("concealed", step, flags=frozenset({Flag.WIDEST}))
    assert "Solutionhidden" in said
    assert not re.search(r"5/2|optimum=|0\.8944|0\.4472", said)


# By hand. One feature: the nearest points are 1 and 3. Three: the plane x₁ + x₂ + x₃ = 4 lies
# halfway between the sums 2 and 6.
@pytest.mark.parametrize(
    ("state", "step", "expected"),
    [
        ("1 feature", "overview", "f(x)=x_1−2"),
        ("1 feature", "primal", "4.5θ_1+θ_0≥15/2>1inactive"),
        ("1 feature", "dual", "θ=−1/2⋅1+1/2⋅3=1"),
        ("1 feature", "intercept", "Fromx_3=1:"),
        ("3 features", "overview", "f(x)=1/2x_1+1/2x_2+1/2x_3−2"),
        ("3 features", "primal", "3θ_1+θ_2+2θ_3+θ_0≥11=1active"),
        ("3 features", "primal", "=(1/2)^2+(1/2)^2+(1/2)^2=3/4"),
        ("3 features", "separability", "=(2/3,2/3,2/3)"),
        ("3 features", "prediction", "=1/2⋅2+1/2⋅2+1/2⋅2−2=1"),
    ],
)
def test_one_and_three_features(state, step, expected):
    assert expected in reads(state, step)


def test_one_feature_keeps_its_fractions_under_a_polynomial_kernel():
    """K = (xz + 1)², with 4 and 5 between the other class's 1, 2 and 6.

    By hand: f(2) = f(6) = 1 and f(5) = −1 give f = 2x²/3 − 16x/3 + 9, and then
    Σλy = 0, 2Σλyx = −16/3 and Σλyx² = 2/3 give λ.
    """
    document = between(kernel=Polynomial(2, 1.0, 1.0), query=(3.0,))
    said = reads(document, "kernel-trick")
    assert "f(x)=2/3x_1^2−16/3x_1+9" in said
    assert "λ_2=5/2λ_4=22/3λ_5=29/6" in said
    assert "f(3)=5/2⋅49−22/3⋅256+29/6⋅361+9=−1" in reads(document, "prediction")


def test_thirty_features_are_shortened_and_agree_with_scikit_learn():
    document = breast_cancer()
    peer = SVC(C=1, kernel="linear", tol=1e-8).fit(document.points, labels_of(document))
    said = reads("30 features, soft", "overview").replace("−", "-")
    number = r"([+-]?[\d.]+)"
    shown = re.match(rf"f\(x\)≈{number}x_1{number}x_2\+⋯{number}x_30{number}", said).groups()
    expected = [*peer.coef_[0, [0, 1, 29]], *peer.intercept_]
    assert list(map(float, shown)) == pytest.approx(expected, rel=2e-3)
    assert "Themiddle27ofthe30features" in said
    score = last_number(line_with(document, "prediction", "θ^⊤x+θ_0"))
    assert score == pytest.approx(peer.decision_function([document.query])[0], rel=2e-3)


def test_zero_terms_stay_beside_the_dots():
    """Only the third feature matters, and "f(x) = ⋯ − 1" would say nothing."""
    document = points("+-", [(0, 0, 2, 0, 0), (0, 0, 0, 0, 0)])
    assert "f(x)=0x_1+0x_2+⋯+0x_5−1" in reads(document, "overview")


def test_the_arrows_are_projected_on_the_plane_of_the_view():
    here = scene("3 features", "stationarity", pair=(2, 0), flags=frozenset({Flag.MINE}))
    by_point = {arrow["n"]: arrow["by"] for arrow in here.step.values(here)["arrows"]}
    assert by_point == {1: pytest.approx([0.4, 0.6]), 5: pytest.approx([0, -0.2])}  # both λ are 0.2
    assert "projected on the plane" in block(here).text
    assert "projected" not in reads("seven points", "stationarity")


@pytest.mark.parametrize(
    ("state", "advised", "absent"),
    [
        ("seven points", "Use a soft margin", "degree"),
        ("RBF, soft", "Lower C", "degree"),
        ("polynomial", "lower the degree", "Lower C"),
    ],
)
def test_a_failed_task_advises_only_settings_that_the_problem_has(state, advised, absent):
    said = block(replace(scene(state, "solver"), task_results={PIVOTS: []})).text
    assert advised in said
    assert absent not in said
