"""The numbers that define the problem besides its points: C, and those of the kernel."""

import math
from dataclasses import dataclass, replace

from solver import RBF, Kernel, Linear, Polynomial
from svmgui.document.document import Document
from svmgui.exact_math import rounded

_LEAST_VARIANCE = 1e-300  # whose reciprocal is still a float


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
        return getattr(document.kernel, self.name, None)

    def applied(self, document: Document, value: float) -> Document:
        if self.name == "C":
            return replace(document, C=value)
        changes = {self.name: int(value) if self.whole else value}
        return replace(document, kernel=replace(document.kernel, **changes))  # type: ignore[arg-type]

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


PARAMETERS = (
    Parameter("C", (-60, 80), 1e-12, 1e12, per_decade=20),
    Parameter("degree", (1, 8), 1, 20, whole=True),
    Parameter("gamma", (-60, 40), 1e-12, 1e12, per_decade=20),
    Parameter("coef0", (0, 50), 0, 1e12, per_unit=10),
)


def default_kernel(kind: type, document: Document) -> Kernel:
    """Where a kernel starts: quadratic, or with bumps about as wide as the data's spread."""
    if kind is RBF:
        variance = float(document.points.var(axis=0).sum()) if len(document) else 0.0
        return RBF(float(rounded(1 / variance, 1)) if variance > _LEAST_VARIANCE else 1.0)
    return Polynomial(2, 1.0, 1.0) if kind is Polynomial else Linear()
