"""How far the student has come with one problem."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from svmgui.lesson.practice import feedback
from svmgui.lesson.practice.answers import Answers, Question, mark
from svmgui.lesson.practice.exercise import Classifier, Exercise
from svmgui.lesson.practice.marking import Diagnosis, Mark
from svmgui.text.number_parser import Unreadable


@dataclass(frozen=True, eq=False)
class PracticeState:
    exercise: Exercise
    answers: Answers = field(default_factory=Answers)  # as last checked
    taken: tuple[int, ...] = ()  # indices of the hints shown
    draft: Answers = field(default_factory=Answers)  # as picked and typed so far
    revealed: bool = False  # whether the solution has ever been shown
    counted: frozenset[Question] = frozenset()  # already in the record of progress

    @cached_property
    def marks(self) -> dict[Question, Mark | Unreadable]:
        return mark(self.exercise, self.answers)

    def right(self, question: Question) -> bool:
        given = self.marks.get(question)
        return isinstance(given, Mark) and given.right

    @property
    def solved(self) -> bool:
        return all(map(self.right, Question))

    @property
    def drawn(self) -> Classifier | None:
        """The typed line or, without one, the band that wrong picks would give."""
        given = (self.marks.get(question) for question in (Question.LINE, Question.SUPPORT))
        lines = (m.drawn for m in given if isinstance(m, Mark) and m.drawn)
        return next((f for f in lines if f.norm_squared), None)

    @property
    def hints(self) -> list[str]:
        every = feedback.hints(self.exercise)
        return [every[k][1] for k in self.taken]

    @property
    def next_hint(self) -> int | None:
        """The index of the first unseen hint for a question that is not yet right."""
        every = enumerate(feedback.hints(self.exercise))
        return next((k for k, (q, _) in every if k not in self.taken and not self.right(q)), None)

    def with_next_hint(self) -> "PracticeState":
        k = self.next_hint
        return self if k is None else replace(self, taken=(*self.taken, k))

    @property
    def uncounted(self) -> dict[Question, bool]:
        """The questions that have just been decided, and whether each was right unaided.

        The first mark decides, unless a hint or the solution came before it. A slip in typing or
        rounding decides nothing.
        """
        every = feedback.hints(self.exercise)
        results = {
            question: given.right
            for question, given in self.marks.items()
            if isinstance(given, Mark) and given.diagnosis is not Diagnosis.ROUGH
        }
        helped = list(Question) if self.revealed else [every[k][0] for k in self.taken]
        results |= dict.fromkeys(helped, False)
        return {
            question: right for question, right in results.items() if question not in self.counted
        }
