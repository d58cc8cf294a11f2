"""A document's two-class problems together, and the classifier that their answers make."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from solver import OneAgainstOne, OneAgainstRest, Solution
from svmgui.document.document import ClassPair, Document
from svmgui.exact_math import NOISE, Flags, Floats, Integers, Number, Point
from svmgui.models.analysis import Analysis, Outcome, analysing
from svmgui.models.optimum import Optimum
from svmgui.models.task import BinaryTask
from svmgui.models.work import Progress, Work, finished

_SCORED_AT_ONCE = 500  # points, under a kernel; more would outlast a frame


@dataclass(frozen=True)
class Voting:
    """How scores choose among the classes that have points.

    A row of scores has one for each of `rule.pairs`, and a row of votes one for each of `classes`.
    """

    classes: tuple[int, ...]  # positions in the document's
    rule: OneAgainstOne | OneAgainstRest

    @classmethod
    def of(cls, document: Document) -> "Voting":
        classes = tuple(np.flatnonzero(document.class_sizes).tolist())
        return cls(classes, replace(document.multiclass, classes=len(classes)))

    @property
    def counts_votes(self) -> bool:
        """Or else the largest score wins."""
        return isinstance(self.rule, OneAgainstOne)

    @property
    def pairs(self) -> list[ClassPair]:
        """`rule.pairs`, in the document's numbers."""
        return [(self.classes[a], b if b is None else self.classes[b]) for a, b in self.rule.pairs]

    def predict(self, scores: Floats) -> Integers:
        return np.array(self.classes)[self.rule.predict(scores)]

    def leaders(self, scores: Floats) -> Flags:
        """Which of `classes` have the most votes. More than one is a tie."""
        votes = self.rule.votes(scores)
        return np.asarray(votes == votes.max(axis=-1, keepdims=True))


@dataclass(frozen=True, eq=False)
class MulticlassOptimum:
    """The optimum of each problem among the classes that have points."""

    document: Document
    voting: Voting
    optima: tuple[Optimum, ...]  # one for each of `voting.pairs`
    scores: Floats  # of each of the document's points, in each of those

    @property
    def class_names(self) -> tuple[str, ...]:
        """Of `voting.classes`."""
        return tuple(self.document.classes[index] for index in self.voting.classes)

    @cached_property
    def predicted(self) -> Integers:
        return self.voting.predict(self.scores)

    @cached_property
    def wrong(self) -> Flags:
        return np.asarray(self.predicted != self.document.class_index)

    @cached_property
    def votes(self) -> Floats:
        return self.voting.rule.votes(self.scores)

    @cached_property
    def tied(self) -> Flags:
        return np.asarray(self.voting.leaders(self.scores).sum(axis=1) > 1)

    @cached_property
    def supports(self) -> Integers:
        """In how many of the problems each point is a support vector."""
        rows = [optimum.task.document_rows[optimum.support] for optimum in self.optima]
        return np.bincount(np.concatenate(rows), minlength=len(self.document))

    @property
    def support(self) -> Integers:
        return np.flatnonzero(self.supports)

    def scores_at(self, at: Point) -> list[Number]:
        return [optimum.score(at) for optimum in self.optima]


AnyOptimum = Optimum | MulticlassOptimum


