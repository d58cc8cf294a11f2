"""The four conditions, and what they say about support vectors."""

from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Values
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

MOST_PLOTTED = 30


def kkt(scene: Scene) -> Values | None:
    model = scene.model
    if not model or not len(scene.document):
        return None
    if scene.attempt:
        found = checks(scene.attempt)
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
    return (classifier(model) | weighted(scene, model)) | {
        "checks": found,
        "mine": scene.attempt is not None,
        "pull": scene.attempt.pull if scene.attempt else model.theta,
        "balance": scene.attempt.balance if scene.attempt else 0.0,
        "nearest": model.margins.min(),
        "lightest": model.lambdas.min(),
        "heaviest": model.lambdas.max(),
        "products": [dot(row) for row in choose(scene, products, 4)],
        "dots": [dot(row) for row in choose(scene, plotted, MOST_PLOTTED)],
    }


def support_vectors(scene: Scene) -> Values | None:
    optimum, ghost = scene.optimum, scene.ghost
    if not optimum:
        return None
    values = weighted(scene, optimum) | remarks(optimum) | classifier(optimum)
    values |= {"objective": optimum.best.primal_objective, "without": None}
    if ghost:
        after, first = ghost.optimum, scene.selected[0]
        values["without"] = {
            "count": len(scene.selected),
            "first": point(scene, first, weight=optimum.lambdas[first]),
            "after": after and classifier(after) | {"objective": after.best.primal_objective},
            "outcome": ghost.outcome.value,
            "moves": scene.ghost_moves,
        }
    return values
