"""Each view of many features, against scikit-learn's SVC and PCA."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from scipy.spatial import ConvexHull
from sklearn.decomposition import PCA
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from solver import RBF
from svmgui.document import edits
from svmgui.geometry import surfaces
from svmgui.geometry.margin_view import margin_view, principal_direction
from svmgui.geometry.score_function import ScoreFunction
from svmgui.geometry.turned_view import TurnedView
from tests.data import breast_cancer
from tests.lesson.states import example, scene
from tests.student import labels_of


def same_but_for_sign(found, expected):
    return found * np.sign(found @ expected) == pytest.approx(expected, abs=1e-4)


def test_the_margin_view_is_signed_distance_and_the_greatest_variance_left():
    document = breast_cancer()
    svc = SVC(kernel="linear", tol=1e-9).fit(document.points, labels_of(document))
    norm = np.linalg.norm(svc.coef_)
    across, up = scene(document, "overview").places.T
    assert across == pytest.approx(svc.decision_function(document.points) / norm, abs=1e-4)
    rest = document.points - document.points @ svc.coef_.T @ svc.coef_ / norm**2
    assert same_but_for_sign(up, PCA(1, svd_solver="full").fit_transform(rest)[:, 0])


def test_under_a_kernel_it_is_distance_in_the_kernels_space_and_the_first_component():
    document = replace(example("iris-4"), kernel=RBF(0.5))
    svc = SVC(gamma=0.5, tol=1e-9).fit(document.points, labels_of(document))
    (signed,) = svc.dual_coef_
    norm = np.sqrt(signed @ rbf_kernel(svc.support_vectors_, gamma=0.5) @ signed)
    across, up = scene(document, "overview").places.T
    assert across == pytest.approx(svc.decision_function(document.points) / norm, abs=1e-5)
    assert same_but_for_sign(up, PCA(1).fit_transform(document.points)[:, 0])


def test_with_no_boundary_it_is_the_first_two_components():
    points = example("iris-4").points
    places = margin_view(points, None).project(points)
    assert all(map(same_but_for_sign, places.T, PCA(2).fit_transform(points).T))


def test_very_many_features_give_the_same_direction():
    points = np.random.default_rng(0).normal(size=(30, 400)) * np.geomspace(9, 0.1, 400)
    expected = PCA(1, svd_solver="full").fit(points).components_[0]
    assert same_but_for_sign(principal_direction(points), expected)


@pytest.mark.parametrize("places", [[], [(1, 2, 3)], [(0, 0, 0), (2, 0, 0), (4, 0, 0)]])
@pytest.mark.parametrize("theta", [None, (1.0, 0.0, 0.0), (1.0, 1.0, 1.0)])
def test_points_with_no_spread_still_get_perpendicular_axes(places, theta):
    score = theta and ScoreFunction.linear(np.array(theta), -1)
    basis = margin_view(np.reshape(places, (-1, 3)).astype(float), score).basis
    assert basis @ basis.T == pytest.approx(np.eye(2))


def test_a_hidden_solution_does_not_choose_the_axes():
    solved = scene(example("iris-4"), "overview")
    hidden = replace(solved, analysis=solved.analysis.concealed())
    assert same_but_for_sign(hidden.places[:, 0], PCA(1).fit_transform(solved.task.points)[:, 0])


@pytest.mark.parametrize("view", [{}, {"pair": (2, 0)}, {"camera": (1.0, 0.4)}])
@pytest.mark.parametrize("equal_axes", [True, False])
def test_a_moved_point_is_drawn_where_it_was_put(view, equal_axes):
    plane = scene(example("three-features"), "overview", equal_axes=equal_axes, **view).projection
    moved = plane.locate((0.37, -1.21), (Fraction(1, 100),) * 2, (3.0, 1.0, 2.0))
    assert plane.project(moved) == pytest.approx((0.37, -1.21), abs=0.01)
    assert all(len(repr(value)) <= 6 for value in moved)


def test_the_rivals_and_the_students_line_are_all_true_in_one_view():
    document = replace(edits.delete(example("iris-4"), {20, 22, 27, 33, 83}), C=np.inf)
    here = scene(document, "many-lines")
    assert len(here.rivals) == 3
    for rival in here.rivals:
        distances = here.task.labels * (document.points @ rival.normal - rival.offset)
        assert 0 < distances.min() == pytest.approx(rival.margin)
    scores = [here.score_function, here.optimum.score_function]
    assert all(map(here.projection.is_faithful, scores + [r.score_function for r in here.rivals]))


def test_a_plane_cuts_a_cube_in_a_hexagon():
    corners = surfaces.plane_in_box(
        ScoreFunction.linear(np.ones(3), -2), 1, np.zeros(3), np.full(3, 2)
    )
    assert sorted(map(sorted, corners.tolist())) == [[0, 1, 2]] * 6
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    assert sides == pytest.approx([2**0.5] * 6), "the corners go round in order"


def test_a_wireframe_lies_on_the_boundary():
    document = replace(example("three-features"), kernel=RBF(0.3), C=10.0)
    svc = SVC(C=10, gamma=0.3, tol=1e-9).fit(document.points, labels_of(document))
    here = scene(document, "overview", camera=(0.0, 0.0))
    box = here.projection.low, here.projection.high
    for fixed in range(3):
        curves = surfaces.wireframe(here.score_function, 0, *box, fixed)
        assert np.abs(svc.decision_function(np.vstack(curves))).max() < 0.01


def test_the_camera_neither_stretches_nor_mirrors():
    view = TurnedView((0.7, 0.3), np.zeros(3), np.ones(3), equal_scales=True)
    toward_us = view.nearness(np.eye(3) + view.origin)
    assert np.cross(*view.basis) == pytest.approx(toward_us)
    shadow = view.project(surfaces.box_edges(view.low, view.high).reshape(-1, 3))
    assert ConvexHull(shadow).volume == pytest.approx(np.abs(toward_us).sum())
