"""Other classifiers to set beside the SVM. They are scikit-learn's, at its default settings."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from svmgui.document.document import ClassWeights
from svmgui.evaluation.dataset import Dataset
from svmgui.exact_math import Floats, Integers
from svmgui.models.work import Progress, Work
from svmgui.text.language import tr_noop

NEIGHBOURS = 5
_MOST_ITERATIONS = 1_000  # the default, 100, is too few for features that are not standardised

_Weights = dict[int, float] | str | None


@dataclass(frozen=True, eq=False)
class FittedBaseline:
    estimator: Any
    converged: bool

    def predict(self, points: Floats) -> Integers:
        return np.asarray(self.estimator.predict(points))

    def predict_training(self, training: Dataset) -> Integers:
        return self.predict(training.points)


@dataclass(frozen=True)
class Baseline:
    title: str
    estimator: Callable[[Dataset, _Weights], Any]

    def fit(self, training: Dataset, class_weights: ClassWeights = None) -> Work[FittedBaseline]:
        """Only logistic regression and the perceptron take the weights."""
        yield Progress(slow=True)
        from sklearn.exceptions import ConvergenceWarning

        weights = (
            dict(enumerate(class_weights)) if isinstance(class_weights, tuple) else class_weights
        )
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            estimator = self.estimator(training, weights).fit(training.points, training.labels)
        return FittedBaseline(estimator, all(w.category is not ConvergenceWarning for w in caught))


def _logistic(training: Dataset, weights: _Weights) -> Any:
    from sklearn.linear_model import LogisticRegression

    return LogisticRegression(max_iter=_MOST_ITERATIONS, class_weight=weights)


def _neighbours(training: Dataset, weights: _Weights) -> Any:
    from sklearn.neighbors import KNeighborsClassifier

    return KNeighborsClassifier(min(NEIGHBOURS, len(training)))


def _perceptron(training: Dataset, weights: _Weights) -> Any:
    from sklearn.linear_model import Perceptron

    return Perceptron(class_weight=weights)


def _majority(training: Dataset, weights: _Weights) -> Any:
    from sklearn.dummy import DummyClassifier

    return DummyClassifier(strategy="most_frequent")


BASELINES = {
    "logistic": Baseline(tr_noop("Logistic regression"), _logistic),
    "knn": Baseline(tr_noop("Nearest neighbours"), _neighbours),
    "perceptron": Baseline(tr_noop("Perceptron"), _perceptron),
    "majority": Baseline(tr_noop("Commonest class"), _majority),
}
