"""The last answer, in grey, while the next is on its way. It is never exported."""

from svmgui.text.language import tr
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.layers.lines import captioned
from svmgui.ui.canvas.painter import DASHED, Stroke
from svmgui.view.palette import FAINT


def outdated(context: PaintContext) -> None:
    old = context.scene.analysis.outdated
    if old and old.norm_squared and context.on_screen and not context.scene.student_model:
        field = Field.of(old, context.viewport)
        for curve in field.curves(1) + field.curves(-1):
            context.painter.line(curve, Stroke(FAINT, 1.3, DASHED))
        captioned(context, field.curves(0), Stroke(FAINT, 2), tr("old boundary"))
