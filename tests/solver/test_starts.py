"""The start from SMO, the path along C, and the limit of points on the margin."""

import math
import subprocess
import sys

import numpy as np
import pytest

from solver import (
    RBF,
    Linear,
    MarginLimitError,
    NotSeparable,
    PathSolver,
    Stage,
    bordered,
    gram,
    kernel_space,
    solve,
    solve_in_steps,
)
from solver.arithmetic import FLOATS
from solver.starts import block_pivoting, cold, smo
from tests.solver.oracle import assert_same, check, outcome, pick, random_penalties, random_problem


@pytest.fixture(params=range(3))
def rng(request):
    return np.random.default_rng(request.param)


def many_features(rng, size):
    points = rng.normal(size=(size, 12))
    return points, np.where(points[:, 0] * points[:, 1] + rng.normal(size=size) > 0, 1, -1)


@pytest.mark.parametrize("as_if_large", [False, True])
def test_smo_leads_to_the_optimum_that_pivoting_alone_finds(rng, monkeypatch, as_if_large):
    problems = []
    for _ in range(15):
        points, labels, C, kernel = random_problem(rng, int(rng.integers(10, 40)))
        points[-3:] = points[:3]
        C = random_penalties(rng, labels) if rng.random() < 0.4 else C
        problems.append((points, labels, np.minimum(C, 100) if kernel == RBF(0.5) else C, kernel))
    expected = [outcome(*problem) for problem in problems]
    monkeypatch.setattr(cold, "GUESS_FROM", 2)
    if as_if_large:
        monkeypatch.setattr(smo, "WHOLE_UP_TO", 8)
        monkeypatch.setattr(smo, "WORKING_SET", 8)
        monkeypatch.setattr(gram, "CACHE_ENTRIES", 200)
        monkeypatch.setattr(cold, "BLOCK_FROM", 2)
        monkeypatch.setattr(block_pivoting, "FACTOR_FROM", 2)
        monkeypatch.setattr(bordered, "CHOLESKY_FROM", 2)
    for problem, plain in zip(problems, expected, strict=True):
        check(result := outcome(*problem), *problem)
        assert_same(result, plain)


@pytest.mark.parametrize("C", [1.0, math.inf])
def test_hundreds_of_free_points_with_duplicates_need_few_pivots(C):
    points, labels = many_features(np.random.default_rng(0), 800)
    points[:20], labels[:20] = points[-20:], labels[-20:]
    problem = points + 1e6, labels, C, RBF(0.3)
    stages = list(solve_in_steps(*problem))
    assert stages.count(Stage.SMO) > 2
    assert stages.count(Stage.PIVOT) < 20
    check(solve(*problem), *problem)


def test_a_drag_with_many_features_does_not_drift(rng):
    points, labels = many_features(rng, 150)
    solution = solve(points, labels, 10, RBF(0.1))
    for _ in range(50):
        points[pick(rng, solution.support)] += rng.normal(0, 0.1, 12)
        solution = solve(points, labels, 10, RBF(0.1), start=solution)
    check(solution, points, labels, 10, RBF(0.1))


@pytest.mark.parametrize("dimension", [4, 30, 300])
@pytest.mark.parametrize("spread", [0, 1, 30, 1e3, 1e7])
def test_the_rbf_shortcut_stays_within_its_error_bound(rng, dimension, spread):
    """Tight clusters far apart and far from 0, which is where the matrix product cancels."""
    centres = 1e4 + spread * rng.normal(size=(30, dimension))
    noise = rng.normal(size=(90, dimension)) * rng.choice([0, 1e-8, 0.1, 1], (90, 1))
    points, gamma = centres.repeat(3, axis=0) + noise, 1 / dimension
    wide = points.astype(np.longdouble)
    expected = np.exp(-gamma * ((wide[:, None] - wide) ** 2).sum(axis=2))
    matrix = gram.Gram(RBF(gamma), points, FLOATS, quick=True)
    assert matrix.shortcut
    assert abs(matrix.whole() - expected).max() <= matrix.grain


@pytest.mark.parametrize("kernel", [Linear(), RBF(0.1), RBF(0.1).__call__])
def test_a_path_gives_the_answers_of_solve(rng, kernel):
    points, labels = many_features(rng, 130)
    weights, along_C = rng.choice([0, 1, 2.5], 130), PathSolver(points, labels, kernel)
    for C in (0.01, 1, 100, weights, 10 * weights, 0.5):
        check(solution := along_C.solve(C), points, labels, C, kernel)
        assert_same(solution, solve(points, labels, C, kernel))


def test_a_path_goes_on_after_an_error_or_a_stop(rng):
    points, labels = many_features(rng, 130)
    along_C = PathSolver(points, labels)
    with pytest.raises(NotSeparable):
        along_C.solve(math.inf)
    steps = along_C.solve_in_steps(5)
    assert [next(steps), next(steps)] == [Stage.SMO] * 2
    steps.close()
    check(along_C.solve(1), points, labels, 1, Linear())


def test_a_full_margin_is_refused_before_any_pivot(monkeypatch):
    monkeypatch.setattr(kernel_space, "MOST_FREE", 100)
    points, labels = many_features(np.random.default_rng(0), 110)
    stages = []
    with pytest.raises(MarginLimitError, match="more than 100 points"):
        stages.extend(solve_in_steps(points, labels, 10, RBF(5)))
    assert set(stages) == {Stage.SMO}
    twice = np.tile(points[:100], (2, 1)), np.tile(labels[:100], 2), 0.9, RBF(5)
    check(solve(*twice), *twice)


def test_small_problems_import_neither_scipy_nor_cvxopt():
    """The window solves them between frames, where an import would be felt."""
    program = """
import sys, numpy, solver
points = numpy.random.default_rng(0).normal(size=(250, 5))
solver.solve(points, numpy.sign(points[:, 0]), 10, solver.RBF(1))
assert not {"scipy", "cvxopt", "sklearn"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
