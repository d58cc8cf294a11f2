"""The solver as a scikit-learn classifier. `import solver` does not load this module."""

import math
from collections.abc import Mapping
from functools import partial
from numbers import Integral, Real
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import issparse
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, check_array, check_consistent_length, compute_class_weight
from sklearn.utils._param_validation import Interval, StrOptions
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from solver.arithmetic import Array, Rows
from solver.errors import InvalidProblem, NotSeparable
from solver.kernels import HIGHEST_DEGREE, RBF, Kernel, KernelFunction, Linear, Polynomial
from solver.multiclass import OneAgainstOne
from solver.solution import Solution
from solver.solving import solve_in_steps


class ExactSVC(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A support vector classifier like `sklearn.svm.SVC`, whose every optimum is verified.

    Parameters
    ----------
    C : float
        The price of slack. `math.inf` is a true hard margin.
    kernel : {"linear", "poly", "rbf", "sigmoid", "precomputed"} or callable
        A callable takes two arrays of points and returns their kernel matrix. A kernel that is
        not positive semi-definite on the data, as "sigmoid" seldom is, raises an error.
    degree : int
        Of "poly".
    gamma : {"scale", "auto"} or float
        Of "poly", "rbf" and "sigmoid". "scale" is 1 / (n_features · variance), with the variance
        weighted by `sample_weight`, and "auto" is 1 / n_features.
    coef0 : float
        Of "poly" and "sigmoid".
    class_weight : dict, "balanced" or None
        A factor on C for each class. As in `SVC`, "balanced" counts rows, not their weights.
    decision_function_shape : {"ovr", "ovo"}
        With three or more classes: a column for each class, or for each pair. Training is always
        one against one.

    Attributes
    ----------
    solutions_ : list of Solution
        One for each pair of classes, in the order of `intercept_`. The class +1 is the first of the
        pair or, as in `SVC`, the second when there are only two.
    solution_rows_ : list of array
        The rows of X that are the points of each solution.
    n_iter_ : array
        The solver's steps for each pair.
    classes_, class_weight_, support_, support_vectors_, n_support_, dual_coef_, coef_, intercept_,
    fit_status_, shape_fit_, n_features_in_, feature_names_in_
        As in `SVC`, and always dense.
    """

    _parameter_constraints: ClassVar[dict[str, list[Any]]] = {
        "C": [Interval(Real, 0, math.inf, closed="right")],
        "kernel": [StrOptions({"linear", "poly", "rbf", "sigmoid", "precomputed"}), callable],
        "degree": [Interval(Integral, 0, HIGHEST_DEGREE, closed="both")],
        "gamma": [StrOptions({"scale", "auto"}), Interval(Real, 0, None, closed="left")],
        "coef0": [Interval(Real, None, None, closed="neither")],
        "class_weight": [StrOptions({"balanced"}), dict, None],
        "decision_function_shape": [StrOptions({"ovr", "ovo"})],
    }

    def __init__(
        self,
        *,
        C: float = 1.0,
        kernel: str | Kernel | KernelFunction = "rbf",
        degree: int = 3,
        gamma: str | float = "scale",
        coef0: float = 0.0,
        class_weight: Mapping[Any, float] | str | None = None,
        decision_function_shape: str = "ovr",
    ) -> None:
        self.C = C
        self.kernel = kernel
        self.degree = degree
        self.gamma = gamma
        self.coef0 = coef0
        self.class_weight = class_weight
        self.decision_function_shape = decision_function_shape

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self._precomputed
        tags.input_tags.sparse = True
        return tags

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Solve a problem for each pair of classes.

        Parameters
        ----------
        X : array or sparse matrix of shape (n, d), or (n, n) for "precomputed"
        y : array of shape (n,)
            Any labels, of two or more classes.
        sample_weight : array of shape (n,)
            A factor on C for each row. A weight of 2 equals a repeated row, and 0 an absent one.

        Raises
        ------
        NotSeparable
            If C is infinite and two classes overlap. A note on the error names them.
        InvalidProblem, PrecisionError
            As for `solver.solve`.
        """
        self._validate_params()
        data, labels = validate_data(self, X, y, accept_sparse="csr", dtype=np.float64)
        check_classification_targets(labels)
        data, weights = _dense(data), _checked_weights(sample_weight, labels)
        if self._precomputed and data.shape[0] != data.shape[1]:
            raise InvalidProblem(f"a precomputed kernel must be a square matrix, not {data.shape}")
        used = np.flatnonzero(weights)
        self.classes_, class_index = np.unique(labels[used], return_inverse=True)
        if len(self.classes_) < 2:
            raise InvalidProblem("two classes are needed, and the weighted rows have only 1 class")
        self.class_weight_ = compute_class_weight(
            self.class_weight, classes=self.classes_, y=labels[np.isin(labels, self.classes_)]
        )
        if not (self.class_weight_ > 0).all():
            raise InvalidProblem("each class's weight must be above 0")
        kernel = self._kernel_for(data, weights)
        points = np.arange(len(data))[:, None] if self._precomputed else data
        bounds = self.C * weights[used] * self.class_weight_[class_index]
        self._solve_pairs(points[used], class_index, bounds, kernel)
        self._gather_support(class_index)
        self.solution_rows_: list[Rows] = [used[rows] for rows in self.solution_rows_]
        self.support_: Rows = used[self.support_].astype(np.int32)
        self.support_vectors_ = np.empty((0, 0)) if self._precomputed else data[self.support_]
        self.shape_fit_, self.fit_status_ = data.shape, 0
        return self

    def decision_function(self, X: ArrayLike) -> Array:
        """f(x) for each row with two classes; else as `decision_function_shape` says.

        A class's "ovr" value is its votes, plus its summed scores squeezed to within ±1/3.
        """
        scores = self._scores(X)
        if len(self.classes_) == 2 or self.decision_function_shape == "ovo":
            return scores[:, 0] if len(self.classes_) == 2 else scores
        first, second = np.eye(len(self.classes_))[np.array(self._strategy.pairs).T]
        sums = scores @ (first - second)
        return np.asarray(self._strategy.votes(scores) + sums / (3 * (abs(sums) + 1)))

    def predict(self, X: ArrayLike) -> Array:
        """The class that wins most pairs. A tie goes to the first in `classes_`."""
        scores = self._scores(X)
        return np.asarray(self.classes_[self._strategy.predict(self._sign * scores)])

    @property
    def coef_(self) -> Array:
        """θ for each pair."""
        check_is_fitted(self)
        if self.kernel != "linear":
            raise AttributeError("coef_ exists for the linear kernel only")
        return np.array([solution.theta for solution in self.solutions_])

    @property
    def _precomputed(self) -> bool:
        return isinstance(self.kernel, str) and self.kernel == "precomputed"

    @property
    def _strategy(self) -> OneAgainstOne:
        return OneAgainstOne(len(self.classes_))

    @property
    def _sign(self) -> int:
        """With two classes, scikit-learn makes the second +1; LIBSVM's order makes the first."""
        return -1 if len(self.classes_) == 2 else 1

    def _kernel_for(self, X: Array, weights: Array) -> Kernel | KernelFunction:
        if not isinstance(self.kernel, str):
            return self.kernel
        if self.kernel in ("linear", "precomputed"):
            return partial(_looked_up, X) if self._precomputed else Linear()
        gamma = _gamma(self.gamma, X, weights)
        if self.kernel == "rbf":
            return RBF(gamma) if gamma else partial(_powered, 0, 0.0, 1.0)
        if self.kernel == "sigmoid":
            return partial(_sigmoid, gamma, self.coef0)
        if self.degree and gamma and self.coef0 >= 0:
            return Polynomial(self.degree, gamma, self.coef0)
        return partial(_powered, self.degree, gamma, self.coef0)

    def _solve_pairs(
        self, points: Array, class_index: Rows, bounds: Array, kernel: Kernel | KernelFunction
    ) -> None:
        self.solutions_: list[Solution] = []
        self.solution_rows_, steps_taken = [], []
        strategy = self._strategy
        for pair, (rows, y) in zip(strategy.pairs, strategy.problems(class_index), strict=True):
            C = bounds[rows]
            steps = solve_in_steps(
                points[rows], self._sign * y, float(C[0]) if (C[0] == C).all() else C, kernel
            )
            steps_taken.append(0)
            try:
                while True:
                    next(steps)
                    steps_taken[-1] += 1
            except StopIteration as stop:
                self.solutions_.append(stop.value)
                self.solution_rows_.append(rows)
            except NotSeparable as error:
                error.add_note("The classes are {} and {}.".format(*self.classes_[np.array(pair)]))
                raise
        self.n_iter_ = np.array(steps_taken, dtype=np.int32)

    def _gather_support(self, class_index: Rows) -> None:
        """LIBSVM's layout: a column for each support vector, and a row for each other class."""
        count = len(self.classes_)
        signed = np.zeros((count - 1, len(class_index)))
        found = zip(self._strategy.pairs, self.solution_rows_, self.solutions_, strict=True)
        for (first, second), rows, solution in found:
            assert second is not None
            other = np.where(class_index[rows] == first, second - 1, first)
            signed[other, rows] = solution.lambdas * solution.labels + 0.0
        support = np.flatnonzero(signed.any(axis=0))
        self.support_ = support[np.argsort(class_index[support], kind="stable")]
        self.n_support_ = np.bincount(class_index[support], minlength=count).astype(np.int32)
        self.dual_coef_ = signed[:, self.support_]
        self.intercept_ = np.array([solution.theta0 for solution in self.solutions_])

    def _scores(self, X: ArrayLike) -> Array:
        """A column for each pair."""
        check_is_fitted(self)
        data = _dense(validate_data(self, X, accept_sparse="csr", dtype=np.float64, reset=False))
        if not self._precomputed:
            return np.column_stack([s.decision_function(data) for s in self.solutions_])
        found = zip(self.solution_rows_, self.solutions_, strict=True)
        return np.column_stack([data[:, r] @ (s.lambdas * s.labels) + s.theta0 for r, s in found])


def _dense(X: Any) -> Array:
    return np.asarray(X.toarray() if issparse(X) else X)


def _checked_weights(sample_weight: ArrayLike | None, y: Array) -> Array:
    if sample_weight is None or isinstance(sample_weight, Real):
        sample_weight = np.full(len(y), 1.0 if sample_weight is None else sample_weight)
    weights: Array = check_array(
        sample_weight, ensure_2d=False, dtype=np.float64, input_name="sample_weight"
    )
    check_consistent_length(weights, y)
    if weights.ndim != 1 or (weights < 0).any() or not weights.any():
        raise InvalidProblem("sample_weight is a weight for each row: none negative, not all zero")
    return weights


def _gamma(gamma: str | float, X: Array, weights: Array) -> float:
    if not isinstance(gamma, str):
        return float(gamma)
    if gamma == "auto":
        return float(1 / X.shape[1])
    mean = np.average(X.mean(axis=1), weights=weights)
    variance = np.average(((X - mean) ** 2).mean(axis=1), weights=weights)
    return float(1 / (X.shape[1] * variance)) if variance else 1.0


def _looked_up(matrix: Array, A: Array, B: Array) -> Array:
    """A precomputed kernel, whose points are their own row numbers."""
    return np.asarray(matrix[np.ix_(A[:, 0].astype(int), B[:, 0].astype(int))])


def _sigmoid(gamma: float, coef0: float, A: Array, B: Array) -> Array:
    return np.asarray(np.tanh(gamma * A @ B.T + coef0))


def _powered(degree: int, gamma: float, coef0: float, A: Array, B: Array) -> Array:
    """The settings that `SVC` allows and `Polynomial` does not, such as a negative coef0."""
    return np.asarray((gamma * A @ B.T + coef0) ** degree)
