"""The Lagrangian at the student's line and λ."""

from svmgui.exact_math import total
from svmgui.lesson import controls
from svmgui.lesson.controls import slider_rows
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, point
from svmgui.text.language import tr_noop
from svmgui.view.view import MULTIPLIERS


def _values(scene: Scene) -> Values | None:
    if not (mine := scene.student_model) or not len(scene.task):
        return None
    rows = sorted({*slider_rows(scene), int(mine.margins.argmin())})
    _, _, dual_feasibility, _ = mine.checks
    above_C = dual_feasibility.row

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
        "rest": len(scene.task) - len(rows),
        "others": total(value for row, value in terms.items() if row not in rows),
        "sum": total(terms.values()),
        "total": total([mine.norm_squared / 2, *terms.values()]),
        "highest": mine.primal,
        "above-c": None if above_C is None else scene.task.number(above_C),
    }


STEP = Step(
    id="lagrangian",
    chapter=Chapter.LAGRANGIAN,
    title=tr_noop("The Lagrangian"),
    values=_values,
    result=_values,
    plot=_values,
    overlays=MULTIPLIERS,
    subject=Subject.LINE,
    controls=(controls.LAMBDAS, controls.SCALE, controls.BEST_LINE, controls.BEST_LAMBDAS),
    kernel_subject=Subject.SCALED_OPTIMUM,
)
