"""The soft margin: slack, the hinge loss, and each λ against C."""

from dataclasses import replace

import numpy as np

from svmgui.exact_math import Floats
from svmgui.lesson.charts import MOST_DRAWN, evenly, thousandths
from svmgui.lesson.controls import Button
from svmgui.lesson.scene import BackgroundTask, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.step_tasks import of_points, waiting
from svmgui.lesson.values import Values, charges, choose, classifier, nearest_first, point, remarks
from svmgui.models import model_selection
from svmgui.text.language import tr_noop
from svmgui.view.view import MULTIPLIERS, Overlay

_BELOW = -120  # where a logarithmic axis puts 0
PATH = BackgroundTask(
    model_selection.path, lambda scene: of_points(scene, scene.document.kernel, scene.task.weights)
)


def _values(scene: Scene) -> Values | None:
    optimum = scene.optimum
    if not optimum:
        return None
    near = nearest_first(optimum)
    paying = [row for row in near if optimum.margins[row] < 1]
    drawn = [*scene.selected, *evenly([r for r in near if optimum.margins[r] <= 3], MOST_DRAWN)]
    terms = [point(scene, r, xi=1 - optimum.margins[r]) for r in choose(scene, paying)]
    return (classifier(optimum) | remarks(optimum) | waiting(scene)) | {
        "terms": terms,
        "rest": len(paying) - len(terms),
        "slack": optimum.slack,
        "charges": charges(optimum),
        "objective": optimum.best.primal_objective,
        "dots": [point(scene, r, margin=optimum.margins[r]) for r in drawn[: MOST_DRAWN + 6]],
        "path": _path(scene),
    }


def _path(scene: Scene) -> Values | None:
    path, document = scene.result_of(PATH), scene.document
    if not path:
        return None
    low, high = np.log10([path.Cs[0], path.Cs[-1]])
    xs, known = thousandths(np.log10(path.Cs), low, high), ~np.isnan(path.lambdas[:, 0])

    def heights(lambdas: Floats) -> list[int]:
        """What is too small for the axis lies just above 0."""
        logs = np.log10(np.maximum(lambdas, 10 ** (low - 0.5)))
        scaled = thousandths(logs, low, high)
        return [y if weight else _BELOW for y, weight in zip(scaled, lambdas, strict=True)]

    lambdas = path.lambdas / scene.task.weights  # so that each curve is capped by the diagonal
    staying = np.argsort(-(path.lambdas[known] > 0).sum(axis=0), kind="stable").tolist()
    rows = dict.fromkeys([*scene.selected, *staying[:6], *evenly(staying, MOST_DRAWN - 6)])
    inside = document.soft and low <= np.log10(document.C) <= high
    return {
        "stops": [{"x": x, "C": repr(C)} for x, C in zip(xs, path.Cs, strict=True)],
        "weighted": document.class_weights is not None,
        "first": round(low),
        "decades": model_selection.PATH_DECADES,
        "xs": np.array(xs)[known].tolist(),
        "curves": [
            point(scene, row, ys=heights(lambdas[known, row]), lit=row in scene.selected)
            for row in list(rows)[:MOST_DRAWN]
        ],
        "cursor": thousandths(np.log10([document.C]), low, high)[0] if inside else None,
    }


_SOFTEN = Button(
    tr_noop("Use a soft margin"),
    lambda s: replace(s.document, C=1.0),
    lambda s: not s.document.soft,
)

STEP = Step(
    id="soft-margin",
    chapter=Chapter.BEYOND,
    title=tr_noop("Soft margin"),
    values=_values,
    plot=_values,
    overlays=MULTIPLIERS | {Overlay.MARKS},
    controls=(_SOFTEN,),
    example="outlier",
    background_tasks=(PATH,),
)
