"""The SVM as a classifier of any number of classes, always by our own solver."""

from dataclasses import dataclass, replace

import numpy as np

from solver import (
    InvalidKernel,
    InvalidProblem,
    Kernel,
    MarginLimitError,
    NotSeparable,
    OneAgainstOne,
    OneAgainstRest,
    PathSolver,
    PrecisionError,
    Solution,
)
from svmgui.document.document import ClassPair, ClassWeights, Document, Strategy, plain_features
from svmgui.evaluation.dataset import Dataset, class_order
from svmgui.evaluation.errors import CannotEvaluate, FitFailed, NoHardMargin
from svmgui.exact_math import Floats, Integers
from svmgui.kernels.parameter import GAMMA, scale_gamma
from svmgui.models import messages
from svmgui.models.kernel_check import MissingFeature, Undefined, fault_of
from svmgui.models.task import BinaryTask
from svmgui.models.work import Work, watched
from svmgui.text.language import tr_noop


@dataclass(frozen=True, eq=False)
class FittedSVM:
    classes: Integers  # those that the training rows have
    multiclass: OneAgainstOne | OneAgainstRest
    solutions: list[Solution]  # for each of its pairs; none if there was only one class

    def scores(self, points: Floats) -> Floats:
        """A column for each pair. With two classes, a positive score says the first."""
        scores = np.column_stack([s.decision_function(points) for s in self.solutions])
        if not np.isfinite(scores).all():
            raise FitFailed(tr_noop("The kernel has no value for some of the held-out rows."))
        return scores

    def predict(self, points: Floats) -> Integers:
        if not self.solutions:
            return np.full(len(points), self.classes[0])
        return self.classes[self.multiclass.predict(self.scores(points))]

    def predict_training(self, training: Dataset) -> Integers:
        """A row on its own side in every problem that it is part of wins the vote unscored."""
        doubtful = np.zeros(len(training), dtype=bool)
        problems = self.multiclass.problems(np.searchsorted(self.classes, training.labels))
        for (rows, labels), solution in zip(problems, self.solutions, strict=True):
            doubtful[rows] |= labels * solution.scores <= 0
        predicted = training.labels.copy()
        if doubtful.any():
            predicted[doubtful] = self.predict(training.points[doubtful])
        return predicted


@dataclass(frozen=True)
class SVM:
    """The settings alone. Balanced weights and a scaled gamma come from the training rows."""

    C: float
    kernel: Kernel
    strategy: Strategy = Strategy.OVO
    class_weights: ClassWeights = None  # in the order of the dataset's classes
    scale_gamma: bool = False  # in place of the kernel's own

    @classmethod
    def of(cls, document: Document) -> "SVM":
        """The document's settings, for `Dataset.of(document)`."""
        weights = document.class_weights
        if isinstance(weights, tuple):
            weights = tuple(weights[k] for k in class_order(document))
        return cls(document.C, document.kernel, document.strategy, weights)

    def fit(self, training: Dataset) -> Work[FittedSVM]:
        return Trainer(self, training).fit(self.C)


class Trainer:
    """Fits the same rows for one C after another, which is quickest if C rises."""

    def __init__(self, svm: SVM, training: Dataset) -> None:
        self._kernel = svm.kernel
        if svm.scale_gamma:
            known = training.points[:, training.transform.known]
            self._kernel = GAMMA.set_on(svm.kernel, scale_gamma(known))
        self._classes, class_index = np.unique(training.labels, return_inverse=True)
        weights = svm.class_weights
        if isinstance(weights, tuple):
            weights = tuple(weights[k] for k in self._classes)
        self._problem = Document(
            training.points,
            class_index,
            training.ids,
            features=plain_features(training.points.shape[1]),
            kernel=self._kernel,
            classes=tuple(training.classes[k] for k in self._classes),
            class_weights=weights,
            strategy=svm.strategy,
        )
        self._solvers: dict[ClassPair, PathSolver] = {}
        self._unbounded: dict[ClassPair, tuple[float, Solution]] = {}  # no λ reached this C

    def fit(self, C: float) -> Work[FittedSVM]:
        """Raises `CannotEvaluate` if one of the two-class problems has no answer."""
        multiclass, solutions = self._problem.multiclass, []
        for pair in multiclass.pairs:
            solutions.append((yield from self._solve(C, pair)))
        return FittedSVM(self._classes, multiclass, solutions)

    def fit_pair(self, C: float, pair: ClassPair) -> Work[Solution | None]:
        """One problem alone, by the dataset's classes. None if a side has no training rows."""
        own = {index: k for k, index in enumerate(self._classes.tolist())}
        positive, negative = pair
        if len(own) < 2 or not {positive, negative} <= {*own, None}:
            return None
        return (yield from self._solve(C, (own[positive], own.get(negative))))

    def _solve(self, C: float, pair: ClassPair) -> Work[Solution]:
        if pair in self._unbounded and self._unbounded[pair][0] <= C:
            return self._unbounded[pair][1]  # raising a bound that no λ touches changes nothing
        task = BinaryTask(replace(self._problem, C=C), pair)
        try:
            if pair not in self._solvers:
                self._solvers[pair] = PathSolver(task.points, task.labels, self._kernel)
            solution = yield from watched(
                self._solvers[pair].solve_in_steps(task.bounds), len(task)
            )
        except (NotSeparable, PrecisionError, InvalidProblem) as error:
            raise self._explained(error, pair) from error
        if (solution.lambdas < task.bounds).all():
            self._unbounded[pair] = C, solution
            del self._solvers[pair]  # and with it the kernel matrix
        return solution

    def _explained(self, error: Exception, pair: ClassPair) -> CannotEvaluate:
        names = self._problem.classes
        if isinstance(error, NotSeparable):
            if pair[1] is None:
                text = tr_noop(
                    "There is no hard margin: in the training rows, “{name}” overlaps the rest."
                )
                return NoHardMargin(text, {"name": names[pair[0]]})
            text = tr_noop(
                "There is no hard margin: in the training rows, “{first}” and “{second}” overlap."
            )
            return NoHardMargin(text, {"first": names[pair[0]], "second": names[pair[1]]})
        if isinstance(error, InvalidKernel):
            return FitFailed(tr_noop("This formula is not a valid kernel on the training rows."))
        if isinstance(error, MarginLimitError):
            text = tr_noop("Over {n} training rows lie on the margin. Use a smoother kernel.")
            return FitFailed(text, {"n": f"{error.limit:,}"})
        if isinstance(error, PrecisionError):
            return FitFailed(
                tr_noop("No answer could be verified. Standardise the features, or lower C.")
            )
        fault = fault_of(BinaryTask(self._problem, pair))
        if isinstance(fault, MissingFeature):
            return CannotEvaluate(*messages.missing_feature(fault, self._problem.dimension))
        if isinstance(fault, Undefined):
            return CannotEvaluate(tr_noop("The formula has no value for some training rows."))
        return CannotEvaluate(tr_noop("The solver refuses these rows: {why}."), {"why": str(error)})
