"""When the constraints can all be met: the convex hulls must not overlap."""

from dataclasses import replace

from svmgui.kernels.registry import with_kernel
from svmgui.lesson.controls import Button
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, heaviest, point, shortened
from svmgui.text.language import tr_noop
from svmgui.view.view import PLAIN, Overlay


def _values(scene: Scene) -> Values | None:
    optimum, overlap, labels = scene.optimum, scene.analysis.overlap, scene.task.labels
    if optimum:
        each = {y: optimum.lambdas[labels == y].sum() for y in (1, -1)}
        rows = heaviest(scene, optimum, most=6)
        weights = {row: optimum.lambdas[row] / each[labels[row]] for row in rows}
        ends, mixed = [optimum.class_mean(1), optimum.class_mean(-1)], optimum.support
    elif overlap and overlap.point:
        weights = {row: overlap.weights[row] for row in overlap.rows.tolist()}
        ends, mixed = [overlap.point, overlap.point], overlap.rows
    else:
        return None
    sides = [
        {
            "terms": [point(scene, i, weight=w) for i, w in weights.items() if labels[i] == label],
            "rest": sum(i not in weights for i in mixed[labels[mixed] == label].tolist()),
            "end": shortened(end),
        }
        for label, end in zip((1, -1), ends, strict=True)
    ]
    return {"sides": sides} | (classifier(optimum) if optimum else {})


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
    linear_only=True,
    hard_only=True,
)
