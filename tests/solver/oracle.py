"""Checks that share no code with the solver, and the random problems they are run on."""

import math

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.metrics.pairwise import polynomial_kernel

from solver import RBF, Linear, NotSeparable, Polynomial, solve

KERNELS = [Linear(), Linear(), Polynomial(2, 1.0, 1.0), Polynomial(3, 0.5, 0.0), RBF(0.5), RBF(4.0)]
PENALTIES = [math.inf, math.inf, 0.01, 0.25, 1.0, 10.0, 1000.0]


def pick(rng, options):
    return options[rng.integers(len(options))]


def random_problem(rng, size=None, grid=None):
    size, dimension = size or rng.integers(2, 40), pick(rng, [1, 2, 2, 2, 3, 5])
    labels = np.resize([1, -1], size)
    labels[2:] = np.where(rng.random(size - 2) < pick(rng, [0.5, 0.2]), 1, -1)
    points = rng.normal(size=(size, dimension))
    points[:, 0] += labels * pick(rng, [0, 1, 2.5])
    if grid := pick(rng, [0, 1, 2, 10]) if grid is None else grid:
        points = np.round(points * grid) / grid
    return points, labels, pick(rng, PENALTIES), pick(rng, KERNELS)


def random_penalties(rng, labels):
    """A C for each point: by class, or from a few values, with or without 0 and infinity."""
    values = pick(rng, [[0.5, 2], [0, 1, 3], [0, 0.1, 10, math.inf], [1, math.inf], [0, math.inf]])
    C = rng.choice(values, len(labels)) if rng.random() < 0.8 else np.where(labels > 0, 0.3, 7.0)
    C[:2] = np.where(C[:2] > 0, C[:2], values[-1])
    return C


def gram(kernel, X):
    if isinstance(kernel, RBF):
        return np.exp(-kernel.gamma * ((X[:, None] - X) ** 2).sum(axis=2))
    if isinstance(kernel, Polynomial):
        return polynomial_kernel(X, degree=kernel.degree, gamma=kernel.gamma, coef0=kernel.coef0)
    return X @ X.T if isinstance(kernel, Linear) else kernel(X, X)


def outcome(*problem, **options):
    try:
        return solve(*problem, **options)
    except NotSeparable as proof:
        return proof


def check(result, points, labels, C, kernel):
    """The KKT conditions, which only an optimum passes; or the proof that there is none."""
    K, C = gram(kernel, points), np.broadcast_to(C, len(labels))
    if isinstance(result, NotSeparable):
        weights = result.weights
        assert np.isinf(C[weights > 0]).all()
        assert weights.min() >= 0
        assert [weights[labels > 0].sum(), weights[labels < 0].sum()] == pytest.approx([1, 1])
        assert abs(K @ (weights * labels)).max() <= 1e-12 * (1 + abs(K).max())
        return
    lambdas = result.lambdas
    scores = K @ (lambdas * labels) + result.theta0
    error = 1e-8 + 1e-14 * (abs(K) @ lambdas).max()
    assert lambdas.min() >= 0
    assert (lambdas <= C).all()
    assert abs(lambdas @ labels) <= 1e-10 * lambdas.sum()
    assert ((labels * scores)[lambdas < C] >= 1 - error).all()
    assert ((labels * scores)[lambdas > 0] <= 1 + error).all()
    assert result.decision_function(points) == pytest.approx(scores, abs=error)


def assert_same(one, other, order=slice(None), sign=1):
    assert type(one) is type(other)
    if not isinstance(one, NotSeparable):
        assert sign * one.scores == pytest.approx(other.scores[order], rel=1e-6, abs=1e-6)
        assert one.lambdas == pytest.approx(other.lambdas[order], abs=1e-6 * one.lambdas.max())
        assert list(one.kkt.statuses) == list(other.kkt.statuses[order])


def lambdas_can_vary(solution):
    """By linear programming over all the λ that give the same scores."""
    y, lambdas = solution.labels, solution.lambdas
    on_margin = abs(y * solution.scores - 1) < 1e-9
    if not on_margin.any():
        return False
    effects = np.vstack([y, gram(solution.kernel, solution.points) * y])[:, on_margin]
    bounds = [(-value, min(solution.C - value, 1)) for value in lambdas[on_margin]]
    costs = np.sqrt(np.arange(2, 2 + on_margin.sum()))
    gains = [
        linprog(sign * costs, A_eq=effects, b_eq=np.zeros(len(effects)), bounds=bounds).fun
        for sign in (1, -1)
    ]
    return min(gains) < -1e-7
