"""Whether a kernel from outside makes a convex problem of these points.

The KKT conditions prove a global optimum only if the dual is concave wherever Σβᵢ = 0. So K must
be symmetric, and cᵀKc ≥ 0 for every c that sums to 0. That is asked of all the points whose C is
above 0, since a better optimum may use points that this one does not. It is less than being
positive semi-definite, and admits −‖x − z‖, for example.

With one point a as the origin, it says that Gᵢⱼ = Kᵢⱼ − Kᵢₐ − Kₐⱼ + Kₐₐ is positive semi-definite.
"""

import numpy as np

from solver.arithmetic import FLOATS, Arithmetic, Array, Rows
from solver.errors import InvalidKernel, InvalidProblem, NotConverged
from solver.gram import Gram
from solver.problem import Problem

EVIDENCE_POINTS = 200  # among which the clearest evidence is looked for
ELIMINATION_WORK = 1_500_000  # operations on short numbers, a few seconds' worth


def require_valid(problem: Problem, gram: Gram) -> None:
    """Raise `InvalidKernel` unless the problem is convex, as far as the gram's arithmetic can tell.

    Raises `NotConverged` if finding out would take too long in decimals or fractions.
    """
    if gram.kernel._known_valid:
        return
    arithmetic, rows = gram.arithmetic, np.flatnonzero(problem.each_C)
    lengths = np.ones(len(rows), int) if arithmetic.exact else gram.lengths[rows]
    if arithmetic.native and np.isnan(gram.lengths).any():
        row = int(np.isnan(gram.lengths).argmax())
        raise InvalidProblem(f"the kernel is undefined for the point at index {row}")
    order = lengths.argsort(kind="stable")  # the shortest point, as origin, adds least error
    rows, lengths, K = rows[order], lengths[order], gram.among(rows[order])
    tolerance = gram.grain * len(rows)
    if arithmetic.native and lengths[-1]:  # forgive what is too small to show in any score
        harmless = FLOATS.accuracy / float(problem.each_C.max()) / float(lengths[-1]) ** 2
        tolerance = max(tolerance, min(harmless, FLOATS.negligible))
    _require_symmetric(K, rows, lengths * tolerance, lengths)

    scales = lengths[1:] + lengths[0]
    scales[scales == 0] = 1
    G = K[1:, 1:] - K[1:, :1]
    G -= K[:1, 1:] - K[0, 0]
    del K
    G /= scales
    G /= scales[:, None]
    if arithmetic.native:
        direction = _negative_by_cholesky(G, tolerance)
    else:
        direction = None if _plainly_definite(G) else _negative_by_elimination(G, arithmetic)
    if direction is not None:
        weights = arithmetic.full(len(gram))
        weights[rows[1:]] = direction / scales
        weights[rows[0]] = -weights.sum()
        weights /= abs(weights).max()
        used = np.flatnonzero(weights)
        raise InvalidKernel(weights, weights[used] @ gram.among(used) @ weights[used])


def _require_symmetric(K: Array, rows: Rows, allowances: Array, lengths: Array) -> None:
    for first in range(0, len(K), 128):
        part = slice(first, first + 128)
        uneven = abs(K[part] - K[:, part].T) > allowances[part, None] * lengths
        if uneven.any():
            i, j = np.argwhere(uneven)[0] + (first, 0)
            raise InvalidKernel(None, K[i, j] - K[j, i], (int(rows[i]), int(rows[j])))


def _negative_by_cholesky(G: Array, tolerance: float) -> Array | None:
    """A v with vᵀGv ≤ −tolerance·‖v‖², if there is one."""
    from scipy.linalg import eigh, lapack

    G[np.diag_indices(len(G))] += tolerance
    if not (failed_at := lapack.dpotrf(G, lower=True)[1]):
        return None
    size = min(len(G), max(failed_at, EVIDENCE_POINTS))
    direction = np.zeros(len(G))
    direction[:size] = eigh(G[:size, :size], subset_by_index=(0, 0))[1][:, 0]
    return direction


def _plainly_definite(G: Array) -> bool:
    """Whether floats are enough to prove it."""
    if not (largest := abs(G).max()):
        return True
    rounded = (G / largest).astype(float)
    return _negative_by_cholesky(rounded, -16 * len(G) ** 2 * FLOATS.epsilon) is None


def _negative_by_elimination(G: Array, arithmetic: Arithmetic) -> Array | None:
    """A v with vᵀGv < 0, if there is one: Gaussian elimination, on the largest diagonal first."""
    noise, work = arithmetic.negligible, 0
    rest, steps = np.arange(len(G)), []
    while len(rest) and G.diagonal().min() >= -noise and G.diagonal().max() > noise:
        k = int(G.diagonal().argmax())
        others = np.arange(len(rest)) != k
        bits = G[k, k].denominator.bit_length() if arithmetic.exact else 0
        if (work := work + G.size * (1 + bits // 256)) > ELIMINATION_WORK:
            raise NotConverged
        shares = G[k, others] / G[k, k]
        steps.append((rest[k], rest[others], shares))
        G, rest = G[others][:, others] - shares[:, None] * G[k, others], rest[others]
    direction, one = arithmetic.full(len(rest) + len(steps)), arithmetic.number(1)
    if len(rest) and G.diagonal().min() < -noise:
        direction[rest[G.diagonal().argmin()]] = one
    elif len(rest) and abs(G).max() > 2 * noise:  # a diagonal of zeros, with something off it
        i, j = divmod(int(abs(G).argmax()), len(G))
        direction[rest[i]], direction[rest[j]] = one, -one if G[i, j] > 0 else one
    else:
        return None
    for row, later, shares in reversed(steps):
        direction[row] = -shares @ direction[later]
    return direction
