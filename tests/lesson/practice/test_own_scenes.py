"""Any scene as a problem. The answers come from paper, or from scikit-learn."""

import math
from dataclasses import replace

import numpy as np
import pytest
from sklearn.svm import SVC

from solver import RBF, Polynomial
from svmgui.document import edits
from svmgui.document.document import Document, plain_features
from svmgui.kernels.typed import TypedKernel, TypedMap
from svmgui.lesson.course import STEPS
from svmgui.lesson.practice import feedback, own_scene
from svmgui.lesson.practice.answers import Answers, Question, boxes, mark
from svmgui.lesson.practice.marking import Diagnosis, Mark
from svmgui.models.task import BinaryTask

XOR = [(1, 1), (-1, -1), (1, -1), (-1, 1)], [1, 1, -1, -1]


def problem(points, labels, **settings):
    blank = Document.empty(plain_features(len(points[0])))
    return own_scene.exercise(BinaryTask(replace(edits.add(blank, points, labels), **settings)))


def diagnosis(exercise, question, texts):
    return mark(exercise, Answers(typed={question: texts.split(",")}))[question].diagnosis


def picks(exercise, *rows):
    return mark(exercise, Answers(rows))[Question.SUPPORT].diagnosis


@pytest.mark.parametrize("seed", range(40))
def test_scikit_learns_answers_pass_at_three_digits_and_fail_a_little_off(seed):
    dice = np.random.default_rng(seed)
    dimension, rbf = 1 + seed % 5, seed % 2
    points, labels = dice.normal(size=(8, dimension)), np.resize([1, -1], 8)
    points = (points + labels[:, None] / 2).round(2)
    query, C = tuple(dice.normal(size=dimension).round(1).tolist()), [0.5, 2.0, 10.0][seed % 3]
    exercise = problem(points, labels, C=C, query=query, **({"kernel": RBF(0.5)} if rbf else {}))
    svc = SVC(C=C, kernel="rbf" if rbf else "linear", gamma=0.5, tol=1e-10).fit(points, labels)
    lambdas = np.zeros(8)
    lambdas[svc.support_] = abs(svc.dual_coef_[0])
    score = svc.decision_function([query])[0]
    norm_squared = svc.dual_coef_[0] @ (
        svc.decision_function(points[svc.support_]) - svc.intercept_
    )
    key = {
        Question.LINE: [*([] if rbf else svc.coef_[0]), *svc.intercept_],
        Question.WIDTH: [2 / math.sqrt(norm_squared)],
        Question.LAMBDAS: lambdas,
        Question.PREDICTION: [score],
    }

    def marks(factor):
        typed = {q: [f"{factor * v:#.3g}" for v in values] for q, values in key.items()}
        typed[Question.PREDICTION].append("+" if score > 0 else "−")
        return mark(exercise, Answers(svc.support_.tolist(), typed))

    assert [q for q, given in marks(1).items() if not given.right] == []
    wrong = marks(1.1)
    assert not (wrong[Question.WIDTH].right or wrong[Question.LAMBDAS].right)
    assert all(feedback.explain(exercise, given) for given in wrong.values())
    assert len(own_scene.key(exercise).splitlines()) == len(Question)


def test_any_intercept_in_its_range_is_right_and_so_is_the_score_that_follows():
    # Both λ are C = 1/10, so θ = 1/5; the margins θ₀ + 2/5 and −θ₀ are at most 1.
    exercise = problem([(2,), (0,)], [1, -1], C=0.1, query=(1.0,))
    for theta0 in ("-1", "0", "3/5"):
        assert diagnosis(exercise, Question.LINE, f"1/5,{theta0}") is Diagnosis.RIGHT
    assert diagnosis(exercise, Question.LINE, "1/5,1") is Diagnosis.LOOSE
    assert diagnosis(exercise, Question.LINE, "1/2,-1/2") is Diagnosis.TILTED_SOFT
    assert diagnosis(exercise, Question.LAMBDAS, "0.1,1/10") is Diagnosis.RIGHT
    assert diagnosis(exercise, Question.PREDICTION, "-4/5,-") is Diagnosis.RIGHT
    assert diagnosis(exercise, Question.PREDICTION, "4/5,+") is Diagnosis.RIGHT
    assert diagnosis(exercise, Question.PREDICTION, "4/5,-") is Diagnosis.LABEL
    assert diagnosis(exercise, Question.PREDICTION, "1,+") is Diagnosis.SCORE
    assert "(−1, 3/5)" in own_scene.key(exercise)


