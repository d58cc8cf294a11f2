"""The primal problem, with one constraint for each point."""

from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import (
    MOST_ROWS,
    Values,
    charges,
    choose,
    classifier,
    nearest_first,
    place,
    point,
)
from svmgui.text.language import tr_noop
from svmgui.view.view import MARGIN_BAND, Overlay


def _values(scene: Scene) -> Values | None:
    optimum, overlap = scene.optimum, scene.analysis.overlap
    if not len(scene.task):
        return None
    clashing = overlap.rows.tolist() if overlap else []
    ranked = (
        nearest_first(optimum) if optimum else dict.fromkeys([*clashing, *range(len(scene.task))])
    )
    rows = choose(scene, ranked, MOST_ROWS)

    def constraint(row: int) -> Values:
        label = int(scene.task.labels[row])
        signed = place(label * scene.task.points[row]) + place([label])
        if not optimum:
            return point(scene, row, signed=signed, kind="clash" if row in clashing else None)
        margin = optimum.margins[row]
        kind = "inactive" if margin > 1 else "active" if margin == 1 else "short"
        return point(scene, row, signed=signed, kind=kind, margin=margin, xi=1 - margin)

    values: Values = {
        "rows": [constraint(row) for row in rows],
        "rest": len(scene.task) - len(rows),
    }
    if optimum:
        values |= classifier(optimum)
        values |= {"charges": charges(optimum), "primal": optimum.best.primal_objective}
    return values


STEP = Step(
    id="primal",
    chapter=Chapter.PRIMAL,
    title=tr_noop("Primal problem"),
    values=_values,
    overlays=MARGIN_BAND | {Overlay.WIDTH, Overlay.THETA, Overlay.RINGS, Overlay.SLACK},
)
