"""A whole evaluation: the SVM, tuned if asked, and the baselines, all on the same splits."""

import math
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from svmgui.document.document import Document
from svmgui.evaluation import tuning
from svmgui.evaluation.baselines import BASELINES
from svmgui.evaluation.dataset import Dataset, class_order
from svmgui.evaluation.metrics import Confusion, Roc
from svmgui.evaluation.splits import Split, Splitting
from svmgui.evaluation.svm import SVM, FittedSVM
from svmgui.evaluation.tuning import ScoreMap
from svmgui.evaluation.validation import (
    Trial,
    cross_validate,
    held_out_confusion,
    training_confusion,
)
from svmgui.exact_math import Integers
from svmgui.models.work import Progress, Work, part


@dataclass(frozen=True)
class Request:
    data: Dataset
    svm: SVM
    splitting: Splitting = field(default_factory=Splitting)
    tune: bool = False
    compare: bool = False
    positive: int = 1  # of two classes, the one that the ROC curve is about

    @classmethod
    def of(
        cls, document: Document, splitting: Splitting, tune: bool = False, compare: bool = False
    ) -> "Request":
        positive = int(class_order(document)[-1:] == [0])  # the document's first class is +1
        svm = tuning.untuned(SVM.of(document)) if tune else SVM.of(document)
        return cls(Dataset.of(document), svm, splitting, tune, compare, positive)


@dataclass(frozen=True, eq=False)
class Performance:
    training: Confusion
    held_out: Confusion
    converged: bool = True


@dataclass(frozen=True, eq=False)
class Tuning:
    best: SVM  # for all the rows that may be trained on
    score_map: ScoreMap  # on which it is best
    of_splits: list[SVM]  # what the training rows of each split chose


@dataclass(frozen=True, eq=False)
class Evaluation:
    request: Request
    performance: Performance
    ids: Integers  # of each held-out row, with its class and its prediction
    labels: Integers
    predicted: Integers
    roc: Roc | None
    baselines: dict[str, Performance]  # "majority" is always there
    tuning: Tuning | None

    @property
    def data(self) -> Dataset:
        return self.request.data

    @property
    def svm(self) -> SVM:
        return self.tuning.best if self.tuning else self.request.svm

    @property
    def beats_guessing(self) -> bool:
        return self.performance.held_out.right > self.baselines["majority"].held_out.right

    def ids_in_cell(self, label: int, predicted: int) -> Integers:
        """The document's points in one cell of the confusion matrix."""
        in_cell = (self.labels == label) & (self.predicted == predicted)
        return self.ids[np.flatnonzero(in_cell & (self.ids >= 0))]


def evaluating(request: Request) -> Work[Evaluation]:
    """Raises `CannotEvaluate`."""
    yield Progress(0.0, slow=True)  # importing scikit-learn
    splits, svm, chosen = request.splitting.of(request.data), request.svm, None
    if request.tune:
        trials, chosen = yield from _nested(request, splits)
    else:
        trials = yield from cross_validate(splits, svm.fit)
    performance = Performance(training_confusion(trials), held_out_confusion(trials))
    labels = np.concatenate([split.test.labels for split in splits])
    roc = None
    if len(request.data.classes) == 2:
        for_first = np.concatenate([t.model.scores(t.split.test_points)[:, 0] for t in trials])
        roc = Roc.of(labels == request.positive, -for_first if request.positive else for_first)
    baselines = {}
    weights = svm.class_weights if math.isfinite(svm.C) else None
    for name in BASELINES if request.compare else ["majority"]:
        work = cross_validate(splits, partial(BASELINES[name].fit, class_weights=weights))
        theirs = yield from part(work, 1, 1, size=0)
        converged = all(trial.model.converged for trial in theirs)
        baselines[name] = Performance(
            training_confusion(theirs), held_out_confusion(theirs), converged
        )
    ids = np.concatenate([split.test.ids for split in splits])
    predicted = np.concatenate([trial.predicted for trial in trials])
    return Evaluation(request, performance, ids, labels, predicted, roc, baselines, chosen)


def mapping(data: Dataset, svm: SVM, splitting: Splitting) -> Work[ScoreMap]:
    """The map that tuning chooses from. It never sees a hold-out or a test file."""
    yield Progress(0.0, slow=True)
    splits = splitting.of(data)
    rows = splits[0].training if len(splits) == 1 else data
    return (yield from tuning.score_map(rows, svm, splitting.folds, splitting.seed))


def _nested(request: Request, splits: list[Split]) -> Work[tuple[list[Trial[FittedSVM]], Tuning]]:
    """Tune afresh within the training rows of each split, so that no held-out row has a say."""
    tune = partial(
        tuning.tuned, svm=request.svm, folds=request.splitting.folds, seed=request.splitting.seed
    )
    searches: list[tuple[SVM, ScoreMap]] = []

    def fit(training: Dataset) -> Work[FittedSVM]:
        searches.append((yield from tune(training)))
        return (yield from part(searches[-1][0].fit(training), 1, 1, size=0))

    count = len(splits)
    if count == 1:
        trials = yield from cross_validate(splits, fit)
        best, found = searches[0]
    else:
        trials = yield from part(cross_validate(splits, fit), 0, count + 1, size=count)
        best, found = yield from part(tune(request.data), count, count + 1)
    return trials, Tuning(best, found, [svm for svm, _ in searches])
