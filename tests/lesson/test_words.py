"""The two languages of the lessons keep in step."""

import re

import pytest

from svmgui.lesson.blocks import Part
from svmgui.lesson.course import STEPS
from svmgui.paths import RESOURCES
from tests.lesson.states import block, scene

LESSONS = RESOURCES / "lessons"


def names(path):
    defined = re.findall(r"^#let (\([^)]*\)|[\w-]+)", path.read_text("utf-8"), re.MULTILINE)
    return {name for group in defined for name in re.findall(r"[\w-]+", group)}


@pytest.mark.parametrize("name", [*STEPS, "common"])
def test_no_passage_is_missing_in_either_language(name):
    assert names(LESSONS / "ko" / f"{name}.typ") == names(LESSONS / "en" / f"{name}.typ")


@pytest.mark.parametrize(
    ("step", "english", "korean"),
    [
        ("width", "Why ±1?", "왜 하필 ±1인가요?"),
        ("primal", "come from?", "어디서 나왔나요?"),
        ("score", "perpendicular to the boundary?", "경계와 수직인가요?"),
        ("dual", "Why bother with the dual?", "왜 굳이 쌍대 문제를 푸나요?"),
        ("intercept", "How do programs get", "어떻게 구하나요?"),
        ("support-vectors", "How many support vectors", "몇 개까지"),
        ("stationarity", "dual_coef_ have negative entries?", "왜 음수가 있나요?"),
    ],
)
def test_the_usual_questions_are_answered_where_they_arise(step, english, korean):
    for tongue, question in (("en", english), ("ko", korean)):
        asked = block(scene("seven points", step, tongue), Part.ASKED).text
        assert question.replace(" ", "") in asked.replace(" ", "")


@pytest.mark.parametrize(
    ("step", "term"),
    [
        ("score", "결정 경계(decision boundary)"),
        ("score", "법선 벡터(normal vector)"),
        ("many-lines", "분리 초평면(separating hyperplane)"),
        ("functional-margin", "함수적 마진(functional margin)"),
        ("geometric-margin", "기하학적 마진(geometric margin)"),
        ("primal", "원문제(primal problem)"),
        ("separability", "선형 분리 가능(linearly separable)"),
        ("lagrangian", "라그랑주 승수(Lagrange multiplier)"),
        ("stationarity", "정지 조건(stationarity)"),
        ("dual", "쌍대 문제(dual problem)"),
        ("kkt", "상보적 여유 조건(complementary slackness)"),
    ],
)
def test_korean_gives_the_english_term_where_it_is_introduced(step, term):
    assert term in block(scene("seven points", step, "ko"), Part.IDEA).text
