"""The steps' controls and the lifted picture, with other than two features."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.svm import SVC

from solver import RBF, Polynomial
from svmgui.geometry import turned_view
from svmgui.lesson.lifted_scene import lifted_scene
from tests.lesson.states import analysis, between, block, clouds, example, scene
from tests.student import labels_of


def proportional(a, b):
    return a == pytest.approx(b * (a @ b) / (b @ b), abs=1e-4) and a.any()


@pytest.mark.parametrize(
    ("state", "name"),
    [("1 feature", "threshold"), ("3 features", "plane"), ("500 features", "hyperplane")],
)
def test_the_buttons_lead_to_the_optimum(launch, state, name):
    student = launch(analysis(state).document, step="score")
    before = student.store.scene.model.theta
    student.press("Swap the sides")
    assert student.store.scene.model.theta == tuple(-v for v in before)
    student.press(f"Reset your {name}")
    assert student.store.scene.model.theta == before
    student.store.update_view(step="duality-gap")
    student.press(f"Use the best {name}")
    student.press("Use the best λ")
    assert "Thegapisclosed" in student.reads()


def test_one_feature_is_lifted_onto_a_parabola_and_cut_by_a_line(launch):
    student = launch(between(), step="kernel-trick")
    student.press("Use a kernel of degree 2")
    picture, x = student.panel.lifted_view.picture, np.array([1, 2, 4, 5, 6])
    lifted, (start, end) = picture.points.at(1), picture.plane
    assert proportional(lifted[:, 2] - lifted[0, 2], x**2 - 1)
    assert proportional(np.cross(end - start, lifted - start)[:, 1], 2 * x**2 - 16 * x + 27)


@pytest.mark.parametrize(
    ("view", "said"),
    [({}, "is flat"), ({"pair": (2, 0)}, "a slice"), ({"camera": turned_view.START}, "a slice")],
)
def test_three_features_rise_from_the_canvas_to_their_scores(view, said):
    document = replace(example("three-features"), kernel=RBF(0.2), C=10.0)
    peer = SVC(C=10, gamma=0.2, tol=1e-10).fit(document.points, labels_of(document))
    here = scene(document, "kernel-trick", **view)
    picture = lifted_scene(here)
    lifted, level = picture.points.at(1), picture.plane[0, 2]
    assert proportional(lifted[:, 2] - level, peer.decision_function(document.points))
    for k in (0, 1):
        assert proportional(lifted[:, k] - lifted[0, k], here.places[:, k] - here.places[0, k])
    assert np.nanmax(abs(picture.curve.at(1)[:, 2] - level)) < 0.01
    assert said in block(here).text


@pytest.mark.parametrize("dimension", [1, 3, 30])
@pytest.mark.parametrize("kernel", [Polynomial(2, 1.0, 0.0), Polynomial(3, 0.5, 1.0), RBF(0.1)])
def test_every_kernel_and_selection_has_a_picture(kernel, dimension):
    document = clouds(10, 1, dimension, kernel=kernel, C=1.0)
    support = int(scene(document, "kernel-trick").optimum.support[0])
    for selection in (frozenset(), frozenset({support})):
        here = scene(document, "kernel-trick", selection=selection)
        assert np.abs(lifted_scene(here).points.at(1)).max() < 1.6
        assert block(here).text
