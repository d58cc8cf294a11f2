"""The scene file and the model file. Those in version-1/ must open for good: never edit them."""

import json
from dataclasses import replace
from fractions import Fraction

import pytest

from solver import RBF
from svmgui.cli.source import model_of
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.document.line import Line
from svmgui.examples.catalogue import EXAMPLES
from svmgui.files import lab, model, opening
from svmgui.files.errors import FileError
from svmgui.view.view import Flag, Overlay, View
from tests.paths import RELEASED
from tests.student import labels_of

SCENE, MODEL = (RELEASED / name for name in ("scene.svmlab", "model.json"))


def again(document, view=None):
    return opening.read_text(lab.encode(document, view or View()).decode())


def test_a_version_1_scene():
    opened = opening.read(SCENE)
    document = opened.document
    assert document.points.tolist() == [[0.5, 1], [1, 1.5], [1.5, 1.5], [1, 0.5], [1.5, 1]]
    assert labels_of(document).tolist() == [1, 1, 1, -1, -1]
    assert (document.features, document.classes) == (("공부 시간", "수면 시간"), ("합격", "불합격"))
    assert (document.C, document.query, document.lambdas) == (100, (1.25, 0.75), {0: 0.5, 3: 0.5})
    assert document.line == Line((-1, Fraction(1, 3)), (1, 1.25), Fraction(3, 2))
    assert (opened.frame, opened.path) == (((-1, -2), (4, 3)), SCENE)
    assert View(**opened.view_settings) == View(
        step="kkt",
        notation="w",
        fractions=False,
        snap=False,
        equal_axes=False,
        overlays={Overlay.GRID: False},
        flags=frozenset({Flag.ANSWER}),
        unfolded=2,
    )


def test_a_version_1_model():
    opened = opening.read(MODEL)
    optimum = model_of(opened.document)
    assert (optimum.theta, optimum.theta0, opened.path) == ((0.5, 0.5), -2, None)
    assert json.loads(model.encode(optimum)) == json.loads(MODEL.read_bytes())


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_is_kept_exactly(name):
    document = EXAMPLES[name].document()
    assert again(document).document.same_as(document)


def test_an_empty_scene_is_kept():
    assert again(Document()).document.same_as(Document())


def test_lambdas_stay_with_their_points_after_a_deletion():
    document = edits.delete(EXAMPLES["seven-points"].document(), {0, 1})
    kept = again(document).document
    assert {tuple(kept.points[i]): v for i, v in kept.lambdas.items()} == {(3, 3): 0.5, (3, 2): 1}


def test_the_readers_language_and_theme_are_left_alone():
    view = View(step="dual", language="ko", theme="dark", locked=True, concealed=True)
    assert View(**again(Document(), view).view_settings) == View(step="dual", concealed=True)


def test_standardising_is_kept_in_both_formats_until_the_points_are_cleared(read):
    document = read("a,b,y\n10,1,no\n30,5,yes\n15,2,no\n", standardise=True).document
    document = replace(document, kernel=RBF(0.5))
    assert again(document).document.same_as(document)
    solved = model_of(document)
    reread = model_of(opening.read_text(model.encode(solved).decode()).document)
    assert reread.task.document.scaling == document.scaling
    assert reread.solution.decision_function(document.points) == pytest.approx(
        solved.solution.scores
    )
    assert edits.clear(document).scaling is None


def test_a_model_whose_intercept_depends_on_lost_points_says_so():
    tight = model_of(replace(EXAMPLES["li-hang-7.1"].document(), C=0.01))
    assert "θ₀ may differ" in opening.read_text(model.encode(tight).decode()).notes[-1]


def test_names_from_a_file_are_never_templates():
    document = replace(EXAMPLES["iris"].document(), features=("{a}", "b"))
    assert again(document).document.credit == ""


@pytest.mark.parametrize(
    ("path", "changes", "cause"),
    [
        (SCENE, {"version": 3, "points": "elsewhere"}, r"newer Margin Lab .*version 3"),
        (MODEL, {"version": 4}, "newer Margin Lab"),
        (SCENE, {"format": "other"}, "not a Margin Lab scene or model"),
        (SCENE, {"points": [[1, 2, 0]]}, "damaged.*label of point 1 is not"),
        (SCENE, {"points": [[1e300, 2, 1]]}, r"damaged.*points\[0\]\[0\]"),
        (SCENE, {"features": ["a"]}, "one value for each feature"),
        (SCENE, {"C": 0}, r"damaged.*\$\.C"),
        (SCENE, {"kernel": {"name": "rbf", "gamma": -1}}, "damaged: gamma"),
        (SCENE, {"lambdas": {"9": 1}}, "belongs to no point"),
        (SCENE, {"lambdas": {"0": "1/0"}}, "damaged.*lambdas"),
        (SCENE, {"line": {"normal": [0, 0], "anchor": [0, 0], "scale": 1}}, "no direction"),
        (SCENE, {"line": {"normal": [0, 1], "anchor": [0, 0], "scale": 0}}, "no direction"),
        (SCENE, {"view": {"step": "gone"}}, "“gone” is not a known step"),
        (SCENE, {"frame": [[1, 1], [1, 2]]}, "no area"),
        (SCENE, {"scaling": {"mean": [0], "scale": [1]}}, "scaling"),
        (MODEL, {"support_vectors": []}, "damaged.*support_vectors"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_with_the_cause(path, changes, cause):
    with pytest.raises(FileError, match=cause):
        opening.read_text(json.dumps(json.loads(path.read_bytes()) | changes))


def test_a_file_cut_short_anywhere_is_refused():
    text = SCENE.read_text(encoding="utf-8").strip()
    for end in range(1, len(text)):
        with pytest.raises(FileError, match="damaged"):
            opening.read_text(text[:end])
