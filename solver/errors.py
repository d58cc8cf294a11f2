"""The ways in which a problem can have no answer."""

from solver.arithmetic import Array


class InvalidProblem(ValueError):
    """The input is not an SVM problem, or is past a size limit."""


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
