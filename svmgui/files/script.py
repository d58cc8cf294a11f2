"""A Python script that predicts with numpy. Users' names enter it only as `repr` literals."""

from collections.abc import Iterable
from string import Template

import numpy as np

from solver import Kernel
from svmgui.document.scaling import Scaling
from svmgui.files.kernel_support import unsupported
from svmgui.files.predictor import Predictor
from svmgui.kernels.registry import entry_of
from svmgui.models.optimum import Optimum
from svmgui.paths import RESOURCES

_STANDARDISE = '''

MEAN = np.array({mean})
SCALE = np.array({scale})


def standardised(X):
    """The problem was solved on these coordinates."""
    return (X - MEAN) / SCALE
'''


def encode(optimum: Optimum) -> bytes:
    document, predictor = optimum.task.document, Predictor.of(optimum).checked(optimum)
    seen = "standardised(X)" if document.scaling else "X"
    data = zip(document.raw_points.tolist(), optimum.task.labels.tolist(), strict=True)
    linear = predictor.theta is not None
    formula, svc = _kernel(document.kernel)
    template = Template((RESOURCES / "templates" / "script.py.txt").read_text(encoding="utf-8"))
    return template.substitute(
        features=repr(list(document.raw_features)),
        positive=repr(document.classes[0]),
        negative=repr(document.classes[1]),
        model=_model(predictor),
        score="X @ THETA + THETA0" if linear else f"kernel({seen}, VECTORS) @ WEIGHTS + THETA0",
        kernel=formula,
        scaling=_scaling(document.scaling),
        C=repr(float(document.C)) if document.soft else "None  # a hard margin",
        data=_rows([*x, y] for x, y in data),
        ample=f"{10 * np.abs(predictor.weights).max():.1e}",
        svc=svc,
        seen=seen,
    ).encode()


def _model(predictor: Predictor) -> str:
    if predictor.theta is not None:
        return f"THETA = np.array({predictor.theta.tolist()})\nTHETA0 = {predictor.theta0!r}"
    return (
        "# The support vectors, as the kernel sees them, and lambda * y for each.\n"
        f"VECTORS = np.array({_rows(predictor.vectors.tolist())})\n"
        f"WEIGHTS = np.array({_rows(predictor.weights.tolist())})\n"
        f"THETA0 = {predictor.theta0!r}"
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
