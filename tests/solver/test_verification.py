"""The checks on an answer, given answers that are wrong on purpose.

The problem is Li Hang's example 7.1: λ = (1/4, 0, 1/4), θ = (1/2, 1/2), f = (1, 3/2, −1).
"""

import math
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from solver import PrecisionError, solve, solve_exact
from solver.pivoting import ActiveSet

POINTS, LABELS = [(3, 3), (4, 3), (1, 1)], [1, 1, -1]
CONDITIONS = ("stationarity", "primal_feasibility", "dual_feasibility", "complementary_slackness")


def stop_pivoting_at(monkeypatch, lambdas):
    """Make the pivoting claim that these multipliers are optimal."""

    def optimise(state, leniency=1):
        state.signed[:] = state.arithmetic.array(np.multiply(lambdas, state.problem.y))
        free = int(np.argmax(lambdas))
        for row in list(state.space.free):
            if row != free:
                state.space.admit(free, state.space.towards(free))
                state.space.release(row)
        state.space.refresh(state.signed)
        yield from ()

    monkeypatch.setattr(ActiveSet, "optimise", optimise)


def test_the_true_optimum_passes(monkeypatch):
    stop_pivoting_at(monkeypatch, [0.25, 0, 0.25])
    assert solve(POINTS, LABELS).theta.tolist() == [0.5, 0.5]


@pytest.mark.parametrize(
    ("lambdas", "C"),
    [
        pytest.param([0.125, 0, 0.125], math.inf, id="a point of class -1 inside the margin"),
        pytest.param([0.5, 0, 0.5], math.inf, id="a support vector beyond the margin"),
        pytest.param([1, 0, 0], math.inf, id="the classes do not balance"),
        pytest.param([0.25, 0, 0.25], 0.125, id="a multiplier above C"),
    ],
)
def test_a_false_optimum_is_never_returned(monkeypatch, lambdas, C):
    stop_pivoting_at(monkeypatch, lambdas)
    with pytest.raises(PrecisionError):
        solve(POINTS, LABELS, C)


@pytest.mark.parametrize("solver", [solve, solve_exact])
@pytest.mark.parametrize(
    ("damage", "violations"),
    [
        ({}, {}),
        ({"scores": ["1", "3/4", "-1"]}, {"primal_feasibility": "1/4"}),
        ({"scores": ["1", "3/2", "-9/8"]}, {"complementary_slackness": "1/8"}),
        (
            {"scores": ["1/2", "3/2", "-1"]},
            {"primal_feasibility": "1/2", "complementary_slackness": "1/2"},
        ),
        ({"signed": ["3/8", "0", "-1/4"]}, {"stationarity": "1/8"}),
        ({"stationarity": "1/16"}, {"stationarity": "1/16"}),
        ({"signed": ["3/2", "0", "-3/2"]}, {"dual_feasibility": "1/2"}),
    ],
)
def test_each_residual_measures_its_own_violation(solver, damage, violations):
    solution = solver(POINTS, LABELS, C=1)
    number = np.vectorize(lambda text: type(solution.norm_squared)(Fraction(text)))
    changes = {name: number(value)[()] for name, value in damage.items()}
    kkt = replace(solution, _verified=replace(solution._verified, **changes)).kkt
    expected = {name: Fraction(violations.get(name, 0)) for name in CONDITIONS}
    assert {name: getattr(kkt, name) for name in CONDITIONS} == pytest.approx(expected, abs=1e-12)


def test_stationarity_is_measured_from_the_multipliers(monkeypatch):
    """They are moved by 2⁻⁴⁴ after θ was summed, so Σλᵢyᵢxᵢ moves by (3 − 1)·2⁻⁴⁴."""
    optimise = ActiveSet.optimise

    def drifting(state, leniency=1):
        yield from optimise(state, leniency)
        state.signed += np.array([1, 0, -1]) * 2.0**-44

    monkeypatch.setattr(ActiveSet, "optimise", drifting)
    assert solve(POINTS, LABELS).kkt.stationarity == pytest.approx(2.0**-43, rel=0.01, abs=0)
