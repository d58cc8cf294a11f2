"""The geometric margin, which is a distance."""

from svmgui.lesson import controls
from svmgui.lesson.scene import Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import point_margins
from svmgui.text.language import tr_noop
from svmgui.view.view import LINE, Overlay

STEP = Step(
    id="geometric-margin",
    chapter=Chapter.MARGINS,
    title=tr_noop("Geometric margin"),
    values=point_margins,
    overlays=LINE | {Overlay.PLANES, Overlay.FEET},
    subject=Subject.LINE,
    controls=(controls.SCALE, controls.RESET_LINE),
    example="scale",
)
