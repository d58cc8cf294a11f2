"""Training any classifier on each split, and pooling what it predicts for the held-out rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np

from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.metrics import Confusion
from svmgui.evaluation.splits import Split
from svmgui.exact_math import Floats, Integers
from svmgui.models.work import Work, part


class Classifier(Protocol):
    def predict(self, points: Floats) -> Integers:
        """For each preprocessed row, a position in the dataset's classes."""

    def predict_training(self, training: Dataset) -> Integers:
        """The same for the rows that it was trained on, of which it may already know."""


Model = TypeVar("Model", bound=Classifier)
Fit = Callable[[Dataset], Work[Model]]  # trains on that dataset's `points`


@dataclass(frozen=True, eq=False)
class Trial(Generic[Model]):
    """One split, the model of its training rows, and that model's answers for the other rows."""

    split: Split
    model: Model
    predicted: Integers


def cross_validate(splits: Sequence[Split], fit: Fit[Model]) -> Work[list[Trial[Model]]]:
    trials = []
    for k, split in enumerate(splits):
        model = yield from part(fit(split.training), k, len(splits))
        trials.append(Trial(split, model, model.predict(split.test_points)))
    return trials


def held_out_confusion(trials: Sequence[Trial[Model]]) -> Confusion:
    return _pooled([t.split.test for t in trials], [t.predicted for t in trials])


def training_confusion(trials: Sequence[Trial[Model]]) -> Confusion:
    """Each model on its own training rows, so a row counts once for each model that saw it."""
    predicted = [t.model.predict_training(t.split.training) for t in trials]
    return _pooled([t.split.training for t in trials], predicted)


def _pooled(parts: list[Dataset], predicted: list[Integers]) -> Confusion:
    labels = np.concatenate([data.labels for data in parts])
    return Confusion.of(labels, np.concatenate(predicted), len(parts[0].classes))