def test_twenty_points_on_the_margin():
    exercise = problem([(k, y) for y in (1, -1) for k in range(10)], [1] * 10 + [-1] * 10)
    assert picks(exercise, 3, 13) is picks(exercise, 0, 9, 14) is Diagnosis.RIGHT
    assert picks(exercise, 0, 1, 10) is Diagnosis.IDLE
    assert picks(exercise, 0, 1, 19) is Diagnosis.MISSING
    thirds = "0.333,,,0.167" + "," * 8 + "1/2" + "," * 8
    assert diagnosis(exercise, Question.LAMBDAS, thirds) is Diagnosis.RIGHT


def test_a_bound_on_lambda_limits_which_points_can_carry_the_band():
    exercise = problem([(1, 3), (3, 3), (1, 1), (3, 1)], [1, 1, -1, -1], C=0.3)
    assert diagnosis(exercise, Question.LAMBDAS, "3/10,1/5,3/10,1/5") is Diagnosis.RIGHT
    assert diagnosis(exercise, Question.LAMBDAS, "1/2,,1/2,") is Diagnosis.ABOVE_C
    assert picks(exercise, 0, 2) is Diagnosis.MISSING_SOFT


def test_a_kernel_has_no_theta_and_a_typed_map_has():
    for kernel in (Polynomial(2, 1, 1), TypedKernel("(dot(x,z) + 1)^2")):
        exercise = problem(*XOR, kernel=kernel)
        assert boxes(exercise)[Question.LINE] == ["θ₀"]
        assert diagnosis(exercise, Question.LINE, "0") is Diagnosis.RIGHT
        assert diagnosis(exercise, Question.LINE, "1") is Diagnosis.INTERCEPT
        assert diagnosis(exercise, Question.LAMBDAS, "1/8,1/8,1/8,1/8") is Diagnosis.RIGHT
        assert diagnosis(exercise, Question.LAMBDAS, "1/4,,1/4,") is Diagnosis.OFF_THE_MARGIN
        assert not any("φ" in hint for _, hint in feedback.hints(exercise))
    mapped = problem(*XOR, kernel=TypedMap("x1, x1*x2"))
    assert diagnosis(mapped, Question.LINE, "0,1,0") is Diagnosis.RIGHT
    assert diagnosis(mapped, Question.LINE, "0,2,0") is Diagnosis.SCALE


def test_a_round_number_for_an_irrational_answer_is_close():
    exercise = problem([(0,), (1,)], [1, -1], kernel=RBF(7.0))  # λ = 1/(1 − e⁻⁷) = 1.0009
    assert diagnosis(exercise, Question.LAMBDAS, "1,1") is Diagnosis.ROUGH
    assert diagnosis(exercise, Question.LAMBDAS, "1.00,1.00") is Diagnosis.RIGHT
    assert diagnosis(exercise, Question.LINE, "0") is Diagnosis.RIGHT


def test_a_tiny_answer_can_be_typed():
    exercise = problem([(0,), (10_000,)], [1, -1])
    assert diagnosis(exercise, Question.LAMBDAS, "2e-8,2e-8") is Diagnosis.RIGHT


@pytest.mark.parametrize(
    ("points", "labels", "settings", "said"),
    [
        ([(k,) for k in range(21)], [1] + [-1] * 20, {}, "at most 20 points and 10 features"),
        ([(0,) * 11, (1,) * 11], [1, -1], {}, "this has 2 and 11"),
        (*XOR, {}, "no answer. The point .* lies in the convex hulls"),
        (*XOR, {"C": 1.0}, "no boundary"),
        ([(0, 0)], [1], {}, "needs a point of each class"),
    ],
)
def test_a_scene_that_cannot_be_a_problem_says_why(points, labels, settings, said):
    with pytest.raises(own_scene.Unsuitable, match=said):
        problem(points, labels, **settings)


def test_every_diagnosis_links_to_a_step_that_exists():
    steps = {feedback.step_for(q, Mark(found)) for q in Question for found in Diagnosis}
    assert steps - set(STEPS) == {None}
