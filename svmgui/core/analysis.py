"""What follows from a document: its optimum, or the reason that it has none."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

import numpy as np

from solver import RBF, NotSeparable, PrecisionError, Solution, solve, solve_exact
from svmgui.core.attempt import Attempt
from svmgui.core.document import Document
from svmgui.core.line import Vector
from svmgui.core.numbers import Integers, Numbers
from svmgui.core.optimum import Optimum
from svmgui.core.sample import Sample


class Outcome(Enum):
    EMPTY = "empty"
    ONE_CLASS = "one-class"
    INSEPARABLE = "inseparable"
    UNVERIFIED = "unverified"
    SOLVED = "solved"
    CONCEALED = "concealed"


@dataclass(frozen=True, eq=False)
class Overlap:
    """The proof that no hard margin exists: weights that mix each class to the same point."""

    sample: Sample
    weights: Numbers

    @cached_property
    def rows(self) -> Integers:
        return np.flatnonzero(self.weights > 0)

    @property
    def both_labels(self) -> bool:
        """Whether the proof is a single place that carries both labels."""
        return len(np.unique(self.sample.document.points[self.rows], axis=0)) == 1

    @cached_property
    def point(self) -> Vector | None:
        """A point in both hulls; None if they meet only in a kernel's feature space."""
        if self.both_labels:
            first, second = self.sample.x[self.rows[0]]
        elif self.sample.document.linear:
            first, second = self.weights[self.rows] @ self.sample.x[self.rows] / 2
        else:
            return None
        return first, second


@dataclass(frozen=True, eq=False)
class Analysis:
    sample: Sample
    outcome: Outcome
    optimum: Optimum | None = None
    overlap: Overlap | None = None
    start: Solution | None = None  # the latest solution, kept through states that have none

    @property
    def document(self) -> Document:
        return self.sample.document

    @cached_property
    def attempt(self) -> Attempt:
        return Attempt(self.sample, self.document.line)

    def concealed(self) -> "Analysis":
        """The same points, with nothing that tells their solution or whether they have one."""
        if self.outcome in (Outcome.EMPTY, Outcome.ONE_CLASS):
            return self
        return Analysis(self.sample, Outcome.CONCEALED)


def analyse(document: Document, previous: Analysis | None = None) -> Analysis:
    """Solve the document's problem. `previous` saves time and never changes the result."""
    sample, start = Sample(document), previous.start if previous else None
    if previous and document.same_problem(previous.document):
        return replace(previous, sample=sample)
    if len(np.unique(document.labels)) < 2:
        return Analysis(sample, Outcome.ONE_CLASS if len(document) else Outcome.EMPTY, start=start)
    problem = (document.points, document.labels, document.C, document.kernel)
    in_fractions = sample.exact and not isinstance(document.kernel, RBF)
    try:
        solution = solve(*problem, start=start)
        exact = solve_exact(*problem, start=solution) if in_fractions else None
    except NotSeparable as proof:
        overlap = Overlap(sample, np.array(proof.weights))
        return Analysis(sample, Outcome.INSEPARABLE, overlap=overlap, start=start)
    except PrecisionError:
        return Analysis(sample, Outcome.UNVERIFIED, start=start)
    return Analysis(sample, Outcome.SOLVED, Optimum(sample, solution, exact), start=solution)
