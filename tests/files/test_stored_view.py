"""A scene keeps all that it shows."""

import json
from dataclasses import fields, replace
from fractions import Fraction

import pytest

from svmgui.document import edits
from svmgui.examples.catalogue import EXAMPLES
from svmgui.files import lab
from svmgui.files.errors import FileError
from svmgui.view.view import Flag, Overlay, Tool, View

STORED = {
    "step": "dual",
    "notation": "w",
    "concealed": True,
    "fractions": False,
    "tool": Tool.PROBE,  # the one tool that draws something
    "snap": False,
    "equal_axes": False,
    "pair": (2, 0),
    "camera": (0.5, 0.25),
    "lift_camera": (-1.0, 0.5),
    "focus": (0, 2),
    "overlays": {Overlay.GRID: False},
    "selection": frozenset({1, 4}),
    "flags": frozenset({Flag.ANSWER}),
    "unfolded": 2,
    "frame": 0,
    "guess": (frozenset({0, 5}), frozenset({2})),
    "bound": Fraction(0),
    "multiplier": Fraction(7, 10),
    "smo_pairs": ((4, 0), (1, 5)),
    "decade": -2,
    "threshold": -0.25,
    "fold": 3,
    "noise": 0.5,
}
PREFERENCES = {"language", "theme", "presenting", "tool_class"}
SET_BY_THE_ACTIVITY = {"locked"}
PASSING_FLAGS = {Flag.PLAYING, Flag.DRAFT, Flag.EVALUATE}
SEVEN = EXAMPLES["seven-points"].document()


def reopened(document, view):
    return View(**lab.decode(lab.encode(document, view).decode()).view_settings)


def test_every_field_is_stored_or_declared_not_to_be():
    assert {field.name for field in fields(View)} == {*STORED, *PREFERENCES, *SET_BY_THE_ACTIVITY}


@pytest.mark.parametrize("name", STORED)
def test_the_field_comes_back(name):
    view = View(**{name: STORED[name]})
    assert view != View()
    example = "iris-species" if name == "focus" else "three-features"
    assert reopened(EXAMPLES[example].document(), view) == view


def test_every_lasting_flag_comes_back():
    assert reopened(SEVEN, View(flags=frozenset(Flag))).flags == set(Flag) - PASSING_FLAGS


def test_the_same_points_are_selected_after_others_were_deleted():
    document = edits.delete(SEVEN, {0, 1})
    opened = lab.decode(lab.encode(document, View(selection=frozenset({4}))).decode())
    rows = opened.document.rows(opened.view_settings["selection"])
    assert opened.document.points[rows].tolist() == [[3, 2]]


@pytest.mark.parametrize(
    ("changes", "step_that_uses_it"),
    [
        ({"fold": 2}, "generalisation"),
        ({"frame": 0}, "solver"),
        ({"selection": frozenset({0})}, "support-vectors"),
    ],
)
def test_version_2_is_only_for_what_an_old_reader_would_get_wrong(changes, step_that_uses_it):
    def version(view):
        return json.loads(lab.encode(SEVEN, view))["version"]

    view = View(step=step_that_uses_it)
    assert [version(v) for v in (view, View(**changes), replace(view, **changes))] == [1, 1, 2]


@pytest.mark.parametrize(
    "view", [{"selection": [7]}, {"guess": [[0], [7]]}, {"smo_pairs": [[7, 0]]}]
)
def test_a_view_of_a_missing_point_is_refused(view):
    with pytest.raises(FileError, match="a point that is not there"):
        lab.decode(json.dumps(json.loads(lab.encode(SEVEN, View())) | {"view": view}))
