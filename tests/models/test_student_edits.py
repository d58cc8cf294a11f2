import math
from dataclasses import replace
from fractions import Fraction as F

import pytest

from svmgui.examples.catalogue import EXAMPLES
from svmgui.geometry.projection import FeaturePair
from svmgui.models import student_edits
from svmgui.models.analysis import analyse
from tests.lesson.states import analysis, example, points


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_starts_with_a_line_and_balanced_lambdas(name):
    tried = analyse(replace(example(name), C=1.0)).student_model
    assert tried.norm_squared > 0
    assert tried.weight(1) == tried.weight(-1) > 0


@pytest.mark.parametrize("size", [1e-60, 1e-6, 1, 1e9])
def test_the_first_guess_separates_two_points_at_any_scale(size):
    document = points("+-", [(size, size), (0, 0)])
    theta, theta0 = document.line.theta, document.line.theta0
    assert theta0 < 0 < (theta[0] + theta[1]) * F(size) + theta0


PLANE = FeaturePair((0, 1), (0, 0))


def test_points_too_close_for_arithmetic_still_get_a_line():
    assert any(points("+-", [(1e-200, 0), (0, 0)]).line.theta)


def test_the_opening_line_leaves_something_to_normalise():
    assert analysis("seven points").student_model.margins.min() == F(1, 2)


def test_turning_keeps_the_pivot_and_about_the_length():
    line = student_edits.turn(
        analysis("seven points"), PLANE, (F(2), F(2)), (3, 3.03), snap=True
    ).line
    assert line.theta[0] == line.theta[1]
    assert math.hypot(*line.theta) == pytest.approx(math.hypot(0.5, 1.5), rel=0.05)
    assert 2 * line.theta[0] + 2 * line.theta[1] + line.theta0 == 0


def test_a_snapped_line_is_drawn_to_a_best_line_that_is_off_the_grid():
    iris = analyse(example("iris"))
    turned = student_edits.turn(iris, PLANE, (F(2), F(1)), (2 + 22, 1 + 14.3), snap=True)
    slid = student_edits.slide(iris.of(turned), (2.5, 0.7), magnet=0.05)
    best = iris.of(slid).student_model.normalised()
    assert (best.theta, best.theta0) == ((F(22, 17), F(14, 17)), F(-322, 85))


def test_rebalancing_scales_the_other_class_or_else_wakes_its_nearest_point():
    seven = example("seven-points")
    assert student_edits.rebalance(student_edits.set_lambda(seven, 4, F(3)), 4).lambdas == {
        0: 1.5,
        2: 1.5,
        4: 3,
    }
    assert student_edits.rebalance(replace(seven, lambdas={2: F(1)}), 2).lambdas == {2: 1, 4: 1}
