"""The RBF kernel. It starts with bumps about as wide as the spread of the data."""

import numpy as np

from solver import RBF
from svmgui.exact_math import Floats
from svmgui.kernels.entry import FIRST_VERSIONS, KernelEntry, OnnxGraph, inverse_variance
from svmgui.kernels.parameter import GAMMA
from svmgui.text.language import tr_noop


def _onnx(graph: OnnxGraph, kernel: RBF, x: str, vectors: Floats) -> str:
    """Subtracting first keeps the digits of data that is far from the origin."""
    gaps = graph("Sub", graph("Unsqueeze", x, np.array([1], np.int64)), vectors)
    squares = graph("ReduceSum", graph("Mul", gaps, gaps), np.array([2], np.int64), keepdims=0)
    return graph("Exp", graph("Mul", squares, -float(kernel.gamma)))


ENTRY = KernelEntry(
    "rbf",
    tr_noop("RBF"),
    RBF,
    default=lambda points: RBF(inverse_variance(points)),
    formula="exp(−{gamma}·‖x − z‖²)",
    parameters=(GAMMA,),
    typical_gamma=inverse_variance,
    margin_advice=tr_noop("Lower gamma, or use fewer points."),
    rounding_advice=tr_noop("Or raise gamma."),
    file_versions=FIRST_VERSIONS,
    numpy="np.exp(-{gamma} * sum((a[:, None] - b) ** 2 for a, b in zip(A.T, B.T)))",
    sklearn="rbf",
    libsvm="rbf",
    onnx=_onnx,
)
