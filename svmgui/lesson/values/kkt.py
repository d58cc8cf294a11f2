"""The four conditions, and what they say about support vectors."""

from solver import Solution
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.exact_math import total
from svmgui.lesson import step_tasks
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import BackgroundTask, Values
from svmgui.lesson.values.common import (
    checks,
    choose,
    classifier,
    heaviest,
    nearest_first,
    point,
    remarks,
    weighted,
)
from svmgui.models.analysis import analysing
from svmgui.models.work import Work
from svmgui.view.view import Flag

MOST_PLOTTED = 30


def kkt(scene: Scene) -> Values | None:
    model = scene.model
    if not model or not len(scene.document):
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
    task = scene.analysis.task
    signed = model.lambdas[model.support] * task.y[model.support]
    return {
        "checks": found,
        "pull": [total(signed * column) for column in task.x[model.support].T],
        "balance": scene.student_model.balance if scene.student_model else total(signed),
        "nearest": model.margins.min(),
        "lightest": model.lambdas.min(),
        "heaviest": model.lambdas.max(),
        "products": [dot(row) for row in choose(scene, products, 4)],
        "dots": [dot(row) for row in choose(scene, plotted, MOST_PLOTTED)],
    }


def _support_alone(scene: Scene) -> tuple[object, ...] | None:
    if Flag.ONLY_SUPPORT not in scene.view.flags:
        return None
    others = scene.document.ids[~scene.visible].tolist()
    return edits.delete(scene.document, set(others)), scene.analysis.start


def _solved_again(document: Document, start: Solution | None) -> Work[Values]:
    analysis = yield from analysing(document, start)
    return classifier(analysis.optimum) if analysis.optimum else {}


SUPPORT_ALONE = BackgroundTask(_solved_again, _support_alone)


def support_vectors(scene: Scene) -> Values | None:
    optimum, ghost = scene.optimum, scene.result_of(step_tasks.GHOST)
    if not optimum:
        return None
    values = weighted(scene, optimum) | remarks(optimum) | classifier(optimum)
    values |= {"objective": optimum.best.primal_objective, "without": None}
    values["alone"] = scene.result_of(SUPPORT_ALONE) or None
    if ghost:
        after, first = ghost.optimum, scene.selected[0]
        values["without"] = {
            "count": len(scene.selected),
            "first": point(scene, first, weight=optimum.lambdas[first]),
            "after": after and classifier(after) | {"objective": after.best.primal_objective},
            "outcome": ghost.outcome.value,
            "moves": step_tasks.ghost_moves(scene),
        }
    return values
