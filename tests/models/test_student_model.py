"""The student's line and λ on Li Hang's (3, 3)+, (4, 3)+, (1, 1)−, worked by hand."""

import math
import random
from dataclasses import replace
from fractions import Fraction as F

import pytest

from svmgui.document.line import Line
from svmgui.models import student_edits
from svmgui.models.analysis import analyse
from svmgui.models.student_model import StudentModel, Violation
from svmgui.models.task import BinaryTask
from tests.lesson.states import clouds, example

BEST = {0: F(1, 4), 2: F(1, 4)}


def student_model(theta=F(1, 2), lambdas=BEST, C=math.inf):
    line = Line((theta, theta), (F(2), F(2)))
    document = replace(example("li-hang-7.1"), line=line, lambdas=lambdas, C=C)
    return StudentModel(BinaryTask(document), line)


def faults(tried):
    return [(check.fault, check.row, check.residual) for check in tried.checks if check.fault]


def test_the_optimum_passes():
    best = student_model()
    assert best.margins.tolist() == [1, F(3, 2), 1]
    assert (best.primal, best.dual, best.gap, faults(best)) == (F(1, 4), F(1, 4), 0, [])


@pytest.mark.parametrize(
    ("tried", "expected"),
    [
        (student_model(lambdas={}), [(Violation.THETA, None, F(1, 2))]),
        (student_model(lambdas={0: F(1, 4), 2: F(1, 2)}), [(Violation.BALANCE, None, F(1, 4))]),
        (
            student_model(F(1), {0: F(1, 2), 2: F(1, 2)}),
            [(Violation.SLACK_WITH_LAMBDA, 0, F(1, 2))],
        ),
        (
            student_model(F(1, 4), {0: F(1, 8), 2: F(1, 8)}),
            [(Violation.VIOLATED, 0, F(1, 2)), (Violation.VIOLATED, 0, F(1, 16))],
        ),
        (student_model(C=0.2), [(Violation.ABOVE_C, 0, F(1, 20))]),
        (
            student_model(F(1, 4), {0: F(1, 8), 2: F(1, 8)}, 1.0),
            [(Violation.INSIDE_BELOW_C, 0, F(7, 16))],
        ),
    ],
)
def test_each_failure_names_its_condition_and_point(tried, expected):
    assert faults(tried) == expected


def test_what_is_infeasible_bounds_nothing():
    assert student_model(F(1, 4)).primal is None
    assert student_model(lambdas={0: F(1)}).dual is None
    assert student_model(C=0.2).dual is None


def test_normalising_keeps_the_boundary_and_puts_the_nearest_point_at_one():
    normalised = student_model(F(7)).normalised()
    assert (normalised.theta, normalised.theta0) == ((F(1, 2), F(1, 2)), -2)
    assert student_model(F(-7)).normalised().theta == (-7, -7)


@pytest.mark.parametrize("C", [math.inf, 0.5])
def test_no_attempt_gets_past_the_optimum(C):
    """The seven points have the optimum of Li Hang's Exercise 7.2, which is 5/2."""
    chance, document = random.Random(0), replace(example("seven-points"), C=C, lambdas={})
    best = analyse(document).optimum.best.primal_objective
    assert best == F(5, 2) or math.inf > C
    bounds = 0
    for _ in range(60):
        row = chance.randrange(7)
        chosen = student_edits.set_lambda(document, row, F(chance.randint(0, 10), 20))
        document = student_edits.rebalance(chosen, row)
        line = Line((F(-chance.randint(1, 9)), F(chance.randint(5, 20))), (F(2), F(2)))
        tried = StudentModel(BinaryTask(document), line).normalised()
        assert tried.balance == 0
        if tried.gap is not None:
            assert tried.dual <= best <= tried.primal
            bounds += 1
    assert bounds >= 10


@pytest.mark.parametrize("settings", [{"apart": 4}, {"apart": 1, "C": 1.0}])
def test_the_optimum_of_many_points_passes_in_floats(settings):
    solved = analyse(clouds(300, **settings))
    adopted = student_edits.adopt_lambdas(solved.of(student_edits.adopt_line(solved)))
    tried = solved.of(adopted).student_model
    assert (faults(tried), tried.gap) == ([], 0)
