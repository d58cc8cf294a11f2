from fractions import Fraction

import numpy as np
import pytest

from solver import NotSeparable, solve, solve_exact
from tests.cases import load, problem_of

CASES = load("solver") + load("textbook")


def cases(status, kernels=("linear", "poly", "rbf")):
    chosen = [
        c for c in CASES if c["expect"]["status"] == status and c["kernel"]["name"] in kernels
    ]
    return pytest.mark.parametrize("case", chosen, ids=[case["name"] for case in chosen])


def near(expected):
    return pytest.approx(expected, rel=1e-7, abs=1e-7)


def check(solution, case):
    expect = case["expect"]
    assert float(solution.dual_objective) == pytest.approx(expect["objective"], rel=1e-7)
    assert float(solution.primal_objective) == pytest.approx(expect["objective"], rel=1e-7)
    assert solution.scores.astype(float) == near(expect["scores"])
    assert solution.decision_function(case["points"]).astype(float) == near(expect["scores"])
    assert float(solution.theta0) == near(expect["theta0"])
    ends = expect.get("theta0_range") or [expect["theta0"]] * 2
    assert [float(end) for end in solution.theta0_range] == near(ends)
    if case["kernel"]["name"] == "linear":
        assert solution.theta.astype(float) == pytest.approx(expect["theta"], rel=1e-7)
    assert solution.lambdas_unique == (expect["lambdas"] is not None)
    if expect["lambdas"] is not None:
        assert solution.lambdas.astype(float) == pytest.approx(expect["lambdas"], rel=1e-6, abs=0)


@cases("optimal")
def test_optimum(case):
    check(solve(*problem_of(case)), case)


@cases("optimal", ("linear", "poly"))
def test_optimum_in_fractions(case):
    exact = solve_exact(*problem_of(case))
    check(exact, case)
    assert exact.primal_objective == exact.dual_objective
    assert exact.kkt.stationarity == exact.kkt.complementary_slackness == 0
    found = {
        "theta0": exact.theta0,
        "objective": exact.dual_objective,
        "lambdas": list(exact.lambdas),
        "theta": list(getattr(exact, "theta", [])),
    }
    for name, written in (case.get("fractions") or {}).items():
        if isinstance(written, list):
            assert found[name] == [Fraction(text) for text in written]
        elif written is not None:
            assert found[name] == Fraction(written)


@cases("inseparable")
def test_proof_of_overlap(case):
    points, labels, C, kernel = problem_of(case)
    with pytest.raises(NotSeparable) as caught:
        solve(points, labels, C, kernel)
    weights, y = caught.value.weights, np.array(labels)
    assert weights.min() >= 0
    assert [weights[y > 0].sum(), weights[y < 0].sum()] == pytest.approx([1, 1], abs=1e-14)
    assert kernel(points, points) @ (weights * y) == pytest.approx(0, abs=1e-12)


@cases("inseparable", ("linear",))
def test_proof_of_overlap_in_fractions(case):
    with pytest.raises(NotSeparable) as caught:
        solve_exact(*problem_of(case))
    typed = np.array([[Fraction(str(value)) for value in point] for point in case["points"]])
    assert not ((caught.value.weights * case["labels"]) @ typed).any()
    assert sum(caught.value.weights) == 2
