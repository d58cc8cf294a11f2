"""θ₀ and the score of a new point, from the support vectors alone."""

import numpy as np

from svmgui.exact_math import Pair, all_as_typed, total
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Values
from svmgui.lesson.values.common import choose, classifier, in_turn, place, point, remarks
from svmgui.models.optimum import Optimum
from svmgui.text.number_format import Style, numeral


def _votes(scene: Scene, optimum: Optimum, at: Pair) -> Values:
    """Σλᵢyᵢ K(xᵢ, x), term by term."""
    support, cast = optimum.support, optimum.votes(at)
    rows = choose(scene, in_turn(scene, support[(-abs(cast)).argsort(kind="stable")]))
    votes = dict(zip(support.tolist(), cast.tolist(), strict=True))
    similarities = optimum.task.gram(rows, all_as_typed(at)[None, :])[:, 0]
    return {
        "terms": [
            point(
                scene,
                row,
                weight=optimum.lambdas[row],
                similarity=numeral(similarity, Style.DECIMALS),
                vote=votes[row],
            )
            for row, similarity in zip(rows, similarities, strict=True)
        ],
        "rest": len(votes) - len(rows),
        "others": total(np.delete(cast, support.searchsorted(rows))),
    }


def intercept(scene: Scene) -> Values | None:
    optimum, row = scene.optimum, scene.picked
    if not optimum:
        return None
    values = remarks(optimum) | {"theta0": optimum.theta0, "picked": None}
    if row is None:
        return values

    def gives(s: int) -> Values:
        y = int(scene.document.labels[s])
        reach = total([y * optimum.margins[s], -optimum.theta0])
        return point(scene, s, reach=reach, gives=total([y, -reach]))

    return (values | _votes(scene, optimum, scene.document.points[row])) | {
        "picked": gives(row),
        "valid": row in optimum.on_margin,
        "every": [gives(s) for s in choose(scene, optimum.margin_support, 4)],
    }


def prediction(scene: Scene) -> Values | None:
    optimum, query = scene.optimum, scene.document.query
    if not optimum:
        return None
    values = classifier(optimum) | _votes(scene, optimum, query)
    return values | {"query": place(query), "score": optimum.score(query)}
