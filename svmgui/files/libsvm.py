"""A model in LIBSVM's format, for `svm-predict` and `svm_load_model`."""

from dataclasses import replace

import numpy as np

from solver import Kernel
from svmgui.files.errors import FileError
from svmgui.files.kernel_support import unsupported
from svmgui.files.predictor import Predictor
from svmgui.kernels.registry import entry_of
from svmgui.models.optimum import Optimum
from svmgui.text.language import tr


def encode(optimum: Optimum) -> bytes:
    predictor = replace(Predictor.of(optimum), theta=None)  # LIBSVM sums over the vectors
    kernel = _kernel(predictor.kernel)
    if predictor.scaling:
        raise FileError(
            tr(
                "A LIBSVM model cannot standardise its input for a kernel. "
                "Export to Python or ONNX, or read the data without standardising."
            )
        )
    weights, vectors = predictor.checked(optimum).weights, predictor.vectors
    lines = [
        "svm_type c_svc",
        *kernel,
        "nr_class 2",
        f"total_sv {len(weights)}",
        f"rho {-predictor.theta0:.17g}",
        "label 1 -1",
        f"nr_sv {np.sum(weights > 0)} {np.sum(weights < 0)}",
        "SV",
    ]
    for i in np.argsort(weights < 0, kind="stable"):  # the positive class first
        entries = (f"{index}:{value:.17g}" for index, value in enumerate(vectors[i], 1))
        lines.append(" ".join([f"{weights[i]:.17g}", *entries]))
    return "".join(line + "\n" for line in lines).encode()


def _kernel(kernel: Kernel) -> list[str]:
    entry = entry_of(kernel)
    if entry.libsvm is None:
        raise unsupported(kernel)
    settings = (f"{name} {value:.17g}" for name, value in entry.settings(kernel).items())
    return [f"kernel_type {entry.libsvm}", *settings]
