"""The four KKT conditions."""

from svmgui.exact_math import total
from svmgui.lesson import controls
from svmgui.lesson.controls import Toggle
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, checks, choose, heaviest, nearest_first, point, shortened
from svmgui.text.language import tr_noop
from svmgui.view.view import MULTIPLIERS, Flag, Overlay

MOST_PLOTTED = 30


def _values(scene: Scene) -> Values | None:
    model = scene.model
    if not model or not len(scene.task):
        return None
    if scene.student_model:
        found = checks(scene.student_model)
    elif scene.optimum:
        verified = scene.optimum.best.kkt
        residuals = (
            verified.stationarity,
            verified.primal_feasibility,
            verified.dual_feasibility,
            verified.complementary_slackness,
        )
        found = [{"residual": residual, "fault": None} for residual in residuals]

    def dot(row: int) -> Values:
        return point(scene, row, weight=model.lambdas[row], excess=model.margins[row] - 1)

    ranked = nearest_first(model)
    spread = ranked[:: 1 + len(ranked) // (MOST_PLOTTED // 2)] + ranked[-1:]
    plotted = dict.fromkeys([*scene.selected, *heaviest(scene, model, 12), *spread, *ranked])
    products = dict.fromkeys([*heaviest(scene, model, 3), *ranked])
    task = scene.task
    signed = model.lambdas[model.support] * task.y[model.support]
    return {
        "checks": found,
        "pull": shortened([total(signed * column) for column in task.x[model.support].T]),
        "balance": scene.student_model.balance if scene.student_model else total(signed),
        "nearest": model.margins.min(),
        "lightest": model.lambdas.min(),
        "heaviest": model.lambdas.max(),
        "products": [dot(row) for row in choose(scene, products, 4)],
        "dots": [dot(row) for row in choose(scene, plotted, MOST_PLOTTED)],
    }


_JUDGE_MINE = Toggle(
    tr_noop("Check your {hyperplane} and λ"), Flag.MINE, lambda s: s.document.linear
)

STEP = Step(
    id="kkt",
    chapter=Chapter.KKT,
    title=tr_noop("KKT conditions"),
    values=_values,
    plot=_values,
    overlays=MULTIPLIERS | {Overlay.MARKS},
    controls=(
        _JUDGE_MINE,
        controls.BALANCED_LAMBDAS,
        controls.SOFT_SCALE,
        controls.BEST_LINE,
        controls.BEST_LAMBDAS,
    ),
    example="lfd-problem-8.2",
)
