"""The constraints that the points make, and when they can all be met."""

from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Values
from svmgui.lesson.values.common import (
    MOST_ROWS,
    choose,
    classifier,
    heaviest,
    nearest_first,
    place,
    point,
)


def primal(scene: Scene) -> Values | None:
    document, optimum, overlap = scene.document, scene.optimum, scene.analysis.overlap
    if not len(document):
        return None
    clashing = overlap.rows.tolist() if overlap else []
    ranked = (
        nearest_first(optimum) if optimum else dict.fromkeys([*clashing, *range(len(document))])
    )
    rows = choose(scene, ranked, MOST_ROWS)

    def constraint(row: int) -> Values:
        signed = place((*document.points[row], 1) * document.labels[[row]])
        if not optimum:
            return point(scene, row, signed=signed, kind="clash" if row in clashing else None)
        margin = optimum.margins[row]
        kind = "slack" if margin > 1 else "tight" if margin == 1 else "short"
        return point(scene, row, signed=signed, kind=kind, margin=margin, xi=1 - margin)

    values: Values = {"rows": [constraint(row) for row in rows], "rest": len(document) - len(rows)}
    if optimum:
        values |= classifier(optimum)
        values |= {"slack": optimum.slack, "primal": optimum.best.primal_objective}
    return values


def separability(scene: Scene) -> Values | None:
    optimum, overlap, labels = scene.optimum, scene.analysis.overlap, scene.document.labels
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
            "end": end,
        }
        for label, end in zip((1, -1), ends, strict=True)
    ]
    return {"sides": sides} | (classifier(optimum) if optimum else {})
