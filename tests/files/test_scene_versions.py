"""Scenes across releases. The files in version-1/written/ are as the first release wrote them."""

import json
from fractions import Fraction

import numpy as np
import pytest

from solver import RBF
from svmgui import cli
from svmgui.document import edits, features
from svmgui.document.document import Document, plain_features
from svmgui.document.line import Line
from svmgui.files import lab, limits, opening
from svmgui.files.errors import FileError
from svmgui.lesson.course import STEPS
from svmgui.view.view import Flag, Overlay, View
from tests.paths import RELEASED

WRITTEN = RELEASED / "written"
VERSION_2 = RELEASED.parent / "version-2" / "scene.svmlab"
PRECISE = RELEASED.parent / "full-precision.csv"


def reopened(document, path):
    path.write_bytes(lab.encode(document, View()))
    return opening.read(path).document


@pytest.mark.parametrize(
    ("name", "source", "flags"),
    [
        ("seven-points", "--example=seven-points", "--step kkt --notation w --decimals"),
        ("xor", "--example=haykin-xor", ""),
        ("iris", "--example=iris", "--kernel rbf --C 10"),
        ("standardised", str(PRECISE), "--features c a --standardise"),
    ],
    ids=lambda value: value[-12:],
)
def test_what_version_1_can_hold_is_written_as_it_always_was(name, source, flags, tmp_path):
    assert cli.main(["export", source, *flags.split(), "-o", str(tmp_path / "s.svmlab")]) == 0
    assert (tmp_path / "s.svmlab").read_bytes() == (WRITTEN / f"{name}.svmlab").read_bytes()


@pytest.mark.parametrize("path", sorted(WRITTEN.glob("*.svmlab")), ids=lambda path: path.stem)
def test_opening_and_saving_changes_no_byte(path):
    opened = opening.read(path)
    again = lab.encode(opened.document, View(**opened.view_settings), opened.frame)
    assert again == path.read_bytes()


def test_the_stored_names_keep_their_meanings():
    path = WRITTEN / "every-name.svmlab"
    stored, view = json.loads(path.read_bytes())["view"], View(**opening.read(path).view_settings)
    assert {o.name.lower(): on for o, on in view.overlays.items()} == stored["overlays"]
    assert view.flags == {Flag.ANSWER, Flag.MINE, Flag.ONLY_SUPPORT, Flag.WIDEST}


def test_every_overlay_can_be_stored():
    view = View(overlays=dict.fromkeys(Overlay, True))
    assert View(**lab.decode(lab.encode(Document(), view).decode()).view_settings) == view


def test_every_released_step_keeps_its_name():
    released = """overview score separability many-lines functional-margin geometric-margin width
        primal lagrangian stationarity dual duality-gap kkt support-vectors intercept prediction
        soft-margin kernel-trick generalisation solver"""
    assert [name for name in released.split() if name not in STEPS] == []


@pytest.mark.parametrize(
    ("flags", "version", "stored"), [({Flag.MINE}, 1, []), (set(), 2, ["optimum"])]
)
def test_stationarity_in_version_1_is_of_the_students_own_answer(flags, version, stored):
    view = View(step="stationarity", flags=frozenset(flags))
    saved = lab.encode(Document(), view).decode()
    assert (json.loads(saved)["version"], json.loads(saved)["view"]["flags"]) == (version, stored)
    assert View(**lab.decode(saved).view_settings) == view


def test_a_version_2_scene():
    opened = opening.read(VERSION_2)
    document = opened.document
    assert document.features == ("z(키)", "z(mass)", "z(age)")
    assert document.points.tolist() == [[-0.5, 1, 0], [1, -1, 0.5], [0, 0, -1]]
    assert document.raw_points.tolist() == [[1e-20, 3, 3], [3, 1, 5], [1, 2, -1]]
    assert [feature.name for feature in features.of(document)] == ["키", "score", "mass", "age"]
    assert np.array_equal(document.unused[0].values, [7, np.nan, 9.5], equal_nan=True)
    assert document.line == Line((1, Fraction(1, 3), -2), (0, 0.5, 0), Fraction(3, 2))
    assert (document.C, document.kernel, document.lambdas) == (10, RBF(0.5), {2: 0.25})
    view = View(**opened.view_settings)
    assert view == View(step="kkt", pair=(2, 0), camera=(0.5, 0.25))
    saved = lab.encode(document, view, opened.frame)
    assert json.loads(saved) | {"view": None} == json.loads(VERSION_2.read_bytes()) | {"view": None}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"originals": [[1, 2, 3]]}, "one value for each feature"),
        ({"query": [1, 2]}, "one value for each feature"),
        ({"unused": [{"name": "a", "position": 4, "values": [1, 2, 3]}]}, "does not fit"),
        ({"unused": [{"name": "a", "position": 0, "values": [1]}]}, "does not fit"),
        ({"view": {"pair": [0, 3]}}, "not two of the features"),
    ],
)
def test_a_damaged_version_2_scene_is_refused_with_the_cause(changes, cause):
    with pytest.raises(FileError, match=cause):
        lab.decode(json.dumps(json.loads(VERSION_2.read_bytes()) | changes))


@pytest.mark.parametrize("chosen", ["a", "c a", "a b c"])
def test_unused_and_unstandardised_values_survive_saving(read, chosen, tmp_path):
    document = read(PRECISE.read_bytes(), features=chosen.split(), standardise=True).document
    again = reopened(document, tmp_path / "s.svmlab")
    assert json.loads((tmp_path / "s.svmlab").read_bytes())["version"] == 2
    assert again.same_as(document)
    columns = np.loadtxt(PRECISE, delimiter=",", skiprows=1, usecols=range(3)).T.tolist()
    found = {feature.name: feature.values.tolist() for feature in features.of(again)}
    assert found == dict(zip("abc", columns, strict=True))


def test_a_scene_may_be_larger_than_any_table(monkeypatch, tmp_path):
    points = np.random.default_rng(0).normal(size=(20, 500)) * 1e-101
    document = edits.add(Document.empty(plain_features(500)), points, [1, -1] * 10)
    monkeypatch.setattr(limits, "MOST_BYTES", 1000)
    assert reopened(document, tmp_path / "s.svmlab").same_as(document)
    longest = len(json.dumps(-1.2345678901234567e-101)) + 1
    assert 2 * longest * limits.MOST_CELLS < limits.MOST_OWN_BYTES  # points and originals


def test_a_scene_with_too_many_points_for_its_kernel_opens_again(tmp_path):
    count = RBF.most_points + 1
    document = edits.add(Document(kernel=RBF(1.0)), np.zeros((count, 2)), np.ones(count))
    assert reopened(document, tmp_path / "s.svmlab").same_as(document)


@pytest.mark.parametrize(("limit", "value"), [("MOST_OWN_BYTES", 100), ("MOST_ROWS", -999)])
def test_what_could_not_be_opened_is_not_saved(monkeypatch, limit, value):
    document = opening.read(VERSION_2).document
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(FileError, match="the limit of"):
        lab.encode(document, View())
