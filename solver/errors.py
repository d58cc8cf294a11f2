"""The ways in which a problem can have no answer."""

from solver.arithmetic import Array, Number


class InvalidProblem(ValueError):
    """The input is not an SVM problem, or is past a size limit."""


class InvalidKernel(InvalidProblem):
    """The kernel is not symmetric, or not positive semi-definite, on the points of the problem.

    Attributes
    ----------
    weights : array of shape (n,), or None
        If it is not positive semi-definite: a c that sums to 0, with cᵀKc < 0.
    pair : (i, j), or None
        If it is not symmetric: two points with K(xᵢ, xⱼ) ≠ K(xⱼ, xᵢ).
    value : float or Fraction
        cᵀKc, or K(xᵢ, xⱼ) − K(xⱼ, xᵢ).
    """

    def __init__(
        self, weights: Array | None, value: Number, pair: tuple[int, int] | None = None
    ) -> None:
        super().__init__(weights, value, pair)
        self.weights, self.value, self.pair = weights, value, pair

    def __str__(self) -> str:
        if self.pair:
            return (
                f"the kernel is not symmetric: for the points at indices {self.pair[0]} and "
                f"{self.pair[1]}, K(x, z) − K(z, x) = {float(self.value):.3g}"
            )
        return (
            "the kernel is not positive semi-definite on these points: "
            f"the weights c in this error's `weights` give cᵀKc = {float(self.value):.3g}"
        )


class NotSeparable(Exception):
    """No hard margin exists.

    `weights`, one for each point, sum to 1 in each class and mix both classes to the same point.
    Only points whose C is infinite have any weight.
    """

    def __init__(self, weights: Array) -> None:
        super().__init__(weights)
        self.weights = weights

    def __str__(self) -> str:
        return "the classes overlap, so no hard margin exists; give C for a soft margin"


class PrecisionError(ArithmeticError):
    """No answer could be verified. The message says what to change."""


class MarginLimitError(PrecisionError):
    """More than `limit` points lie on the margin. `change` is what would give this kernel fewer."""

    def __init__(self, limit: int, change: str) -> None:
        super().__init__(limit, change)
        self.limit, self.change = limit, change

    def __str__(self) -> str:
        cause = f"more than {self.limit:,} points lie on the margin"
        return f"{cause}; {self.change} or use fewer points"


class NotConverged(ArithmeticError):
    """Rounding error got in the way; more digits may help. Never leaves this package."""
