"""A Python script that predicts with numpy. Users' names enter it only as `repr` literals."""

from collections.abc import Iterable
from string import Template

import numpy as np

from solver import Kernel
from svmgui.document import categories
from svmgui.document.document import Document
from svmgui.document.scaling import Scaling
from svmgui.exact_math import Integers
from svmgui.files.kernel_support import unsupported
from svmgui.files.predictor import Predictor
from svmgui.files.table.cells import MISSING
from svmgui.kernels.registry import entry_of
from svmgui.models.multiclass import AnyOptimum, MulticlassOptimum
from svmgui.models.optimum import Optimum
from svmgui.paths import RESOURCES

_STANDARDISE = '''

MEAN = np.array({mean})
SCALE = np.array({scale})


def standardised(X):
    """The problem was solved on these coordinates."""
    return (X - MEAN) / SCALE
'''

_COUNT_VOTES = '''"""The problems that each class wins. The first of a pair wins where f > 0."""
    first, second = np.eye(len(CLASSES))[np.array(PROBLEMS).T]
    return (scores > 0) @ first + (scores <= 0) @ second'''
_LARGEST_SCORE = '''"""Each class has a problem of its own, and the largest score wins."""
    return scores'''


def encode(optimum: AnyOptimum) -> bytes:
    document, predictor = optimum.document, Predictor.of(optimum).checked(optimum)
    seen = "standardised(X)" if document.scaling else "X"
    linear = predictor.theta is not None
    formula, svc = _kernel(document.kernel)
    score = "X @ THETA + THETA0" if linear else f"kernel({seen}, VECTORS) @ WEIGHTS + THETA0"
    encoding = _encoding(document)
    common = {
        "features": repr(list(document.raw_features)),
        "model": _model(predictor),
        "columns": "COLUMNS" if encoding else "FEATURES",
        "encoding": encoding,
        "numbers": "encoded(X)" if encoding else "np.array(X, dtype=float, ndmin=2)",
        "score": score,
        "ours": f"{score}  # DATA is encoded already" if encoding else "decision_function(X)",
        "kernel": formula,
        "scaling": _scaling(document.scaling),
        "C": repr(float(document.C)) if document.soft else "None  # a hard margin",
        "ample": f"{10 * np.abs(predictor.weights).max():.1e}",
        "svc": svc,
        "seen": seen,
    }
    if isinstance(optimum, MulticlassOptimum):
        return _filled("multiclass_script.py.txt", common | _multiclass(optimum))
    return _filled("script.py.txt", common | _binary(optimum))


def _filled(name: str, fields: dict[str, str]) -> bytes:
    template = Template((RESOURCES / "templates" / name).read_text(encoding="utf-8"))
    return template.substitute(fields).encode()


def _encoding(document: Document) -> str:
    """The function that takes words and blanks, if the model needs one."""
    features = document.raw_features
    known = categories.among(features, document.categories)
    if not (known or document.filling):
        return ""
    fields = {
        "columns": repr(categories.columns(features, known)),
        "categories": repr({column: list(own) for column, own in known.items()}),
        "sources": _rows(map(tuple, categories.sources(features, known))),
        "means": repr(document.means and list(document.means)),
        "blanks": repr(sorted(MISSING)),
    }
    return "\n\n" + _filled("encoding.py.txt", fields).decode()


def _binary(optimum: Optimum) -> dict[str, str]:
    document = optimum.document
    weights = dict(zip((1, -1), map(float, document.weights), strict=True))
    weighted = document.weighted
    return {
        "positive": repr(document.classes[0]),
        "negative": repr(document.classes[1]),
        "data": _data(document, optimum.task.labels),
        "weights": f"\nCLASS_WEIGHT = {weights}  # each multiplies C" if weighted else "",
        "bounds": "[C * CLASS_WEIGHT[label] for label in y]" if weighted else "np.full(n, C)",
        "class_weight": ", class_weight=CLASS_WEIGHT" if weighted else "",
    }


def _multiclass(optimum: MulticlassOptimum) -> dict[str, str]:
    document, voting = optimum.document, optimum.voting
    weights = [float(document.weights[k]) if document.weighted else 1.0 for k in voting.classes]
    return {
        "classes": repr(list(optimum.class_names)),
        "problems": repr(voting.rule.pairs),
        "votes": _COUNT_VOTES if voting.counts_votes else _LARGEST_SCORE,
        "data": _data(document, np.searchsorted(voting.classes, document.class_index)),
        "weights": repr(weights),
    }


def _data(document: Document, labels: Integers) -> str:
    return _rows(
        [*x, y] for x, y in zip(document.raw_points.tolist(), labels.tolist(), strict=True)
    )


def _model(predictor: Predictor) -> str:
    theta0 = predictor.theta0
    theta0 = f"np.array({theta0.tolist()})" if isinstance(theta0, np.ndarray) else repr(theta0)
    if predictor.theta is not None:
        return f"THETA = np.array({predictor.theta.tolist()})\nTHETA0 = {theta0}"
    return (
        "# The support vectors, as the kernel sees them, and lambda * y for each.\n"
        f"VECTORS = np.array({_rows(predictor.vectors.tolist())})\n"
        f"WEIGHTS = np.array({_rows(predictor.weights.tolist())})\n"
        f"THETA0 = {theta0}"
    )


def _kernel(kernel: Kernel) -> tuple[str, str]:
    """As the body of a function, and as the arguments of scikit-learn's SVC."""
    entry = entry_of(kernel)
    if not (body := entry.python(kernel)):
        raise unsupported(kernel)
    settings = entry.settings(kernel)
    named = [f'kernel="{entry.sklearn}"', *(f"{name}={v}" for name, v in settings.items())]
    return "\n    ".join(body), ", ".join(named) if entry.sklearn else "kernel=kernel"


def _scaling(scaling: Scaling | None) -> str:
    return _STANDARDISE.format(mean=[*scaling.mean], scale=[*scaling.scale]) if scaling else ""


def _rows(rows: Iterable[object]) -> str:
    return "[\n" + "".join(f"    {row!r},\n" for row in rows) + "]"
