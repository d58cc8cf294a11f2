"""What the student hands in, and its marks."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from svmgui.lesson.practice import marking
from svmgui.lesson.practice.entry import LARGEST, Entry, read, read_label
from svmgui.lesson.practice.exercise import Classifier, Exercise
from svmgui.lesson.practice.marking import Mark
from svmgui.text.language import tr
from svmgui.text.number_format import subscript
from svmgui.text.number_parser import Unreadable


class Question(Enum):
    SUPPORT = auto()
    LINE = auto()
    WIDTH = auto()
    LAMBDAS = auto()
    PREDICTION = auto()


@dataclass(frozen=True)
class Answers:
    picked: Collection[int] = ()  # rows
    typed: Mapping[Question, Sequence[str]] = field(default_factory=dict)  # a text for each box

    def without(self, question: Question) -> "Answers":
        picked = () if question is Question.SUPPORT else self.picked
        return Answers(picked, {q: texts for q, texts in self.typed.items() if q is not question})


def boxes(exercise: Exercise) -> dict[Question, list[str]]:
    """The name of each box of each typed question."""
    components = len(exercise.best.theta) if exercise.has_theta else 0
    return {
        Question.LINE: [*(f"θ{subscript(k + 1)}" for k in range(components)), "θ₀"],
        Question.WIDTH: ["2/‖θ‖"],
        Question.LAMBDAS: [f"λ{subscript(row + 1)}" for row in range(len(exercise.points))],
        Question.PREDICTION: ["f(x)", "ŷ"],
    }


def mark(exercise: Exercise, answers: Answers) -> dict[Question, Mark | Unreadable]:
    """A question that was left blank gets no mark."""
    marks: dict[Question, Mark | Unreadable] = {}
    if answers.picked:
        marks[Question.SUPPORT] = marking.support(exercise, answers.picked)
    for question in Question:
        texts = [text.strip() for text in answers.typed.get(question, ())]
        if any(texts):
            line = marks.get(Question.LINE)
            own = line.drawn if isinstance(line, Mark) else None
            try:
                marks[question] = _mark(
                    exercise, question, _entries(exercise, question, texts), own
                )
            except Unreadable as advice:
                marks[question] = advice
    return marks


def _entries(exercise: Exercise, question: Question, texts: list[str]) -> list[Entry]:
    if question is not Question.LAMBDAS and not all(texts):
        raise Unreadable(tr("Fill in every box."))
    key = (*exercise.lambdas, exercise.norm_squared, exercise.theta0, exercise.score)
    largest = max(LARGEST, *(1000 * max(abs(float(v)), 1 / abs(float(v))) for v in key if v))
    if question is Question.PREDICTION:
        return [read(texts[0], largest), read_label(texts[1])]
    return [read(text or "0", largest) for text in texts]


def _mark(
    exercise: Exercise, question: Question, entries: list[Entry], own: Classifier | None
) -> Mark:
    if question is Question.LINE:
        if not exercise.has_theta:
            return marking.intercept(exercise, entries[0])
        return marking.line(exercise, entries)
    if question is Question.LAMBDAS:
        return marking.lambdas(exercise, entries)
    if question is Question.WIDTH:
        return marking.width(exercise, entries[0], own)
    return marking.prediction(exercise, entries[0], entries[1], own)
