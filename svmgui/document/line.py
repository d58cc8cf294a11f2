"""The student's own line. With other than two features it is a point or a hyperplane."""

from dataclasses import dataclass, replace
from fractions import Fraction

from svmgui.exact_math import Number, Vector, dot


@dataclass(frozen=True)
class Line:
    """f(x) = scale · normalᵀ(x − anchor). It turns about its anchor."""

    normal: Vector = (Fraction(0), Fraction(1))
    anchor: Vector = (Fraction(0), Fraction(0))
    scale: Fraction = Fraction(1)

    @classmethod
    def through(cls, anchor: Vector) -> "Line":
        """The line through that point on which the last feature is constant."""
        return cls((*[Fraction(0)] * (len(anchor) - 1), Fraction(1)), anchor)

    @property
    def theta(self) -> Vector:
        return tuple(self.scale * component for component in self.normal)

    @property
    def theta0(self) -> Number:
        return -dot(self.theta, self.anchor)

    def times(self, factor: Number) -> "Line":
        """The line of factor · f, with the scale slider back at 1."""
        return replace(self, normal=tuple(factor * v for v in self.theta), scale=Fraction(1))


def nearest_at_level(x: Vector, theta: Vector, theta0: Number, level: int = 0) -> Vector:
    """The point nearest to x at which θᵀx + θ₀ = level."""
    t = (level - dot(theta, x) - theta0) / dot(theta, theta)
    return tuple(value + t * component for value, component in zip(x, theta, strict=True))
