"""The numbers of the four steps after the lecture. A chart's coordinates are whole thousandths."""

from fractions import Fraction

import numpy as np

from solver import Pivot
from svmgui.exact_math import Floats
from svmgui.geometry import lifting
from svmgui.kernels.parameter import GAMMA
from svmgui.lesson import step_tasks
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Values
from svmgui.lesson.values.common import (
    choose,
    classifier,
    kernel_values,
    nearest_first,
    point,
    remarks,
    weighted,
)
from svmgui.models import model_selection
from svmgui.text.number_format import Style, coordinate, numeral

_MOST_DRAWN = 24  # curves or dots on a chart
_BELOW = -120  # where a logarithmic axis puts 0


def _thousandths(values: Floats, low: float, high: float) -> list[int]:
    return [round(1000 * (value - low) / ((high - low) or 1)) for value in values.tolist()]


def _evenly(rows: list[int], most: int) -> list[int]:
    return rows[:: -(-len(rows) // most) or 1]


def _waiting(scene: Scene) -> Values:
    """Why a study has no findings, should it have none."""
    return {"most": None if scene.task_results else model_selection.MOST_POINTS}


def soft_margin(scene: Scene) -> Values | None:
    optimum = scene.optimum
    if not optimum:
        return None
    near = nearest_first(optimum)
    paying = [row for row in near if optimum.margins[row] < 1]
    drawn = [*scene.selected, *_evenly([r for r in near if optimum.margins[r] <= 3], _MOST_DRAWN)]
    terms = [point(scene, r, xi=1 - optimum.margins[r]) for r in choose(scene, paying)]
    return (classifier(optimum) | remarks(optimum) | _waiting(scene)) | {
        "terms": terms,
        "rest": len(paying) - len(terms),
        "slack": optimum.slack,
        "objective": optimum.best.primal_objective,
        "dots": [point(scene, r, margin=optimum.margins[r]) for r in drawn[: _MOST_DRAWN + 6]],
        "path": _path(scene),
    }


def _path(scene: Scene) -> Values | None:
    path, document = scene.result_of(step_tasks.PATH), scene.document
    if not path:
        return None
    low, high = np.log10([path.Cs[0], path.Cs[-1]])
    xs, known = _thousandths(np.log10(path.Cs), low, high), ~np.isnan(path.lambdas[:, 0])

    def heights(lambdas: Floats) -> list[int]:
        """What is too small for the axis lies just above 0."""
        logs = np.log10(np.maximum(lambdas, 10 ** (low - 0.5)))
        scaled = _thousandths(logs, low, high)
        return [y if weight else _BELOW for y, weight in zip(scaled, lambdas, strict=True)]

    staying = np.argsort(-(path.lambdas[known] > 0).sum(axis=0), kind="stable").tolist()
    rows = dict.fromkeys([*scene.selected, *staying[:6], *_evenly(staying, _MOST_DRAWN - 6)])
    inside = document.soft and low <= np.log10(document.C) <= high
    return {
        "stops": [{"x": x, "C": repr(C)} for x, C in zip(xs, path.Cs, strict=True)],
        "first": round(low),
        "decades": model_selection.PATH_DECADES,
        "xs": np.array(xs)[known].tolist(),
        "curves": [
            point(scene, row, ys=heights(path.lambdas[known, row]), lit=row in scene.selected)
            for row in list(rows)[:_MOST_DRAWN]
        ],
        "cursor": _thousandths(np.log10([document.C]), low, high)[0] if inside else None,
    }


def kernel_trick(scene: Scene) -> Values | None:
    optimum, kernel = scene.optimum, scene.document.kernel
    if not optimum:
        return None
    i, k = list(dict.fromkeys([*scene.selected, *optimum.support.tolist()]))[:2]
    task, terms = optimum.task, lifting.monomials(optimum)
    gap = task.x[i] - task.x[k]
    values = (weighted(scene, optimum) | remarks(optimum)) | {
        "pair": [point(scene, i), point(scene, k)],
        "kernel": kernel_values(kernel),
        "product": numeral(task.x[i] @ task.x[k], Style.DECIMALS),
        "distance": numeral(gap @ gap, Style.DECIMALS),
        "value": numeral(task.gram([i], task.x[[k]])[0, 0], Style.DECIMALS),
        "monomials": terms and [{"powers": powers, "factor": c} for powers, c in terms.items()],
        "theta0": optimum.theta0,
        "square": None,
        "bump": next((row + 1 for row in scene.selected if optimum.lambdas[row]), None),
    }
    if lifting.is_square(kernel):
        lift = lifting.into_features(kernel, optimum)
        images = lift.place(scene.document.points[[i, k]]).tolist()
        values["square"] = {"images": [[numeral(v, Style.DECIMALS) for v in p] for p in images]}
    return values


def generalisation(scene: Scene) -> Values | None:
    optimum, trials = scene.optimum, scene.result_of(step_tasks.TRIALS)
    if not optimum:
        return None
    values = _waiting(scene) | {"trials": None, "failed": trials is False, "map": _map(scene)}
    if isinstance(trials, model_selection.Trials):
        tested = [int(np.isin(fold.wrong, fold.held_out).sum()) for fold in trials.folds]
        k = scene.view.fold % len(trials.folds)
        values["trials"] = {
            "fold": k + 1,
            "held": len(trials.folds[k].held_out),
            "training": len(trials.folds[k].wrong) - tested[k],
            "tested": tested,
            "pinned": trials.pinned,
            "alone": len(trials.left_out_wrong),
            "support": len(optimum.support),
        }
    return values


def _map(scene: Scene) -> Values | None:
    found, document = scene.result_of(step_tasks.ERROR_MAP), scene.document
    if not found:
        return None
    rows = [
        {
            "gamma": (gamma := GAMMA.of(kernel)) and coordinate(gamma),
            "setting": f",gamma={gamma!r}" if gamma else "",
            "current": kernel == document.kernel,
            "errors": errors,
        }
        for kernel, errors in zip(found.kernels, found.errors, strict=True)
    ]
    columns = [
        {"power": round(np.log10(C)), "setting": f"C={C!r}", "current": C == document.C}
        for C in found.Cs
    ]
    return {"rows": rows, "columns": columns}


def solver_at_work(scene: Scene) -> Values | None:
    optimum, pivots = scene.optimum, scene.result_of(step_tasks.PIVOTS)
    if not optimum:
        return None
    if not pivots:
        return _waiting(scene) | {"frame": None, "failed": pivots is not None}
    best, frame = optimum.solution.dual_objective, scene.frame
    rising = np.array([0.0, *(pivot.dual_objective for pivot in pivots)])
    shown = _evenly(list(range(len(rising))), 120)
    values: Values = {
        "frame": frame,
        "pivots": len(pivots),
        "best": optimum.best.dual_objective,
        "curve": list(zip(shown, _thousandths(rising[shown], 0, best), strict=True)),
        "height": _thousandths(rising[[min(frame, len(pivots))]], 0, best)[0],
    }
    if frame > len(pivots):
        return values | weighted(scene, optimum) | remarks(optimum)
    return values | (_pivot(scene, pivots, frame) if frame else {})


def _pivot(scene: Scene, pivots: list[Pivot], frame: int) -> Values:
    pivot, labels = pivots[frame - 1], scene.document.labels
    # At λ = 0 the solver puts the first point on its margin, so f is that point's label.
    before = pivots[frame - 2].scores if frame > 1 else np.full(len(labels), float(labels[0]))
    support = np.flatnonzero(pivot.lambdas).tolist()
    rows = choose(scene, sorted(support, key=lambda r: (r != pivot.entering, -pivot.lambdas[r])))
    bound = pivot.lambdas[pivot.point]
    return {
        "entering": point(
            scene, pivot.entering, margin=float(labels[pivot.entering] * before[pivot.entering])
        ),
        "event": pivot.event.value,
        "befell": point(scene, pivot.point, bound=float(bound) if bound else Fraction(0)),
        "terms": [point(scene, row, weight=float(pivot.lambdas[row])) for row in rows],
        "rest": len(support) - len(rows),
        "objective": pivot.dual_objective,
    }
