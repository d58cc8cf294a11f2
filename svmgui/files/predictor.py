"""The classifier in plain floats, as every exported model computes it: from raw coordinates."""

from dataclasses import dataclass

import numpy as np

from solver import Kernel
from svmgui.document.scaling import Scaling
from svmgui.exact_math import Floats
from svmgui.files.errors import FileError
from svmgui.models.optimum import Optimum
from svmgui.text.language import tr

TOLERANCE = 1e-3  # of a score, where the margin is 1
CHECKED = 200  # support vectors


@dataclass(frozen=True, eq=False)
class Predictor:
    """f(x) = θᵀx + θ₀ if there is a θ, and else Σ weightᵢ·K(vectorᵢ, z) + θ₀, with z from x.

    A linear model has no `scaling`, as it is folded into θ, θ₀ and the vectors.
    """

    kernel: Kernel
    vectors: Floats
    weights: Floats  # λᵢyᵢ
    theta0: float
    theta: Floats | None = None
    scaling: Scaling | None = None

    @classmethod
    def of(cls, optimum: Optimum) -> "Predictor":
        document, support = optimum.task.document, optimum.support
        vectors, scaling, theta0 = document.points[support], document.scaling, float(optimum.theta0)
        weights = optimum.lambdas[support].astype(float) * optimum.task.labels[support]
        if not document.linear:
            return cls(document.kernel, vectors, weights, theta0, scaling=scaling)
        theta = np.array(optimum.theta, dtype=float)
        if scaling:
            theta, vectors = theta / np.array(scaling.scale), vectors / np.array(scaling.scale)
            theta0 -= float(theta @ np.array(scaling.mean))
        return cls(document.kernel, vectors, weights, theta0, theta)

    def scores(self, raw: Floats) -> Floats:
        if self.theta is not None:
            return raw @ self.theta + self.theta0
        z = self.scaling.apply(raw) if self.scaling else raw
        return np.asarray(self.kernel(z, self.vectors) @ self.weights + self.theta0)

    def checked(self, optimum: Optimum) -> "Predictor":
        """Itself, if floats give the solver's scores. The solver may have needed more digits."""
        rows = optimum.support[:CHECKED]
        with np.errstate(all="ignore"):
            mine = self.scores(optimum.task.document.raw_points[rows])
        if np.allclose(mine, optimum.solution.scores[rows], rtol=TOLERANCE, atol=TOLERANCE):
            return self
        reason = tr("In this format, rounding would change the scores. Standardise the features.")
        raise FileError(reason, "--standardise")
