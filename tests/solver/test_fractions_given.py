"""`solve_exact` keeps a Fraction as it is, and reads a float as the decimal that it prints as."""

from fractions import Fraction

import pytest

from solver import NotSeparable, Polynomial, solve_exact

THIRD = Fraction(1, 3)


def test_points():
    answer = solve_exact([[THIRD], [1]], [-1, 1])
    assert (answer.theta[0], answer.theta0) == (3, -2)
    assert answer.decision_function([[Fraction(1, 7)]])[0] == Fraction(-11, 7)


def test_a_float_is_still_its_decimal():
    gap = 1 - Fraction("0.3333333333333333")
    assert solve_exact([[1 / 3], [1]], [-1, 1]).theta[0] == 2 / gap


@pytest.mark.parametrize("C", [THIRD, [THIRD, THIRD]])
def test_C(C):
    assert list(solve_exact([[0], [1]], [-1, 1], C).lambdas) == [THIRD, THIRD]


def test_the_settings_of_a_kernel():
    """λ = 2 / (K(x, x) − 2K(x, z) + K(z, z)) for two points."""
    assert solve_exact([[0], [1]], [-1, 1], kernel=Polynomial(2, THIRD, 0)).lambdas[0] == 18


def test_a_proof_that_there_is_no_answer():
    with pytest.raises(NotSeparable) as proof:
        solve_exact([[0], [THIRD], [1]], [1, -1, 1])
    assert list(proof.value.weights) == [2 * THIRD, 1, THIRD]
