"""Command lines on which two features meet."""

import csv
import json

import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.svm import SVC

THIRDS = "a,b,y\n1/3,1,1\n5/3,2,1\n2,-2/3,-1\n3,0,-1\n"
LINE = "a,y\n1,n\n2,n\n3,n\n4,p\n8,p\n9,p\n"


@pytest.fixture
def file(tmp_path):
    def written(text, name="자료.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return written


def test_a_class_weight_may_be_a_fraction(run, file):
    words = ("solve", file("a,y\n0,n\n1,p\n"), "--C", "1/2", "--class-weight", "p=1/3")
    assert "θ = 1/6 " in run(*words).out  # both λ stop at the smaller bound


def test_a_share_may_be_a_fraction(run, file):
    figures = json.loads(run("evaluate", file(LINE), "--holdout", "1/3", "--json").out)
    assert figures["held_out_rows"] == 2


def test_gamma_scale_of_standardised_points_is_one_over_the_features(run, file):
    words = ("solve", file(THIRDS), "--standardise", "--kernel", "rbf", "--gamma", "scale")
    assert json.loads(run(*words, "--json").out)["kernel"]["gamma"] == 0.5


def test_points_are_standardised_alike_wherever_they_come_from(run, file, tmp_path):
    table, scene = file("x1,x2,y\n3,3,+1\n4,3,+1\n1,1,-1\n"), tmp_path / "장면.svmlab"
    run("export", table, "-o", scene)
    exercise = file("(3, 3) +1\n(4, 3) +1\n(1, 1) -1\n", "문제.txt")
    expected = run("solve", table, "--standardise").out
    assert "z(x1)" in expected
    for source in ([scene], [exercise], ["--example", "li-hang-7.1"]):
        assert run("solve", *source, "--standardise").out == expected
    run("export", scene, "--standardise", "-o", scene)
    assert run("solve", scene, "--standardise").out == expected


def test_flags_leave_the_rest_of_an_example_as_it_is(run):
    X, y = load_wine(return_X_y=True)
    Z = (X[:, :2] - X[:, :2].mean(axis=0)) / X[:, :2].std(axis=0)
    theirs = SVC(kernel="linear", C=1, tol=1e-6).fit(Z, y == 0)
    flags = ("--positive", "cultivar 1", "--features", "1", "2", "--json")
    model = json.loads(run("solve", "--example", "wine", *flags).out)
    assert model["theta"] == pytest.approx(theirs.coef_[0] / X[:, :2].std(axis=0), abs=1e-4)
    assert "C = 1," in run("solve", "--example", "iris-4", "--standardise").out


@pytest.mark.parametrize("features", [["x1", "x2", "x3"], ["x3"]])
def test_sparse_rows_need_not_reach_the_last_feature(run, file, tmp_path, features):
    training = file("1 1:2 3:1\n1 1:3 2:1\n-1 2:1 3:4\n-1 1:-1 3:2\n", "학습.svm")
    short = file("1 1:2\n-1 1:-1 2:1\n", "short.svm")
    full = file("1 1:2 3:0\n-1 1:-1 2:1\n", "full.svm")
    words = ("evaluate", training, "--features", *features, "--json", "--test")
    assert run(*words, short).out == run(*words, full).out
    model, output = tmp_path / "모델.json", tmp_path / "결과.csv"
    run("export", training, "--features", *features, "-o", model)
    assert "has x3, so 0 is used" in run("predict", model, short, "-o", output).err
    stored, rows = json.loads(model.read_bytes()), np.array([[2, 0, 0], [-1, 1, 0]])
    expected = rows[:, -len(features) :] @ stored["theta"] + stored["theta0"]
    lines = csv.DictReader(output.read_text(encoding="utf-8-sig").splitlines())
    assert [float(row["score"]) for row in lines] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--map x1,x3", "uses x₃, but the last feature is number 1"),
        ("--kernel x1*z2 --tune", "uses z₂, but the last feature is number 1"),
        ("--map sqrt(x) --standardise", "no value for some training rows"),
    ],
)
def test_evaluate_says_what_is_wrong_with_a_formula(run, file, flags, cause):
    assert cause in run("evaluate", file(LINE), "--holdout", 0.3, *flags.split(), code=2).err


def test_an_exercise_with_other_labels_is_not_taken_for_a_table_of_words(run, file):
    exercise = file("(0, 0) A\n(1, 1) A\n(3, 0) B\n(4, 1) B\n", "문제.txt")
    assert "“A” is not a point or a label" in run("solve", exercise, code=2).err


@pytest.mark.parametrize(
    ("table", "flags", "version"),
    [
        (THIRDS, "", 2),
        (THIRDS.replace("/3", "/4"), "--C 1/3", 2),
        (THIRDS.replace("/3", "/4"), "--kernel poly --gamma 1/3", 2),
        (THIRDS.replace("/3", "/4"), "--C 1/4", 1),
    ],
)
def test_a_fraction_that_no_decimal_holds_needs_the_second_scene_version(
    run, file, tmp_path, table, flags, version
):
    scene = tmp_path / "scene.svmlab"
    run("export", file(table), *flags.split(), "-o", scene)
    assert json.loads(scene.read_bytes())["version"] == version
    assert run("solve", scene).out == run("solve", file(table), *flags.split()).out


def test_a_handout_of_many_classes_says_that_it_covers_one_problem(run, file, tmp_path):
    table = file("a,y\n0,ant\n2,bee\n4,cat\n")
    words = ("export", table, "--label", "y", "--handout", "-o", tmp_path / "유인물.pdf")
    assert "one two-class problem" in run(*words).err


@pytest.mark.parametrize("flags", [[], ["--standardise"]])
def test_a_models_support_vectors_are_not_evaluated_as_its_data(run, file, tmp_path, flags):
    table, model = file(LINE), tmp_path / "model.json"
    run("export", table, "--C", 0.01, "-o", model)
    refusal = run("evaluate", model, "--test", table, *flags, code=2).err
    assert "lacks its training rows" in refusal


def test_evaluate_says_that_a_hard_margin_uses_no_weights(run, file):
    words = ("evaluate", file(LINE), "--folds", 2, "--class-weight", "p=2")
    assert "does not use them" in run(*words, "--C", "inf").err
    assert not run(*words).err


def test_a_scene_of_many_classes_is_worked_by_hand_for_its_pair_in_focus(run, file, tmp_path):
    scene = tmp_path / "scene.svmlab"
    run("export", file("x,label\n0,a\n2,b\n8,c\n9,c\n"), "-o", scene)
    assert "Choose a pair in the window" in run("solve", scene, "--by-hand", code=2).err
    stored = json.loads(scene.read_text(encoding="utf-8"))
    stored["view"]["focus"] = [1, 2]
    scene.write_text(json.dumps(stored), encoding="utf-8")
    assert "θ₀ = 5/3" in run("solve", scene, "--by-hand").out  # f(2) = 1 and f(8) = −1
