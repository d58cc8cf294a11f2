"""A first guess from the answer to an earlier problem."""

from collections import defaultdict

import numpy as np

from solver.arithmetic import FLOATS, Array, Rows
from solver.kernel_space import ScoreCache
from solver.problem import Problem
from solver.starts.guess import Guess

FEW = 8  # edited points, up to which updating the scores beats working them out anew


def carried_over(old: Problem, answer: Guess, new: Problem) -> Guess | None:
    """The old answer, point for point; a point keeps its λ when it moves."""
    if old.X.shape[1] != new.X.shape[1]:
        return None
    if len(old.y) == len(new.y):
        origins = None
        signed, free = answer.signed * (old.y == new.y), answer.free
    else:
        origins = _origins(old, new)
        signed = answer.signed[origins] * ((origins >= 0) & (old.y[origins] == new.y))
        free = np.flatnonzero(np.isin(origins, answer.free)).tolist()
    if isinstance(old.C, np.ndarray) or isinstance(new.C, np.ndarray):
        old_C = old.each_C if origins is None else old.each_C[origins]
        signed = _rescaled(abs(signed), old_C, new.each_C) * new.y
    elif old.C != new.C:
        largest = abs(signed).max()
        if largest > new.C or (largest == old.C and not new.hard):
            signed = signed / largest * new.C
    return Guess(signed, free, _updated(old, answer.score_cache, new, origins))


def _rescaled(lambdas: Array, old_C: Array, new_C: Array) -> Array:
    """λ within its new bounds. If the old ones held any λ back, each keeps its share of its C."""
    scaled = (lambdas > 0) & (old_C != new_C) & np.isfinite(old_C) & np.isfinite(new_C)
    if (lambdas == old_C)[scaled].any():
        lambdas[scaled] = lambdas[scaled] / old_C[scaled] * new_C[scaled]
    return np.asarray(np.minimum(lambdas, new_C))


def _origins(old: Problem, new: Problem) -> Rows:
    """Each point's index in the old problem, or −1."""
    shared = min(len(old.y), len(new.y))
    origins = np.full(len(new.y), -1)
    differs = (old.X[:shared] != new.X[:shared]).any(axis=1)
    head = int(differs.argmax()) if differs.any() else shared
    origins[:head] = np.arange(head)
    if np.array_equal(old.X[len(old.y) - shared + head :], new.X[len(new.y) - shared + head :]):
        origins[len(new.y) - shared + head :] = np.arange(len(old.y) - shared + head, len(old.y))
        return origins
    places = defaultdict(list)
    for row in range(len(old.y) - 1, head - 1, -1):
        places[old.X[row].tobytes()].append(row)
    for row in range(head, len(new.y)):
        if found := places[new.X[row].tobytes()]:
            origins[row] = found.pop()
    return origins


def _updated(
    old: Problem, score_cache: ScoreCache | None, new: Problem, origins: Rows | None
) -> ScoreCache | None:
    """The old scores, less the share of the points that have moved or gone.

    The bound on the drift takes |K| ≤ 1.
    """
    if score_cache is None or old.kernel != new.kernel or not new.kernel._normalised:
        return None
    if origins is None:
        gone = arrived = np.flatnonzero((old.X != new.X).any(axis=1))
        signed, scores = score_cache.signed.copy(), score_cache.scores.copy()
    else:
        gone = np.setdiff1d(np.arange(len(old.y)), origins, assume_unique=True)
        arrived = np.flatnonzero(origins < 0)
        signed, scores = score_cache.signed[origins], score_cache.scores[origins]
    if len(gone) + len(arrived) > 2 * FEW:
        return None
    signed[arrived] = 0
    scores -= score_cache.signed[gone] @ new.kernel(old.X[gone], new.X)
    support = np.flatnonzero(signed)
    scores[arrived] = new.kernel(new.X[arrived], new.X[support]) @ signed[support]
    drift = score_cache.grain * abs(score_cache.signed[gone]).sum()
    drift += FLOATS.epsilon * abs(scores).max()
    return ScoreCache(signed, scores, score_cache.drift + drift, score_cache.grain)
