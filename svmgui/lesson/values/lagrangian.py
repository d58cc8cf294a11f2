"""The Lagrangian and its derivatives, at the student's line and λ."""

from svmgui.exact_math import total
from svmgui.lesson.controls import MOST_SLIDERS, slider_rows
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Values
from svmgui.lesson.values.common import classifier, heaviest, point, weighted


def lagrangian(scene: Scene) -> Values | None:
    if not len(scene.document):
        return None
    mine = scene.analysis.student_model
    rows = sorted({*slider_rows(scene), int(mine.margins.argmin())})
    _, _, dual_feasibility, _ = mine.checks

    def term(row: int) -> Values:
        shortfall = 1 - mine.margins[row]
        kind = "slack" if shortfall < 0 else "violated" if shortfall > 0 else "tight"
        weight = mine.lambdas[row]
        return point(
            scene, row, weight=weight, shortfall=shortfall, term=weight * shortfall, kind=kind
        )

    terms = {row: mine.lambdas[row] * (1 - mine.margins[row]) for row in mine.support.tolist()}
    return {
        "objective": mine.norm_squared / 2,
        "rows": [term(row) for row in rows],
        "rest": len(scene.document) - len(rows),
        "others": total(value for row, value in terms.items() if row not in rows),
        "sum": total(terms.values()),
        "total": total([mine.norm_squared / 2, *terms.values()]),
        "highest": mine.primal,
        "above-c": None if dual_feasibility.row is None else dual_feasibility.row + 1,
    }


def stationarity(scene: Scene) -> Values | None:
    if not len(scene.document):
        return None
    mine, task = scene.analysis.student_model, scene.analysis.task
    arrows = [
        point(scene, row, by=(mine.lambdas[row] * task.y[row] * task.x[row]).tolist())
        for row in sorted(heaviest(scene, mine, MOST_SLIDERS), key=lambda row: -task.y[row])
    ]
    return (classifier(mine) | weighted(scene, mine)) | {
        "arrows": arrows,
        "more-arrows": len(mine.support) > len(arrows),
        "pull": mine.pull,
        "matches": not mine.mismatch,
        "plus": mine.weight(1),
        "minus": mine.weight(-1),
        "balance": mine.balance,
    }
