"""The score of a new point, from the support vectors alone."""

import math

from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, place, votes
from svmgui.text.language import tr_noop
from svmgui.view.view import EVERYTHING, Overlay


def _values(scene: Scene) -> Values | None:
    optimum, query = scene.optimum, scene.document.query
    if not optimum:
        return None
    if math.isnan(score := optimum.score(query)):
        return {"query": place(query), "score": None}
    values = classifier(optimum) | votes(scene, optimum, query)
    return values | {"query": place(query), "score": score}


STEP = Step(
    id="prediction",
    chapter=Chapter.PREDICTION,
    title=tr_noop("Prediction"),
    values=_values,
    plot=_values,
    overlays=EVERYTHING - {Overlay.WIDTH, Overlay.THETA} | {Overlay.PROBE, Overlay.LINKS},
    details=lambda scene: {},
)
