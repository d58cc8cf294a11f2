"""The free points' equations (see `bordered`) by Cholesky's method, for many points in floats.

Moving the origin of φ to the points' centroid, and adding a constant feature, turns K into
M = K − r1ᵀ − 1rᵀ. That changes θ₀ alone, and M is positive definite exactly when the points are
affinely independent.
"""

import numpy as np

from solver.arithmetic import Array, Rows


class Cholesky:
    """A factor of M, for as many of the points as are independent.

    Parameters
    ----------
    K : array of shape (k, k)
        Their kernel matrix, which is overwritten.
    noise : float
        The squared distance from the other points' flat at which a point counts as lying in it.

    Attributes
    ----------
    kept : array of int
        The independent points. All vectors are in this order.
    """

    def __init__(self, K: Array, noise: float) -> None:
        from scipy.linalg import lapack  # slow to import

        self._lapack = lapack
        means = K.mean(axis=1)
        spread = (K.diagonal() - 2 * means).mean() + means.mean()
        self._shift = means - (means.mean() + max(spread, 4 * noise, 1e-100)) / 2
        K -= self._shift
        K -= self._shift[:, None]
        diagonal = K.diagonal().copy()
        self._factor, failed = lapack.dpotrf(K.T, lower=True, clean=False, overwrite_a=True)
        self.kept: Rows = np.arange(len(K))
        if failed or self._factor.diagonal().min() ** 2 <= noise:
            np.fill_diagonal(K, diagonal)  # the other triangle is as it was
            upper, order, rank, _ = lapack.dpstrf(K.T, tol=noise, overwrite_a=True)
            self._factor, self.kept = np.asfortranarray(upper[:rank, :rank].T), order[:rank] - 1
            self._shift = self._shift[self.kept]
        self._ones = self._divide(np.ones(len(self.kept)))

    def _divide(self, right: Array) -> Array:
        return np.asarray(self._lapack.dpotrs(self._factor, right, lower=True)[0])

    def solve(self, scores: Array, total: float) -> Array:
        """The β that sums to `total` and gives these scores, give or take a constant."""
        signed = self._divide(scores - total * self._shift)
        return np.asarray(signed + self._ones * ((total - signed.sum()) / self._ones.sum()))

    def invert(self, K: Array, out: Array) -> None:
        """Write the inverse of the bordered K into `out`. It uses the factor up."""
        out[0, 1:] = out[1:, 0] = border = self.solve(np.zeros(len(K)), 1.0)
        out[0, 0] = -border @ K @ border
        upper = self._lapack.dpotri(self._factor, lower=True, overwrite_c=True)[0].T
        block, scaled = out[1:, 1:], self._ones / self._ones.sum()
        for first in range(0, len(K), 64):
            part, rest = slice(first, first + 64), slice(first, None)
            strip = upper[part, rest] - self._ones[part, None] * scaled[rest]
            corner = np.triu(strip[:, :64])
            block[part, rest], block[rest, part] = strip, strip.T
            block[part, part] = corner + np.triu(corner, 1).T
