"""Why the band between the planes is 2/‖θ‖ wide."""

from svmgui.lesson import controls
from svmgui.lesson.controls import Button
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, shortened
from svmgui.models import student_edits
from svmgui.text.language import tr_noop
from svmgui.view.view import MARGIN_BAND, Overlay


def _values(scene: Scene) -> Values:
    line = scene.analysis.student_model
    minus, plus = line.crossing
    return classifier(line) | {
        "minus": shortened(minus),
        "plus": shortened(plus),
        "t": 2 / line.norm_squared,
        "nearest": line.margins.min() if line.separates else None,
        "normalised": bool(line.separates and line.margins.min() == 1),
    }


_NORMALISE = Button(
    tr_noop("Normalise"),
    lambda scene: student_edits.normalise(scene.analysis),
    lambda scene: scene.analysis.student_model.separates,
)

STEP = Step(
    id="width",
    chapter=Chapter.MARGINS,
    title=tr_noop("The width"),
    values=_values,
    overlays=MARGIN_BAND | {Overlay.CROSSING},
    subject=Subject.LINE,
    controls=(controls.SCALE, _NORMALISE, controls.RESET_LINE),
)
