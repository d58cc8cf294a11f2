"""The student's own line."""

from dataclasses import dataclass, replace
from fractions import Fraction

from svmgui.exact_math import Number

Vector = tuple[Number, Number]


@dataclass(frozen=True)
class Line:
    """f(x) = scale · normalᵀ(x − anchor). It turns about its anchor."""

    normal: Vector = (Fraction(0), Fraction(1))
    anchor: Vector = (Fraction(0), Fraction(0))
    scale: Fraction = Fraction(1)

    @property
    def theta(self) -> Vector:
        return self.scale * self.normal[0], self.scale * self.normal[1]

    @property
    def theta0(self) -> Number:
        return -(self.theta[0] * self.anchor[0] + self.theta[1] * self.anchor[1])

    def times(self, factor: Number) -> "Line":
        """The line of factor · f, with the scale slider back at 1."""
        return replace(
            self, normal=(factor * self.theta[0], factor * self.theta[1]), scale=Fraction(1)
        )


def project(x: Vector, theta: Vector, theta0: Number, level: int = 0) -> Vector:
    """The point nearest to x at which θᵀx + θ₀ = level."""
    t = (level - theta[0] * x[0] - theta[1] * x[1] - theta0) / (theta[0] ** 2 + theta[1] ** 2)
    return x[0] + t * theta[0], x[1] + t * theta[1]
