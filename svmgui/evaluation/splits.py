"""Dividing rows into those to train on and those to hold out."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.errors import CannotEvaluate
from svmgui.exact_math import Floats
from svmgui.text.language import tr_noop

FOLDS, MOST_FOLDS = 5, 100
LARGEST_SEED = 2**32 - 1  # numpy's limit


@dataclass(frozen=True, eq=False)
class Split:
    training: Dataset
    test: Dataset

    @cached_property
    def test_points(self) -> Floats:
        """The held-out rows, preprocessed with what was learned from the training rows."""
        return self.training.transform.apply(self.test.raw)


@dataclass(frozen=True)
class Splitting:
    """Which rows are held out: those of `test`, or else the share `holdout`, or else each fold."""

    folds: int = FOLDS
    holdout: float | None = None
    test: Dataset | None = None
    seed: int = 0

    def of(self, data: Dataset) -> list[Split]:
        """Raises `CannotEvaluate` unless every class can be trained on and held out."""
        if len(data.classes) < 2:
            raise CannotEvaluate(tr_noop("An evaluation needs points of at least two classes."))
        if self.test is not None:
            return [Split(data, self.test)]
        if self.holdout is not None:
            return [_held_out(data, self.holdout, self.seed)]
        _require_two_of_each(data)
        if data.class_sizes.min() < self.folds:
            text = tr_noop(
                "The class “{name}” has {n} rows, too few for {folds} folds. Use at most {n} folds."
            )
            raise CannotEvaluate(text, _smallest_class(data) | {"folds": self.folds})
        return folds_of(data, self.folds, self.seed)


def can_stratify(data: Dataset, count: int = FOLDS) -> bool:
    return bool(data.class_sizes.min() >= count)


def folds_of(data: Dataset, count: int = FOLDS, seed: int = 0) -> list[Split]:
    """scikit-learn's stratified folds or, if a class is too small for them, rows dealt in turn."""
    fold = np.empty(len(data), dtype=np.int64)
    if can_stratify(data, count):
        from sklearn.model_selection import StratifiedKFold

        stratified = StratifiedKFold(count, shuffle=True, random_state=seed)
        for k, (_, held) in enumerate(stratified.split(data.raw, data.labels)):
            fold[held] = k
    else:
        fold[np.argsort(data.labels, kind="stable")] = np.arange(len(data)) % count
    return [
        Split(data.take(np.flatnonzero(fold != k)), data.take(np.flatnonzero(fold == k)))
        for k in np.unique(fold)
    ]


def _held_out(data: Dataset, share: float, seed: int) -> Split:
    from sklearn.model_selection import train_test_split

    _require_two_of_each(data)
    text = tr_noop(
        "Holding out {share} of {n} rows leaves a class with nothing to train on or to test. "
        "Choose a share nearer to a half."
    )
    too_few = CannotEvaluate(text, {"share": f"{100 * share:g}%", "n": len(data)})
    try:
        rows = train_test_split(
            np.arange(len(data)), test_size=share, stratify=data.labels, random_state=seed
        )
    except ValueError as error:  # one side has fewer rows than there are classes
        raise too_few from error
    split = Split(*map(data.take, rows))
    if not (split.training.class_sizes.all() and split.test.class_sizes.all()):
        raise too_few
    return split


def _require_two_of_each(data: Dataset) -> None:
    if data.class_sizes.min() < 2:
        text = tr_noop(
            "The class “{name}” has only one row, which cannot be both trained on and held out."
        )
        raise CannotEvaluate(text, _smallest_class(data))


def _smallest_class(data: Dataset) -> dict[str, object]:
    sizes = data.class_sizes
    return {"name": data.classes[sizes.argmin()], "n": int(sizes.min())}
