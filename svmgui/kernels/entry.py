"""What the app must know about one kind of kernel."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from numpy.typing import ArrayLike

from solver import Kernel
from svmgui.exact_math import Floats, rounded
from svmgui.kernels.parameter import Parameter
from svmgui.text.language import tr_noop
from svmgui.text.number_format import coordinate

FIRST_VERSIONS = {"svmgui-lab": 1, "svmgui-model": 1}
_LEAST_VARIANCE = 1e-300  # whose reciprocal is still a float


class OnnxGraph(Protocol):
    def __call__(self, operator: str, *operands: ArrayLike, **settings: Any) -> str:
        """Add a node, and return the name of its result."""


@dataclass(frozen=True)
class KernelEntry:
    """An export that an entry leaves out refuses that kernel.

    The typeset formulas are in resources/lessons/kernels/NAME.typ.
    """

    name: str  # on the command line and in files
    title: str
    kind: type[Kernel]
    default: Callable[[Floats], Kernel]  # the settings to start with, for those points
    formula: str = ""  # in plain text, with a {placeholder} for each parameter
    parameters: tuple[Parameter, ...] = ()
    typical_gamma: Callable[[Floats], float] | None = None  # the middle of a search for gamma
    # What to change when too many points lie on the margin, and when rounding error is too large.
    margin_advice: str = tr_noop("Use fewer features, or use fewer points.")
    rounding_advice: str = tr_noop("Or bring the coordinates near 0 and to a size of about 1.")

    file_versions: Mapping[str, int] = field(default_factory=dict)  # the oldest that can hold it
    numpy: str | None = None  # the matrix K(A, B), with placeholders
    sklearn: str | None = None  # SVC's name for it; the parameters have SVC's names too
    libsvm: str | None = None  # LIBSVM's kernel_type
    # Adds K(x, vectors) to a graph, given the kernel, the name of x and the vectors.
    # A linear model needs none, as it is exported by its θ.
    onnx: Callable[[OnnxGraph, Any, str, Floats], str] | None = None

    def settings(self, kernel: Kernel) -> dict[str, float]:
        """The kernel's parameters by name, as Python's own numbers."""
        return {
            p.name: (int if p.whole else float)(getattr(kernel, p.name)) for p in self.parameters
        }

    def stored(self, kernel: Kernel) -> dict[str, object]:
        """As scenes and models hold it."""
        return {"name": self.name, **self.settings(kernel)}

    @property
    def general_equation(self) -> str:
        """In plain text, with the names of its parameters."""
        return f"K(x, z) = {self.formula.format(**{p.name: p.name for p in self.parameters})}"

    def equation(self, kernel: Kernel) -> str:
        """In plain text, with its numbers."""
        settings = {name: coordinate(value) for name, value in self.settings(kernel).items()}
        return f"K(x, z) = {self.formula.format(**settings)}"

    def python(self, kernel: Kernel) -> list[str]:
        """The body of a function that returns the matrix K(A, B); empty if there is none."""
        return [f"return {self.numpy.format(**self.settings(kernel))}"] if self.numpy else []


def inverse_variance(points: Floats) -> float:
    """One over the points' total variance, to one digit; 1 if they do not vary."""
    variance = float(points.var(axis=0).sum()) if len(points) else 0.0
    return float(rounded(1 / variance, 1)) if variance > _LEAST_VARIANCE else 1.0
