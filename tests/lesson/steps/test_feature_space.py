"""Steps about a flat boundary, under a kernel or a soft margin.

The kernel (xᵀz + 1)² has a φ that can be written out, which checks the Gram matrix's results.
"""

import math
from dataclasses import replace
from fractions import Fraction as F

import numpy as np
import pytest
from scipy.optimize import linprog

from solver import RBF, Polynomial
from svmgui.geometry.hulls import reduced_hull
from svmgui.models.rival_margins import margin
from svmgui.view.view import Flag
from tests.lesson.states import example, intruded, points, reads, scene, weighted

SQUARE = Polynomial(2, 1.0, 1.0)
LAMBDAS = {0: F(1, 10), 2: F(1, 5), 4: F(3, 10)}


def phi(points):
    a, b, r = *np.transpose(points), math.sqrt(2)
    return np.stack([a * a, b * b, r * a * b, r * a, r * b, np.ones_like(a)], axis=1)


def lifted(step, C=math.inf, scale=1):
    """The scene, its values, and each yᵢφ(xᵢ)."""
    seven = example("seven-points")
    line = replace(seven.line, scale=F(scale))
    document = replace(seven, kernel=SQUARE, C=C, lambdas=LAMBDAS, line=line)
    here = scene(document, step, flags=frozenset({Flag.MINE}))
    return here, here.step.values(here), here.task.labels[:, None] * phi(seven.points)


OWN = np.array([float(LAMBDAS.get(row, 0)) for row in range(7)])


@pytest.mark.parametrize("C", [math.inf, 0.05])
def test_the_lagrangian_and_the_arrows_are_those_of_the_lifted_points(C):
    here, values, signed = lifted("lagrangian", C, scale=2)
    best = here.optimum.solution
    theta = 2 * best.lambdas @ signed
    margins = signed @ theta + 2 * best.theta0 * here.task.labels
    assert float(values["total"]) == pytest.approx(theta @ theta / 2 + OWN @ (1 - margins))
    _, values, _ = lifted("stationarity", C, scale=2)
    assert float(values["mismatch"]) == pytest.approx(np.linalg.norm(theta - OWN @ signed))
    assert values["drawn-pull"][0] == pytest.approx(OWN @ signed @ theta / np.linalg.norm(theta))


def test_the_students_lambdas_give_both_bounds():
    here, values, signed = lifted("duality-gap", C=0.5)
    theta, y = OWN @ signed, here.task.labels
    assert values["lower"].value == pytest.approx(OWN.sum() - theta @ theta / 2)
    slack = min(np.maximum(1 - signed @ theta - y * b, 0).sum() for b in y - y * (signed @ theta))
    assert values["upper"].value == pytest.approx(theta @ theta / 2 + 0.5 * slack)


@pytest.mark.parametrize("C", [math.inf, 1.0])
def test_the_best_lambdas_close_the_gap_and_end_at_theta(launch, C):
    student = launch(intruded(C=C, kernel=RBF(0.5)), step="duality-gap")
    assert "gap=0o" not in student.reads()
    student.press("Use the best λ")
    assert "gap=0o" in student.reads()
    assert student.reads().count("✓") == 4
    student.store.update_view(step="stationarity")
    assert "✓Thearrowsend" in student.reads()
    student.press("Try your own")
    assert "✓Thearrowsend" in student.reads()
    student.set_slider("scale a", "2")
    assert "✗Thearrowsmiss" in student.reads()


@pytest.mark.parametrize("C", [math.inf, 0.05])
def test_the_bridge_joins_two_mixes_of_the_lifted_points(C):
    _, values, signed = lifted("separability", C)
    weights = {p["id"]: float(p["weight"]) for side in values["sides"] for p in side["terms"]}
    assert sum(weights.values()) == pytest.approx(2)
    bridge = sum(weight * signed[row] for row, weight in weights.items())
    assert float(values["length"]) == pytest.approx(np.linalg.norm(bridge))
    assert max(weights.values()) <= float(min(values["caps"], default=1))


def test_classes_that_meet_after_phi_are_shown_to():
    corners = points("++--", [(0, 0), (1, 1), (0, 1), (1, 0)], kernel=Polynomial(1, 1.0, 1.0))
    assert reads(corners, "separability").count("0.5φ(x_") == 4


@pytest.mark.parametrize("C", [math.inf, 0.05])
def test_a_rival_is_a_unit_hyperplane_among_the_lifted_points(C):
    here, values, _ = lifted("many-lines", C)
    probes = np.random.default_rng(0).normal(size=(20, 2))
    assert len(here.rivals) == 3
    for rival in here.rivals:
        fit, *_ = np.linalg.lstsq(phi(probes), rival.score_function(probes))
        assert np.linalg.norm(fit[:-1]) == pytest.approx(1)
        distances = here.task.labels * (phi(here.task.points) @ fit)
        assert rival.margin == pytest.approx(margin(here.optimum, distances))
        assert rival.margin < values["widest"]


@pytest.mark.parametrize("document", [intruded(C=1.0), weighted()], ids=["soft", "weighted"])
def test_no_line_has_a_wider_soft_margin_than_the_optimum(document):
    here, chance = scene(document, "many-lines"), np.random.default_rng(0)
    task, best = here.task, here.optimum.solution
    widest = float(here.step.values(here)["widest"])
    caps = np.broadcast_to(task.bounds, len(task)) / best.lambdas.sum()
    for nudge in [np.zeros(3), *chance.normal(scale=0.2, size=(20, 3))]:
        *theta, theta0 = np.append(best.theta, best.theta0) + nudge
        distances = task.labels * (task.points @ theta + theta0) / np.linalg.norm(theta)
        least = linprog(distances, A_eq=[np.ones(8)], b_eq=[1], bounds=[(0, c) for c in caps]).fun
        assert margin(here.optimum, distances) == pytest.approx(least)
        assert least < widest if nudge.any() else least == pytest.approx(widest)


def test_a_square_with_weights_of_at_most_a_half_shrinks_to_its_edges_middles():
    square = np.array([(0.0, 0.0), (2.0, 0.0), (2.0, 2.0), (0.0, 2.0)])
    assert reduced_hull(square, 0.5).tolist() == [[0, 1], [1, 0], [2, 1], [1, 2]]
    assert reduced_hull(square, 0.25).tolist() == [[1, 1]]
