"""A model in LIBSVM's format, for `svm-predict` and `svm_load_model`."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from solver import Kernel
from svmgui.document import categories
from svmgui.exact_math import Floats, Integers
from svmgui.files.errors import FileError
from svmgui.files.kernel_support import unsupported
from svmgui.files.predictor import Predictor
from svmgui.kernels.registry import entry_of
from svmgui.models.multiclass import AnyOptimum, MulticlassOptimum
from svmgui.text.language import tr


def encode(optimum: AnyOptimum) -> bytes:
    predictor = replace(Predictor.of(optimum), theta=None)  # LIBSVM sums over the vectors
    kernel = _kernel(predictor.kernel)
    document = optimum.document
    if document.filling or categories.among(document.raw_features, document.categories):
        raise FileError(
            tr("A LIBSVM model cannot encode words or fill in blanks. Export to JSON or Python.")
        )
    if predictor.scaling:
        raise FileError(
            tr(
                "A LIBSVM model cannot standardise its input for a kernel. "
                "Export to Python or ONNX, or read the data without standardising."
            )
        )
    predictor = predictor.checked(optimum)
    labels, classes, coefficients = _by_class(optimum, predictor.weights)
    lines = [
        "svm_type c_svc",
        *kernel,
        f"nr_class {len(labels)}",
        f"total_sv {len(classes)}",
        " ".join(["rho", *(f"{-theta0:.17g}" for theta0 in np.atleast_1d(predictor.theta0))]),
        " ".join(["label", *map(str, labels)]),
        " ".join(["nr_sv", *map(str, np.bincount(classes))]),
        "SV",
    ]
    for i in np.argsort(classes, kind="stable"):
        entries = (f"{index}:{value:.17g}" for index, value in enumerate(predictor.vectors[i], 1))
        lines.append(" ".join([*(f"{weight:.17g}" for weight in coefficients[i]), *entries]))
    return "".join(line + "\n" for line in lines).encode()


def _by_class(optimum: AnyOptimum, weights: Floats) -> tuple[list[int], Integers, Floats]:
    """Each class's label; each vector's class; and its λy against each other class in turn."""
    if not isinstance(optimum, MulticlassOptimum):
        return [1, -1], (weights < 0).astype(np.int64), weights[:, None]
    voting = optimum.voting
    if not voting.counts_votes:
        reason = tr("A LIBSVM model holds one against one only, and not one against the rest.")
        raise FileError(reason, "--multiclass ovo")
    classes = np.searchsorted(voting.classes, optimum.document.class_index[optimum.support])
    pairs = voting.rule.pairs
    own = [[k for k, pair in enumerate(pairs) if c in pair] for c in range(len(voting.classes))]
    coefficients = np.take_along_axis(weights, np.array(own)[classes], axis=1)
    return _labels(optimum.class_names), classes, coefficients


def _labels(names: Sequence[str]) -> list[int]:
    """LIBSVM's are whole numbers: the names themselves if they are, and else their positions."""
    whole = [int(name) for name in names if re.fullmatch(r"[+-]?[0-9]{1,9}", name)]
    return whole if len(set(whole)) == len(names) else list(range(len(names)))


def _kernel(kernel: Kernel) -> list[str]:
    entry = entry_of(kernel)
    if entry.libsvm is None:
        raise unsupported(kernel)
    settings = (f"{name} {value:.17g}" for name, value in entry.settings(kernel).items())
    return [f"kernel_type {entry.libsvm}", *settings]
