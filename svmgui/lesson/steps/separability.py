"""When the constraints can all be met: the convex hulls must not overlap."""

from dataclasses import replace

from svmgui.exact_math import square_root
from svmgui.kernels.registry import with_kernel
from svmgui.lesson.controls import Button
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, choose, classifier, heaviest, in_turn, point, shortened
from svmgui.models.optimum import Optimum
from svmgui.text.language import tr_noop
from svmgui.view.view import PLAIN, Overlay


def _values(scene: Scene) -> Values | None:
    optimum, overlap, labels = scene.optimum, scene.analysis.overlap, scene.task.labels
    linear = scene.document.linear
    if optimum:
        rows = heaviest(scene, optimum, most=6)
        weights = {row: optimum.lambdas[row] / optimum.class_total for row in rows}
        ends = [optimum.class_mean(y) if linear else None for y in (1, -1)]
        mixed = optimum.support
    elif overlap:
        rows = overlap.rows.tolist()
        weights = {i: overlap.weights[i] for i in choose(scene, in_turn(scene, rows), most=6)}
        ends, mixed = [overlap.point if linear else None] * 2, overlap.rows
    else:
        return None
    sides = [
        {
            "terms": [point(scene, i, weight=w) for i, w in weights.items() if labels[i] == label],
            "rest": sum(i not in weights for i in mixed[labels[mixed] == label].tolist()),
            "end": end and shortened(end),
        }
        for label, end in zip((1, -1), ends, strict=True)
    ]
    return {"sides": sides} | (classifier(optimum) | _bridge(optimum) if optimum else {})


def _bridge(optimum: Optimum) -> Values:
    """Its length, from the Gram matrix, and the cap on each class's weights."""
    task, each = optimum.task, optimum.class_total
    square = optimum.norm_squared / each**2
    caps = {C / each for C in task.class_C.values()} if task.document.soft else set()
    return {"square": square, "length": square_root(square), "caps": sorted(caps)}


_GO_SOFT = Button(
    tr_noop("Use a soft margin"),
    lambda scene: replace(scene.document, C=1.0),
    lambda scene: scene.analysis.overlap,
)
_GO_KERNEL = Button(
    tr_noop("Use an RBF kernel"),
    lambda scene: with_kernel(scene.document, "rbf"),
    lambda scene: (overlap := scene.analysis.overlap) and not overlap.both_labels,
)

STEP = Step(
    id="separability",
    chapter=Chapter.PRIMAL,
    title=tr_noop("Separability"),
    values=_values,
    overlays=PLAIN | {Overlay.BOUNDARY, Overlay.PLANES, Overlay.RINGS, Overlay.HULLS},
    controls=(_GO_SOFT, _GO_KERNEL),
)
