"""The classifier in plain floats, as every exported model computes it: from raw coordinates."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from solver import Kernel
from svmgui.document.scaling import Scaling
from svmgui.exact_math import NOISE, Floats
from svmgui.files.errors import FileError
from svmgui.models.multiclass import AnyOptimum, MulticlassOptimum
from svmgui.text.language import tr

TOLERANCE = 1e-3  # of a score, where the margin is 1
CHECKED = 200  # support vectors


@dataclass(frozen=True, eq=False)
class Predictor:
    """f(x) = θᵀx + θ₀ if there is a θ, and else Σ weightᵢ·K(vectorᵢ, z) + θ₀, with z from x.

    A linear model has no `scaling`, as it is folded into θ, θ₀ and the vectors.

    Of many classes, `weights`, `theta0`, `theta` and the scores have a last axis for the problems,
    which share the vectors.
    """

    kernel: Kernel
    vectors: Floats
    weights: Floats  # λᵢyᵢ
    theta0: Any
    theta: Floats | None = None
    scaling: Scaling | None = None

    @classmethod
    def of(cls, optimum: AnyOptimum) -> "Predictor":
        if isinstance(optimum, MulticlassOptimum):
            return cls._of_many(optimum)
        document, support, theta0 = optimum.document, optimum.support, float(optimum.theta0)
        vectors, scaling = optimum.task.points[support], document.scaling
        weights = optimum.lambdas[support].astype(float) * optimum.task.labels[support]
        if not document.linear:
            return cls(document.kernel, vectors, weights, theta0, scaling=scaling)
        theta = np.array(optimum.theta, dtype=float)
        if scaling:
            theta, vectors = theta / np.array(scaling.scale), vectors / np.array(scaling.scale)
            theta0 -= float(theta @ np.array(scaling.mean))
        return cls(document.kernel, vectors, weights, theta0, theta)

    @classmethod
    def _of_many(cls, optimum: MulticlassOptimum) -> "Predictor":
        parts, support = [cls.of(part) for part in optimum.optima], optimum.support
        vectors = np.zeros((len(support), optimum.document.dimension))
        weights = np.zeros((len(support), len(parts)))
        for column, (part, own) in enumerate(zip(parts, optimum.optima, strict=True)):
            rows = support.searchsorted(own.task.document_rows[own.support])
            vectors[rows], weights[rows, column] = part.vectors, part.weights
        thetas = [part.theta for part in parts if part.theta is not None]
        return replace(
            parts[0],
            vectors=vectors,
            weights=weights,
            theta0=np.array([part.theta0 for part in parts]),
            theta=np.column_stack(thetas) if thetas else None,
        )

    def scores(self, raw: Floats) -> Floats:
        if self.theta is not None:
            return np.asarray(raw @ self.theta + self.theta0)
        z = self.scaling.apply(raw) if self.scaling else raw
        return np.asarray(self.kernel(z, self.vectors) @ self.weights + self.theta0)

    def sure_scores(self, raw: Floats) -> Floats:
        """With NaN where the kernel has no value, or where rounding may have spoiled the score."""
        terms, weights = raw, self.theta
        if weights is None:
            z = self.scaling.apply(raw) if self.scaling else raw
            terms, weights = self.kernel(z, self.vectors), self.weights
        with np.errstate(all="ignore"):
            scores = terms @ weights + self.theta0
            error = np.finfo(float).eps * (np.abs(terms) @ np.abs(weights))
            sure = np.isfinite(scores) & (error <= TOLERANCE * np.maximum(np.abs(scores), 1))
        return np.where(sure, np.where(np.abs(scores) <= NOISE, 0.0, scores), np.nan)

    def checked(self, optimum: AnyOptimum) -> "Predictor":
        """Itself, if floats give the solver's scores. The solver may have needed more digits."""
        rows = optimum.support[:CHECKED]
        if isinstance(optimum, MulticlassOptimum):
            raw, scores = optimum.document.raw_points, optimum.scores
        else:
            raw, scores = optimum.task.raw_points, optimum.solution.scores
        with np.errstate(all="ignore"):
            mine = self.scores(raw[rows])
        if np.allclose(mine, scores[rows], rtol=TOLERANCE, atol=TOLERANCE):
            return self
        reason = tr("In this format, rounding would change the scores. Standardise the features.")
        raise FileError(reason, "--standardise")
