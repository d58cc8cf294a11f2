"""What follows from a document: its optimum, or the reason that it has none."""

import math
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from functools import cached_property

import numpy as np

from solver import (
    ExactSolution,
    InvalidKernel,
    InvalidProblem,
    MarginLimitError,
    NotSeparable,
    Polynomial,
    PrecisionError,
    Solution,
    solve_exact,
    solve_in_steps,
)
from svmgui.document.document import ClassPair, Document
from svmgui.exact_math import Integers, Numbers, Vector
from svmgui.kernels.typed import Typed
from svmgui.models import kernel_check
from svmgui.models.kernel_check import Fault, MissingFeature, Undefined
from svmgui.models.optimum import Optimum
from svmgui.models.student_model import StudentModel
from svmgui.models.task import BinaryTask
from svmgui.models.work import Progress, Work, finished, watched
from svmgui.text.formula.surds import Inexact

_QUICK_LINEAR, _QUICK_KERNEL = 30_000, 2_000  # with more points, one step may outlast a frame
_QUICK_TYPED, _QUICK_TYPED_EXACT = 500, 40  # the same where the whole matrix is checked
_FRACTION_FREE = 8  # free support vectors of a linear model; each lengthens every fraction
_LEAST_FLOAT = 1e-300
_FRACTION_LOAD = 32  # a polynomial's degree times its free support vectors
_FRACTION_TYPED = 16  # free support vectors of a typed kernel


class Outcome(Enum):
    EMPTY = "empty"
    ONE_CLASS = "one-class"
    INSEPARABLE = "inseparable"
    UNVERIFIED = "unverified"
    SOLVED = "solved"
    TOO_LARGE = "too-large"
    INVALID_KERNEL = "invalid-kernel"
    UNDEFINED = "undefined"  # a typed formula has no value at some point
    CONCEALED = "concealed"
    PENDING = "pending"
    CANCELLED = "cancelled"


@dataclass(frozen=True, eq=False)
class Overlap:
    """The proof that no hard margin exists: weights that mix each class to the same point."""

    task: BinaryTask
    weights: Numbers

    @cached_property
    def rows(self) -> Integers:
        return np.flatnonzero(self.weights > 0)

    @property
    def both_labels(self) -> bool:
        """Whether the proof is a single place that carries both labels."""
        return len(np.unique(self.task.points[self.rows], axis=0)) == 1

    @cached_property
    def point(self) -> Vector | None:
        """A point in both hulls; None if they meet only in a kernel's feature space."""
        if self.both_labels:
            return tuple(self.task.x[self.rows[0]])
        if self.task.document.linear:
            return tuple(self.weights[self.rows] @ self.task.x[self.rows] / 2)
        return None


@dataclass(frozen=True, eq=False)
class Analysis:
    task: BinaryTask
    outcome: Outcome
    optimum: Optimum | None = None
    overlap: Overlap | None = None
    start: Solution | None = None  # the latest solution, kept through states that have none
    margin_limit: int | None = None  # given if too many points on the margin left it unverified
    fault: Fault | None = None  # why a typed formula is no kernel on these points

    @property
    def document(self) -> Document:
        return self.task.document

    @cached_property
    def student_model(self) -> StudentModel:
        return StudentModel(self.task, self.document.line)

    def of(self, document: Document) -> "Analysis":
        """The same analysis, for a document with the same problem."""
        return replace(self, task=BinaryTask(document, self.task.pair))

    def moved_to(self, task: BinaryTask) -> "Analysis":
        """The same analysis, for a task with the same problem in a document that differs."""
        optimum = self.optimum and replace(self.optimum, task=task)
        overlap = self.overlap and replace(self.overlap, task=task)
        return replace(self, task=task, optimum=optimum, overlap=overlap)

    @property
    def outdated(self) -> Solution | None:
        """The answer to an earlier problem, while this one has none yet."""
        return self.start if self.outcome in (Outcome.PENDING, Outcome.CANCELLED) else None

    @property
    def exact_skipped(self) -> bool:
        """Whether it lacks fractions that it would have had, given time."""
        optimum = self.optimum
        return bool(optimum and not optimum.exact and _few_digits(self.task, optimum.solution))

    def concealed(self) -> "Analysis":
        """The same points, with nothing that tells their solution or whether they have one."""
        if self.fault or self.outcome in (Outcome.EMPTY, Outcome.ONE_CLASS):
            return self
        return Analysis(self.task, Outcome.CONCEALED)


