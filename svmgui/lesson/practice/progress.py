"""Which kinds of question the student gets right unaided, and what to practise next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from svmgui.lesson.practice.answers import Question
from svmgui.lesson.practice.exercise import Exercise

REMEMBERED = 5  # results of each kind
_KNOWN_AFTER = 2  # right answers in a row


class Topic(Enum):
    """A kind of problem, the easiest first."""

    PAIR = auto()
    BAND = auto()
    SOFT = auto()
    KERNEL = auto()

    @classmethod
    def of(cls, exercise: Exercise) -> "Topic":
        if not exercise.document.linear:
            return cls.KERNEL
        if exercise.document.soft:
            return cls.SOFT
        return cls.PAIR if exercise.margins.count(1) == 2 else cls.BAND

    def problem_near(self, number: int) -> tuple[int, int]:
        """The level and the number of a generated problem of this kind."""
        if self in (Topic.PAIR, Topic.BAND):
            return (1 if self is Topic.PAIR else 2), number
        return 3, number + (number % 2 == (self is Topic.KERNEL))


@dataclass(frozen=True)
class Progress:
    # Whether each of the latest answers was right unaided, the oldest first.
    results: Mapping[tuple[Topic, Question], tuple[bool, ...]] = field(default_factory=dict)

    def of(self, topic: Topic, question: Question) -> tuple[bool, ...]:
        return self.results.get((topic, question), ())

    def after(self, topic: Topic, results: Mapping[Question, bool]) -> "Progress":
        new = {(topic, q): (*self.of(topic, q), ok)[-REMEMBERED:] for q, ok in results.items()}
        return Progress({**self.results, **new})

    def missed(self, topic: Topic) -> list[Question]:
        """The questions whose latest answer was wrong, or needed help."""
        return [question for question in Question if self.of(topic, question)[-1:] == (False,)]

    @property
    def needed(self) -> Topic:
        """The easiest kind with a miss; or the easiest not yet known; or the least sure."""

        def rank(topic: Topic) -> tuple[bool, bool, int]:
            results = [self.of(topic, question) for question in Question]
            known = all(sum(latest[-_KNOWN_AFTER:]) == _KNOWN_AFTER for latest in results)
            return not self.missed(topic), known, sum(map(sum, results)) if known else 0

        return min(Topic, key=rank)
