"""The first screen: the optimum, with everything drawn."""

from svmgui.lesson import images
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, combined_counts, remarks, weighted
from svmgui.text.language import tr_noop


def _values(scene: Scene) -> Values | None:
    pictures: Values = {"images": images.of_model(scene)}
    if combined := scene.combined_optimum:
        return combined_counts(combined) | pictures
    optimum = scene.optimum
    if not optimum:
        return None
    return classifier(optimum) | weighted(scene, optimum) | remarks(optimum) | pictures


STEP = Step(
    id="overview",
    chapter=Chapter.MARGINS,
    title=tr_noop("Overview"),
    values=_values,
    all_classes=True,
)