def analyse(document: Document, pair: ClassPair = (0, None)) -> Analysis:
    return finished(analysing(document, pair=pair))


def analysing(
    document: Document,
    start: Solution | None = None,
    skip_exact: bool = False,
    pair: ClassPair = (0, None),
) -> Work[Analysis]:
    """If `skip_exact`, fractions are worked out only where they look short enough to be shown."""
    task = BinaryTask(document, pair)
    size = len(task)
    if isinstance(document.kernel, Typed):
        yield Progress(slow=size > _QUICK_TYPED)
        if fault := kernel_check.fault_of(task):
            return _refused(task, fault, start)
    if not size or (task.labels == task.labels[0]).all():
        return Analysis(task, Outcome.ONE_CLASS if size else Outcome.EMPTY, start=start)
    problem = (task.points, task.labels, task.bounds, document.kernel)
    yield Progress(slow=size > (_QUICK_LINEAR if document.linear else _QUICK_KERNEL))
    try:
        solution = yield from watched(solve_in_steps(*problem, start=start), size)
        wanted = _few_digits(task, solution) and (not skip_exact or _looks_short(solution))
        if wanted and isinstance(document.kernel, Typed):
            yield Progress(slow=size > _QUICK_TYPED_EXACT)
        exact = _in_fractions(task, solution) if wanted else None
    except NotSeparable as proof:
        overlap = Overlap(task, np.array(proof.weights))
        return Analysis(task, Outcome.INSEPARABLE, overlap=overlap, start=start)
    except MarginLimitError as error:
        return Analysis(task, Outcome.UNVERIFIED, start=start, margin_limit=error.limit)
    except PrecisionError:
        return Analysis(task, Outcome.UNVERIFIED, start=start)
    except InvalidKernel as error:
        if fault := kernel_check.exact_fault(task, error):
            return _refused(task, fault, start)
        return Analysis(task, Outcome.UNVERIFIED, start=start)
    except InvalidProblem:  # a document has no other way to be invalid
        return Analysis(task, Outcome.TOO_LARGE)
    if exact and 0 < exact.norm_squared < _LEAST_FLOAT:
        exact = None  # its width could be neither shown nor drawn
    return Analysis(task, Outcome.SOLVED, Optimum(task, solution, exact), start=solution)


def _refused(task: BinaryTask, fault: Fault, start: Solution | None) -> Analysis:
    undefined = isinstance(fault, MissingFeature | Undefined)
    outcome = Outcome.UNDEFINED if undefined else Outcome.INVALID_KERNEL
    return Analysis(task, outcome, start=start, fault=fault)


def _in_fractions(task: BinaryTask, start: Solution) -> ExactSolution | None:
    """None if a typed kernel is irrational on these points, or its fractions grow too long."""
    failures = (Inexact, PrecisionError) if isinstance(start.kernel, Typed) else ()
    try:
        return solve_exact(task.x, task.labels, task.exact_bounds, task.exact_kernel, start)
    except failures:
        return None


def _few_digits(task: BinaryTask, solution: Solution) -> bool:
    """Whether the answer could be in short fractions, and is quick to find in them."""
    kernel = solution.kernel
    if not (task.exact and task.exact_kernel.rational):
        return False
    free = int(np.count_nonzero((solution.lambdas < task.bounds)[solution.support]))
    if isinstance(kernel, Typed):
        return free <= _FRACTION_TYPED
    if isinstance(kernel, Polynomial):
        return kernel.degree * max(free, 4) <= _FRACTION_LOAD
    return min(free, task.document.dimension + 1) <= _FRACTION_FREE


def _looks_short(solution: Solution) -> bool:
    values = [solution.theta0, *set(solution.lambdas[solution.support].tolist())]
    guesses = ((Fraction(value).limit_denominator(999), value) for value in values)
    return all(math.isclose(guess, value, rel_tol=1e-9, abs_tol=1e-12) for guess, value in guesses)
