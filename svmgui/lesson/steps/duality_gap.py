"""The student's primal and dual values, closing on the optimum."""

from svmgui.lesson import controls
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, checks
from svmgui.text.language import tr_noop
from svmgui.text.number_format import Style, numeral
from svmgui.view.view import MULTIPLIERS


def _values(scene: Scene) -> Values | None:
    mine, optimum = scene.student_model, scene.optimum
    if not mine or not len(scene.task):
        return None
    compared = {
        "upper": mine.primal,
        "lower": mine.dual,
        "best": optimum.best.dual_objective if optimum else None,
        "gap": mine.gap,
        "sum": mine.weight(1) + mine.weight(-1),
        "norm2": mine.norm_squared,
    }
    # In decimals, as nobody sees at a glance how far 41/128 is from 4/25.
    written = {k: None if v is None else numeral(v, Style.DECIMALS) for k, v in compared.items()}
    return {**written, "checks": checks(mine)}


STEP = Step(
    id="duality-gap",
    chapter=Chapter.DUAL,
    title=tr_noop("Duality gap"),
    values=_values,
    overlays=MULTIPLIERS,
    subject=Subject.NORMALISED_LINE,
    controls=(
        controls.BALANCED_LAMBDAS,
        controls.SOFT_SCALE,
        controls.BEST_LINE,
        controls.BEST_LAMBDAS,
    ),
    example="li-hang-7.1",
    kernel_subject=Subject.OWN_LAMBDAS,
)
