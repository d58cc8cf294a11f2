"""The score f(x) of the student's own line."""

from svmgui.exact_math import square_root
from svmgui.lesson import controls
from svmgui.lesson.controls import Button
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, classifier, place
from svmgui.models import student_edits
from svmgui.text.language import tr_noop
from svmgui.view.view import LINE, Overlay


def _values(scene: Scene) -> Values:
    line, query = scene.analysis.student_model, scene.document.query
    return classifier(line) | {
        "query": place(query),
        "score": line.score(query),
        "minus-theta0": -line.theta0,
        "offset": -line.theta0 / square_root(line.norm_squared),
        "correct": line.correct,
    }


_REVERSE = Button(tr_noop("Swap the sides"), lambda scene: student_edits.reverse(scene.document))

STEP = Step(
    id="score",
    chapter=Chapter.MARGINS,
    title=tr_noop("The score"),
    values=_values,
    overlays=LINE | {Overlay.THETA, Overlay.ORIGIN, Overlay.PROBE},
    subject=Subject.LINE,
    controls=(_REVERSE, controls.RESET_LINE),
)
