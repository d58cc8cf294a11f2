"""The last answer, in grey, while the next is on its way. It is never exported."""

from svmgui.text.language import tr
from svmgui.ui.canvas.context import Sketch
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.layers.lines import captioned
from svmgui.ui.canvas.painter import DASHED, Stroke
from svmgui.view.palette import FAINT


def outdated(sketch: Sketch) -> None:
    old = sketch.scene.analysis.outdated
    if old and old.norm_squared and sketch.on_screen and not sketch.scene.attempt:
        field = Field.of(old, sketch.viewport)
        for curve in field.curves(1) + field.curves(-1):
            sketch.pencil.line(curve, Stroke(FAINT, 1.3, DASHED))
        captioned(sketch, field.curves(0), Stroke(FAINT, 2), tr("old boundary"))
