"""A number that defines the problem besides its points: C, or a setting of the kernel."""

import math
from dataclasses import dataclass, replace

from solver import Kernel
from svmgui.document.document import Document
from svmgui.exact_math import Floats, rounded, without_rounding_error


@dataclass(frozen=True)
class Parameter:
    name: str  # a field of the document, or else of its kernel
    slider: tuple[int, int]  # its first and last positions
    least: float  # that may be typed
    most: float
    per_decade: int = 0  # slider positions; 0 for an even scale
    per_unit: int = 1
    whole: bool = False

    def value(self, document: Document) -> float | None:
        """None where it does not apply."""
        if self.name == "C":
            return document.C if document.soft else None
        return self.of(document.kernel)

    def applied(self, document: Document, value: float) -> Document:
        if self.name == "C":
            return replace(document, C=value)
        return replace(document, kernel=self.set_on(document.kernel, value))

    def of(self, kernel: Kernel) -> float | None:
        """None if that kernel has no such setting."""
        return getattr(kernel, self.name, None)

    def set_on(self, kernel: Kernel, value: float) -> Kernel:
        return type(kernel)(**{**vars(kernel), self.name: int(value) if self.whole else value})

    def allows(self, value: float) -> bool:
        return self.least <= value <= self.most and (not self.whole or value == int(value))

    def position(self, value: float) -> int:
        return round(
            self.per_decade * math.log10(value) if self.per_decade else value * self.per_unit
        )

    def at(self, position: int) -> float:
        if self.per_decade:
            return float(rounded(10 ** (position / self.per_decade)))
        return position / self.per_unit


C = Parameter("C", (-60, 80), 1e-12, 1e12, per_decade=20)
GAMMA = Parameter("gamma", (-60, 40), 1e-12, 1e12, per_decade=20)
SCALE = "scale"  # in place of a number for gamma


def scale_gamma(points: Floats) -> float:
    """scikit-learn's gamma="scale": one over the features times the variance of all the values."""
    spread = points.shape[1] * float(points.var()) if len(points) else 0.0
    gamma = without_rounding_error(1 / spread) if spread else 1.0
    return min(max(gamma, GAMMA.least), GAMMA.most)
