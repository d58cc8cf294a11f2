"""The confusion matrix, the figures that follow from it, and the ROC curve."""

from dataclasses import dataclass

import numpy as np

from svmgui.exact_math import Floats, Integers


@dataclass(frozen=True, eq=False)
class Confusion:
    counts: Integers  # a row for each true class, and a column for each predicted one

    @classmethod
    def of(cls, labels: Integers, predicted: Integers, classes: int) -> "Confusion":
        counts = np.bincount(classes * labels + predicted, minlength=classes**2)
        return cls(counts.reshape(classes, classes))

    @property
    def right(self) -> int:
        return int(self.counts.trace())

    @property
    def total(self) -> int:
        return int(self.counts.sum())

    @property
    def accuracy(self) -> float:
        return self.right / self.total

    @property
    def balanced_accuracy(self) -> float:
        """The mean recall of the classes that have rows."""
        return float(np.mean([recall for recall in self.recall if recall is not None]))

    @property
    def precision(self) -> list[float | None]:
        """Of each class; None if it was never predicted."""
        return self._right_out_of(self.counts.sum(axis=0))

    @property
    def recall(self) -> list[float | None]:
        """Of each class; None if it has no rows."""
        return self._right_out_of(self.counts.sum(axis=1))

    def _right_out_of(self, totals: Integers) -> list[float | None]:
        pairs = zip(self.counts.diagonal().tolist(), totals.tolist(), strict=True)
        return [right / total if total else None for right, total in pairs]


@dataclass(frozen=True, eq=False)
class Roc:
    false_positive_rate: Floats
    true_positive_rate: Floats
    auc: float

    @classmethod
    def of(cls, positive: np.ndarray, scores: Floats) -> "Roc | None":
        """A higher score says positive. None unless there are rows of both kinds."""
        from sklearn.metrics import auc, roc_curve

        if positive.all() or not positive.any():
            return None
        across, up, _ = roc_curve(positive, scores)
        return cls(across, up, float(auc(across, up)))
