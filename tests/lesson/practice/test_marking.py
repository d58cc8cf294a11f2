"""The marker on examples whose answers are known on paper."""

from dataclasses import replace

import pytest

from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.lesson.practice.answers import Answers, Question, mark
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.feedback import explain
from svmgui.lesson.practice.marking import Diagnosis, Mark
from svmgui.lesson.practice.state import PracticeState
from svmgui.text import language


def problem(points, labels):
    return Exercise(replace(edits.add(Document(), points, labels), query=(5, 0)))


SQUARE = problem([(1, 3), (3, 3), (1, 1), (3, 1)], [1, 1, -1, -1])  # λ = (t, ½ − t, t, ½ − t)
LI_HANG = problem([(3, 3), (4, 3), (1, 1)], [1, 1, -1])  # θ = (½, ½), θ₀ = −2, λ = (¼, 0, ¼)


def marked(exercise, question, texts):
    return mark(exercise, Answers(typed={question: texts.split(",")}))[question]


@pytest.mark.parametrize(
    "lambdas",
    ["1/2,,1/2,", ",1/2,,1/2", "1/4,1/4,1/4,1/4", "0.35,0.15,0.35,0.15", "0.333,1/6,1/3,0.167"],
)
def test_every_optimal_lambda_of_a_square_is_accepted(lambdas):
    assert marked(SQUARE, Question.LAMBDAS, lambdas).right


def test_the_diagonal_of_a_square_balances_but_is_not_optimal():
    given = marked(SQUARE, Question.LAMBDAS, "1/2,,,1/2")
    assert "Σλᵢyᵢxᵢ = (−1, 1), which is not the optimal θ" in explain(SQUARE, given)


@pytest.mark.parametrize(
    ("picked", "diagnosis"),
    [
        ([0, 2], Diagnosis.RIGHT),
        ([1, 3], Diagnosis.RIGHT),
        ([0, 1, 2, 3], Diagnosis.RIGHT),
        ([0, 1, 2], Diagnosis.IDLE),
        ([0, 3], Diagnosis.MISSING),
        ([0, 1], Diagnosis.ONE_CLASS),
    ],
)
def test_the_support_vectors_of_a_square(picked, diagnosis):
    assert mark(SQUARE, Answers(picked))[Question.SUPPORT].diagnosis is diagnosis


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("1/2,0.5,-2", "Correct"),
        ("1,1,-4", "wrong scale. Point 1 is on the margin and must have y·f(x) = 1, but you"),
        ("1/√2,1/√2,-2√2", "wrong scale"),
        ("0.707,0.707,-2.83", "wrong scale"),
        ("-1/2,-1/2,2", "wrong sign: f must be positive on the +1 side"),
        ("1/2,1/2,-3/2", "Primal feasibility fails at point 3: y·f(x) = 1/2"),
        ("1,0,-2", "Stationarity fails: your planes pass through the support vectors"),
        ("0,0,1", "no boundary"),
    ],
)
def test_what_is_said_of_a_line(line, said):
    assert said in explain(LI_HANG, marked(LI_HANG, Question.LINE, line))


def test_too_few_digits_are_close_but_not_right():
    assert marked(LI_HANG, Question.WIDTH, "2.83").right
    assert marked(LI_HANG, Question.WIDTH, "2.8").diagnosis is Diagnosis.ROUGH
    assert marked(LI_HANG, Question.WIDTH, "2.9").diagnosis is Diagnosis.ROUGH
    assert marked(LI_HANG, Question.WIDTH, "2.85").diagnosis is Diagnosis.WIDTH


def test_an_error_carried_forward_is_told_from_a_new_one():
    typed = {
        Question.LINE: ["1", "0", "-2"],
        Question.WIDTH: ["2"],
        Question.PREDICTION: ["3", "1"],
    }
    marks = mark(LI_HANG, Answers(typed=typed))
    assert (
        marks[Question.WIDTH].diagnosis is marks[Question.PREDICTION].diagnosis is Diagnosis.CARRIED
    )


def test_a_blank_question_is_not_marked_and_a_half_filled_one_gets_advice():
    assert mark(LI_HANG, Answers(typed={Question.LINE: ["", " ", ""]})) == {}
    assert str(marked(LI_HANG, Question.LINE, "1,,2")) == "Fill in every box."


def test_hints_pass_over_what_is_already_right():
    progress = PracticeState(LI_HANG, Answers([0, 2])).with_next_hint().with_next_hint()
    assert progress.hints == [
        "θ points from x⁻ to x⁺: with d = x⁺ − x⁻, θ = 2d/‖d‖².",
        "θ = (1/2, 1/2). A point on the margin then gives θ₀.",
    ]


@pytest.mark.parametrize("diagnosis", Diagnosis)
def test_every_finding_is_said_in_korean_and_in_the_other_notation(diagnosis):
    language.set_language("ko", "w")
    said = explain(LI_HANG, Mark(diagnosis, 0, (0.5,)))
    assert "니다" in said
    assert not set("θλφ{") & set(said)
