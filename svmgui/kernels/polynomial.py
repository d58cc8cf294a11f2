"""The polynomial kernel."""

from solver import Polynomial
from svmgui.exact_math import Floats
from svmgui.kernels.entry import FIRST_VERSIONS, KernelEntry, OnnxGraph, inverse_variance
from svmgui.kernels.parameter import GAMMA, Parameter
from svmgui.text.language import tr_noop


def _onnx(graph: OnnxGraph, kernel: Polynomial, x: str, vectors: Floats) -> str:
    products = graph("Mul", graph("MatMul", x, vectors.T), float(kernel.gamma))
    return graph("Pow", graph("Add", products, float(kernel.coef0)), float(kernel.degree))


ENTRY = KernelEntry(
    "poly",
    tr_noop("Polynomial"),
    Polynomial,
    default=lambda points: Polynomial(2, 1.0, 1.0),
    formula="({gamma}·xᵀz + {coef0})^{degree}",
    parameters=(
        Parameter("degree", (1, 8), 1, 20, whole=True),
        GAMMA,
        Parameter("coef0", (0, 50), 0, 1e12, per_unit=10),
    ),
    typical_gamma=lambda points: inverse_variance(points) / 10,
    margin_advice=tr_noop("Lower the degree, or use fewer points."),
    rounding_advice=tr_noop("Or lower the degree, or bring the coordinates to a size of about 1."),
    file_versions=FIRST_VERSIONS,
    numpy="({gamma} * (A @ B.T) + {coef0}) ** {degree}",
    sklearn="poly",
    libsvm="polynomial",
    onnx=_onnx,
)
