"""Which formulas are kernels: the eigenvalues of the Gram matrix, and the weights that refute."""

from dataclasses import replace

import numpy as np

from svmgui.exact_math import Floats
from svmgui.kernels.typed import TypedKernel, TypedMap
from svmgui.lesson.controls import Button
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, kernel_values, point
from svmgui.models.analysis import Outcome
from svmgui.models.kernel_check import Asymmetry, NegativeSquare
from svmgui.text.language import tr_noop
from svmgui.text.number_format import Style, numeral
from svmgui.view.view import MARGIN_BAND, Overlay

_MOST_POINTS = 200  # whose eigenvalues are found
_AT_EACH_END = 4  # eigenvalues that are shown
_MOST_WEIGHTS = 4  # with which cᵀKc is written out
_CHECKED = (Outcome.SOLVED, Outcome.INSEPARABLE, Outcome.ONE_CLASS, Outcome.INVALID_KERNEL)


def _values(scene: Scene) -> Values | None:
    task, kernel, fault = scene.task, scene.document.kernel, scene.analysis.fault
    if scene.analysis.outcome not in _CHECKED:
        return None
    typed = isinstance(kernel, TypedKernel)
    values: Values = {
        "kernel": kernel_values(kernel),
        "kind": "typed" if typed else "map" if isinstance(kernel, TypedMap) else "built-in",
        "uneven": None,
        "square": None,
    }
    if isinstance(fault, Asymmetry):
        pair = [point(scene, row) for row in fault.rows]
        return values | {"uneven": {"pair": pair, "values": list(map(numeral, fault.values))}}
    first = list(fault.rows) if isinstance(fault, NegativeSquare) else []
    rows = list(dict.fromkeys([*first, *range(min(len(task), _MOST_POINTS))]))
    points = task.points[rows[: max(_MOST_POINTS, len(first))]]
    with np.errstate(all="ignore"):
        K = kernel(points, points)
    if not np.isfinite(K).all():
        return None
    if isinstance(fault, NegativeSquare):
        values["square"] = _square(scene, fault)
    return values | {"used": len(points), "eigenvalues": _eigenvalues(K, valid=not fault)}


def _eigenvalues(K: Floats, valid: bool) -> list[Values]:
    """The largest and the smallest, with 0 for what is only rounding error."""
    found = np.linalg.eigvalsh(K)[::-1]
    noise = 1e-14 * len(K) * np.abs(found).max()
    found[(found if valid else np.abs(found)) <= noise] = 0
    return [
        {"n": k + 1, "value": replace(numeral(value, Style.DECIMALS), exact=False)}
        for k, value in enumerate(found.tolist())
        if k < _AT_EACH_END or k >= len(K) - _AT_EACH_END
    ]


def _square(scene: Scene, fault: NegativeSquare) -> Values:
    task, rows = scene.task, list(fault.rows)
    shown = list(zip(rows, fault.weights, strict=True))[: 2 * _MOST_WEIGHTS]
    gram = task.gram(rows, task.x[rows]).tolist() if len(rows) <= _MOST_WEIGHTS else None
    return {
        "points": [point(scene, row, weight=numeral(weight)) for row, weight in shown],
        "rest": len(rows) - len(shown),
        "gram": gram and [[numeral(value, Style.MIXED) for value in row] for row in gram],
        "value": numeral(fault.value, Style.MIXED),
    }


def _trying(text: str, formula: str) -> Button:
    return Button(
        text,
        lambda scene: replace(scene.document, kernel=TypedKernel(formula)),
        lambda scene: scene.document.kernel != TypedKernel(formula),
    )


STEP = Step(
    id="valid-kernels",
    chapter=Chapter.BEYOND,
    title=tr_noop("Valid kernels"),
    values=_values,
    plot=_values,
    overlays=MARGIN_BAND | {Overlay.RINGS, Overlay.NUMBERS},
    controls=(
        _trying(tr_noop("Try a distance"), "norm(x-z)"),
        _trying(tr_noop("Try tanh"), "tanh(dot(x,z)/4)"),
        _trying(tr_noop("Try a sum of kernels"), "dot(x,z) + dot(x,z)^2"),
    ),
)