@dataclass(frozen=True, eq=False)
class MulticlassAnalysis:
    """An `Analysis` for each of the document's problems. With two classes there is just one."""

    document: Document
    parts: dict[ClassPair, Analysis]
    scores: Floats | None = None  # `MulticlassOptimum.scores`, once there is one

    @classmethod
    def begin(
        cls, document: Document, earlier: "MulticlassAnalysis | None" = None
    ) -> "MulticlassAnalysis":
        """What is known before any solving: the earlier answers that an edit has not touched.

        The other parts are pending, each with its earlier solution as a warm start.
        """
        parts = {}
        for pair in document.multiclass.pairs:
            task, old = BinaryTask(document, pair), earlier and earlier.parts.get(pair)
            if old and document.many_classes and task.same_problem(old.task):
                parts[pair] = old.moved_to(task)
            else:
                parts[pair] = Analysis(task, Outcome.PENDING, start=old.start if old else None)
        return cls(document, parts)

    def of(self, document: Document) -> "MulticlassAnalysis":
        """The same analysis, for a document with the same problem."""
        parts = {pair: part.of(document) for pair, part in self.parts.items()}
        return replace(self, document=document, parts=parts)

    def started_from(self, other: "MulticlassAnalysis") -> "MulticlassAnalysis":
        """With the other's solutions as the warm starts of the pending parts that have one."""
        closer = {
            pair: replace(part, start=other.parts[pair].start)
            for pair, part in self.parts.items()
            if part.outcome is Outcome.PENDING and part.start and pair in other.parts
        }
        return replace(self, parts=self.parts | closer)

    def reopened(self) -> "MulticlassAnalysis":
        """With the parts that were solved without their fractions pending again."""
        again = {
            pair: Analysis(part.task, Outcome.PENDING, start=part.start)
            for pair, part in self.parts.items()
            if part.exact_skipped
        }
        return replace(self, parts=self.parts | again) if again else self

    def cancelled(self) -> "MulticlassAnalysis":
        stopped = {
            pair: replace(part, outcome=Outcome.CANCELLED)
            for pair, part in self.parts.items()
            if part.outcome is Outcome.PENDING
        }
        return replace(self, parts=self.parts | stopped)

    def concealed(self) -> "MulticlassAnalysis":
        parts = {pair: part.concealed() for pair, part in self.parts.items()}
        return MulticlassAnalysis(self.document, parts)

    @property
    def pending(self) -> bool:
        return any(part.outcome is Outcome.PENDING for part in self.parts.values())

    @cached_property
    def voting(self) -> Voting:
        return Voting.of(self.document)

    @cached_property
    def needed(self) -> list[Analysis]:
        """The parts that the classifier is made of. An empty class takes no part."""
        if not self.document.many_classes:
            return list(self.parts.values())
        if len(self.voting.classes) < 2:
            return [max(self.parts.values(), key=lambda part: len(part.task))]
        return [self.parts[pair] for pair in self.voting.pairs]

    @cached_property
    def unsolved(self) -> list[Analysis]:
        """Why there is no classifier. Those that are still to be solved come first."""
        missing = [part for part in self.needed if not part.optimum]
        return sorted(missing, key=lambda p: p.outcome not in (Outcome.PENDING, Outcome.CANCELLED))

    @property
    def outcome(self) -> Outcome:
        return self.unsolved[0].outcome if self.unsolved else Outcome.SOLVED

    @cached_property
    def optimum(self) -> MulticlassOptimum | None:
        """None if there are only two classes, or if some problem has no answer."""
        if self.unsolved or self.scores is None:
            return None
        optima = tuple(part.optimum for part in self.needed if part.optimum)
        return MulticlassOptimum(self.document, self.voting, optima, self.scores)

    @property
    def outdated(self) -> tuple[Solution, ...]:
        """The latest solution of each needed part, while some are still to be solved."""
        latest = tuple(part.start for part in self.needed if part.start)
        waiting = self.outcome in (Outcome.PENDING, Outcome.CANCELLED)
        return latest if waiting and len(latest) == len(self.voting.pairs) else ()


def analyse_all(document: Document) -> MulticlassAnalysis:
    return finished(completing(MulticlassAnalysis.begin(document)))


def completing(begun: MulticlassAnalysis, skip_exact: bool = False) -> Work[MulticlassAnalysis]:
    """Solve the pending parts and, if there are many classes, score every point in each."""
    document, parts = begun.document, dict(begun.parts)
    pending = [pair for pair, part in parts.items() if part.outcome is Outcome.PENDING]
    for k, pair in enumerate(pending):
        work = analysing(document, parts[pair].start, skip_exact, pair)
        parts[pair] = yield from _at_share(work, k / len(pending) if len(pending) > 1 else None)
    solved = MulticlassAnalysis(document, parts)
    if not document.many_classes or solved.unsolved:
        return solved
    scores = yield from _scoring(document, [p.optimum for p in solved.needed if p.optimum])
    return replace(solved, scores=scores)


def _at_share(work: Work[Analysis], share: float | None) -> Work[Analysis]:
    """The same work, reported as that far along."""
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            analysis: Analysis = stop.value
            return analysis
        yield replace(progress, share=share)


def _scoring(document: Document, optima: Sequence[Optimum]) -> Work[Floats]:
    """f of each problem at every point. A problem knows it already for its own points."""
    scores = np.empty((len(document), len(optima)))
    for column, optimum in enumerate(optima):
        solution, own = optimum.solution, optimum.task.document_rows
        scores[own, column] = solution.scores
        others = np.delete(np.arange(len(document)), own)
        batch = len(document) if document.linear else _SCORED_AT_ONCE
        for first in range(0, len(others), batch):
            rows = others[first : first + batch]
            scores[rows, column] = solution.decision_function(document.points[rows])
            yield Progress()
    scores[np.abs(scores) <= NOISE] = 0.0  # as `Optimum.score` has it
    return scores
