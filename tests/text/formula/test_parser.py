"""What people type, and where their mistakes are marked."""

import pytest

from svmgui.kernels.typed import TypedKernel, TypedMap
from svmgui.text.formula.parser import parse_kernel, parse_map
from svmgui.text.formula.printing import LATEX, TEXT
from svmgui.text.formula.tokens import FormulaError


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("K(x, z) = (1 + x·z)²", "(1+dot(x,z))^2"),
        ("xᵀz + 4(xᵀz)**2", "dot(x,z)+4*dot(x,z)^2"),
        ("exp(−‖x−z‖²/2)", "exp((-(norm(x-z)^2))/2)"),
        ("(x−z)ᵀ(x−z)", "dot(x-z,x-z)"),
        ("|x-z|", "norm(x-z)"),
        ("x₁²z₁² + 2x1x2", "(x1^2)*(z1^2)+(2*x1)*x2"),
        ("x1·z1", "x1*z1"),
        ("√2x1", "sqrt(2)*x1"),
        ("2^3^2", "2^(3^2)"),
    ],
)
def test_a_kernel_can_be_typed_as_it_is_printed(typed, plain):
    assert parse_kernel(typed) == parse_kernel(plain)


@pytest.mark.parametrize("typed", ["(x1, x1x2)", "φ(x) = [x₁, x₁·x₂]", "(x1), (x1)*(x2)"])
def test_a_map_may_be_in_brackets(typed):
    assert parse_map(typed) == parse_map("x1, x1*x2")


@pytest.mark.parametrize(
    ("kind", "before", "marked", "after", "cause"),
    [
        (TypedKernel, "(1 + dot(x,z)", "", "", "“)” is missing"),
        (TypedKernel, "1 + ", "", "", "unfinished"),
        (TypedKernel, "1 + ", "*", " x1", "does not belong"),
        (TypedKernel, "dot(x,", "y", ")", "not known"),
        (TypedKernel, "dot(", "x1", ",z)", "whole point"),
        (TypedKernel, "x1 ", "2", "", "operator"),
        (TypedKernel, "1/2", "x1", "", "brackets"),
        (TypedKernel, "", "x·z", "^2", "brackets"),
        (TypedKernel, "", "x0", "", "counted from 1"),
        (TypedKernel, "9", "^9^9", "", "highest power"),
        (TypedKernel, "(x1^20)", "^20", "", "highest power"),
        (TypedKernel, "2*", "1e999", "", "too large"),
        (TypedKernel, "(" * 30, "(", "x1" + ")" * 31, "nested"),
        (TypedKernel, "1+" * 200, "1", "", "at most 400"),
        (TypedKernel, "__", "import", "__('os')", "not known"),
        (TypedMap, "x1, ", "z1", "", "only x"),
        (TypedMap, "x1, dot(x,", "z", ")", "only x"),
        (TypedMap, "(x1, x2", "", "", "“)” is missing"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_mistake_is_marked_at_its_place(kind, before, marked, after, cause):
    with pytest.raises(FormulaError) as caught:
        kind(before + marked + after)
    assert cause in str(caught.value)
    assert (caught.value.start, caught.value.end) == (len(before), len(before + marked))


def test_it_is_written_with_only_the_brackets_that_it_needs():
    kernel = TypedKernel("((-2)*dot(x,z))^2/(1+(norm(x-z)))")
    assert kernel.written(TEXT) == "(−2·xᵀz)²/(1 + ‖x − z‖)"
    assert kernel.written(LATEX) == r"\frac{\left(-2 \cdot x^\top z\right)^{2}}{1 + \|x - z\|}"
