"""The first screen: the optimum, with everything drawn."""

from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, remarks, weighted
from svmgui.text.language import tr_noop


def _values(scene: Scene) -> Values | None:
    optimum = scene.optimum
    return classifier(optimum) | weighted(scene, optimum) | remarks(optimum) if optimum else None


STEP = Step(
    id="overview",
    chapter=Chapter.MARGINS,
    title=tr_noop("Overview"),
    values=_values,
    all_classes=True,
)
