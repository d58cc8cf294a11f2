"""The steps with one or two multipliers: `multiplier`, `two-points` and `smo`."""

import itertools
import math
from dataclasses import replace
from fractions import Fraction as F

import numpy as np
import pytest

from solver import RBF, solve
from svmgui.document import edits
from svmgui.lesson.blocks import Part
from svmgui.lesson.steps.two_points import pair_answer
from tests.lesson.states import block, example, intruded, points, reads, scene, weighted
from tests.lesson.test_every_step import check
from tests.student import SHIFT


@pytest.mark.parametrize("bound", [F(-1), F(0), F(7, 10), F(2)])
@pytest.mark.parametrize("price", [F(0), F(7, 5), F(5)])
def test_g_is_the_lowest_lagrangian(qapp, bound, price):
    here, x = scene("none", "multiplier", bound=bound, multiplier=price), np.arange(-300, 301) / 100
    values = here.step.values(here)
    assert values["least"].value == pytest.approx((x**2 + float(price) * (float(bound) - x)).min())
    assert values["optimum"].value == pytest.approx((x[x >= float(bound)] ** 2).min())
    check(block(here, Part.PLOT))


def test_g_touches_the_optimum_at_twice_the_bound_or_at_zero(launch):
    student = launch(step="multiplier")
    assert "=0.75✗gis0.25belowtheoptimum" in student.reads()
    student.set_slider("λ", "2")
    assert "=1✓gtouches" in student.reads()
    student.slide("b", 5)
    assert "=−2✗" in student.reads()
    student.slide("λ", 0)
    assert "inactive" in student.reads()
    assert not student.store.can_undo


def test_the_parabola_follows_a_dragged_point(launch):
    student = launch("two-points", step="two-points")
    assert "^2=5λ=2/5=2/5D=2/5✓" in student.reads()
    student.drag((3, 2), (1, 1.5))
    assert "^2=1/4λ=2/(1/4)=8D=8✓" in student.reads()


def test_a_pair_says_whether_it_settles_the_whole_problem(launch):
    student = launch("li-hang-7.1", step="two-points")
    assert "answerforall3points" in student.reads()
    student.click(4, 3)
    assert "λ=2/13" in student.reads()
    assert "point1hasy_1f(x_1)=7/13" in student.reads()  # f = (6x₁ + 4x₂ − 23)/13


@pytest.mark.parametrize(
    "document",
    [example("li-hang-7.1"), weighted(), intruded(C=1.0), intruded(kernel=RBF(0.5))],
    ids=["hard", "weighted", "soft", "RBF"],
)
def test_every_pair_has_the_solvers_answer_for_those_two(document):
    whole = scene(document, "two-points")
    task, best = whole.task, whole.optimum.solution.dual_objective
    for pair in itertools.product(*(np.flatnonzero(task.labels == y).tolist() for y in (1, -1))):
        rows, view = list(pair), replace(whole.view, selection=frozenset(pair))
        bounds = np.broadcast_to(task.bounds, len(task))[rows]
        alone = solve(task.points[rows], task.labels[rows], bounds, document.kernel)
        answer = pair_answer(replace(whole, view=view))
        assert float(answer.step.size) == pytest.approx(alone.lambdas[0])
        assert answer.score(task.points) == pytest.approx(alone.decision_function(task.points))
        assert answer.whole == math.isclose(alone.dual_objective, best)


def test_lambda_stops_at_c_and_has_no_top_for_one_place():
    assert "2/5>Cλ=C=1/10" in reads(replace(example("two-points"), C=0.1), "two-points")
    assert "hasnotop" in reads(points("+-", [(1, 1), (1, 1)]), "two-points")
    assert "λ=C=2D=4" in reads(points("+-", [(1, 1), (1, 1)], C=2.0), "two-points")


def test_smo_takes_the_students_pair_and_then_the_rules(launch):
    student = launch("li-hang-7.1", step="smo")
    student.click(3, 3)
    student.click(4, 3, keys=SHIFT)
    assert "cannotraise" in student.reads()
    student.store.select([1, 2])
    assert "λ_2:0→2/13λ_3:0→2/13" in student.reads()
    student.press("Take this step")
    assert "Clipped:λ_2cangonofurtherthan0" in student.reads()
    assert "after step 1" in student.labels
    student.press("Take 10 steps")
    assert student.reads(Part.RESULT) == "D=0.25optimum=0.25"
    assert "Thisistheoptimum" in student.reads()
    student.press("Back to λ = 0")
    assert "D=0optimum" in student.reads()


def test_smo_takes_its_steps_again_on_changed_points():
    seven, pairs = example("seven-points"), ((0, 3), (2, 4))
    assert "D=2optimum" in reads(edits.delete(seven, [0]), "smo", smo_pairs=pairs)


@pytest.mark.parametrize("state", ["soft", "θ = 0", "tiny units", "RBF, soft", "500, soft"])
def test_every_smo_step_can_be_drawn(qapp, state):
    here = scene(state, "smo")
    for button in (0, 0, 1, 1):
        here = replace(here, view=here.step.controls[button].edit(here))
        for part in (Part.PLOT, Part.LIVE):
            check(block(here, part))
